/* Normal forms and the properties of code points.
 * Links: -lutf8proc
 * Needs: utf8proc 2 (Debian: libutf8proc-dev)
 */
#include <cajeta.h>
#include <stdlib.h>
#include <utf8proc.h>

/* In the order of the enum Unicode.Mapping. */
static const int mappings[] = {
    UTF8PROC_COMPOSE,
    UTF8PROC_DECOMPOSE,
    UTF8PROC_COMPOSE | UTF8PROC_COMPAT,
    UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT,
    UTF8PROC_CASEFOLD,
    UTF8PROC_IGNORE,
};

/* The offset of the first byte that is not valid UTF-8, or -1. */
int64_t cj_unicode_first_invalid(const cj_string *text) {
  for (int64_t at = 0; at < text->length;) {
    utf8proc_int32_t code_point;
    int64_t size =
        utf8proc_iterate((const uint8_t *)text->bytes + at, text->length - at, &code_point);
    if (size <= 0) return at;
    at += size;
  }
  return -1;
}

/* The text must be valid. */
cj_ref cj_unicode_map(const cj_string *text, int32_t mapping) {
  uint8_t *mapped;
  int64_t length = utf8proc_map((const uint8_t *)text->bytes, text->length, &mapped,
                                (utf8proc_option_t)mappings[mapping]);
  if (length < 0) cj_fault_message(utf8proc_errmsg(length), NULL);
  if (length > INT32_MAX) cj_fault_message("a String cannot hold 2 GiB or more", NULL);
  struct {
    cj_header header;
    cj_string string;
  } literal = {{.type = CJ_STRING}, {.length = (int32_t)length, .bytes = (const char *)mapped}};
  cj_part part = {CJ_PART_STRING, (uintptr_t)&literal.string};
  cj_ref copy = cj_concat(&part, 1, (cj_mark)cj_local.caller);
  free(mapped);
  return copy;
}

int32_t cj_unicode_combining_class(int32_t cp) {
  return utf8proc_get_property(cp)->combining_class;
}

int32_t cj_unicode_bidi_class(int32_t cp) { return utf8proc_get_property(cp)->bidi_class; }

int32_t cj_unicode_is_ignorable(int32_t cp) { return utf8proc_get_property(cp)->ignorable; }

int32_t cj_unicode_is_letter(int32_t cp) { return utf8proc_category_string(cp)[0] == 'L'; }

int32_t cj_unicode_is_number(int32_t cp) { return utf8proc_category_string(cp)[0] == 'N'; }

int32_t cj_unicode_is_white_space(int32_t cp) {
  return utf8proc_category_string(cp)[0] == 'Z' || (cp >= '\t' && cp <= '\r') || cp == 0x85;
}
