/* Values as text: concatenation and printing. */
#include "internal.h"

#include <math.h>

enum { DIGITS_BYTES = 48, PIECES_IN_PLACE = 16 };

typedef struct {
  const char *bytes;
  size_t length;
  char digits[DIGITS_BYTES];
} piece;

static void set_word(piece *text, const char *word) {
  text->bytes = word;
  text->length = strlen(word);
}

/* Digits are made from the right; `start` is where those made so far begin. */
CJ_INLINE void finish_integer(piece *text, char *start, uint64_t rest, bool negative) {
  do *--start = (char)('0' + rest % 10);
  while ((rest /= 10) != 0);
  if (negative) *--start = '-';
  text->bytes = start;
  text->length = (size_t)(text->digits + DIGITS_BYTES - start);
}

CJ_INLINE void set_integer(piece *text, uint64_t bits, bool is_signed) {
  bool negative = is_signed && (int64_t)bits < 0;
  finish_integer(text, text->digits + DIGITS_BYTES, negative ? -bits : bits, negative);
}

static __attribute__((noinline)) void set_wide(piece *text, const void *bits, bool is_signed) {
  __uint128_t rest;
  memcpy(&rest, bits, sizeof rest);
  bool negative = is_signed && (__int128_t)rest < 0;
  if (negative) rest = -rest;
  char *start = text->digits + DIGITS_BYTES;
  for (; rest > UINT64_MAX; rest /= 10) *--start = (char)('0' + rest % 10);
  finish_integer(text, start, (uint64_t)rest, negative);
}

/* Six digits, as officially. The sign of a NaN is left out, since optimisation may change it. */
static __attribute__((noinline)) void set_float(piece *text, double value) {
  snprintf(text->digits, DIGITS_BYTES, "%g", isnan(value) ? NAN : value);
  set_word(text, text->digits);
}

/* The fewest digits that read back as the same finite value, with a point or an exponent. */
cj_ref cj_decimal_format(double value) {
  char digits[DIGITS_BYTES];
  for (int precision = isnormal(value) ? 15 : 1; precision <= 17; precision++) {
    snprintf(digits, DIGITS_BYTES, "%.*g", precision, value);
    if (strtod(digits, NULL) == value) break;
  }
  if (strpbrk(digits, ".e") == NULL) strcat(digits, ".0");
  return cji_string_of(digits, strlen(digits), cji_caller());
}

CJ_INLINE void render_part(piece *text, const cj_part *part) {
  double real;
  switch ((cj_part_kind)part->kind) {
    case CJ_PART_STRING: {
      const cj_string *string = cj_address_of(part->value);
      if (string == NULL) {
        set_word(text, "null");
      } else {
        cji_check_view(string);
        text->bytes = string->length == 0 ? "" : string->bytes;
        text->length = (size_t)string->length;
      }
      return;
    }
    case CJ_PART_SIGNED:
    case CJ_PART_UNSIGNED:
      set_integer(text, part->value, part->kind == CJ_PART_SIGNED);
      return;
    case CJ_PART_BOOLEAN:
      set_word(text, part->value & 1 ? "true" : "false");
      return;
    case CJ_PART_FLOAT:
      memcpy(&real, &part->value, sizeof real);
      set_float(text, real);
      return;
    case CJ_PART_INT128:
    case CJ_PART_UINT128:
      set_wide(text, (const void *)(uintptr_t)part->value, part->kind == CJ_PART_INT128);
      return;
  }
  __builtin_unreachable();
}

__attribute__((flatten)) cj_ref cj_concat(const cj_part *parts, uint32_t count, cj_mark mark) {
  piece in_place[PIECES_IN_PLACE];
  piece *pieces = count <= PIECES_IN_PLACE ? in_place : cji_calloc(count * sizeof(piece));
  uint64_t length = 0;
  for (uint32_t i = 0; i < count; i++) {
    render_part(&pieces[i], &parts[i]);
    length += pieces[i].length;
  }
  char *next;
  cj_ref ref = cji_string_new(length, &next, mark);
  for (uint32_t i = 0; i < count; i++) {
    cji_copy_bytes(next, pieces[i].bytes, pieces[i].length);
    next += pieces[i].length;
  }
  if (pieces != in_place) free(pieces);
  return ref;
}

/* Through stdio, so that it stays in order with what native code prints. */
void cj_print(int32_t stream, const cj_part *parts, uint32_t count, int32_t newline) {
  FILE *out = stream == 1 ? stdout : stderr;
  if (out == stderr) fflush(stdout);
  piece format = {.bytes = ""};
  if (count > 0) render_part(&format, &parts[0]);
  const char *rest = format.bytes;
  const char *end = rest + format.length;
  flockfile(out);
  for (uint32_t i = 1; count > 1; i++) {
    const char *hole = memmem(rest, (size_t)(end - rest), "{}", 2);
    if (hole == NULL) break;
    piece argument;
    render_part(&argument, i < count ? &parts[i] : &(cj_part){CJ_PART_STRING, 0});
    fwrite_unlocked(rest, 1, (size_t)(hole - rest), out);
    fwrite_unlocked(argument.bytes, 1, argument.length, out);
    rest = hole + 2;
  }
  fwrite_unlocked(rest, 1, (size_t)(end - rest), out);
  if (newline) fputc_unlocked('\n', out);
  if (out == stdout) cji_output_added();
  funlockfile(out);
}
