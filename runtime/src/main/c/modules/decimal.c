/* Decimal text to floats, correctly rounded. */
#include <cajeta.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

double cj_decimal_parse(const cj_array *source, int64_t start, int64_t length) {
  if (source == NULL || start < 0 || length <= 0 || length > source->count - start) return NAN;
  char *text = calloc((size_t)length + 1, 1);
  if (text == NULL) cj_fault_message("out of memory", NULL);
  memcpy(text, source->data + start, (size_t)length);
  char *end;
  double value = strtod(text, &end);
  /* strtod also takes spaces, words and hexadecimal. */
  bool is_decimal = end == text + length && strspn(text, "0123456789+-.eE") == (size_t)length;
  free(text);
  return is_decimal ? value : NAN;
}
