/* Saves stacks: by frame pointers, which takes a few instructions a frame, or else by the unwind
 * tables, which takes about a microsecond. */
#include "internal.h"

#include <unwind.h>

/* The runtime's own frames and generated ones are saved too, but have no line to show. */
enum { HIDDEN_FRAMES = 8, MOST_STEPS = 1024 };

/* The hash stands for the stack, so a stack that is known costs one walk and one look-up. */
typedef struct {
  uint64_t hash;
  _Atomic size_t count; /* 0 until the addresses are written */
  uint64_t addresses[];
} trace;

typedef struct {
  uint64_t *addresses;
  size_t most;
  bool folds_recursion;
  size_t steps;
  size_t count;
  uint64_t hash;
} stack_walk;

typedef struct saved_frame {
  const struct saved_frame *caller;
  uint64_t return_address;
} saved_frame;

/* Returns whether the walk goes on. */
CJ_INLINE bool add_call(stack_walk *walk, uint64_t address) {
  bool is_folded = false;
  for (size_t i = 0; walk->folds_recursion && i < walk->count; i++) {
    is_folded |= walk->addresses[i] == address;
  }
  if (!is_folded) {
    walk->addresses[walk->count++] = address;
    walk->hash = cji_mix(walk->hash, address);
  }
  return ++walk->steps < MOST_STEPS && walk->count < walk->most;
}

/* Native code may keep anything in the frame register, so each link has to lead up this stack. */
static __attribute__((noinline, no_sanitize("address", "thread"))) stack_walk follow_frame_pointers(
    stack_walk walk) {
  const saved_frame *frame = __builtin_frame_address(0);
  while (add_call(&walk, frame->return_address) && frame->caller > frame &&
         (uintptr_t)frame->caller < cji_own_stack.end) {
    frame = frame->caller;
  }
  return walk;
}

static _Unwind_Reason_Code add_unwound_call(struct _Unwind_Context *context, void *walk) {
  return add_call(walk, _Unwind_GetIP(context)) ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static CJ_COLD void write_trace(trace *saved, const stack_walk *walk) {
  static cji_lock writing;
  cji_acquire(&writing);
  if (saved->count == 0) memcpy(saved->addresses, walk->addresses, walk->count * sizeof(uint64_t));
  saved->count = walk->count;
  cji_release(&writing);
}

uint32_t cji_save_trace(size_t depth, bool folds_recursion) {
  uint64_t addresses[CJI_MOST_HISTORY_FRAMES + HIDDEN_FRAMES];
  stack_walk walk = {
      .addresses = addresses, .most = depth + HIDDEN_FRAMES, .folds_recursion = folds_recursion};
  if (cj_program.flags & CJ_PROGRAM_HAS_FRAME_POINTERS) {
    walk = follow_frame_pointers(walk);
  } else {
    _Unwind_Backtrace(add_unwound_call, &walk);
  }
  size_t size = sizeof(trace) + walk.count * sizeof *addresses;
  uint32_t number = cji_intern_if_room(CJI_TRACE, &walk.hash, 1, size);
  trace *saved = number == 0 ? NULL : cji_interned(number);
  if (saved != NULL && saved->count == 0) write_trace(saved, &walk);
  return number;
}

cji_calls cji_calls_of(uint32_t number) {
  const trace *saved = cji_interned(number);
  return (cji_calls){saved->addresses, saved->count};
}
