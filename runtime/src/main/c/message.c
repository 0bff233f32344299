/* The text of faults and reports. Nothing here allocates: the heap may already be damaged. */
#include "internal.h"

#include <errno.h>
#include <stdarg.h>
#include <unistd.h>

/* In code points: how much of a source line is quoted, and how much of that before the caret. */
enum { QUOTED_WIDTH = 140, QUOTED_BEFORE = 100 };

static cji_lock message_lock;
static _Thread_local bool in_message;
static int message_descriptor;
static char message_text[16 << 10];
static size_t message_length;

static void flush_message(void) {
  for (size_t done = 0; done < message_length;) {
    ssize_t written = write(message_descriptor, message_text + done, message_length - done);
    if (written < 0 && errno != EINTR) break;
    if (written > 0) done += (size_t)written;
  }
  message_length = 0;
}

void cji_message_begin(int descriptor) {
  if (in_message) cji_message_exit(CJI_FAULT_STATUS); /* a crash while reporting */
  fflush(stdout);
  cji_acquire(&message_lock);
  in_message = true;
  message_descriptor = descriptor;
}

void cji_say(const char *format, ...) {
  if (message_length > sizeof message_text / 2) flush_message();
  size_t room = sizeof message_text - message_length;
  va_list arguments;
  va_start(arguments, format);
  int length = vsnprintf(message_text + message_length, room, format, arguments);
  va_end(arguments);
  if (length > 0) message_length += (size_t)length < room ? (size_t)length : room - 1;
}

static const char *next_code_point(const char *text) {
  do text++;
  while ((*text & 0xC0) == 0x80);
  return text;
}

static void quote_line(const cj_site *site) {
  const char *text = site->text;
  uint32_t column = 1;
  for (; column < site->column && (*text == ' ' || *text == '\t'); column++) text++;
  for (; column + QUOTED_BEFORE < site->column && *text; column++) text = next_code_point(text);
  cji_say("  %6u | ", site->line);
  for (int shown = 0; shown < QUOTED_WIDTH && *text; shown++) {
    const char *next = next_code_point(text);
    bool is_control = (unsigned char)*text < ' ' || *text == 0x7F;
    cji_say("%.*s", (int)(next - text), is_control ? " " : text);
    text = next;
  }
  cji_say("%s\n         | %*s^\n", *text ? "..." : "", (int)(site->column - column), "");
}

void cji_say_site(const cj_site *site) {
  if (site == NULL) {
    cji_say("at an unknown place\n");
    return;
  }
  cji_say("at %s:%u:%u\n", site->file, site->line, site->column);
  if (site->text != NULL && site->column > 0) quote_line(site);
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
