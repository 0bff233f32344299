/* The stack of a report, from unwind tables and DWARF, so that running code pays nothing for it. */
#include "internal.h"

#ifdef CJ_HAVE_BACKTRACE

#include <backtrace.h>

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

static int say_frame(void *context, uintptr_t address, const char *file, int line,
                     const char *function) {
  stack_walk *walk = context;
  if (file == NULL || function == NULL || line == 0 || is_system_code(address)) return 0;
  if (walk->shown == 0) cji_say("  stack:\n");
  if (walk->shown == walk->depth) {
    cji_say("    ...\n");
    return 1;
  }
  /* The core library's files lie in no directory, though DWARF joins them to one. */
  const char *in_library = strstr(file, "<core>/");
  if (in_library != NULL) file = in_library;
  cji_say("    #%llu %s at %s:%d\n", (unsigned long long)walk->shown++, function, file, line);
  return 0;
}

void cji_say_stack(uint64_t depth) {
  static struct backtrace_state *state; /* guarded by the message's lock */
  if (depth == 0) return;
  if (state == NULL) state = backtrace_create_state(NULL, 0, ignore_backtrace_error, NULL);
  stack_walk walk = {0, depth};
  if (state != NULL) backtrace_full(state, 0, say_frame, ignore_backtrace_error, &walk);
}

#else

void cji_say_stack(uint64_t depth) { (void)depth; }

#endif
