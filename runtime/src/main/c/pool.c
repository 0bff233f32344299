/* Pools of free blocks, which every thread can reach. A pool keeps its spans for good, so alone the
 * heap would be the sum of all pools' peaks. Whenever it has doubled, the spans that are wholly
 * free are therefore put to rest: their pages go back to the system until the pool needs them. */
#include "internal.h"

enum { TRIM_ALLOWANCE = 4 << 20 };

/* For each span, since a sort reads them all. */
enum { TAKES_PER_SORT = 4 };

/* A span wakes at its highest generation, so one that is nearly used up does not rest. */
enum { LAST_RESTING_GENERATION = 60000 };

/* The `type` of a block of the pool, while its spans are searched. No type has it. */
enum { POOLED = 0xFFFF };

static cji_lock pools_lock;
static cji_pool *stocked_pools; /* those that were given blocks since the last trim */
static _Atomic size_t awake_bytes;
static _Atomic size_t most_after_trim;

static size_t bytes_of(const cji_span *span) { return span->block_size * span->count; }

/* A large block gives its pages back at its drop. */
static bool can_rest(const cji_span *span) {
  return span->block_size < cji_block_size(CJI_FIRST_LARGE_CLASS);
}

static void add_list(cji_pool *pool, cj_header *list) {
  if (pool->count == pool->capacity) {
    pool->capacity = pool->capacity * 2 + 2;
    pool->lists = cji_realloc(pool->lists, pool->capacity * sizeof list);
  }
  pool->lists[pool->count++] = list;
}

void cji_pool_give(cji_pool *pool, cj_header *list) {
  cji_acquire(&pools_lock);
  add_list(pool, list);
  if (!pool->is_stocked && can_rest(pool->awake)) {
    pool->is_stocked = true;
    pool->next_stocked = stocked_pools;
    stocked_pools = pool;
  }
  cji_release(&pools_lock);
}

/* A search reads all of a pool's blocks, so a good part of them must be free. */
static bool is_worth_searching(const cji_pool *pool) {
  size_t missing = pool->awake_bytes / pool->awake->block_size / 8;
  for (size_t i = 0; i < pool->count; i++) {
    for (cj_header *block = pool->lists[i]; block != NULL; block = cji_next_free(block)) {
      if (missing-- == 0) return true;
    }
  }
  return false;
}

static void mark_pooled(cji_pool *pool) {
  while (pool->count > 0) {
    for (cj_header *block = pool->lists[--pool->count], *next; block != NULL; block = next) {
      next = cji_next_free(block);
      block->type = POOLED;
    }
  }
}

/* Another thread may be writing this header, but never writes POOLED. */
static __attribute__((no_sanitize("thread"))) bool is_pooled(const cj_header *block) {
  return ((const volatile cj_header *)block)->type == POOLED;
}

/* Unmarks the span's pooled blocks and links them in `list`. Says whether the span can rest. */
static bool collect_pooled(cji_span *span, cj_header **list) {
  size_t found = 0;
  span->generation = 0;
  for (size_t i = span->count; i > 0; i--) {
    cj_header *block = cji_block_at(span, i - 1);
    if (!is_pooled(block)) continue;
#ifdef CJ_SANITIZE
    if (block->generation > span->generation) span->generation = block->generation;
#endif
    block->type = 0;
    cji_push_free(list, block);
    found++;
  }
  return found == span->count && span->generation <= LAST_RESTING_GENERATION;
}

static void rest_free_spans(cji_pool *pool) {
  mark_pooled(pool);
  for (cji_span **link = &pool->awake, *span; (span = *link) != NULL;) {
    cj_header *list = NULL;
    if (collect_pooled(span, &list)) {
      *link = span->next;
      span->next = pool->resting;
      span->state = CJI_IDLE;
      pool->resting = span;
      pool->awake_bytes -= bytes_of(span);
      awake_bytes -= bytes_of(span);
    } else {
      if (list != NULL) add_list(pool, list);
      link = &span->next;
    }
  }
}

/* Each reuse shuffles the lists further, until every allocation misses the cache. */
static void sort_by_address(cji_pool *pool) {
  mark_pooled(pool);
  for (cji_span *span = pool->awake; span != NULL; span = span->next) {
    cj_header *list = NULL;
    collect_pooled(span, &list);
    if (list != NULL) add_list(pool, list);
  }
}

cj_header *cji_pool_take(cji_pool *pool) {
  cji_acquire(&pools_lock);
  if (pool->count > 0 &&
      ++pool->takes > TAKES_PER_SORT * (1 + pool->awake_bytes / CJI_SPAN_BYTES)) {
    pool->takes = 0;
    sort_by_address(pool);
  }
  cj_header *list = pool->count == 0 ? NULL : pool->lists[--pool->count];
  cji_release(&pools_lock);
  return list;
}

static void trim(void) {
  for (; stocked_pools != NULL; stocked_pools = stocked_pools->next_stocked) {
    stocked_pools->is_stocked = false;
    if (is_worth_searching(stocked_pools)) rest_free_spans(stocked_pools);
  }
  cji_discard_idle_spans();
  if (awake_bytes > most_after_trim) most_after_trim = awake_bytes;
}

bool cji_trim_is_due(void) { return awake_bytes > 2 * most_after_trim + TRIM_ALLOWANCE; }

cj_header *cji_pool_grow(cji_pool *pool, size_t size_class) {
  cji_acquire(&pools_lock);
  if (cji_trim_is_due()) trim();
  cji_span *span = pool->resting;
  bool was_resting = span != NULL;
  if (was_resting) {
    pool->resting = span->next;
  } else {
    /* Most pools need few blocks, so their spans start with one, and double. */
    span = cji_new_span(size_class, 1 + pool->awake_bytes / cji_block_size(size_class), pool);
  }
  span->state = CJI_AWAKE;
  for (size_t i = 0; was_resting && i < span->count; i++) {
    cj_set_header(cji_block_at(span, i), span->generation);
  }
  span->next = pool->awake;
  pool->awake = span;
  pool->awake_bytes += bytes_of(span);
  if (can_rest(span)) awake_bytes += bytes_of(span);
  cji_release(&pools_lock);
  cj_header *list = NULL;
  for (size_t i = span->count; i > 0; i--) cji_push_free(&list, cji_block_at(span, i - 1));
  return list;
}
