/* Drops by the steps of a type, with an explicit stack. */
#include "internal.h"

enum { FRAMES_IN_PLACE = 32 };

void (*cji_own_drops[CJ_FIRST_TYPE])(cj_ref ref, cj_mark mark);

static bool is_double_drop(cj_ref ref, cj_mark mark) {
#ifdef CJ_SANITIZE
  if (CJ_UNLIKELY(cj_is_stale(ref))) {
    cj_report_stale(ref, CJ_DOUBLE_DROP, cji_site_of(mark));
    return true;
  }
#else
  (void)ref;
  (void)mark;
#endif
  return false;
}

typedef struct {
  cj_ref ref;
  uint64_t next_step;
} drop_frame;

/* The bit is cleared first, as the child's destructor may store into this slot. */
static cj_ref take_title(cj_ref *slot) {
  cj_ref child = *slot;
  if (!(child & CJ_TITLE)) return 0;
  *slot = child & ~CJ_TITLE;
  return child;
}

/* Goes on with a drop up to the next object that it owns. Returns 0 at the end. */
static cj_ref next_child(drop_frame *frame, const cj_type *type) {
  char *object = cj_address_of(frame->ref);
  cj_ref child = 0;
  uint64_t count = cji_step_count(type, object);
  while (child == 0 && frame->next_step < count) {
    uint64_t step = frame->next_step++;
    cj_ref *slot = cji_step_slot(type, object, step);
    if (slot == NULL) {
      type->steps[step].destructor(frame->ref & ~CJ_TITLE);
    } else {
      child = take_title(slot);
    }
  }
  return child;
}

static bool drop_if_own_type(cj_ref ref, cj_mark mark) {
  uint16_t type = cj_header_of(ref)->type;
  if (type >= CJ_FIRST_TYPE) return false;
  cji_own_drops[type](ref, mark);
  return true;
}

void cj_drop_deep(cj_ref ref, cj_mark mark) {
  if (drop_if_own_type(ref, mark)) return;
  drop_frame in_place[FRAMES_IN_PLACE];
  drop_frame *parents = in_place;
  size_t capacity = FRAMES_IN_PLACE;
  size_t depth = 0;
  drop_frame current = {ref, 0};
  for (;;) {
    const cj_type *type = &cj_program.types[cj_header_of(current.ref)->type];
    cj_ref child = next_child(&current, type);
    if (child == 0) {
      cj_free(current.ref, cji_size_of(type, cj_address_of(current.ref)), mark);
      if (depth == 0) break;
      current = parents[--depth];
    } else if (!is_double_drop(child, mark) && !drop_if_own_type(child, mark)) {
      if (depth == capacity) {
        capacity *= 2;
        bool moves = parents == in_place;
        parents = cji_realloc(moves ? NULL : parents, capacity * sizeof *parents);
        if (moves) memcpy(parents, in_place, sizeof in_place);
      }
      parents[depth++] = current;
      current = (drop_frame){child, 0};
    }
  }
  if (parents != in_place) free(parents);
}

void cj_drop(cj_ref ref, cj_mark mark) {
  if (is_double_drop(ref, mark)) return;
  /* A destructor may throw and catch, and may call the core library. */
  cj_ref exception = cj_local.exception;
  const cj_site *thrown_at = cj_local.thrown_at;
  uint64_t caller = cj_local.caller;
  cj_local.exception = 0;
#ifdef CJ_REGISTRY
  cj_registry_enter_drop();
#endif
  if (!drop_if_own_type(ref, mark)) {
    const cj_type *type = &cj_program.types[cj_header_of(ref)->type];
    (type->drop != NULL ? type->drop : cj_drop_deep)(ref, mark);
  }
#ifdef CJ_REGISTRY
  cj_registry_leave_drop();
#endif
  cj_local.exception = exception;
  cj_local.thrown_at = thrown_at;
  cj_local.caller = caller;
}
