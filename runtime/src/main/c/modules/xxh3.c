/* The natives of cajeta.hash.XXHash3.
 * Needs: xxHash 0.8.1 or later (Debian: libxxhash-dev)
 */
#include <cajeta.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

XXH3_state_t *cj_xxh3_new(void) {
  XXH3_state_t *state = XXH3_createState();
  if (state == NULL) cj_fault_message("out of memory for a hasher", NULL);
  return state;
}

void cj_xxh3_free(XXH3_state_t *state) { XXH3_freeState(state); }

void cj_xxh3_reset(XXH3_state_t *state, uint64_t seed) { XXH3_64bits_reset_withSeed(state, seed); }

void cj_xxh3_update(XXH3_state_t *state, const cj_array *source, int64_t offset, int64_t length) {
  XXH3_64bits_update(state, cj_range(source, offset, length), (size_t)length);
}

uint64_t cj_xxh3_result(const XXH3_state_t *state) { return XXH3_64bits_digest(state); }

uint64_t cj_xxh3_hash64(const cj_array *source, int64_t length, uint64_t seed) {
  return XXH3_64bits_withSeed(cj_range(source, 0, length), (size_t)length, seed);
}

/* The low half comes first, and both are little-endian. */
void cj_xxh3_hash128(const cj_array *source, int64_t length, uint64_t seed, cj_array *target) {
  XXH128_hash_t hash = XXH3_128bits_withSeed(cj_range(source, 0, length), (size_t)length, seed);
  memcpy(cj_range(target, 0, sizeof hash), &hash, sizeof hash);
}

void cj_xxh3_secret(uint64_t seed, cj_array *target) {
  XXH3_generateSecret_fromSeed(cj_range(target, 0, XXH3_SECRET_DEFAULT_SIZE), seed);
}
