/* R3. Dropped blocks are poisoned and wait in batches, each of one allocation and one drop. Closed
 * batches queue per thread, oldest out first. Eviction checks the poison and recycles the blocks.
 * Where nothing could see poison, a batch is a chain, which is evicted in one step. */
#include "internal.h"

#include <sys/mman.h>

enum {
  BATCH_BLOCKS = 128,
  BATCH_BYTES = 16 << 10,
  BATCHES_PER_QUARANTINE = 4,
  LARGE_BLOCKS_HELD = 16
};

#define POISON_WORD (0x0101010101010101ull * CJ_POISON_BYTE)

typedef struct batch {
  struct batch *next;        /* in the queue, or among the spare ones */
  struct batch *next_of_all; /* for the check at exit */
  uint64_t key;
  cj_batch *first_choice;
  cji_bin *bin;
  size_t size_class;
  size_t count; /* while it is open, of the blocks that fit */
  cj_header *chain_oldest;
  cj_header *chain_newest;
  cj_header *blocks[BATCH_BLOCKS]; /* NULL where there is none */
} batch;

static _Thread_local struct {
  batch *open[CJ_CACHE_ENTRIES]; /* beside cj_local.batches */
  batch *oldest;
  batch *newest;
  batch *spare;
  size_t queued_bytes;
} waiting;

typedef struct {
  cj_header *block;
  size_t size_class;
} large_block;

static cji_lock quarantine_lock;
static batch *all_batches;
static large_block large_ring[LARGE_BLOCKS_HELD];
static size_t large_ring_next;

static bool is_chained(void) {
  return !cji_keeps_dropped() && cj_program.flags & CJ_PROGRAM_CHECKS_ALL;
}

static bool poisons(void) { return !cji_keeps_dropped() && !is_chained(); }

static CJ_COLD void report_damage(const cj_header *block) {
  const unsigned char *bytes = (const unsigned char *)(block + 1);
  size_t offset = 0;
  while (bytes[offset] == CJ_POISON_BYTE) offset++;
  cji_report_write_after_drop(block, offset);
}

CJ_INLINE void check_poison(const cj_header *block, size_t block_size) {
  const uint64_t *words = (const uint64_t *)(block + 1);
  uint64_t damage = 0;
  if (block_size <= 64) {
#pragma GCC unroll 7
    for (size_t i = 0; i < block_size / 8 - 1; i++) damage |= words[i] ^ POISON_WORD;
  } else {
    damage = words[0] != POISON_WORD || memcmp(words, words + 1, block_size - 16) != 0;
  }
  if (CJ_UNLIKELY(damage != 0)) report_damage(block);
}

/* R1: a block whose generations are used up is never used again. */
CJ_INLINE bool is_retired(const cj_header *block) { return block->generation == 0; }

static void recycle_alone(cj_header *block, const cji_origin *origin) {
  if (is_retired(block)) return;
  size_t size_class = cji_size_class_of(origin);
  if (size_class >= CJI_FIRST_LARGE_CLASS) cji_wipe_large(block, size_class);
  cji_recycle(cji_bin_of(origin), (cji_blocks){block, cji_block_size(size_class)}, block);
}

static cji_origin *origin_of_dropped(const cj_header *block) {
  return cji_start_of(cji_life_of(block))->origin;
}

CJ_INLINE void evict_poisoned(const batch *evicted, size_t block_size) {
  cji_blocks freed = {NULL, 0};
  cj_header *last = NULL;
  for (size_t i = 0; i < evicted->count; i++) {
    cj_header *block = evicted->blocks[i];
    check_poison(block, block_size);
    if (CJ_UNLIKELY(is_retired(block))) continue;
    if (CJ_UNLIKELY(last == NULL)) last = block;
    cji_push_free(&freed.first, block);
    freed.bytes += block_size;
  }
  if (last != NULL) cji_recycle(evicted->bin, freed, last);
}

/* Clearing the type tells a later report that the contents are gone. */
static void evict_kept(const batch *evicted) {
  for (size_t i = 0; i < evicted->count; i++) {
    evicted->blocks[i]->type = 0;
    recycle_alone(evicted->blocks[i], origin_of_dropped(evicted->blocks[i]));
  }
}

