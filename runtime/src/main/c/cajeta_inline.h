/* The fast paths. The runtime uses these very functions, and a generator may emit the same steps
 * in line; calling cj_alloc and cj_free instead is always right. */
#ifndef CAJETA_INLINE_H
#define CAJETA_INLINE_H

#include <string.h>

#include "cajeta.h"

#define CJ_INLINE static inline __attribute__((always_inline))
#define CJ_UNLIKELY(condition) __builtin_expect(!!(condition), 0)

#define CJ_SMALL_LIMIT 248
#define CJ_POISON_BYTE 0xDB

CJ_INLINE void *cj_address_of(cj_ref ref) { return (void *)(uintptr_t)(ref & CJ_ADDRESS_MASK); }

CJ_INLINE uint16_t cj_generation_of(cj_ref ref) { return (uint16_t)(ref >> CJ_GENERATION_SHIFT); }

CJ_INLINE cj_header *cj_header_of(cj_ref ref) { return (cj_header *)cj_address_of(ref) - 1; }

/* R1. Headers stay mapped and never move, so reading one through a stale reference is safe. */
CJ_INLINE bool cj_is_stale(cj_ref ref) {
#ifdef CJ_SANITIZE
  return cj_header_of(ref)->generation != cj_generation_of(ref);
#else
  (void)ref;
  return false;
#endif
}

/* For a size up to CJ_SMALL_LIMIT: the words of its block, header included. At least 2. */
CJ_INLINE size_t cj_small_class(uint64_t size) { return size <= 8 ? 2 : (size + 15) / 8; }

/* Where a free block keeps the next one. The sanitizer needs the header for the history. */
CJ_INLINE void *cj_link_of(cj_header *block) {
#ifdef CJ_SANITIZE
  return block + 1;
#else
  return block;
#endif
}

CJ_INLINE void cj_set_header(cj_header *block, uint64_t word) { memcpy(block, &word, sizeof word); }

/* Starts the life of a free block's next tenant. An untracked one has no generation or history. */
CJ_INLINE cj_ref cj_occupy(cj_header *block, uint16_t type, uint64_t generation, uint64_t history) {
  cj_set_header(block, generation | history << 16 | (uint64_t)type << 48);
  return generation << CJ_GENERATION_SHIFT | (uintptr_t)(block + 1) | CJ_TITLE;
}

#ifdef CJ_SANITIZE

CJ_INLINE bool cj_is_tracked(cj_ref ref) { return cj_generation_of(ref) != 0; }

enum { CJ_MARK_FACTOR = 37, CJ_TYPE_FACTOR = 101 };

CJ_INLINE uint64_t cj_origin_key(cj_mark mark, uint16_t type, size_t size_class) {
  return (uint64_t)mark << 32 | (uint64_t)type << 16 | size_class;
}

CJ_INLINE size_t cj_index_by_type(cj_mark mark, uint16_t type, size_t size_class) {
  return (mark * CJ_MARK_FACTOR + type * CJ_TYPE_FACTOR + (uint32_t)size_class) % CJ_CACHE_ENTRIES;
}

/* The numbers of two histories differ by 4 or more. */
CJ_INLINE size_t cj_index_by_history(cj_mark mark, uint32_t history) {
  return (mark * CJ_MARK_FACTOR + history / 4) % CJ_CACHE_ENTRIES;
}

CJ_INLINE bool cj_batch_takes(const cj_batch *batch, const cj_header *block, cj_mark mark) {
  return batch->history == block->history && batch->mark == mark;
}

/* Leaves the object's bytes as they were. */
CJ_INLINE cj_ref cj_take_block(size_t size_class, uint16_t type, cj_mark mark) {
  uint64_t key = cj_origin_key(mark, type, size_class);
  cj_free_list *list = &cj_local.lists[cj_index_by_type(mark, type, size_class)];
  cj_header *block = list->first;
  if (CJ_UNLIKELY(list->key != key || block == NULL)) block = cj_refill_origin(key);
  memcpy(&list->first, cj_link_of(block), sizeof block);
  __builtin_prefetch(list->first, 1); /* it has come through the quarantine */
  /* The generation never wraps: such a block is retired. */
  return cj_occupy(block, type, block->generation + 1u, list->history);
}

/* Drops an object into the quarantine, if its batch is open and its block is not to be retired.
 * A batch has two possible entries; the first is found without waiting for the header. Some options
 * open no batch to this, to see every drop. */
CJ_INLINE bool cj_join_batch(cj_ref ref, uint16_t type, size_t size_class, size_t block_size,
                             cj_mark mark) {
  cj_header *block = cj_header_of(ref);
  uint64_t header;
  memcpy(&header, block, sizeof header);
  cj_batch *batch = &cj_local.batches[cj_index_by_type(mark, type, size_class)];
  if (CJ_UNLIKELY(!cj_batch_takes(batch, block, mark))) {
    batch = &cj_local.batches[cj_index_by_history(mark, block->history)];
    if (!cj_batch_takes(batch, block, mark)) return false;
  }
  header += batch->change;
  if (CJ_UNLIKELY((uint16_t)header == 0)) return false;
  cj_set_header(block, header);
  if (cj_program.flags & CJ_PROGRAM_CHECKS_ALL) {
    memcpy(cj_link_of(block), &batch->newest, sizeof block);
    batch->newest = block;
  } else {
    memset(block + 1, CJ_POISON_BYTE, block_size - sizeof *block);
    *batch->top++ = block;
  }
  if (CJ_UNLIKELY(--batch->room == 0)) cj_close_batch(batch);
  return true;
}

#endif

#ifndef CJ_ADDRESS

/* Leaves the object's bytes as they were, so the caller fills them. */
CJ_INLINE cj_ref cj_alloc_small(uint64_t size, uint16_t type, cj_mark mark) {
  size_t size_class = cj_small_class(size);
#ifdef CJ_SANITIZE
  if (!(mark & CJ_UNTRACKED)) return cj_take_block(size_class, type, mark);
#endif
  (void)mark;
  cj_header *block = cj_local.free[size_class];
  if (CJ_UNLIKELY(block == NULL)) block = cj_refill(size_class);
  memcpy(&cj_local.free[size_class], cj_link_of(block), sizeof block);
  return cj_occupy(block, type, 0, 0);
}

CJ_INLINE void cj_free_small(cj_ref ref, uint64_t size, uint16_t type, cj_mark mark) {
  (void)type;
#ifdef CJ_REGISTRY
  cj_free(ref, size, mark);
#else
  size_t size_class = cj_small_class(size);
#ifdef CJ_SANITIZE
  if (cj_is_tracked(ref)) {
    if (!cj_join_batch(ref, type, size_class, 8 * size_class, mark)) cj_free(ref, size, mark);
    return;
  }
#endif
  (void)mark;
  cj_header *block = cj_header_of(ref);
  memcpy(cj_link_of(block), &cj_local.free[size_class], sizeof block);
  cj_local.free[size_class] = block;
#endif
}

#endif
#endif
