/* The check at exit: every live object must be owned, at some depth, by a static. */
#include "internal.h"

enum { LEAK_SITES_SHOWN = 20 };

typedef struct {
  cj_header *block;
  size_t size;
  bool owned;
} survivor;

typedef struct {
  survivor *all;
  size_t count;
  size_t capacity;
  size_t *unscanned;
  size_t unscanned_count;
} leak_search;

/* An untracked object never leaks, and its header does not say whether it lives. But it may be the
 * link between a static and a tracked one. */
static void add_survivor(cj_header *block, size_t block_size, void *context) {
  leak_search *search = context;
  if (!cji_is_live(block) && (block->generation != 0 || block->type == 0)) return;
  if (search->count == search->capacity) {
    search->capacity = 2 * search->capacity + 16;
    search->all = cji_realloc(search->all, search->capacity * sizeof(survivor));
  }
  search->all[search->count++] = (survivor){block, block_size - sizeof *block, false};
}

static int by_address(const void *left, const void *right) {
  uintptr_t a = (uintptr_t)((const survivor *)left)->block;
  uintptr_t b = (uintptr_t)((const survivor *)right)->block;
  return (a > b) - (a < b);
}

static uint64_t place_of(const survivor *object) {
  return cji_allocation_of(object->block)->mark << 16 | object->block->type;
}

static int by_place(const void *left, const void *right) {
  return (place_of(left) > place_of(right)) - (place_of(left) < place_of(right));
}

/* A word counts only if its title, address and generation all match, so data hardly ever does. */
static void mark_owned(leak_search *search, const cj_ref *begin, const cj_ref *end) {
  for (const cj_ref *word = begin; word < end; word++) {
    if (!(*word & CJ_TITLE) || cj_address_of(*word) == NULL) continue;
    survivor key = {.block = cj_header_of(*word)};
    survivor *found = bsearch(&key, search->all, search->count, sizeof key, by_address);
    if (found == NULL || found->owned || (cji_ref_of(found->block) | CJ_TITLE) != *word) continue;
    found->owned = true;
    search->unscanned[search->unscanned_count++] = (size_t)(found - search->all);
  }
}

/* Moves the leaked objects to the front, and counts them. */
static size_t find_leaks(leak_search *search) {
  qsort(search->all, search->count, sizeof(survivor), by_address);
  mark_owned(search, cji_statics_begin(), cji_statics_end());
  while (search->unscanned_count > 0) {
    const survivor *owner = &search->all[search->unscanned[--search->unscanned_count]];
    const cj_ref *words = (const cj_ref *)(owner->block + 1);
    mark_owned(search, words, words + owner->size / sizeof *words);
  }
  size_t leaked = 0;
  for (size_t i = 0; i < search->count; i++) {
    survivor each = search->all[i];
    if (each.owned || !cji_is_live(each.block) || each.block->type == CJ_STRING_BUFFER) continue;
    search->all[leaked++] = each;
  }
  return leaked;
}

static void report_leaks(survivor *leaks, size_t count) {
  qsort(leaks, count, sizeof *leaks, by_place);
  cji_report_begin("leak");
  cji_record_string("type", cji_type(leaks[0].block->type)->name);
  cji_say("leak: %zu %s never dropped\n", count, count == 1 ? "object was" : "objects were");
  size_t first = 0;
  for (int shown = 0; first < count && shown < LEAK_SITES_SHOWN; shown++) {
    size_t next = first;
    while (next < count && place_of(&leaks[next]) == place_of(&leaks[first])) next++;
    cji_say("  %zu of `%s`\n", next - first, cji_type(leaks[first].block->type)->name);
    cji_say_allocation(cji_allocation_of(leaks[first].block), NULL);
    first = next;
  }
  if (first < count) cji_say("  and %zu more from other places\n", count - first);
  cji_report_end();
}

void cji_check_leaks(void) {
  if (cji_heap_usage().count == 0) return;
  leak_search search = {0};
  cji_each_block(add_survivor, &search);
  search.unscanned = cji_calloc(search.count * sizeof(size_t));
  size_t leaked = find_leaks(&search);
  if (leaked > 0) report_leaks(search.all, leaked);
  free(search.all);
  free(search.unscanned);
}
