/* Native code that keeps a raw pointer to an array: a 64-bit count, then the elements. */
#include <stdint.h>

static int64_t *kept;

void remember(int64_t *array) { kept = array; }

void store_first(int64_t value) { kept[1] = value; }

int64_t follow_first(void) {
  const int64_t *first = (const int64_t *)(uintptr_t)kept[1];
  return *first;
}
