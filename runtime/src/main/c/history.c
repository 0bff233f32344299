/* The records that headers number, and for each origin the places where its objects dropped. */
#include "internal.h"

/* Once the depot is big, a record that is new goes without its stack. */
static uint32_t number_event(cji_record_kind kind, uint64_t subject, cj_mark mark, uint32_t trace,
                             size_t size) {
  uint32_t number =
      trace == 0 ? 0 : cji_intern_if_room(kind, (uint64_t[]){subject, mark, trace}, 3, size);
  return number != 0 ? number : cji_intern(kind, (uint64_t[]){subject, mark, 0}, 3, size);
}

uint32_t cji_number_allocation(cji_origin *origin, cj_mark mark, uint32_t trace) {
  return number_event(CJI_ALLOCATION, (uintptr_t)origin, mark, trace, sizeof(cji_allocation));
}

void cj_move_allocation(cj_ref ref, cj_mark mark) {
  static _Thread_local struct {
    uint32_t from;
    uint32_t to;
    cj_mark mark;
  } recent[64];
  if (!cj_is_tracked(ref)) return;
  cj_header header = *cj_header_of(ref);
  size_t index = cj_index_by_history(mark, header.history) % (sizeof recent / sizeof *recent);
  if (CJ_UNLIKELY(recent[index].from != header.history || recent[index].mark != mark)) {
    const cji_allocation *old = cji_allocation_of(&header);
    recent[index].from = header.history;
    recent[index].to = cji_number_allocation(old->origin, mark, (uint32_t)old->trace);
    recent[index].mark = mark;
  }
  cj_set_header(cj_header_of(ref),
                header.generation | (uint64_t)recent[index].to << 16 | (uint64_t)header.type << 48);
}

static CJ_COLD void list_drop(cji_life *life) {
  static cji_lock drops_lock;
  cji_origin *origin = cji_start_of(life)->origin;
  uint64_t key[] = {(uintptr_t)origin, life->mark};
  cji_drop_place *place = cji_interned(cji_intern(CJI_DROP_PLACE, key, 2, sizeof *place));
  cji_acquire(&drops_lock);
  if (!place->is_listed) {
    place->is_listed = true;
    place->earlier = origin->drops;
    atomic_store_explicit(&origin->drops, place, memory_order_release);
  }
  cji_release(&drops_lock);
  atomic_store_explicit(&life->is_listed, true, memory_order_release);
}

void cji_end_life(cj_ref ref, cj_mark mark) {
  cj_header header = *cj_header_of(ref);
  /* The drop of a deep structure would fill the stack with frames that have no line. */
  uint32_t trace =
      cji_options.history_depth > 0 ? cji_save_trace(cji_options.history_depth, true) : 0;
  header.generation = (uint16_t)(cj_generation_of(ref) + 1);
  header.history = number_event(CJI_LIFE, header.history, mark, trace, sizeof(cji_life));
  cji_life *life = cji_interned(header.history);
  if (!atomic_load_explicit(&life->is_listed, memory_order_acquire)) list_drop(life);
  *cj_header_of(ref) = header;
}
