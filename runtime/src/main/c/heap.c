/* The slab allocator: a free list per thread and size class, and a shared pool behind them. */
#include "internal.h"

#include <sys/mman.h>

enum { SPAN_BYTES = 16 << 10 };

#define LARGEST_OBJECT (1ull << 46)

/* Whole free lists, so that passing one between threads does not walk it. */
typedef struct {
  cj_header **lists;
  size_t count;
  size_t capacity;
} pool;

static cji_lock pool_lock;
static pool pools[CJI_CLASSES];
static _Atomic uint64_t heap_growths;

static _Thread_local cj_header *medium_free[CJI_FIRST_LARGE_CLASS];
static _Thread_local uint64_t growths_seen;

size_t cji_class_of(uint64_t size) {
  if (size <= CJ_SMALL_LIMIT) return cj_small_class(size);
  uint64_t last_byte = size + sizeof(cj_header) - 1;
  size_t doubling = 63 - (size_t)__builtin_clzll(last_byte);
  return CJ_SMALL_CLASSES + (doubling - 8) * 8 + (last_byte >> (doubling - 3) & 7);
}

size_t cji_block_size(size_t size_class) {
  if (size_class < CJ_SMALL_CLASSES) return size_class * 8;
  size_t step = size_class - CJ_SMALL_CLASSES;
  return (9 + step % 8) << (step / 8 + 5);
}

cj_header **cji_free_list(size_t size_class) {
  return size_class < CJ_SMALL_CLASSES ? &cj_local.free[size_class] : &medium_free[size_class];
}

static void pool_add(size_t size_class, cj_header *list) {
  pool *shared = &pools[size_class];
  cji_acquire(&pool_lock);
  if (shared->count == shared->capacity) {
    shared->capacity = shared->capacity * 2 + 8;
    shared->lists = cji_realloc(shared->lists, shared->capacity * sizeof list);
  }
  shared->lists[shared->count++] = list;
  cji_release(&pool_lock);
}

static cj_header *pool_take(size_t size_class) {
  pool *shared = &pools[size_class];
  cji_acquire(&pool_lock);
  cj_header *list = shared->count == 0 ? NULL : shared->lists[--shared->count];
  cji_release(&pool_lock);
  return list;
}

void cji_heap_share(void) {
  growths_seen = atomic_load_explicit(&heap_growths, memory_order_relaxed);
  for (size_t size_class = 0; size_class < CJI_FIRST_LARGE_CLASS; size_class++) {
    cj_header **list = cji_free_list(size_class);
    if (*list != NULL) pool_add(size_class, *list);
    *list = NULL;
  }
}

void cji_heap_poll(void) {
  if (CJ_UNLIKELY(growths_seen != atomic_load_explicit(&heap_growths, memory_order_relaxed))) {
    cji_heap_share();
  }
}

__attribute__((noinline)) cj_header *cj_refill(size_t size_class) {
  cj_header *shared = pool_take(size_class);
  if (shared != NULL) return shared;
  atomic_fetch_add_explicit(&heap_growths, 1, memory_order_relaxed);
  growths_seen++;
  size_t block_size = cji_block_size(size_class);
  size_t count = block_size < SPAN_BYTES ? SPAN_BYTES / block_size : 1;
  cj_header *first = cji_new_span(block_size, count, false);
  for (cj_header *block = first; --count > 0;) {
    cj_header *next = (cj_header *)((char *)block + block_size);
    memcpy(cj_link_of(block), &next, sizeof next);
    block = next;
  }
  return first;
}

/* All zeros after the header. */
static __attribute__((noinline)) cj_header *take_large(uint64_t size) {
  if (size > LARGEST_OBJECT) cji_out_of_memory(size);
  size_t size_class = cji_class_of(size);
  cj_header *block = pool_take(size_class);
  return block != NULL ? block : cji_new_span(cji_block_size(size_class), 1, true);
}

void cji_discard_pages(cj_header *block, size_t size_class) {
  size_t page = cji_page_size();
  madvise((char *)block + page, cji_block_size(size_class) - page, MADV_DONTNEED);
}

void cji_recycle(cj_header *block, size_t size_class) {
  cj_header **list = cji_free_list(size_class);
  memcpy(cj_link_of(block), list, sizeof block);
  *list = block;
}

void cji_recycle_large(cj_header *block, size_t size_class) {
  cji_discard_pages(block, size_class);
  memset(block + 1, 0, cji_page_size() - sizeof *block);
  pool_add(size_class, block);
}

static bool is_large(uint64_t size) {
  return size > cji_block_size(CJI_FIRST_LARGE_CLASS - 1) - sizeof(cj_header);
}

cj_ref cji_alloc_raw(uint64_t size, uint16_t type, cj_mark mark) {
  cji_count_bytes(size);
  if (is_large(size)) return cj_occupy(take_large(size), type, mark);
  size_t size_class = cji_class_of(size);
  cj_header **list = cji_free_list(size_class);
  cj_header *block = *list != NULL ? *list : cj_refill(size_class);
  memcpy(list, cj_link_of(block), sizeof block);
  return cj_occupy(block, type, mark);
}

cj_ref cj_alloc(uint64_t size, uint16_t type, cj_mark mark) {
  cj_ref ref = cji_alloc_raw(size, type, mark);
  if (!is_large(size)) memset(cj_address_of(ref), 0, size);
  return ref;
}

void cj_free(cj_ref ref, uint64_t size, cj_mark mark) {
  cj_header *block = cj_header_of(ref);
#ifdef CJ_SANITIZE
  block->generation = (uint16_t)(cj_generation_of(ref) + 1);
  block->dropped = mark;
#ifdef CJ_REGISTRY
  cji_registry_release(block, size);
#else
  cji_quarantine(block, cji_class_of(size));
#endif
#else
  (void)mark;
  if (is_large(size)) {
    block->type = 0;
    cji_recycle_large(block, cji_class_of(size));
    return;
  }
  cji_recycle(block, cji_class_of(size));
#endif
}

static void add_usage(cj_header *block, size_t block_size, void *context) {
  cji_usage *usage = context;
  if (!cji_is_live(block)) return;
  usage->count++;
  usage->bytes += (int64_t)(block_size - sizeof *block);
}

/* Walks the heap, as counters would slow every allocation. */
cji_usage cji_heap_usage(void) {
  cji_usage usage = {0, 0};
  cji_each_block(add_usage, &usage);
  return usage;
}
