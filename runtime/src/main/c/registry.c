/* R2. Each word of memory has a 32-bit shadow. A header's counts the slots that borrow its object.
 * A slot's is 0, or says that it holds a counted borrow and which store put it there. So a store
 * costs two counter updates, and only a report searches the heap for the holders.
 *
 * Invariant: a counted borrow points at a live block, or at one held back until the outermost drop
 * ends. A slot whose title was moved out is vacant, and is not counted. */
#include "internal.h"

enum { HOLDERS_SHOWN = 10, PATH_DEPTH = 8 };

static _Thread_local cj_header **held_list;
static _Thread_local size_t held_capacity;

CJ_INLINE uint32_t read_shadow(const void *word) {
  return atomic_load_explicit(cji_shadow_of(word), memory_order_relaxed);
}

CJ_INLINE void write_shadow(const void *word, uint32_t value) {
  atomic_store_explicit(cji_shadow_of(word), value, memory_order_relaxed);
}

/* A locked add is the larger part of a store's cost, and one thread alone does not need it. */
void cj_registry_count(cj_ref borrow, int32_t change) {
  cj_header *block = cj_header_of(borrow);
  if (cji_tasks_running()) {
    atomic_fetch_add_explicit(cji_shadow_of(block), (uint32_t)change, memory_order_relaxed);
  } else {
    write_shadow(block, read_shadow(block) + (uint32_t)change);
  }
}

CJ_INLINE bool is_heap_borrow(cj_ref ref) {
  return !(ref & CJ_TITLE) && cj_generation_of(ref) != 0;
}

CJ_INLINE void forget_slot(const cj_ref *slot) {
  if (!is_heap_borrow(*slot) || read_shadow(slot) == 0) return;
  write_shadow(slot, 0);
  cj_registry_count(*slot, -1);
}

static __attribute__((noinline)) void store_and_count(cj_ref *slot, cj_ref value, cj_mark mark) {
  forget_slot(slot);
  *slot = value;
  if (!is_heap_borrow(value) || cj_is_stale(value)) return;
  write_shadow(slot, CJ_SHADOW_COUNTED | mark);
  cj_registry_count(value, 1);
}

void cj_registry_store(cj_ref *slot, cj_ref value, cj_mark mark) {
  if (is_heap_borrow(*slot) || is_heap_borrow(value)) {
    store_and_count(slot, value, mark);
  } else {
    *slot = value;
  }
}

/* ---- Naming a holder ---- */

/* A slot of a live object, or with no block, a static. */
typedef struct {
  cj_header *block;
  cj_ref *slot;
} holder;

typedef struct {
  cj_ref wanted;
  void (*found)(holder where, void *context);
  void *context;
} slot_search;

static void search_slot(const slot_search *search, cj_header *block, cj_ref *slot) {
  if (*slot == search->wanted) search->found((holder){block, slot}, search->context);
}

static void search_block(cj_header *block, size_t block_size, void *context) {
  (void)block_size;
  if (!cji_is_live(block)) return;
  const cj_type *type = cji_type(block->type);
  uint64_t count = cji_step_count(type, block + 1);
  for (uint64_t i = 0; i < count; i++) {
    cj_ref *slot = cji_step_slot(type, block + 1, i);
    if (slot != NULL) search_slot(context, block, slot);
  }
}

static void note_owner(holder where, void *context) { *(holder *)context = where; }

static holder owner_of(const cj_header *block) {
  holder owner = {NULL, NULL};
  slot_search search = {cji_ref_of(block) | CJ_TITLE, note_owner, &owner};
  cji_each_block(search_block, &search);
  return owner;
}

static void say_member(holder where) {
  const cj_type *type = cji_type(where.block->type);
  size_t offset = (size_t)((char *)where.slot - (char *)(where.block + 1));
  if (type->flags & CJ_TYPE_ARRAY) {
    offset -= sizeof(cj_array);
    cji_say("[%zu]", offset / type->size);
    offset %= type->size;
  }
  for (uint32_t i = 0; i < type->step_count; i++) {
    const cj_step *step = &type->steps[i];
    if (step->destructor == NULL && step->offset == offset && step->name != NULL) {
      cji_say(".%s", step->name);
      return;
    }
  }
}

/* From the outermost owner down. Returns false once the path has entered the core library. */
static bool say_path(holder where, int depth) {
  holder owner = owner_of(where.block);
  const cj_site *allocation = cji_site_of(cji_allocation_of(where.block)->mark);
  const cj_type *type = cji_type(where.block->type);
  if (owner.block != NULL && depth < PATH_DEPTH) {
    if (!say_path(owner, depth + 1)) return false;
  } else if (owner.block == NULL && cj_label_of(allocation) != NULL) {
    cji_say("%s", cj_label_of(allocation));
  } else {
    cji_say("(%s)", type->name);
  }
  if (type->flags & CJ_TYPE_LIBRARY && !(type->flags & CJ_TYPE_ARRAY)) return false;
  say_member(where);
  return true;
}

