/* The sanitizer's heap. A block is reused only for objects of one origin, so the address of a stale
 * reference tells its type and its allocation, however long ago that was.
 *
 * Alone, that would take the sum of all origins' peaks. So a span that is wholly free can pass to
 * another origin, and then notes up to which generation it served the old one. */
#include "internal.h"

/* Spans pass only while a size class has this much idle, plus a multiple of what such notes have
 * taken so far. That bounds the notes: at worst, every origin ends up keeping its peak. */
enum { IDLE_ALLOWANCE = 1 << 20, ALLOWANCE_PER_TENURE = 256 };

/* A span that passes starts at its highest generation, so one that is nearly used up stays. */
enum { LAST_PASSING_GENERATION = 60000 };

/* The `type` of a block of the pool, while its origin's spans are searched. No type has it. */
enum { POOLED = 0xFFFF };

typedef struct cji_tenure {
  struct cji_tenure *earlier;
  cji_origin *origin;
  uint16_t last_generation;
} tenure;

typedef struct {
  cji_origin *donors; /* origins that may have free spans */
  cji_span *spare;
  size_t idle_bytes;
  size_t tenures;
} class_state;

static cji_lock origins_lock;
static class_state classes[CJI_CLASSES];

cji_origin *cji_origin_with(uint64_t key) {
  return cji_interned(cji_intern(CJI_ORIGIN, &key, 1, sizeof(cji_origin)));
}

static class_state *state_of(const cji_origin *origin) {
  return &classes[cji_size_class_of(origin)];
}

static size_t bytes_of(const cji_span *span) { return span->block_size * span->count; }

static void add_to_pool(cji_origin *origin, cji_blocks blocks) {
  if (origin->pool_count == origin->pool_capacity) {
    origin->pool_capacity = origin->pool_capacity * 2 + 2;
    origin->pool = cji_realloc(origin->pool, origin->pool_capacity * sizeof blocks);
  }
  origin->pool[origin->pool_count++] = blocks;
  origin->pool_bytes += blocks.bytes;
  state_of(origin)->idle_bytes += blocks.bytes;
}

static cj_header *take_from_pool(cji_origin *origin) {
  cji_blocks blocks = origin->pool[--origin->pool_count];
  origin->pool_bytes -= blocks.bytes;
  state_of(origin)->idle_bytes -= blocks.bytes;
  if (origin->unreclaimed_bytes > origin->pool_bytes)
    origin->unreclaimed_bytes = origin->pool_bytes;
  return blocks.first;
}

/* A search reads all of an origin's blocks, so enough of them must have come free since the last.
 */
static bool is_worth_searching(const cji_origin *origin) {
  return origin->pool_bytes > 2 * origin->unreclaimed_bytes &&
         origin->pool_bytes >= origin->span_bytes / 8;
}

void cji_give_blocks(cji_origin *origin, cji_blocks blocks) {
  cji_acquire(&origins_lock);
  add_to_pool(origin, blocks);
  if (!origin->is_donor && is_worth_searching(origin)) {
    origin->is_donor = true;
    origin->next_donor = state_of(origin)->donors;
    state_of(origin)->donors = origin;
  }
  cji_release(&origins_lock);
}

/* Another thread may be writing this header, but never writes POOLED. */
static __attribute__((no_sanitize("thread"))) bool is_pooled(const cj_header *block) {
  return block->type == POOLED;
}

static uint16_t highest_generation(const cji_span *span) {
  uint16_t highest = 0;
  for (size_t i = 0; i < span->count; i++) {
    uint16_t generation = cji_block_at(span, i)->generation;
    if (generation > highest) highest = generation;
  }
  return highest;
}

static cji_blocks collect_pooled(const cji_span *span) {
  cji_blocks found = {NULL, 0};
  for (size_t i = span->count; i > 0; i--) {
    cj_header *block = cji_block_at(span, i - 1);
    if (!is_pooled(block)) continue;
    block->type = 0;
    cji_push_free(&found.first, block);
    found.bytes += span->block_size;
  }
  return found;
}

static void give_up_free_spans(cji_origin *donor) {
  while (donor->pool_count > 0) {
    for (cj_header *block = take_from_pool(donor); block != NULL; block = cji_next_free(block)) {
      block->type = POOLED;
    }
  }
  for (cji_span **link = &donor->spans, *span; (span = *link) != NULL;) {
    cji_blocks found = collect_pooled(span);
    if (found.bytes == bytes_of(span) && highest_generation(span) <= LAST_PASSING_GENERATION) {
      *link = span->next;
      donor->span_bytes -= found.bytes;
      span->next = state_of(donor)->spare;
      state_of(donor)->spare = span;
    } else {
      if (found.first != NULL) add_to_pool(donor, found);
      link = &span->next;
    }
  }
  donor->unreclaimed_bytes = donor->pool_bytes;
}

static cji_span *take_spare_span(class_state *state) {
  while (state->spare == NULL && state->donors != NULL &&
         state->idle_bytes > IDLE_ALLOWANCE + state->tenures * ALLOWANCE_PER_TENURE) {
    cji_origin *donor = state->donors;
    state->donors = donor->next_donor;
    donor->is_donor = false;
    if (is_worth_searching(donor)) give_up_free_spans(donor);
  }
  cji_span *span = state->spare;
  if (span != NULL) state->spare = span->next;
  return span;
}

static void end_tenure(cji_span *span) {
  tenure *ended = cji_calloc(sizeof *ended);
  *ended = (tenure){span->earlier, span->origin, highest_generation(span)};
  span->earlier = ended;
  state_of(span->origin)->tenures++;
  for (size_t i = 0; i < span->count; i++) {
    cj_set_header(cji_block_at(span, i), ended->last_generation);
  }
}

/* Most origins make few objects, so their spans start with one block, and double. */
static cji_span *add_span(cji_origin *origin) {
  size_t size_class = cji_size_class_of(origin);
  cji_span *span = take_spare_span(state_of(origin));
  if (span == NULL) {
    span = cji_new_span(size_class, 1 + origin->span_bytes / cji_block_size(size_class));
  } else if (span->origin != origin) {
    end_tenure(span);
  }
  span->origin = origin;
  span->next = origin->spans;
  origin->spans = span;
  origin->span_bytes += bytes_of(span);
  return span;
}

cj_header *cji_take_blocks(cji_origin *origin) {
  cji_acquire(&origins_lock);
  cji_span *span = origin->pool_count == 0 ? add_span(origin) : NULL;
  cj_header *pooled = span == NULL ? take_from_pool(origin) : NULL;
  cji_release(&origins_lock);
  return span == NULL ? pooled : cji_link_span(span);
}

const cji_origin *cji_origin_of(cj_ref ref) {
  const cji_span *span = cji_find_span((uintptr_t)cj_header_of(ref));
  if (span == NULL)
    cj_fault_message("a reference points at no object; native code has made it", NULL);
  cji_acquire(&origins_lock);
  const cji_origin *origin = span->origin;
  for (const tenure *past = span->earlier;
       past != NULL && cj_generation_of(ref) <= past->last_generation; past = past->earlier) {
    origin = past->origin;
  }
  cji_release(&origins_lock);
  return origin;
}
