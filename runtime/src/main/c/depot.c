/* A hash table that only grows, so that a look-up takes no lock. */
#include "internal.h"

enum { BUCKET_BITS = 18, CHUNK_BITS = 17, CHUNK_WORDS = 1 << CHUNK_BITS };
enum { MOST_CHUNKS = 1 << (32 - CHUNK_BITS), CHUNKS_OF_A_BIG_DEPOT = 128 };

/* The word before a record. A record's number counts the words before it. */
typedef struct {
  uint32_t next;
  uint16_t kind;
  uint16_t words;
} depot_link;

static cji_lock depot_lock;
static _Atomic uint32_t buckets[1 << BUCKET_BITS];
static uint64_t *chunks[MOST_CHUNKS];
static _Atomic size_t chunk_count;
static size_t words_left;

void *cji_interned(uint32_t number) { return &chunks[number >> CHUNK_BITS][number % CHUNK_WORDS]; }

static depot_link *link_before(uint32_t number) { return (depot_link *)cji_interned(number) - 1; }

CJ_INLINE _Atomic uint32_t *bucket_of(cji_record_kind kind, const uint64_t *key, size_t words) {
  uint64_t hash = kind;
  for (size_t i = 0; i < words; i++) hash = cji_mix(hash, key[i]);
  return &buckets[hash >> (64 - BUCKET_BITS)];
}

CJ_INLINE uint32_t find_record(cji_record_kind kind, const uint64_t *key, size_t words) {
  uint32_t number = atomic_load_explicit(bucket_of(kind, key, words), memory_order_acquire);
  for (; number != 0; number = link_before(number)->next) {
    const depot_link *link = link_before(number);
    if (link->kind != kind || link->words != words) continue;
    const uint64_t *known = (const uint64_t *)(link + 1);
    size_t same = 0;
    while (same < words && known[same] == key[same]) same++;
    if (same == words) break;
  }
  return number;
}

static uint32_t reserve_record(size_t size) {
  size_t words = 1 + (size + 7) / 8;
  if (words >= words_left) {
    if (chunk_count == MOST_CHUNKS) cji_out_of_memory(size);
    chunks[chunk_count] = cji_map(CHUNK_WORDS * sizeof(uint64_t));
    chunk_count++;
    words_left = CHUNK_WORDS;
  }
  size_t number = chunk_count * CHUNK_WORDS - words_left + 1;
  words_left -= words;
  return (uint32_t)number;
}

static CJ_COLD uint32_t add_record(cji_record_kind kind, const uint64_t *key, size_t words,
                                   size_t size) {
  cji_acquire(&depot_lock);
  uint32_t number = find_record(kind, key, words);
  if (number == 0) {
    _Atomic uint32_t *bucket = bucket_of(kind, key, words);
    number = reserve_record(size);
    *link_before(number) = (depot_link){*bucket, (uint16_t)kind, (uint16_t)words};
    memcpy(cji_interned(number), key, words * sizeof *key);
    atomic_store_explicit(bucket, number, memory_order_release);
  }
  cji_release(&depot_lock);
  return number;
}

uint32_t cji_intern(cji_record_kind kind, const uint64_t *key, size_t words, size_t size) {
  uint32_t number = find_record(kind, key, words);
  return number != 0 ? number : add_record(kind, key, words, size);
}

uint32_t cji_intern_if_room(cji_record_kind kind, const uint64_t *key, size_t words, size_t size) {
  uint32_t number = find_record(kind, key, words);
  if (number != 0 || chunk_count > CHUNKS_OF_A_BIG_DEPOT) return number;
  return add_record(kind, key, words, size);
}

bool cji_is_first_report(uint64_t place, uint64_t subject) {
  uint64_t key[] = {place, subject};
  uint64_t *record = cji_interned(cji_intern(CJI_REPORTED, key, 2, sizeof key + sizeof *record));
  return __atomic_exchange_n(&record[2], 1, __ATOMIC_RELAXED) == 0;
}
