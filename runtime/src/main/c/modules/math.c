/* What cajeta.math cannot say in Cajeta. */
#include <cajeta.h>

int64_t cj_math_address(const cj_array *array) { return (int64_t)(intptr_t)array->data; }