static void evict_array(batch *evicted, size_t block_size) {
  /* The common sizes get loops of their own, with the check unrolled. */
  switch (poisons() ? block_size : 0) {
    case 0:
      evict_kept(evicted);
      break;
    case 16:
      evict_poisoned(evicted, 16);
      break;
    case 24:
      evict_poisoned(evicted, 24);
      break;
    case 32:
      evict_poisoned(evicted, 32);
      break;
    case 40:
      evict_poisoned(evicted, 40);
      break;
    case 48:
      evict_poisoned(evicted, 48);
      break;
    default:
      evict_poisoned(evicted, block_size);
  }
  memset(evicted->blocks, 0, evicted->count * sizeof evicted->blocks[0]);
}

/* A batch that was closed early must not take much more memory than it counts for. */
static size_t weight_of(const batch *closed) {
  size_t bytes = closed->count * cji_block_size(closed->size_class);
  return bytes < sizeof *closed ? sizeof *closed : bytes;
}

static void evict_oldest(void) {
  batch *evicted = waiting.oldest;
  size_t block_size = cji_block_size(evicted->size_class);
  if (is_chained()) {
    cji_blocks chain = {evicted->chain_newest, evicted->count * block_size};
    cji_recycle(evicted->bin, chain, evicted->chain_oldest);
  } else {
    evict_array(evicted, block_size);
  }
  waiting.queued_bytes -= weight_of(evicted);
  waiting.oldest = evicted->next;
  evicted->next = waiting.spare;
  waiting.spare = evicted;
}

static batch **open_batch_of(const cj_batch *entry) {
  return &waiting.open[entry - cj_local.batches];
}

static void close_batch(cj_batch *entry) {
  batch *closed = *open_batch_of(entry);
  *open_batch_of(entry) = NULL;
  closed->count -= entry->room;
  closed->chain_newest = entry->newest;
  entry->history = 0;
  closed->next = NULL;
  *(waiting.oldest == NULL ? &waiting.oldest : &waiting.newest->next) = closed;
  waiting.newest = closed;
  waiting.queued_bytes += weight_of(closed);
  /* A block bigger than the whole quarantine still waits until the next batch is full. */
  batch *kept = cji_options.quarantine_size == 0 ? NULL : closed;
  while (waiting.queued_bytes > cji_options.quarantine_size && waiting.oldest != kept) {
    evict_oldest();
  }
}

/* A batch that fills up is busy, so its successor should get the quicker entry. */
__attribute__((noinline)) void cj_close_batch(cj_batch *full) {
  cj_batch *first_choice = (*open_batch_of(full))->first_choice;
  close_batch(full);
  if (*open_batch_of(first_choice) != NULL) close_batch(first_choice);
}

static batch *empty_batch(void) {
  batch *empty = waiting.spare;
  if (empty != NULL) {
    waiting.spare = empty->next;
    return empty;
  }
  empty = cji_calloc(sizeof *empty);
  cji_acquire(&quarantine_lock);
  empty->next_of_all = all_batches;
  all_batches = empty;
  cji_release(&quarantine_lock);
  return empty;
}

static size_t batch_capacity(size_t block_size) {
  size_t share = cji_options.quarantine_size / BATCHES_PER_QUARANTINE;
  size_t fitting = (share < BATCH_BYTES ? share : BATCH_BYTES) / block_size;
  return fitting < 1 ? 1 : fitting > BATCH_BLOCKS && !is_chained() ? BATCH_BLOCKS : fitting;
}

static void open_batch(cj_batch *entry, uint64_t key, cj_header *first, const cji_origin *origin) {
  batch *opened = *open_batch_of(entry) = empty_batch();
  opened->key = key;
  opened->bin = cji_bin_of(origin);
  opened->size_class = cji_size_class_of(origin);
  opened->count = batch_capacity(cji_block_size(opened->size_class));
  opened->chain_oldest = first;
  bool fills_in_line = !cji_keeps_dropped() && cji_options.history_depth == 0;
  const cji_life *life = cji_life_of(first);
  *entry = (cj_batch){.history = fills_in_line ? (uint32_t)life->allocation : 0,
                      .mark = (cj_mark)life->mark,
                      .room = opened->count,
                      .change = ((first->history - life->allocation) << 16) + 1,
                      .top = opened->blocks};
}

static bool is_open_for(const cj_batch *entry, uint64_t key) {
  return *open_batch_of(entry) != NULL && (*open_batch_of(entry))->key == key;
}

