/* Each origin has a pool of its own, so the address of a stale reference tells its type and its
 * allocation, however long ago that was. */
#include "internal.h"

cji_origin *cji_origin_with(uint64_t key) {
  return cji_interned(cji_intern(CJI_ORIGIN, &key, 1, sizeof(cji_origin)));
}

const cji_origin *cji_origin_of(cj_ref ref) {
  const cji_span *span = cji_find_span((uintptr_t)cj_header_of(ref));
  if (span == NULL) {
    cj_fault_message("a reference points at no object; native code has made it", NULL);
  }
  return (const cji_origin *)((const char *)span->pool - offsetof(cji_origin, pool));
}
