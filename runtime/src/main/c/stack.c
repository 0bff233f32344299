/* Stacks with names and lines, from unwind tables and DWARF. libbacktrace takes its memory from
 * mmap, so this is safe in a signal handler. */
#include "internal.h"

#ifdef CJ_HAVE_BACKTRACE

#include <limits.h>
#include <unistd.h>

/* Declared here, as backtrace.h lies among GCC's own headers, which clang cannot use. */
struct backtrace_state;
typedef void backtrace_on_error(void *context, const char *message, int number);
typedef int backtrace_on_frame(void *context, uintptr_t address, const char *file, int line,
                               const char *function);
struct backtrace_state *backtrace_create_state(const char *executable, int threaded,
                                               backtrace_on_error *, void *context);
int backtrace_full(struct backtrace_state *, int skipped, backtrace_on_frame *,
                   backtrace_on_error *, void *context);
int backtrace_pcinfo(struct backtrace_state *, uintptr_t address, backtrace_on_frame *,
                     backtrace_on_error *, void *context);

typedef struct {
  cji_frame_visitor *visit;
  void *context;
} frame_walk;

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
  const char *in_library = strstr(file, "<core>/");
  if (in_library != NULL) return in_library;
  char here[PATH_MAX];
  size_t length = getcwd(here, sizeof here) == NULL ? 0 : strlen(here);
  bool is_here =
      length > 0 && strncmp(file, here, length) == 0 && strrchr(file, '/') == file + length;
  return is_here ? file + length + 1 : file;
}

static int found_frame(void *context, uintptr_t address, const char *file, int line,
                       const char *function) {
  frame_walk *walk = context;
  if (file == NULL || function == NULL || line == 0 || is_system_code(address)) return 0;
  return !walk->visit(walk->context, function, as_named(file), line);
}

/* Without addresses, it takes the stack as it is now. */
void cji_each_frame(cji_calls calls, cji_frame_visitor *visit, void *context) {
  static struct backtrace_state *_Atomic shared;
  struct backtrace_state *state = shared;
  if (state == NULL) shared = state = backtrace_create_state(NULL, 1, ignore_backtrace_error, NULL);
  if (state == NULL) return;
  frame_walk walk = {visit, context};
  if (calls.addresses == NULL) backtrace_full(state, 0, found_frame, ignore_backtrace_error, &walk);
  for (size_t i = 0; i < calls.count; i++) {
    uintptr_t call = calls.addresses[i] - 1;
    if (backtrace_pcinfo(state, call, found_frame, ignore_backtrace_error, &walk) != 0) return;
  }
}

#else

void cji_each_frame(cji_calls calls, cji_frame_visitor *visit, void *context) {
  (void)calls;
  (void)visit;
  (void)context;
}

#endif

typedef struct {
  const char *title;
  const char *member;
  uint64_t depth;
  uint64_t shown;
} stack_listing;

static bool say_frame(void *context, const char *function, const char *file, int line) {
  stack_listing *listing = context;
  if (listing->shown == 0) cji_say("  %s:\n", listing->title);
  if (listing->shown == listing->depth) {
    cji_say("    ...\n");
    return false;
  }
  cji_say("    #%llu %s at %s:%d\n", (unsigned long long)listing->shown++, function, file, line);
  if (listing->member != NULL) cji_record_frame(listing->member, function, file, line);
  return true;
}

void cji_say_calls(cji_calls calls, uint64_t most, const char *title, const char *member) {
#ifdef CJ_SANITIZE
  uint64_t depth = cji_options.stack_depth;
#else
  uint64_t depth = CJI_STACK_DEPTH;
#endif
  stack_listing listing = {title, member, most < depth ? most : depth, 0};
  if (listing.depth > 0) cji_each_frame(calls, say_frame, &listing);
}

void cji_say_stack(uint64_t most) { cji_say_calls((cji_calls){NULL, 0}, most, "stack", "stack"); }
