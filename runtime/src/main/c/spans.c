/* Memory from the system, and the record of how it is cut into blocks. A span is never unmapped
 * and never cut anew, which is what keeps every header readable for good. */
#include "internal.h"

#include <sys/mman.h>

enum { ARENA_BYTES = 4 << 20, SMALL_ARENAS = 2, SPANS_PER_PAGE = 2000 };

#define LARGEST_OBJECT (1ull << 46)

/* Append-only, so that a report can read it without a lock. */
typedef struct span_page {
  struct span_page *older;
  _Atomic size_t used;
  cji_span spans[SPANS_PER_PAGE];
} span_page;

static span_page *_Atomic newest_spans;
static char *arena_next;
static size_t arena_left;
static size_t arena_count;

size_t cji_class_of(uint64_t size) {
  if (size <= CJ_SMALL_LIMIT) return cj_small_class(size);
  if (size > LARGEST_OBJECT) cji_out_of_memory(size);
  uint64_t last_byte = size + sizeof(cj_header) - 1;
  size_t doubling = 63 - (size_t)__builtin_clzll(last_byte);
  return CJ_SMALL_CLASSES + (doubling - 8) * 8 + (last_byte >> (doubling - 3) & 7);
}

size_t cji_block_size(size_t size_class) {
  if (size_class < CJ_SMALL_CLASSES) return size_class * 8;
  size_t step = size_class - CJ_SMALL_CLASSES;
  return (9 + step % 8) << (step / 8 + 5);
}

static void start_arena(void) {
  /* Aligned, for huge pages, and so that it lies in one region of the registry's shadow. */
  uintptr_t start = (uintptr_t)cji_map(2 * ARENA_BYTES);
  arena_next = (char *)((start + ARENA_BYTES - 1) & -(uintptr_t)ARENA_BYTES);
  munmap((void *)start, (uintptr_t)arena_next - start);
  munmap(arena_next + ARENA_BYTES, start + ARENA_BYTES - (uintptr_t)arena_next);
  arena_left = ARENA_BYTES;
  /* Huge pages make a big heap faster, and would make a small one big. */
  if (++arena_count > SMALL_ARENAS) madvise(arena_next, ARENA_BYTES, MADV_HUGEPAGE);
}

static char *take_from_arena(size_t bytes) {
  if (bytes > arena_left) start_arena();
  char *start = arena_next;
  arena_next += bytes;
  arena_left -= bytes;
  return start;
}

static cji_span *record_span(cji_span added) {
  span_page *page = atomic_load_explicit(&newest_spans, memory_order_relaxed);
  if (page == NULL || atomic_load_explicit(&page->used, memory_order_relaxed) == SPANS_PER_PAGE) {
    span_page *older = page;
    page = cji_map(sizeof *page);
    page->older = older;
    atomic_store_explicit(&newest_spans, page, memory_order_release);
  }
  size_t used = atomic_load_explicit(&page->used, memory_order_relaxed);
  page->spans[used] = added;
  atomic_store_explicit(&page->used, used + 1, memory_order_release);
  return &page->spans[used];
}

cji_span *cji_new_span(size_t size_class, size_t most, cji_pool *pool) {
  size_t block_size = cji_block_size(size_class);
  size_t fitting = block_size < CJI_SPAN_BYTES ? CJI_SPAN_BYTES / block_size : 1;
  size_t count = most < fitting ? most : fitting;
  size_t bytes = block_size * count;
  char *start = size_class >= CJI_FIRST_LARGE_CLASS ? cji_map(bytes) : take_from_arena(bytes);
#ifdef CJ_REGISTRY
  cji_shadow_cover(start, bytes);
#endif
  return record_span(
      (cji_span){.start = start, .block_size = block_size, .count = count, .pool = pool});
}

void cji_discard_pages(cj_header *block, size_t size_class) {
  size_t page = cji_page_size();
  madvise((char *)block + page, cji_block_size(size_class) - page, MADV_DONTNEED);
}

void cji_wipe_large(cj_header *block, size_t size_class) {
  cji_discard_pages(block, size_class);
  memset(block + 1, 0, cji_page_size() - sizeof *block);
}

#define EACH_SPAN(each)                                                                   \
  for (span_page *page = atomic_load_explicit(&newest_spans, memory_order_acquire); page; \
       page = page->older)                                                                \
    for (cji_span *each = page->spans,                                                    \
                  *last = each + atomic_load_explicit(&page->used, memory_order_acquire); \
         each < last; each++)

static void discard_whole_pages(cji_range range) {
  uintptr_t page = cji_page_size();
  uintptr_t start = (range.lowest + page - 1) & -page;
  uintptr_t end = range.end & -page;
  if (start < end) madvise((void *)start, end - start, MADV_DONTNEED);
}

/* Spans are not aligned to pages, so neighbours go together. */
void cji_discard_idle_spans(void) {
  cji_range run = {0, 0};
  bool has_idle = false;
  EACH_SPAN (each) {
    if (each->state == CJI_AWAKE) continue;
    if ((uintptr_t)each->start != run.end) {
      if (has_idle) discard_whole_pages(run);
      run.lowest = (uintptr_t)each->start;
      has_idle = false;
    }
    run.end = (uintptr_t)each->start + each->block_size * each->count;
    has_idle |= each->state == CJI_IDLE;
    each->state = CJI_DISCARDED;
  }
  if (has_idle) discard_whole_pages(run);
}

void cji_each_block(void (*visit)(cj_header *, size_t, void *), void *context) {
  EACH_SPAN (each) {
    for (size_t i = 0; i < each->count; i++) {
      visit(cji_block_at(each, i), each->block_size, context);
    }
  }
}

cji_span *cji_find_span(uintptr_t address) {
  EACH_SPAN (each) {
    if (address - (uintptr_t)each->start < each->block_size * each->count) return each;
  }
  return NULL;
}

cj_header *cji_find_block(uintptr_t address) {
  const cji_span *span = cji_find_span(address);
  if (span == NULL) return NULL;
  return cji_block_at(span, (address - (uintptr_t)span->start) / span->block_size);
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
