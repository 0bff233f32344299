/* Zero-filled objects and arrays, from whichever allocator the build has. */
#include "internal.h"

/* The pages of a large block come from the system. */
static bool comes_zeroed(uint64_t size) {
#ifdef CJ_ADDRESS
  (void)size;
  return false;
#else
  return size > cji_block_size(CJI_FIRST_LARGE_CLASS - 1) - sizeof(cj_header);
#endif
}

__attribute__((flatten)) cj_ref cj_alloc(uint64_t size, uint16_t type, cj_mark mark) {
  cj_ref ref = cji_alloc_raw(size, type, mark);
  if (!comes_zeroed(size)) memset(cj_address_of(ref), 0, size);
  return ref;
}

__attribute__((flatten)) cj_ref cj_alloc_array(int64_t count, uint16_t type, cj_mark mark,
                                               const cj_site *site) {
  int64_t bytes;
  if (count < 0 || __builtin_mul_overflow(count, (int64_t)cji_type(type)->size, &bytes)) {
    char message[64];
    snprintf(message, sizeof message, "an array cannot have %lld elements", (long long)count);
    cj_fault_message(message, site);
  }
  uint64_t size = sizeof(cj_array) + (uint64_t)bytes;
  cji_count_bytes(size);
  cj_ref ref = cj_alloc(size, type, mark);
  ((cj_array *)cj_address_of(ref))->count = count;
  return ref;
}
