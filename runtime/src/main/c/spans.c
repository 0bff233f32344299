/* Memory from the system, and the record of how it is cut into blocks. A span is never unmapped
 * and never cut anew, which is what keeps every header readable for good. */
#include "internal.h"

#include <sys/mman.h>
#include <unistd.h>

enum { ARENA_BYTES = 4 << 20, SMALL_ARENAS = 2, SPANS_PER_PAGE = 2000 };

typedef struct {
  char *start;
  size_t block_size;
  size_t count;
} span;

/* Append-only, so that a report can read it without a lock. */
typedef struct span_page {
  struct span_page *older;
  _Atomic size_t used;
  span spans[SPANS_PER_PAGE];
} span_page;

static cji_lock spans_lock;
static span_page *_Atomic newest_spans;
static char *arena_next;
static size_t arena_left;
static size_t arena_count;

void *cji_map(size_t bytes) {
  void *memory = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) cji_out_of_memory(bytes);
  return memory;
}

size_t cji_page_size(void) { return (size_t)sysconf(_SC_PAGESIZE); }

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

static void record_span(span added) {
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
}

cj_header *cji_new_span(size_t block_size, size_t count, bool own_mapping) {
  cji_acquire(&spans_lock);
  size_t bytes = block_size * count;
  char *start = own_mapping ? cji_map(bytes) : take_from_arena(bytes);
#ifdef CJ_REGISTRY
  cji_registry_cover(start, bytes);
#endif
  record_span((span){start, block_size, count});
  cji_release(&spans_lock);
  return (cj_header *)start;
}

#define EACH_SPAN(each)                                                                   \
  for (span_page *page = atomic_load_explicit(&newest_spans, memory_order_acquire); page; \
       page = page->older)                                                                \
    for (span *each = page->spans,                                                        \
              *last = each + atomic_load_explicit(&page->used, memory_order_acquire);     \
         each < last; each++)

void cji_each_block(void (*visit)(cj_header *, size_t, void *), void *context) {
  EACH_SPAN (each) {
    for (size_t i = 0; i < each->count; i++) {
      visit((cj_header *)(each->start + i * each->block_size), each->block_size, context);
    }
  }
}

cj_header *cji_find_block(uintptr_t address) {
  EACH_SPAN (each) {
    uintptr_t offset = address - (uintptr_t)each->start;
    if (offset < each->block_size * each->count) {
      return (cj_header *)(each->start + offset - offset % each->block_size);
    }
  }
  return NULL;
}
