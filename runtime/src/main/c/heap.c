/* The allocator of untracked objects, which in a plain build are all: a free list per thread and
 * size class, and a shared pool behind them. */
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

/* The last few large blocks keep their pages, since a loop is likely to want them again. */
enum { WARM_BLOCKS = 4, MAX_WARM_BYTES = 8 << 20 };

typedef struct {
  cj_header *block;
  size_t size_class;
} warm_block;

static cji_lock warm_lock;
static warm_block warm[WARM_BLOCKS]; /* the newest first */

static cj_header *take_warm(size_t size_class) {
  cj_header *found = NULL;
  cji_acquire(&warm_lock);
  for (size_t i = 0; i < WARM_BLOCKS && found == NULL; i++) {
    if (warm[i].size_class != size_class) continue;
    found = warm[i].block;
    memmove(&warm[i], &warm[i + 1], (WARM_BLOCKS - 1 - i) * sizeof *warm);
    warm[WARM_BLOCKS - 1] = (warm_block){NULL, 0};
  }
  cji_release(&warm_lock);
  return found;
}

/* Gives the block that has to make room, if any. */
static warm_block keep_warm(warm_block dropped) {
  cji_acquire(&warm_lock);
  warm_block oldest = warm[WARM_BLOCKS - 1];
  memmove(&warm[1], &warm[0], (WARM_BLOCKS - 1) * sizeof *warm);
  warm[0] = dropped;
  cji_release(&warm_lock);
  return oldest;
}

/* All zeros after the header, unless it is for a String, whose maker writes every byte. */
static __attribute__((noinline)) cj_header *take_large(uint64_t size, uint16_t type) {
  size_t size_class = cji_class_of(size);
  cj_header *block = take_warm(size_class);
  if (block != NULL && type != CJ_STRING_BUFFER) memset(block + 1, 0, size);
  if (block == NULL) block = cji_pool_take(&pools[size_class]);
  return block != NULL ? block : cji_pool_grow(&pools[size_class], size_class);
}

static __attribute__((noinline)) void free_large(warm_block dropped) {
  dropped.block->type = 0;
  if (cji_block_size(dropped.size_class) <= MAX_WARM_BYTES) dropped = keep_warm(dropped);
  if (dropped.block == NULL) return;
  cji_wipe_large(dropped.block, dropped.size_class);
  cji_pool_give(&pools[dropped.size_class], dropped.block);
}

cj_ref cji_alloc_untracked(uint64_t size, uint16_t type) {
  size_t size_class = cji_class_of(size);
  if (size_class >= CJI_FIRST_LARGE_CLASS) return cj_occupy(take_large(size, type), type, 0, 0);
  cj_header **list = free_list(size_class);
  cj_header *block = *list != NULL ? *list : cj_refill(size_class);
  *list = cji_next_free(block);
  return cj_occupy(block, type, 0, 0);
}

void cji_free_untracked(cj_ref ref, uint64_t size) {
  cj_header *block = cj_header_of(ref);
  size_t size_class = cji_class_of(size);
  if (size_class < CJI_FIRST_LARGE_CLASS) {
    cji_push_free(free_list(size_class), block);
  } else {
    free_large((warm_block){block, size_class});
  }
}

#ifndef CJ_SANITIZE

cj_ref cji_alloc_raw(uint64_t size, uint16_t type, cj_mark mark) {
  (void)mark;
  return cji_alloc_untracked(size, type);
}

__attribute__((flatten)) void cj_free(cj_ref ref, uint64_t size, cj_mark mark) {
  (void)mark;
  cji_free_untracked(ref, size);
}

#endif
