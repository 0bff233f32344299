#include "harness.h"

cj_ref cj_string_substring(const cj_string *self, int32_t begin, int32_t end, cj_mark mark);
bool cj_string_equals(const cj_string *a, const cj_string *b);
void cj_string_adopt(cj_string *self, int32_t length);

static const char *bytes_of(cj_ref string) { return ((const cj_string *)at(string))->bytes; }

static cj_ref letters(size_t length) {
  char *bytes;
  cj_ref ref = cji_string_new(length, &bytes, MADE);
  for (size_t i = 0; i < length; i++) bytes[i] = (char)('a' + i % 26);
  return ref;
}

TEST(resolution_copies_up_to_the_limit_and_shares_above) {
  for (size_t length = 0; length < 600; length++) {
    cj_ref source = letters(length);
    cj_ref kept = cj_string_resolve(lend(source), STORED);
    CHECK(kept & CJ_TITLE);
    CHECK((bytes_of(kept) == bytes_of(source)) == (length > CJ_COPY_LIMIT));
    cj_drop(source, DROPPED);
    for (size_t i = 0; i < length; i++) CHECK(bytes_of(kept)[i] == (char)('a' + i % 26));
    cj_drop(kept, DROPPED);
    CHECK(cj_live_count() == 0);
  }
}

TEST(a_difference_in_any_byte_makes_strings_unequal) {
  for (size_t length = 0; length < 40; length++) {
    cj_ref one = letters(length);
    cj_ref other = letters(length);
    CHECK(cj_string_equals(at(one), at(other)));
    for (size_t i = 0; i < length; i++) {
      ((char *)bytes_of(other))[i] ^= 1;
      CHECK(!cj_string_equals(at(one), at(other)));
      ((char *)bytes_of(other))[i] ^= 1;
    }
    cj_drop(one, DROPPED);
    cj_drop(other, DROPPED);
  }
}

TEST(a_buffer_is_reused_past_the_last_generation) {
  for (int i = 0; i < 70000; i++) {
    cj_ref string = letters(300);
    CHECK(!cj_is_stale(((const cj_string *)at(string))->buffer));
    cj_drop(string, DROPPED);
  }
  CHECK(cj_live_count() == 0);
}

TEST(a_literal_needs_no_resolution) {
  static const char text[1000] = "static";
  static const struct {
    cj_header header;
    cj_string string;
  } literal = {{.type = CJ_STRING}, {sizeof text, 0, text, 0}};
  cj_ref ref = cji_ref_of(&literal.header);
  CHECK(cj_string_resolve(ref, STORED) == ref && cj_string_resolve(0, STORED) == 0);
  cj_ref window = cj_string_substring(at(ref), 1, 900, MADE);
  cj_ref kept = cj_string_resolve(lend(window), STORED);
  CHECK(kept & CJ_TITLE && bytes_of(kept) == text + 1);
  cj_drop(window, DROPPED);
  cj_drop(kept, DROPPED);
}

TEST(a_frame_window_counts_nothing_until_it_is_kept) {
  cj_ref source = letters(1000);
  uint64_t frame[4 + CJ_COPY_LIMIT / 8];
  cj_ref small = cj_string_resolve(cj_string_window(frame, source, -5, 3), STORED);
  cj_ref window = cj_string_window(frame, source, 26, 5000);
  CHECK(!(window & CJ_TITLE) && !cj_is_stale(window) && cj_live_count() == 3);
  cj_ref large = cj_string_resolve(window, STORED);
  cj_drop(source, DROPPED);
  CHECK(has_text(small, "abc") && bytes_of(large)[973] == 'a' + 999 % 26);
  cj_drop(small, DROPPED);
  cj_drop(large, DROPPED);
}

TEST(a_string_adopts_an_array_of_more_than_twelve_bytes) {
  for (int32_t length = 0; length < 400; length++) {
    cj_ref array = cj_alloc_array(400, BYTES, MADE, NULL);
    char *data = memset(((cj_array *)at(array))->data, 'x', 400);
    cj_ref string = cj_alloc(sizeof(cj_string), CJ_STRING, MADE);
    ((cj_string *)at(string))->buffer = array;
    cj_string_adopt(at(string), length);
    CHECK((bytes_of(string) == data) == (length > 12));
    cj_ref kept = cj_string_resolve(lend(string), STORED);
    cj_drop(string, DROPPED);
    CHECK(length == 0 || bytes_of(kept)[length - 1] == 'x');
    cj_drop(kept, DROPPED);
  }
}

static bool formats_as(cj_part part, const char *expected) {
  cj_ref text = cj_concat(&part, 1, MADE);
  bool same = has_text(text, expected);
  cj_drop(text, DROPPED);
  return same;
}

static cj_part real_part(double value) {
  cj_part part = {CJ_PART_FLOAT, 0};
  memcpy(&part.value, &value, sizeof value);
  return part;
}

TEST(integers_print_in_decimal) {
  __uint128_t top_bit = (__uint128_t)1 << 127;
  CHECK(formats_as((cj_part){CJ_PART_SIGNED, 0}, "0"));
  CHECK(formats_as((cj_part){CJ_PART_SIGNED, 1ull << 63}, "-9223372036854775808"));
  CHECK(formats_as((cj_part){CJ_PART_UNSIGNED, UINT64_MAX}, "18446744073709551615"));
  CHECK(formats_as((cj_part){CJ_PART_INT128, (uintptr_t)&top_bit},
                   "-170141183460469231731687303715884105728"));
  CHECK(formats_as((cj_part){CJ_PART_UINT128, (uintptr_t)&top_bit},
                   "170141183460469231731687303715884105728"));
}

TEST(floats_print_with_six_digits) {
  CHECK(formats_as(real_part(1), "1"));
  CHECK(formats_as(real_part(-0.0), "-0"));
  CHECK(formats_as(real_part(0.1 + 0.2), "0.3"));
  CHECK(formats_as(real_part(1234567), "1.23457e+06"));
  CHECK(formats_as(real_part(0.1f), "0.1"));
  CHECK(formats_as(real_part(-__builtin_inf()), "-inf"));
  CHECK(formats_as(real_part(-__builtin_nan("")), "nan"));
}

TEST(many_parts_concatenate) {
  cj_part parts[20];
  for (uint64_t i = 0; i < 20; i++) parts[i] = (cj_part){CJ_PART_SIGNED, i % 10};
  cj_ref text = cj_concat(parts, 20, MADE);
  CHECK(has_text(text, "01234567890123456789"));
  cj_drop(text, DROPPED);
}

TEST(printing_fills_the_holes_of_a_format, .output = "%s {} {} {}\n%s true null null") {
  cj_ref format = new_string("%s {} {} {}");
  cj_part parts[] = {{CJ_PART_STRING, format}, {CJ_PART_BOOLEAN, 1}, {CJ_PART_STRING, 0}};
  cj_print(1, parts, 1, true);
  cj_print(2, parts, 3, false);
  cj_drop(format, DROPPED);
}

TEST(arguments_leave_out_the_program) {
  cj_ref arguments = cj_arguments(REFERENCES);
  CHECK(cj_args_count() == 2 && has_text(slots_of(arguments)[1], "zweite ü"));
  CHECK(cj_args_get(2) == 0 && cj_args_get(-1) == 0);
  cj_drop(arguments, DROPPED);
}
