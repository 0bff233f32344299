/* Text in a fixed buffer. The C library's formatting may allocate and lock, so it is not used. */
#include "internal.h"

enum { REPLACEMENT = 0xFFFD, CONTROL_PICTURES = 0x2400 };

void cji_append(cji_text *text, const char *bytes, size_t length) {
  if (length > text->capacity - text->length) return;
  memcpy(text->bytes + text->length, bytes, length);
  text->length += length;
}

size_t cji_decode(const char *bytes, size_t length, uint32_t *code_point) {
  static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
  unsigned char first = (unsigned char)bytes[0];
  size_t count = first < 0xC0 || first > 0xF7 ? 1 : first < 0xE0 ? 2 : first < 0xF0 ? 3 : 4;
  *code_point = first < 0x80 ? first : REPLACEMENT;
  if (count == 1 || count > length) return 1;
  uint32_t value = first & (0x7Fu >> count);
  for (size_t i = 1; i < count; i++) {
    if ((bytes[i] & 0xC0) != 0x80) return 1;
    value = value << 6 | (bytes[i] & 0x3F);
  }
  if (value < least[count] || value > 0x10FFFF || (value >= 0xD800 && value <= 0xDFFF)) return 1;
  *code_point = value;
  return count;
}

void cji_append_code_point(cji_text *text, uint32_t code_point) {
  size_t count = code_point < 0x80 ? 1 : code_point < 0x800 ? 2 : code_point < 0x10000 ? 3 : 4;
  char bytes[4];
  for (size_t i = count - 1; i > 0; i--, code_point >>= 6) {
    bytes[i] = (char)(0x80 | (code_point & 0x3F));
  }
  bytes[0] = (char)(count == 1 ? code_point : 0xFF00 >> count | code_point);
  cji_append(text, bytes, count);
}

static bool steers_terminal(uint32_t c) {
  return (c >= 0x7F && c <= 0x9F) || (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
}

static void append_printable(cji_text *text, const char *bytes, size_t length) {
  for (size_t at = 0; at < length;) {
    uint32_t c;
    at += cji_decode(bytes + at, length - at, &c);
    if (c == '\t') {
      cji_append(text, "    ", 4);
    } else {
      cji_append_code_point(text, c < ' '              ? CONTROL_PICTURES + c
                                  : steers_terminal(c) ? REPLACEMENT
                                                       : c);
    }
  }
}

static void pad(cji_text *text, int width, size_t length) {
  for (int missing = width - (int)length; missing > 0; missing--) cji_append(text, " ", 1);
}

static void append_number(cji_text *text, uint64_t bits, char conversion, int width) {
  bool negative = conversion == 'd' && (int64_t)bits < 0;
  uint64_t base = conversion == 'x' ? 16 : 10;
  uint64_t rest = negative ? -bits : bits;
  char digits[24];
  size_t start = sizeof digits;
  do digits[--start] = "0123456789abcdef"[rest % base];
  while ((rest /= base) != 0);
  if (negative) digits[--start] = '-';
  pad(text, width, sizeof digits - start);
  cji_append(text, digits + start, sizeof digits - start);
}

void cji_vformat(cji_text *text, const char *format, va_list arguments) {
  for (const char *at = format; *at != '\0'; at++) {
    if (*at != '%') {
      cji_append(text, at, 1);
      continue;
    }
    int width = 0;
    int precision = -1;
    bool is_long = false;
    for (at++; strchr("sdux", *at) == NULL; at++) {
      if (*at == '*') *(at[-1] == '.' ? &precision : &width) = va_arg(arguments, int);
      if (*at >= '0' && *at <= '9') width = width * 10 + (*at - '0');
      is_long |= *at == 'l' || *at == 'z';
    }
    if (*at == 's') {
      const char *bytes = va_arg(arguments, const char *);
      size_t length = precision < 0 ? strlen(bytes) : (size_t)precision;
      pad(text, width, length);
      append_printable(text, bytes, length);
    } else if (is_long) {
      append_number(text, va_arg(arguments, uint64_t), *at, width);
    } else {
      int value = va_arg(arguments, int);
      append_number(text, *at == 'd' ? (uint64_t)value : (uint32_t)value, *at, width);
    }
  }
}

void cji_format(cji_text *text, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  cji_vformat(text, format, arguments);
  va_end(arguments);
}
