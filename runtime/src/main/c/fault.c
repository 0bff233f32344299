/* What ends a program in every build: faults and exhausted memory. */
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

void cji_fault_begin(const char *kind, const char *format, ...) {
  char bytes[4096];
  cji_text message = {bytes, 0, sizeof bytes};
  va_list arguments;
  va_start(arguments, format);
  cji_vformat(&message, format, arguments);
  va_end(arguments);
  cji_message_begin(STDERR_FILENO);
  cji_record_begin("fault", kind);
  cji_record_bytes("message", bytes, message.length);
  cji_say("cajeta: %.*s\n", (int)message.length, bytes);
}

static _Noreturn void finish_fault(const cj_site *site) {
  if (site != NULL) {
    cji_say("  ");
    cji_say_site(site);
    cji_record_place("at", site);
  }
  cji_say_stack(CJI_ALL_FRAMES);
  cji_message_exit(CJI_FAULT_STATUS);
}

void cj_fault_message(const char *message, const cj_site *site) {
  cji_fault_begin("fault", "%s", message);
  finish_fault(site);
}

void cj_fault_cast(uint32_t type, const char *wanted, const cj_site *site) {
  cji_fault_begin("fault", "a `%s` is not a `%s`", cji_type((uint16_t)type)->name, wanted);
  finish_fault(site);
}

void cj_fault(cj_fault_kind kind, const cj_site *site) {
  cj_fault_message(fault_messages[kind], site);
}

void cj_fault_bounds(int64_t index, int64_t count, const cj_site *site) {
  cji_fault_begin("fault", "index %lld is out of bounds for size %lld", (long long)index,
                  (long long)count);
  finish_fault(site);
}

/* For the core library's own checks, which the stack locates. */
void cj_bounds_fail(int64_t index, int64_t count) { cj_fault_bounds(index, count, NULL); }

void cji_out_of_memory(uint64_t size) {
  cji_fault_begin("fault", "out of memory for %llu bytes", (unsigned long long)size);
  finish_fault(NULL);
}
