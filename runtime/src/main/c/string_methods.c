/* The natives of String and StringBuilder that read or copy bytes. */
#include "internal.h"

static const char *text_of(const cj_string *string) {
  cji_check_view(string);
  return string->length == 0 ? "" : string->bytes;
}

CJ_INLINE uint64_t load_bytes(const unsigned char *bytes, size_t count) {
  uint64_t word = 0;
  memcpy(&word, bytes, count);
  return word;
}

CJ_INLINE uint64_t fold_product(uint64_t a, uint64_t b) {
  __uint128_t product = (__uint128_t)a * b;
  return (uint64_t)product ^ (uint64_t)(product >> 64);
}

/* Not seeded, so that a map iterates in one order in every run and every kind of build. */
static int64_t hash_of(const unsigned char *bytes, size_t length) {
  const uint64_t odd = 0x9E3779B97F4A7C15;
  const unsigned char *end = bytes + length;
  uint64_t hash = (length + 1) * 0xD6E8FEB86659FD93;
  uint64_t last = 0;
  if (length >= 8) {
    for (; end - bytes > 8; bytes += 8) hash = fold_product(hash ^ load_bytes(bytes, 8), odd);
    last = load_bytes(end - 8, 8);
  } else if (length >= 4) {
    last = load_bytes(bytes, 4) | load_bytes(end - 4, 4) << 32;
  } else if (length > 0) {
    last = (uint64_t)bytes[0] << 16 | (uint64_t)bytes[length / 2] << 8 | end[-1];
  }
  return (int64_t)fold_product(hash ^ last, odd);
}

int64_t cj_hash_bytes(const cj_array *bytes, int64_t length) {
  cj_range(bytes, 0, length);
  return hash_of(bytes->data, (size_t)length);
}

int64_t cj_string_hash(const cj_string *self) {
  return hash_of((const unsigned char *)text_of(self), (size_t)self->length);
}

CJ_INLINE bool same_ends(const char *a, const char *b, size_t length, size_t part) {
  return memcmp(a, b, part) == 0 && memcmp(a + length - part, b + length - part, part) == 0;
}

/* As in cji_copy_bytes, short texts need no call. */
CJ_INLINE bool same_bytes(const char *a, const char *b, size_t length) {
  if (length > 16) return memcmp(a, b, length) == 0;
  if (length >= 8) return same_ends(a, b, length, 8);
  if (length >= 4) return same_ends(a, b, length, 4);
  return length == 0 || (same_ends(a, b, length, 1) && a[length / 2] == b[length / 2]);
}

bool cj_string_equals(const cj_string *a, const cj_string *b) {
  if (a == NULL || b == NULL) return a == b;
  return a->length == b->length && same_bytes(text_of(a), text_of(b), (size_t)a->length);
}

/* Null sorts first. */
int32_t cj_string_compare(const cj_string *a, const cj_string *b) {
  if (a == NULL || b == NULL) return (a != NULL) - (b != NULL);
  cji_check_view(a);
  cji_check_view(b);
  int32_t common = a->length < b->length ? a->length : b->length;
  int32_t i = 0;
  for (; i + 8 <= common; i += 8) {
    uint64_t differing = load_bytes((const unsigned char *)a->bytes + i, 8) ^
                         load_bytes((const unsigned char *)b->bytes + i, 8);
    if (differing == 0) continue;
    i += __builtin_ctzll(differing) / 8;
    break;
  }
  for (; i < common; i++) {
    if (a->bytes[i] != b->bytes[i]) return (unsigned char)a->bytes[i] - (unsigned char)b->bytes[i];
  }
  return a->length - b->length;
}

/* memmem first builds a table, which costs more than finding a match that is near. */
static const char *find_bytes(const char *text, const char *end, const char *needle,
                              size_t length) {
  for (int tries = 0; tries < 4 && length > 0 && (size_t)(end - text) >= length; tries++, text++) {
    text = memchr(text, needle[0], (size_t)(end - text) - length + 1);
    if (text == NULL || length == 1 || memcmp(text, needle, length) == 0) return text;
  }
  return memmem(text, (size_t)(end - text), needle, length);
}

int64_t cj_string_find(const cj_string *self, const cj_string *needle, int64_t start) {
  if (needle == NULL || start > self->length) return -1;
  if (start < 0) start = 0;
  const char *text = text_of(self);
  const char *found =
      find_bytes(text + start, text + self->length, text_of(needle), (size_t)needle->length);
  return found == NULL ? -1 : found - text;
}

bool cj_string_matches_at(const cj_string *self, const cj_string *part, int32_t offset) {
  if (part == NULL || offset < 0 || part->length > self->length - offset) return false;
  return memcmp(text_of(self) + offset, text_of(part), (size_t)part->length) == 0;
}

typedef unsigned char byte_lanes __attribute__((vector_size(16)));

CJ_INLINE void flip_lanes(char *target, const char *source, size_t count, unsigned char first) {
  byte_lanes lanes = {0};
  memcpy(&lanes, source, count);
  lanes ^= (byte_lanes)(lanes - first < 26) & 0x20;
  memcpy(target, &lanes, count);
}

/* A copy in which the 26 letters from `first` on have the other case. */
cj_ref cj_string_flip_case(const cj_string *self, int32_t first, cj_mark mark) {
  const char *text = text_of(self);
  size_t left = (size_t)self->length;
  char *copy;
  cj_ref ref = cji_string_new(left, &copy, mark);
  for (; left >= sizeof(byte_lanes); left -= sizeof(byte_lanes)) {
    size_t start = left - sizeof(byte_lanes);
    flip_lanes(copy + start, text + start, sizeof(byte_lanes), (unsigned char)first);
  }
  if (left > 0) flip_lanes(copy, text, left, (unsigned char)first);
  return ref;
}

void cj_string_copy_to(const cj_string *self, cj_array *target, int64_t offset) {
  cj_range(target, offset, self->length);
  cji_copy_bytes((char *)target->data + offset, text_of(self), (size_t)self->length);
}

/* `self` has at least one match of `from`, which is not empty. */
cj_ref cj_string_replace(const cj_string *self, const cj_string *from, const cj_string *to,
                         cj_mark mark) {
  const char *text = text_of(self), *end = text + self->length, *needle = text_of(from);
  size_t length = (size_t)from->length, new_length = to == NULL ? 0 : (size_t)to->length;
  uint64_t size = (uint64_t)self->length;
  for (const char *at = text; (at = find_bytes(at, end, needle, length)) != NULL; at += length) {
    size += new_length - length;
  }
  char *copy;
  cj_ref ref = cji_string_new(size, &copy, mark);
  for (const char *at; (at = find_bytes(text, end, needle, length)) != NULL; text = at + length) {
    cji_copy_bytes(copy, text, (size_t)(at - text));
    copy += at - text;
    if (new_length > 0) cji_copy_bytes(copy, text_of(to), new_length);
    copy += new_length;
  }
  cji_copy_bytes(copy, text, (size_t)(end - text));
  return ref;
}

cj_ref cj_string_from_bytes(const cj_array *source, int64_t offset, int64_t length, cj_mark mark) {
  cj_range(source, offset, length);
  return cji_string_of((const char *)source->data + offset, (size_t)length, mark);
}

void cj_bytes_copy(const cj_array *source, int64_t from, cj_array *target, int64_t to,
                   int64_t length) {
  cj_range(source, from, length);
  cj_range(target, to, length);
  memmove(target->data + to, source->data + from, (size_t)length);
}
