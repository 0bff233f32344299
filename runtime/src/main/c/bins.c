/* The sanitizer's allocator: each thread has a bin of free blocks for each origin that it uses, and
 * cj_local.lists caches the bins' lists. */
#include "internal.h"

/* From this much on, recycled blocks go to their origin's pool, where any thread finds them. */
enum { BIN_BYTES = 32 << 10 };

struct cji_bin {
  const cj_thread *thread;
  uint64_t key;
  cji_origin *origin;
  uint32_t allocation;
  cj_header *parked; /* its list, while that is not in the cache */
  cji_blocks recycled;
};

static cji_bin *bin_with(uint64_t key) {
  uint64_t words[] = {(uintptr_t)&cj_local, key};
  cji_bin *bin = cji_interned(cji_intern(CJI_BIN, words, 2, sizeof *bin));
  if (bin->origin == NULL) {
    bin->origin = cji_origin_with(key);
    bin->allocation = cji_number_allocation(bin->origin, cji_mark_of(bin->origin), 0);
  }
  return bin;
}

cji_bin *cji_bin_of(const cji_origin *origin) { return bin_with(origin->key); }

void cji_recycle(cji_bin *bin, cji_blocks blocks, cj_header *last) {
  cji_push_free(&bin->recycled.first, last);
  bin->recycled = (cji_blocks){blocks.first, bin->recycled.bytes + blocks.bytes};
  if (bin->recycled.bytes < BIN_BYTES) return;
  cji_pool_give(&bin->origin->pool, bin->recycled.first);
  bin->recycled = (cji_blocks){NULL, 0};
}

static cj_header *take_list(cji_bin *bin) {
  cj_header *first = bin->parked;
  bin->parked = NULL;
  if (first != NULL) return first;
  first = bin->recycled.first;
  bin->recycled = (cji_blocks){NULL, 0};
  if (first == NULL) first = cji_pool_take(&bin->origin->pool);
  if (first != NULL) return first;
  if (cji_trim_is_due()) cji_heap_share();
  return cji_pool_grow(&bin->origin->pool, cji_size_class_of(bin->origin));
}

__attribute__((noinline)) cj_header *cj_refill_origin(uint64_t key) {
  cj_mark mark = (cj_mark)(key >> 32);
  cj_free_list *list =
      &cj_local.lists[cj_index_by_type(mark, (uint16_t)(key >> 16), (uint16_t)key)];
  cji_bin *bin = list->owner;
  if (list->key != key) {
    if (list->first != NULL) bin->parked = list->first;
    bin = bin_with(key);
    *list = (cj_free_list){key, NULL, bin->allocation, bin};
  }
  cj_header *first = take_list(bin);
  if (cji_options.history_depth > 0) {
    /* One block at a time, so that every allocation comes here. */
    bin->parked = cji_next_free(first);
    memset(cj_link_of(first), 0, sizeof first);
    uint32_t trace = cji_save_trace(cji_options.history_depth, false);
    list->history = cji_number_allocation(bin->origin, mark, trace);
  }
  return first;
}

/* A large block is alone in its list, so its link is 0 like the rest of it. */
cj_ref cji_alloc_raw(uint64_t size, uint16_t type, cj_mark mark) {
  if (mark & CJ_UNTRACKED) return cji_alloc_untracked(size, type);
  return cj_take_block(cji_class_of(size), type, mark);
}
