/* R3. Dropped blocks are poisoned and wait in batches of one size class. Full batches queue per
 * thread, oldest out first. Eviction checks the poison and links the blocks into the free list.
 * Where nothing could see poison, a batch of small blocks is a chain, which is evicted in one step.
 */
#include "internal.h"

#include <sys/mman.h>

enum {
  BATCH_BLOCKS = 128,
  CHAIN_BLOCKS = 512,
  BATCHES_PER_QUARANTINE = 16,
  LARGE_BLOCKS_HELD = 16
};

#define POISON_WORD (0x0101010101010101ull * CJ_POISON_BYTE)

typedef struct batch {
  struct batch *next;        /* in the queue, or among the spare ones */
  struct batch *next_of_all; /* for the check at exit */
  size_t size_class;
  size_t capacity;
  cj_header *blocks[BATCH_BLOCKS]; /* NULL where there is none */
  cj_header *chain_oldest;
  cj_header *chain_newest;
} batch;

static _Thread_local struct {
  batch *filling[CJI_FIRST_LARGE_CLASS];
  cj_header **top[CJI_FIRST_LARGE_CLASS];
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

/* A program that goes on after a stale read needs the contents as they were. */
static bool may_overwrite(void) { return cji_options.halt_on_error; }

static bool poisons(void) { return may_overwrite() && !(cj_program.flags & CJ_PROGRAM_CHECKS_ALL); }

static bool is_chained(size_t size_class) {
  return size_class < CJ_SMALL_CLASSES && may_overwrite() && !poisons();
}

static bool fills_in_line(size_t size_class) { return size_class < CJ_SMALL_CLASSES && poisons(); }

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

CJ_INLINE void evict_blocks(batch *evicted, size_t block_size, bool poisoned) {
  cj_header **list = cji_free_list(evicted->size_class);
  cj_header *first = *list;
#pragma GCC unroll 4
  for (cj_header **each = evicted->blocks, **end = each + evicted->capacity; each < end; each++) {
    cj_header *block = *each;
    if (poisoned) check_poison(block, block_size);
    if (CJ_UNLIKELY(is_retired(block))) continue;
    memcpy(cj_link_of(block), &first, sizeof first);
    first = block;
  }
  *list = first;
}

static void evict_chain(const batch *evicted) {
  cj_header **list = cji_free_list(evicted->size_class);
  memcpy(cj_link_of(evicted->chain_oldest), list, sizeof *list);
  *list = evicted->chain_newest;
}

static void evict_array(batch *evicted, size_t block_size) {
  /* The common sizes get loops of their own, with the check unrolled. */
  switch (poisons() ? block_size : 0) {
    case 16:
      evict_blocks(evicted, 16, true);
      break;
    case 24:
      evict_blocks(evicted, 24, true);
      break;
    case 32:
      evict_blocks(evicted, 32, true);
      break;
    case 40:
      evict_blocks(evicted, 40, true);
      break;
    case 48:
      evict_blocks(evicted, 48, true);
      break;
    default:
      evict_blocks(evicted, block_size, poisons());
  }
  memset(evicted->blocks, 0, evicted->capacity * sizeof evicted->blocks[0]);
}

static void evict_oldest(void) {
  batch *evicted = waiting.oldest;
  size_t block_size = cji_block_size(evicted->size_class);
  if (is_chained(evicted->size_class)) {
    evict_chain(evicted);
  } else {
    evict_array(evicted, block_size);
  }
  waiting.queued_bytes -= evicted->capacity * block_size;
  waiting.oldest = evicted->next;
  evicted->next = waiting.spare;
  waiting.spare = evicted;
}

static void queue_batch(size_t size_class) {
  batch *full = waiting.filling[size_class];
  waiting.filling[size_class] = NULL;
  full->next = NULL;
  *(waiting.oldest == NULL ? &waiting.oldest : &waiting.newest->next) = full;
  waiting.newest = full;
  waiting.queued_bytes += full->capacity * cji_block_size(size_class);
  /* A block bigger than the whole quarantine still waits until the next batch is full. */
  batch *kept = cji_options.quarantine_size == 0 ? NULL : full;
  while (waiting.queued_bytes > cji_options.quarantine_size && waiting.oldest != kept) {
    evict_oldest();
  }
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

static cj_header ***top_of(size_t size_class) {
  return fills_in_line(size_class) ? &cj_local.quarantine_top[size_class]
                                   : &waiting.top[size_class];
}

static batch *start_batch(size_t size_class, size_t most_blocks) {
  batch *started = empty_batch();
  size_t fitting =
      cji_options.quarantine_size / BATCHES_PER_QUARANTINE / cji_block_size(size_class);
  started->size_class = size_class;
  started->capacity = fitting < 1 ? 1 : fitting > most_blocks ? most_blocks : fitting;
  waiting.filling[size_class] = started;
  return started;
}

static void start_array(size_t size_class) {
  batch *started = start_batch(size_class, BATCH_BLOCKS);
  *top_of(size_class) = started->blocks;
  if (fills_in_line(size_class)) {
    cj_local.quarantine_end[size_class] = started->blocks + started->capacity;
  }
}

static void queue_if_full(size_t size_class) {
  batch *filling = waiting.filling[size_class];
  if (filling != NULL && *top_of(size_class) == filling->blocks + filling->capacity) {
    queue_batch(size_class);
  }
}

static void queue_chain_if_full(size_t size_class) {
  batch *filling = waiting.filling[size_class];
  if (filling == NULL || cj_local.chain[size_class].room > 0) return;
  filling->chain_newest = cj_local.chain[size_class].newest;
  queue_batch(size_class);
}

static void quarantine_in_chain(cj_header *block, size_t size_class) {
  if (is_retired(block)) return;
  queue_chain_if_full(size_class); /* the inlined path may have filled it */
  if (waiting.filling[size_class] == NULL) {
    batch *started = start_batch(size_class, CHAIN_BLOCKS);
    started->chain_oldest = block;
    cj_local.chain[size_class].room = started->capacity;
  }
  cj_chain(block, size_class);
  queue_chain_if_full(size_class);
}

static void protect_pages(large_block held, int protection) {
  size_t page = cji_page_size();
  mprotect((char *)held.block + page, cji_block_size(held.size_class) - page, protection);
}

static void evict_large(large_block held) {
  if (may_overwrite()) {
    check_poison(held.block, cji_page_size());
    protect_pages(held, PROT_READ | PROT_WRITE);
  }
  if (!is_retired(held.block)) cji_recycle_large(held.block, held.size_class);
}

/* Its first page is poisoned. The others go back to the system, and any access to them traps. */
static void quarantine_large(large_block held) {
  if (may_overwrite()) {
    memset(held.block + 1, CJ_POISON_BYTE, cji_page_size() - sizeof(cj_header));
    cji_discard_pages(held.block, held.size_class);
    protect_pages(held, PROT_NONE);
  }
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

static __attribute__((noinline)) void quarantine_any(cj_header *block, size_t size_class) {
  if (size_class >= CJI_FIRST_LARGE_CLASS) {
    quarantine_large((large_block){block, size_class});
    return;
  }
  /* Only Strings reach a buffer, and they are checked. Poison would triple the cost of a copy. */
  if (block->type == CJ_STRING_BUFFER && may_overwrite()) {
    if (!is_retired(block)) cji_recycle(block, size_class);
    return;
  }
  if (is_chained(size_class)) {
    quarantine_in_chain(block, size_class);
    return;
  }
  if (poisons()) memset(block + 1, CJ_POISON_BYTE, cji_block_size(size_class) - sizeof *block);
  queue_if_full(size_class); /* the inlined path may have filled it */
  if (waiting.filling[size_class] == NULL) start_array(size_class);
  *(*top_of(size_class))++ = block;
  queue_if_full(size_class);
}

void cji_quarantine(cj_header *block, size_t size_class) {
  bool is_small = size_class < CJ_SMALL_CLASSES;
  if (is_small && (cj_chain(block, size_class) || cj_poison(block, size_class))) return;
  quarantine_any(block, size_class);
}

void cji_check_quarantine(void) {
  if (!poisons()) return;
  for (batch *each = all_batches; each != NULL; each = each->next_of_all) {
    for (size_t i = 0; i < each->capacity && each->blocks[i] != NULL; i++) {
      check_poison(each->blocks[i], cji_block_size(each->size_class));
    }
  }
  for (size_t i = 0; i < LARGE_BLOCKS_HELD; i++) {
    if (large_ring[i].block != NULL) check_poison(large_ring[i].block, cji_page_size());
  }
}
