/* CAJETA_RECORD_PATH: each report, fault and uncaught exception as one line of JSON. */
#include "internal.h"

#include <fcntl.h>

/* A string takes at most half of the room that is left, and lists end at half of all. */
enum { RECORD_BYTES = 4 << 20 };

static int record_descriptor = -1;
static char record_bytes[RECORD_BYTES];
static cji_text record = {record_bytes, 0, 0};
static const char *open_list;

bool cji_open_records(const char *path) {
  record_descriptor = open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
  return record_descriptor >= 0;
}

static void append_quoted(const char *bytes, size_t length) {
  size_t limit = record.length + (record.capacity - record.length) / 2;
  cji_format(&record, "\"");
  for (size_t at = 0; at < length && record.length < limit;) {
    uint32_t c;
    at += cji_decode(bytes + at, length - at, &c);
    if (c < ' ') {
      cji_format(&record, "\\u00%x%x", c >> 4, c & 15);
      continue;
    }
    if (c == '"' || c == '\\') cji_format(&record, "\\");
    cji_append_code_point(&record, c);
  }
  cji_format(&record, "\"");
}

static void begin_member(const char *member) {
  cji_format(&record, "%s,\"%s\":", open_list != NULL ? "]" : "", member);
  open_list = NULL;
}

static bool begin_item(const char *member) {
  if (record.capacity - record.length < RECORD_BYTES / 2) return false;
  if (open_list != NULL && strcmp(open_list, member) == 0) {
    cji_format(&record, ",");
  } else {
    begin_member(member);
    cji_format(&record, "[");
    open_list = member;
  }
  return true;
}

/* Without a file the text has no room, so all that follows does nothing. */
void cji_record_begin(const char *category, const char *kind) {
  record.capacity = record_descriptor >= 0 ? RECORD_BYTES : 0;
  open_list = NULL;
  cji_format(&record, "{\"category\":\"%s\",\"kind\":\"%s\"", category, kind);
}

void cji_record_bytes(const char *member, const char *bytes, size_t length) {
  begin_member(member);
  append_quoted(bytes, length);
}

void cji_record_string(const char *member, const char *string) {
  cji_record_bytes(member, string, strlen(string));
}

static void append_place(const cj_site *site) {
  cji_format(&record, "{\"file\":");
  append_quoted(cj_file_of(site), strlen(cj_file_of(site)));
  cji_format(&record, ",\"line\":%u,\"column\":%u}", site->line, site->column);
}

void cji_record_place(const char *member, const cj_site *site) {
  if (site == NULL) return;
  begin_member(member);
  append_place(site);
}

void cji_record_listed_place(const char *member, const cj_site *site) {
  if (site != NULL && begin_item(member)) append_place(site);
}

void cji_record_frame(const char *member, const char *function, const char *file, int line) {
  if (!begin_item(member)) return;
  cji_format(&record, "{\"function\":");
  append_quoted(function, strlen(function));
  cji_format(&record, ",\"file\":");
  append_quoted(file, strlen(file));
  cji_format(&record, ",\"line\":%d}", line);
}

void cji_record_end(const cji_text *text) {
  cji_record_bytes("text", text->bytes, text->length);
  cji_format(&record, "}\n");
  cji_write_all(record_descriptor, record.bytes, record.length);
  record.length = record.capacity = 0;
}
