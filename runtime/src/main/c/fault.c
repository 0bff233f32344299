/* What ends a program in every build: faults, exhausted memory and uncaught exceptions. */
#include "internal.h"

#include <unistd.h>

static const char *const fault_messages[] = {
    [CJ_FAULT_NULL] = "null reference",
    [CJ_FAULT_DIVISION] = "division by zero",
    [CJ_FAULT_OVERFLOW] = "signed integer overflow",
    [CJ_FAULT_SHIFT] = "shift count out of range",
    [CJ_FAULT_TITLE_MISS] = "CAJETA_PANIC_TITLE_MISS: a title is required, but this is a borrow",
    [CJ_FAULT_MISSING_RETURN] = "the method ended without returning a value",
    [CJ_FAULT_DESTRUCTOR_THREW] = "a destructor threw an exception",
    [CJ_FAULT_ABSTRACT_CALL] = "call of a method that the object's class does not implement",
};

void cj_fault_message(const char *message, const cj_site *site) {
  cji_message_begin(STDERR_FILENO);
  cji_say("cajeta: %s\n", message);
  if (site != NULL) {
    cji_say("  ");
    cji_say_site(site);
  }
  cji_say_stack(CJI_ALL_FRAMES);
  cji_message_exit(CJI_FAULT_STATUS);
}

void cj_fault(cj_fault_kind kind, const cj_site *site) {
  cj_fault_message(fault_messages[kind], site);
}

void cj_fault_bounds(int64_t index, int64_t count, const cj_site *site) {
  char message[96];
  snprintf(message, sizeof message, "index %lld is out of bounds for size %lld", (long long)index,
           (long long)count);
  cj_fault_message(message, site);
}

/* For the core library's own checks, which the stack locates. */
void cj_bounds_fail(int64_t index, int64_t count) { cj_fault_bounds(index, count, NULL); }

void cji_out_of_memory(uint64_t size) {
  char message[64];
  snprintf(message, sizeof message, "out of memory for %llu bytes", (unsigned long long)size);
  cj_fault_message(message, NULL);
}

void *cji_calloc(size_t size) {
  void *memory = calloc(1, size);
  if (memory == NULL) cji_out_of_memory(size);
  return memory;
}

void *cji_realloc(void *memory, size_t size) {
  memory = realloc(memory, size);
  if (memory == NULL) cji_out_of_memory(size);
  return memory;
}

static void say_exception(cj_ref exception) {
  if (exception & CJ_THROWN_INTEGER) {
    cji_say("integer %lld", (long long)((int64_t)exception >> 3));
  } else if (cj_is_stale(exception)) {
    cji_say("exception, which was already dropped");
  } else {
    cji_say("%s", cji_type(cj_header_of(exception)->type)->name);
    cj_ref message = *(cj_ref *)((char *)cj_address_of(exception) + cj_program.message_offset);
    if (message == 0) return;
    const cj_string *text = cj_address_of(message);
    if (cj_is_stale(message)) {
      cji_say(", whose message was already dropped");
    } else if (text->length > 0) {
      cji_say(": %.*s", text->length, text->bytes);
    }
  }
}

bool cji_report_uncaught(const char *where) {
  cj_ref exception = cj_local.exception;
  cj_local.exception = 0;
  cji_message_begin(STDERR_FILENO);
  cji_say("cajeta: %suncaught ", where);
  say_exception(exception);
  cji_say("\n");
  if (cj_local.thrown_at != NULL) {
    cji_say("  thrown ");
    cji_say_site(cj_local.thrown_at);
  }
  cji_message_end();
  if (exception & CJ_THROWN_INTEGER || cj_is_stale(exception)) return false;
  bool unrecoverable = cji_type(cj_header_of(exception)->type)->flags & CJ_TYPE_UNRECOVERABLE;
  cji_drop_if_titled(exception, 0);
  return unrecoverable;
}