static void say_holder(holder where, const cj_site *store) {
  cji_say("`");
  if (where.block != NULL) {
    say_path(where, 0);
  } else {
    cji_say("%s", cj_label_of(store) != NULL ? cj_label_of(store) : "(a static)");
  }
  cji_say("`");
}

/* ---- The end of a drop ---- */

typedef struct {
  size_t count;
  holder shown[HOLDERS_SHOWN];
  cj_mark stores[HOLDERS_SHOWN];
} holder_list;

/* The slot is uncounted too, so that a program that goes on keeps the invariant. */
static void note_holder(holder where, void *context) {
  holder_list *holders = context;
  uint32_t store = read_shadow(where.slot);
  if (store == 0) return;
  write_shadow(where.slot, 0);
  if (holders->count < HOLDERS_SHOWN) {
    holders->shown[holders->count] = where;
    holders->stores[holders->count] = store & ~CJ_SHADOW_COUNTED;
  }
  holders->count++;
}

static void say_headline(const cj_header *block, const holder_list *holders) {
  const cj_site *drop = cji_site_of(cji_life_of(block)->mark);
  if (cj_label_of(drop) != NULL) {
    cji_say("drop of `%s` ", cj_label_of(drop));
  } else {
    cji_say("drop of a `%s` ", cji_type(block->type)->name);
  }
  cji_say("left a live borrow in ");
  say_holder(holders->shown[0], cji_site_of(holders->stores[0]));
  if (holders->count > 1) cji_say(" and %zu more", holders->count - 1);
  cji_say("\n");
}

static CJ_COLD void report_live_borrows(cj_header *block) {
  holder_list holders = {0};
  cj_ref borrow = (cj_ref)(uint16_t)(block->generation - 1) << CJ_GENERATION_SHIFT;
  slot_search search = {borrow | (uintptr_t)(block + 1), note_holder, &holders};
  cji_each_block(search_block, &search);
  for (cj_ref *word = cji_statics_begin(); word < cji_statics_end(); word++) {
    search_slot(&search, NULL, word);
  }
  write_shadow(block, 0);
  /* With none left, another task has just dropped the last holder. */
  if (holders.count == 0) return;
  const cji_life *life = cji_life_of(block);
  if (!cji_is_first_report(life->mark, holders.stores[0])) return;
  cji_report_begin("live-borrow");
  say_headline(block, &holders);
  for (size_t i = 0; i < holders.count && i < HOLDERS_SHOWN; i++) {
    cji_say("  ");
    say_holder(holders.shown[i], cji_site_of(holders.stores[i]));
    cji_say(" borrows the `%s`, stored ", cji_type(block->type)->name);
    cji_say_site(cji_site_of(holders.stores[i]));
    cji_record_listed_place("stored", cji_site_of(holders.stores[i]));
  }
  cji_record_place("at", cji_site_of(life->mark));
  cji_say_life(life);
  cji_say_stack(CJI_ALL_FRAMES);
  cji_report_end();
}

void cj_registry_settle(void) {
  if (cj_local.drop_depth > 0) return;
  for (size_t i = 0; i < cj_local.held_blocks; i++) {
    if (read_shadow(held_list[i]) != 0) report_live_borrows(held_list[i]);
    cji_quarantine(held_list[i]);
  }
  cj_local.held_blocks = 0;
}

void cj_registry_enter_drop(void) { cj_local.drop_depth++; }

void cj_registry_leave_drop(void) {
  cj_local.drop_depth--;
  cj_registry_settle();
}

/* Holds back a block that is still borrowed. */
void cj_free(cj_ref ref, uint64_t size, cj_mark mark) {
  cj_header *block = cj_header_of(ref);
  const cj_type *type = cji_type(block->type);
  if (type->step_count > 0 || type->flags & CJ_TYPE_REFERENCE_ELEMENTS) {
    const cj_ref *words = (const cj_ref *)(block + 1);
    for (size_t i = 0; i < size / sizeof *words; i++) forget_slot(&words[i]);
  }
  if (read_shadow(block) == 0) {
    cji_release_object(ref, size, mark);
    return;
  }
  cji_end_life(ref, mark);
  if (cj_local.held_blocks == held_capacity) {
    held_capacity = held_capacity * 2 + 16;
    held_list = cji_realloc(held_list, held_capacity * sizeof *held_list);
  }
  held_list[cj_local.held_blocks++] = block;
  cj_registry_settle();
}
