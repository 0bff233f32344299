/* Saves stacks by following frame pointers, which takes a few instructions a frame. */
#include "internal.h"

/* The runtime's own frames and generated ones are saved too, but have no line to show. */
enum { HIDDEN_FRAMES = 8, MOST_STEPS = 1024 };

typedef struct saved_frame {
  const struct saved_frame *caller;
  uint64_t return_address;
} saved_frame;

static bool is_among(uint64_t address, const uint64_t *addresses, size_t count) {
  for (size_t i = 0; i < count; i++) {
    if (addresses[i] == address) return true;
  }
  return false;
}

/* Native code may keep anything in the frame register, so each link has to lead up this stack. */
__attribute__((noinline, no_sanitize("address", "thread"))) uint32_t cji_save_trace(
    size_t depth, bool folds_recursion) {
  uint64_t addresses[CJI_MOST_HISTORY_FRAMES + HIDDEN_FRAMES];
  size_t count = 0;
  const saved_frame *frame = __builtin_frame_address(0);
  uintptr_t end = cji_own_stack.end;
  for (size_t step = 0; step < MOST_STEPS && count < depth + HIDDEN_FRAMES; step++) {
    uint64_t address = frame->return_address;
    if (!folds_recursion || !is_among(address, addresses, count)) addresses[count++] = address;
    const saved_frame *caller = frame->caller;
    if (caller <= frame || (uintptr_t)caller >= end || end - (uintptr_t)caller < sizeof *caller) {
      break;
    }
    frame = caller;
  }
  return cji_intern_if_room(CJI_TRACE, addresses, count, count * sizeof *addresses);
}

cji_calls cji_calls_of(uint32_t trace) {
  return (cji_calls){cji_interned(trace), cji_key_words(trace)};
}
