/* The allocator under AddressSanitizer, which has to see every block come and go. */
#include "internal.h"

static _Atomic int64_t shared_count;
static _Atomic int64_t shared_bytes;

/* Counted per thread, so that the baseline is not slowed by atomics. */
static _Thread_local cji_usage unshared_usage;

cj_ref cji_alloc_raw(uint64_t size, uint16_t type, cj_mark mark) {
  (void)mark;
  /* A titled reference is the address plus 1. The leak check needs that inside the block. */
  cj_header *block = malloc(sizeof *block + (size < 2 ? 2 : size));
  if (block == NULL) cji_out_of_memory(size);
  unshared_usage.count++;
  unshared_usage.bytes += (int64_t)size;
  return cj_occupy(block, type, 0, 0);
}

void cj_free(cj_ref ref, uint64_t size, cj_mark mark) {
  (void)mark;
  unshared_usage.count--;
  unshared_usage.bytes -= (int64_t)size;
  free(cj_header_of(ref));
}

void cji_heap_poll(void) {}

void cji_heap_share(void) {
  atomic_fetch_add_explicit(&shared_count, unshared_usage.count, memory_order_relaxed);
  atomic_fetch_add_explicit(&shared_bytes, unshared_usage.bytes, memory_order_relaxed);
  unshared_usage = (cji_usage){0, 0};
}

cji_usage cji_heap_usage(void) {
  cji_heap_share();
  return (cji_usage){atomic_load_explicit(&shared_count, memory_order_relaxed),
                     atomic_load_explicit(&shared_bytes, memory_order_relaxed)};
}

/* AddressSanitizer calls this before a report, and then exits without flushing. */
void __asan_on_error(void);
void __asan_on_error(void) { fflush(stdout); }
