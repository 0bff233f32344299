/* The stack of a report, from unwind tables and DWARF, so that running code pays nothing for it. */
#include "internal.h"

#ifdef CJ_HAVE_BACKTRACE

#include <backtrace.h>
#include <limits.h>
#include <unistd.h>

typedef struct {
  uint64_t shown;
  uint64_t depth;
} stack_walk;

/* A program without debug information has no frames to show, which is no error. */
static void ignore_backtrace_error(void *context, const char *message, int number) {
  (void)context;
  (void)message;
  (void)number;
}

/* The C library's frames, which have lines where its debug information is installed. */
static bool is_system_code(uintptr_t address) {
  extern char __executable_start[], etext[];
  return address < (uintptr_t)__executable_start || address >= (uintptr_t)etext;
}

/* DWARF joins the build's directory to a bare file name, and to those of the core library. */
static const char *as_named(const char *file) {
  static char here[PATH_MAX]; /* guarded by the message's lock */
  const char *in_library = strstr(file, "<core>/");
  if (in_library != NULL) return in_library;
  size_t length = getcwd(here, sizeof here) == NULL ? 0 : strlen(here);
  bool is_here =
      length > 0 && strncmp(file, here, length) == 0 && strrchr(file, '/') == file + length;
  return is_here ? file + length + 1 : file;
}

static int say_frame(void *context, uintptr_t address, const char *file, int line,
                     const char *function) {
  stack_walk *walk = context;
  if (file == NULL || function == NULL || line == 0 || is_system_code(address)) return 0;
  if (walk->shown == 0) cji_say("  stack:\n");
  if (walk->shown == walk->depth) {
    cji_say("    ...\n");
    return 1;
  }
  cji_say("    #%llu %s at %s:%d\n", (unsigned long long)walk->shown++, function, as_named(file),
          line);
  return 0;
}

void cji_say_stack(uint64_t most) {
  static struct backtrace_state *state; /* guarded by the message's lock */
#ifdef CJ_SANITIZE
  uint64_t depth = cji_options.stack_depth;
#else
  uint64_t depth = CJI_STACK_DEPTH;
#endif
  if (most < depth) depth = most;
  if (depth == 0) return;
  if (state == NULL) state = backtrace_create_state(NULL, 0, ignore_backtrace_error, NULL);
  stack_walk walk = {0, depth};
  if (state != NULL) backtrace_full(state, 0, say_frame, ignore_backtrace_error, &walk);
}

#else

void cji_say_stack(uint64_t most) { (void)most; }

#endif
