/* The text of faults and reports. Nothing here allocates: the heap may already be damaged. */
#include "internal.h"

#include <unistd.h>

enum { QUOTED_WIDTH = 140, QUOTED_BEFORE = 100, TAB_WIDTH = 4 };

static cji_lock message_lock;
static _Thread_local bool in_message;
static int message_descriptor;
static char message_bytes[1 << 20];
static cji_text message_text = {message_bytes, 0, sizeof message_bytes};

static void flush_message(void) {
  cji_write_all(message_descriptor, message_bytes, message_text.length);
  cji_record_end(&message_text);
  message_text.length = 0;
}

void cji_message_begin(int descriptor) {
  if (in_message) cji_message_exit(CJI_FAULT_STATUS); /* a crash while reporting */
  cji_flush_output();
  cji_acquire(&message_lock);
  in_message = true;
  message_descriptor = descriptor;
}

void cji_close_messages(void) { cji_message_begin(STDERR_FILENO); }

void cji_say(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  cji_vformat(&message_text, format, arguments);
  va_end(arguments);
}

static const char *next_code_point(const char *text) {
  do text++;
  while ((*text & 0xC0) == 0x80);
  return text;
}

static void quote_line(const cj_site *site) {
  const char *text = cj_text_of(site);
  uint32_t column = 1;
  for (; column < site->column && (*text == ' ' || *text == '\t'); column++) text++;
  for (; column + QUOTED_BEFORE < site->column && *text; column++) text = next_code_point(text);
  cji_say("  %6u | ", site->line);
  int caret = (int)(site->column - column);
  for (uint32_t shown = 0; shown < QUOTED_WIDTH && *text; shown++) {
    const char *next = next_code_point(text);
    if (*text == '\t' && column + shown < site->column) caret += TAB_WIDTH - 1;
    cji_say("%.*s", (int)(next - text), text);
    text = next;
  }
  cji_say("%s\n         | %*s^\n", *text ? "..." : "", caret, "");
}

void cji_say_site(const cj_site *site) {
  if (site == NULL) {
    cji_say("at an unknown place\n");
    return;
  }
  cji_say("at %s:%u:%u\n", cj_file_of(site), site->line, site->column);
  if (cj_text_of(site) != NULL && site->column > 0) quote_line(site);
}

void cji_message_end(void) {
  flush_message();
  in_message = false;
  cji_release(&message_lock);
}

void cji_message_exit(int status) {
  flush_message();
  _exit(status);
}
