/* CAJETA_BORROW_OPTIONS: name=value:name=value. The options are declared in internal.h. */
#include "internal.h"

#include <errno.h>
#include <unistd.h>

/* Without a halt, the quarantine is all that keeps a stale access from another tenant. */
#define QUARANTINE_WITHOUT_HALT (256ull << 20)

/* The stacks of an object last as long as its block has no other tenant. */
#define QUARANTINE_WITH_STACKS (32ull << 20)

#define OPTION_DEFAULT(name, kind, initial, largest, help) .name = initial,
cji_option_values cji_options = {CJI_OPTIONS(OPTION_DEFAULT)};

static _Noreturn void reject_option(const char *problem, const char *name, const char *value) {
  cji_message_begin(STDERR_FILENO);
  cji_say("CAJETA_BORROW_OPTIONS: %s `%s%s%s`. The options are:\n", problem, name,
          value != NULL ? "=" : "", value != NULL ? value : "");
#define OPTION_HELP(name, kind, initial, largest, help) \
  cji_say("  %s%*s %s\n", #name "=" #kind, 23 - (int)sizeof(#name "=" #kind), "", help);
  CJI_OPTIONS(OPTION_HELP)
  cji_message_exit(1);
}

static bool read_scaled(const char *text, const char *units, uint64_t largest, uint64_t *result) {
  if (*text < '0' || *text > '9') return false;
  char *rest;
  errno = 0;
  uint64_t number = strtoull(text, &rest, 10);
  const char *unit = *rest == '\0' ? NULL : strchr(units, *rest | 0x20);
  int shift = unit == NULL ? 0 : 10 * (int)(unit - units + 1);
  if (errno != 0 || rest[unit != NULL] != '\0' || number > largest >> shift) return false;
  *result = number << shift;
  return true;
}

static bool read_SIZE(const char *text, uint64_t largest, uint64_t *result) {
  return read_scaled(text, "kmg", largest, result);
}

static bool read_NUMBER(const char *text, uint64_t largest, uint64_t *result) {
  return read_scaled(text, "", largest, result);
}

static bool read_FLAG(const char *text, uint64_t largest, bool *result) {
  (void)largest;
  *result = strcmp(text, "1") == 0 || strcmp(text, "true") == 0;
  return *result || strcmp(text, "0") == 0 || strcmp(text, "false") == 0;
}

static bool read_TEXT(const char *text, uint64_t largest, const char **result) {
  (void)largest;
  *result = text;
  return *text != '\0';
}

static void set_option(const char *given, const char *value) {
#define OPTION_SET(name, kind, initial, largest, help)                      \
  if (strcmp(given, #name) == 0) {                                          \
    if (value == NULL || !read_##kind(value, largest, &cji_options.name)) { \
      reject_option("bad value in", given, value);                          \
    }                                                                       \
    return;                                                                 \
  }
  CJI_OPTIONS(OPTION_SET)
  reject_option("unknown option", given, NULL);
}

void cji_read_options(const char *text) {
  /* With no poison to keep, it had better fit the nearest cache. */
  if (cj_program.flags & CJ_PROGRAM_CHECKS_ALL) cji_options.quarantine_size /= 2;
  if (text == NULL) return;
  /* Never freed: text options point into it. */
  char *rest = strdup(text);
  if (rest == NULL) reject_option("no memory for", text, NULL);
  bool has_size = false;
  for (char *value; (value = strsep(&rest, ":")) != NULL;) {
    if (*value == '\0') continue;
    const char *name = strsep(&value, "=");
    set_option(name, value);
    has_size |= strcmp(name, "quarantine_size") == 0;
  }
  if (!cji_options.halt_on_error && cj_program.flags & CJ_PROGRAM_MUST_HALT) {
    cji_message_begin(STDERR_FILENO);
    cji_say(
        "CAJETA_BORROW_OPTIONS: `halt_on_error=0` needs a build with -O0 or -fsanitize-recover\n");
    cji_message_exit(1);
  }
  if (has_size) return;
  if (cji_options.history_depth > 0) cji_options.quarantine_size = QUARANTINE_WITH_STACKS;
  if (!cji_options.halt_on_error) cji_options.quarantine_size = QUARANTINE_WITHOUT_HALT;
}
