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

/* Starts the life of a free block's next tenant. */
CJ_INLINE cj_ref cj_occupy(cj_header *block, uint16_t type, cj_mark mark) {
#ifdef CJ_SANITIZE
  uint64_t generation = block->generation + 1u; /* never wraps: such a block is retired */
  uint64_t header = generation | (uint64_t)mark << 32 | (uint64_t)type << 48;
#else
  (void)mark;
  uint64_t generation = 0;
  uint64_t header = (uint64_t)type << 48;
#endif
  memcpy(block, &header, sizeof header);
  return generation << CJ_GENERATION_SHIFT | (uintptr_t)(block + 1) | CJ_TITLE;
}

/* Puts a dropped block into the quarantine's chain, if there is room and it is not retired. */
CJ_INLINE bool cj_chain(cj_header *block, size_t size_class) {
  if (cj_local.chain[size_class].room == 0 || block->generation == 0) return false;
  cj_local.chain[size_class].room--;
  memcpy(cj_link_of(block), &cj_local.chain[size_class].newest, sizeof block);
  cj_local.chain[size_class].newest = block;
  return true;
}

/* Poisons a dropped block and puts it into the quarantine's batch, if there is room. */
CJ_INLINE bool cj_poison(cj_header *block, size_t size_class) {
  cj_header **top = cj_local.quarantine_top[size_class];
  /* Some options keep the two equal, to see every drop. */
  if (CJ_UNLIKELY(top == cj_local.quarantine_end[size_class])) return false;
  memset(block + 1, CJ_POISON_BYTE, size_class * 8 - 8);
  *top = block;
  cj_local.quarantine_top[size_class] = top + 1;
  return true;
}

#ifndef CJ_ADDRESS

/* Leaves the object's bytes as they were, so the caller fills them. */
CJ_INLINE cj_ref cj_alloc_small(uint64_t size, uint16_t type, cj_mark mark) {
  size_t size_class = cj_small_class(size);
  cj_header *block = cj_local.free[size_class];
  if (CJ_UNLIKELY(block == NULL)) block = cj_refill(size_class);
  memcpy(&cj_local.free[size_class], cj_link_of(block), sizeof block);
  return cj_occupy(block, type, mark);
}

CJ_INLINE void cj_free_small(cj_ref ref, uint64_t size, cj_mark mark) {
  size_t size_class = cj_small_class(size);
  cj_header *block = cj_header_of(ref);
#if defined CJ_REGISTRY
  (void)size_class;
  (void)block;
  cj_free(ref, size, mark);
#elif defined CJ_SANITIZE
  block->generation = (uint16_t)(cj_generation_of(ref) + 1);
  block->dropped = mark;
  if (!cj_chain(block, size_class) && !cj_poison(block, size_class)) cj_free(ref, size, mark);
#else
  (void)mark;
  memcpy(cj_link_of(block), &cj_local.free[size_class], sizeof block);
  cj_local.free[size_class] = block;
#endif
}

#endif
#endif
