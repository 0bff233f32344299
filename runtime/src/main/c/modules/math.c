/* The raw memory of cajeta.math's arrays. */
#include <cajeta.h>
#include <string.h>

int64_t cj_math_address(const cj_array *array) { return (int64_t)(intptr_t)array->data; }

/* The size of `count` elements of `width` bytes, which both arrays must hold. */
static size_t checked_size(const cj_array *cells, int64_t count, int64_t width,
                           const cj_array *bytes, int64_t start) {
  if (count < 0 || count > cells->count) {
    cj_fault_bounds(count, cells->count, NULL);
  }
  if (start < 0 || count * width > bytes->count - start) {
    cj_fault_bounds(start + count * width, bytes->count, NULL);
  }
  return (size_t)(count * width);
}

void cj_math_pack(const cj_array *cells, int64_t count, int64_t width, cj_array *bytes,
                  int64_t start) {
  memcpy(bytes->data + start, cells->data, checked_size(cells, count, width, bytes, start));
}

void cj_math_unpack(cj_array *cells, int64_t count, int64_t width, const cj_array *bytes,
                    int64_t start) {
  memcpy(cells->data, bytes->data + start, checked_size(cells, count, width, bytes, start));
}