static cj_batch *batch_for(cj_header *block, const cji_origin *origin) {
  const cji_life *life = cji_life_of(block);
  uint64_t key = life->mark << 32 | life->allocation;
  /* With stacks, allocations hardly ever repeat, so a batch takes all of one origin. */
  if (cji_options.history_depth > 0) key = (uintptr_t)origin / sizeof key;
  if (cj_local.batches == cji_no_batches) {
    cj_local.batches = cji_calloc(CJ_CACHE_ENTRIES * sizeof(cj_batch));
  }
  cj_mark mark = (cj_mark)(key >> 32);
  cj_batch *first =
      &cj_local.batches[cj_index_by_type(mark, block->type, cji_size_class_of(origin))];
  cj_batch *second = &cj_local.batches[cj_index_by_history(mark, (uint32_t)key)];
  if (is_open_for(first, key)) return first;
  if (is_open_for(second, key)) return second;
  cj_batch *entry = *open_batch_of(first) == NULL ? first : second;
  if (*open_batch_of(entry) != NULL) close_batch(entry);
  open_batch(entry, key, block, origin);
  (*open_batch_of(entry))->first_choice = first;
  return entry;
}

static void add_to_batch(cj_header *block, const cji_origin *origin) {
  cj_batch *entry = batch_for(block, origin);
  if (poisons()) {
    memset(block + 1, CJ_POISON_BYTE, cji_block_size(cji_size_class_of(origin)) - sizeof *block);
  }
  if (is_chained()) {
    cji_push_free(&entry->newest, block);
  } else {
    *entry->top++ = block;
  }
  if (--entry->room == 0) cj_close_batch(entry);
}

static void protect_pages(large_block held, int protection) {
  size_t page = cji_page_size();
  mprotect((char *)held.block + page, cji_block_size(held.size_class) - page, protection);
}

static void evict_large(large_block held) {
  check_poison(held.block, cji_page_size());
  protect_pages(held, PROT_READ | PROT_WRITE);
  recycle_alone(held.block, origin_of_dropped(held.block));
}

/* Its first page is poisoned. The others go back to the system, and any access to them traps. */
static void quarantine_large(large_block held) {
  memset(held.block + 1, CJ_POISON_BYTE, cji_page_size() - sizeof(cj_header));
  cji_discard_pages(held.block, held.size_class);
  protect_pages(held, PROT_NONE);
  large_block evicted = held;
  if (cji_options.quarantine_size > 0) {
    cji_acquire(&quarantine_lock);
    large_block *slot = &large_ring[large_ring_next++ % LARGE_BLOCKS_HELD];
    evicted = *slot;
    *slot = held;
    cji_release(&quarantine_lock);
  }
  if (evicted.block != NULL) evict_large(evicted);
}

void cji_quarantine(cj_header *block) {
  const cji_origin *origin = origin_of_dropped(block);
  size_t size_class = cji_size_class_of(origin);
  if (size_class >= CJI_FIRST_LARGE_CLASS && !cji_keeps_dropped()) {
    quarantine_large((large_block){block, size_class});
  } else if (!is_chained() || !is_retired(block)) {
    add_to_batch(block, origin);
  }
}

static __attribute__((noinline)) void release_slowly(cj_ref ref, cj_mark mark) {
  cj_header *block = cj_header_of(ref);
  cji_end_life(ref, mark);
  /* Only Strings reach a buffer, and they are checked. Poison would triple the cost of a copy. */
  if (block->type == CJ_STRING_BUFFER && !cji_keeps_dropped()) {
    recycle_alone(block, origin_of_dropped(block));
  } else {
    cji_quarantine(block);
  }
}

void cji_release_object(cj_ref ref, uint64_t size, cj_mark mark) {
  size_t size_class = cji_class_of(size);
  if (!cj_join_batch(ref, cj_header_of(ref)->type, size_class, cji_block_size(size_class), mark)) {
    release_slowly(ref, mark);
  }
}

#ifndef CJ_REGISTRY
void cj_free(cj_ref ref, uint64_t size, cj_mark mark) {
  if (cj_is_tracked(ref)) {
    cji_release_object(ref, size, mark);
  } else {
    cji_free_untracked(ref, size);
  }
}
#endif

void cji_check_quarantine(void) {
  if (!poisons()) return;
  for (batch *each = all_batches; each != NULL; each = each->next_of_all) {
    for (size_t i = 0; i < BATCH_BLOCKS && each->blocks[i] != NULL; i++) {
      check_poison(each->blocks[i], cji_block_size(each->size_class));
    }
  }
  for (size_t i = 0; i < LARGE_BLOCKS_HELD; i++) {
    if (large_ring[i].block != NULL) check_poison(large_ring[i].block, cji_page_size());
  }
}
