/* `Long.parseLong`, `Double.parseDouble` and `Math.random`. */
#include <cajeta.h>

#include <stdlib.h>
#include <string.h>
#include <sys/random.h>

/* The caller frees it. Null reads as the empty text, and so as 0. */
static char *terminated(const cj_string *text) {
  bool is_empty = text == NULL || text->length == 0;
  char *copy = is_empty ? strdup("") : strndup(text->bytes, (size_t)text->length);
  if (copy == NULL) cj_fault_message("out of memory", NULL);
  return copy;
}

int64_t cj_numbers_parse_integer(const cj_string *text) {
  char *digits = terminated(text);
  int64_t value = strtoll(digits, NULL, 10);
  free(digits);
  return value;
}

double cj_numbers_parse_float(const cj_string *text) {
  char *digits = terminated(text);
  double value = strtod(digits, NULL);
  free(digits);
  return value;
}

double cj_numbers_random(void) {
  static _Thread_local unsigned short state[3];
  static _Thread_local bool is_seeded;
  if (!is_seeded && getentropy(state, sizeof state) != 0)
    cj_fault_message("no source of randomness", NULL);
  is_seeded = true;
  return erand48(state);
}
