/* The plain allocator: a free list per thread and size class, and a shared pool behind them. */
#include "internal.h"

static cji_pool pools[CJI_CLASSES];
static _Atomic uint64_t heap_growths;

static _Thread_local cj_header *medium_free[CJI_FIRST_LARGE_CLASS];
static _Thread_local uint64_t growths_seen;

static cj_header **free_list(size_t size_class) {
  return size_class < CJ_SMALL_CLASSES ? &cj_local.free[size_class] : &medium_free[size_class];
}

void cji_heap_share(void) {
  growths_seen = atomic_load_explicit(&heap_growths, memory_order_relaxed);
  for (size_t size_class = 0; size_class < CJI_FIRST_LARGE_CLASS; size_class++) {
    cj_header **list = free_list(size_class);
    if (*list != NULL) cji_pool_give(&pools[size_class], *list);
    *list = NULL;
  }
}

void cji_heap_poll(void) {
  if (CJ_UNLIKELY(growths_seen != atomic_load_explicit(&heap_growths, memory_order_relaxed))) {
    cji_heap_share();
  }
}

__attribute__((noinline)) cj_header *cj_refill(size_t size_class) {
  cj_header *shared = cji_pool_take(&pools[size_class]);
  if (shared != NULL) return shared;
  atomic_fetch_add_explicit(&heap_growths, 1, memory_order_relaxed);
  growths_seen++;
  if (cji_trim_is_due()) cji_heap_share();
  return cji_pool_grow(&pools[size_class], size_class);
}

/* All zeros after the header. */
static __attribute__((noinline)) cj_header *take_large(size_t size_class) {
  cj_header *block = cji_pool_take(&pools[size_class]);
  return block != NULL ? block : cji_pool_grow(&pools[size_class], size_class);
}

cj_ref cji_alloc_raw(uint64_t size, uint16_t type, cj_mark mark) {
  (void)mark;
  size_t size_class = cji_class_of(size);
  if (size_class >= CJI_FIRST_LARGE_CLASS) return cj_occupy(take_large(size_class), type, 0);
  cj_header **list = free_list(size_class);
  cj_header *block = *list != NULL ? *list : cj_refill(size_class);
  *list = cji_next_free(block);
  return cj_occupy(block, type, 0);
}

void cj_free(cj_ref ref, uint64_t size, cj_mark mark) {
  (void)mark;
  cj_header *block = cj_header_of(ref);
  size_t size_class = cji_class_of(size);
  if (size_class < CJI_FIRST_LARGE_CLASS) {
    cji_push_free(free_list(size_class), block);
    return;
  }
  block->type = 0;
  cji_wipe_large(block, size_class);
  cji_pool_give(&pools[size_class], block);
}
