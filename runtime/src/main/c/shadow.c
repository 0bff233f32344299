/* The registry's shadow memory: 32 bits for each word, mapped region by region. */
#include "internal.h"

#include <sys/mman.h>

/* Where the shadow of address 0 would be, seen from each region; 0 until that has a shadow. */
_Atomic uintptr_t cj_shadow_origins[1 << (48 - CJ_SHADOW_REGION_BITS)];

uintptr_t cji_map_shadow(uintptr_t region) {
  /* The shadow starts one entry into its pages, so that an origin is never 0. */
  size_t bytes = CJI_REGION_BYTES / 2 + sizeof(cji_shadow);
  cji_shadow *mapped = cji_map(bytes);
  uintptr_t origin = (uintptr_t)(mapped + 1) - region * (CJI_REGION_BYTES / 2);
  uintptr_t earlier = 0;
  if (atomic_compare_exchange_strong(&cj_shadow_origins[region], &earlier, origin)) return origin;
  munmap(mapped, bytes);
  return earlier;
}

void cji_shadow_cover(const void *start, size_t bytes) {
  uintptr_t last = ((uintptr_t)start + bytes - 1) / CJI_REGION_BYTES;
  for (uintptr_t region = (uintptr_t)start / CJI_REGION_BYTES; region <= last; region++) {
    cji_shadow_of((const void *)(region * CJI_REGION_BYTES));
  }
}
