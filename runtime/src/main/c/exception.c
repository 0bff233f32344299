/* What the runtime knows of exceptions: where they were thrown, and how to show and copy them. */
#include "internal.h"

#include <unistd.h>

/* A copy borrows what lies deeper, such as the far end of a long chain of causes. */
enum { COPIED_DEPTH = 64 };

enum { UNWOUND_THROWS = 1000 };

/* NULL for a thrown integer, and for an object that is gone. */
static const cj_type *type_of_thrown(cj_ref thrown) {
  if (thrown & CJ_THROWN_INTEGER || cj_is_stale(thrown)) return NULL;
  return cji_type(cj_header_of(thrown)->type);
}

static cj_throwable *throwable_of(cj_ref thrown) {
  const cj_type *type = type_of_thrown(thrown);
  if (type == NULL || !(type->flags & CJ_TYPE_THROWABLE)) return NULL;
  return (cj_throwable *)((char *)cj_address_of(thrown) + type->throwable_offset);
}

/* Unwinding costs a hundred times what a throw does, so a place that throws often stops it. */
static bool saves_trace(const cj_site *site) {
  static _Atomic uint16_t throws[4096];
  if (!(cj_program.flags & CJ_PROGRAM_HAS_STACKS)) return false;
  if (cj_program.flags & CJ_PROGRAM_HAS_FRAME_POINTERS) return true;
  _Atomic uint16_t *count = &throws[(uintptr_t)site / sizeof *site % (sizeof throws / 2)];
  return *count < UNWOUND_THROWS && ++*count > 0;
}

void cj_note_throw(cj_ref exception, const cj_site *site) {
  cj_local.thrown_at = site;
  cj_local.called_at = NULL;
  cj_local.unwinding = true;
  cj_throwable *throwable = throwable_of(exception);
  if (throwable == NULL) return;
  throwable->thrown_at = site;
  throwable->trace = saves_trace(site) ? cji_save_trace(CJI_STACK_DEPTH, false) : 0;
}

void cj_note_missing(const char *reason, const cj_site *site) {
  if (!cji_is_first_report((uintptr_t)site, (uintptr_t)reason)) return;
  cji_message_begin(STDERR_FILENO);
  cji_record_begin("missing", "missing");
  cji_record_string("message", reason);
  cji_record_place("at", site);
  cji_message_end();
}

bool cji_is_unrecoverable(cj_ref exception) {
  const cj_type *type = type_of_thrown(exception);
  return type != NULL && type->flags & CJ_TYPE_UNRECOVERABLE;
}

static void say_message(cj_ref message) {
  if (message == 0) return;
  const cj_string *text = cj_address_of(message);
  if (cj_is_stale(message)) {
    cji_say(", whose message was already dropped");
  } else if (text->length > 0) {
    cji_say(": %.*s", text->length, text->bytes);
    cji_record_bytes("message", text->bytes, (size_t)text->length);
  }
}

static void say_exception(cj_ref exception) {
  const cj_type *type = type_of_thrown(exception);
  if (exception & CJ_THROWN_INTEGER) {
    char digits[24];
    cji_text value = {digits, 0, sizeof digits};
    cji_format(&value, "%lld", (long long)((int64_t)exception >> 3));
    cji_say("integer %.*s", (int)value.length, digits);
    cji_record_string("type", "integer");
    cji_record_bytes("message", digits, value.length);
  } else if (type == NULL) {
    cji_say("exception, which was already dropped");
  } else {
    cji_say("%s", type->name);
    cji_record_string("type", type->name);
    if (type->flags & CJ_TYPE_THROWABLE) say_message(throwable_of(exception)->message);
  }
}

static void say_throw(const cj_site *site, const cj_site *called_at) {
  cji_say("  thrown ");
  cji_say_site(site);
  cji_record_place("at", site);
  if (called_at != NULL && strncmp(cj_file_of(site), "<core>/", 7) == 0) {
    cji_say("  in the call ");
    cji_say_site(called_at);
    cji_record_place("called", called_at);
  }
}

void cji_report_uncaught(cj_ref exception, const cj_site *thrown_at, const char *who) {
  cji_message_begin(STDERR_FILENO);
  cji_record_begin("exception", who == NULL ? "uncaught" : "uncaught-in-task");
  cji_say("cajeta: ");
  if (who != NULL) cji_say("%s ended with an ", who);
  cji_say("uncaught ");
  say_exception(exception);
  cji_say("\n");
  /* A `finally` or a destructor may have thrown and caught another since. */
  const cj_throwable *throwable = throwable_of(exception);
  const cj_site *site = throwable != NULL ? throwable->thrown_at : thrown_at;
  if (site != NULL) say_throw(site, site == thrown_at ? cj_local.called_at : NULL);
  if (throwable != NULL && throwable->trace != 0) {
    cji_say_calls(cji_calls_of((uint32_t)throwable->trace), CJI_STACK_DEPTH, "stack", "stack");
  }
  cji_message_end();
  if (cji_is_unrecoverable(exception)) abort();
}

/* ---- Copies, for a task that is awaited again ---- */

static bool has_destructor(const cj_type *type) {
  for (uint32_t i = 0; i < type->step_count; i++) {
    if (type->steps[i].destructor != NULL) return true;
  }
  return false;
}

static cj_mark allocation_mark(cj_ref ref) {
#ifdef CJ_SANITIZE
  return (cj_mark)cji_allocation_of(cj_header_of(ref))->mark;
#else
  (void)ref;
  return 0;
#endif
}

static cj_ref copy_object(cj_ref ref, int depth);

/* The registry is not told of the borrows: a spare copy that is never thrown is no fault. */
static void copy_part(cj_ref *slot, int depth) {
  if (!(*slot & CJ_TITLE)) return;
  uint16_t type = cj_header_of(*slot)->type;
  bool is_copied = depth < COPIED_DEPTH && type != CJ_TASK && !has_destructor(cji_type(type));
  *slot = is_copied ? copy_object(*slot, depth + 1) : *slot & ~CJ_TITLE;
}

static cj_ref copy_object(cj_ref ref, int depth) {
  uint16_t index = cj_header_of(ref)->type;
  if (index == CJ_STRING) return cj_string_resolve(ref, allocation_mark(ref));
  const cj_type *type = cji_type(index);
  uint64_t size = cji_size_of(type, cj_address_of(ref));
  cj_ref copy = cji_alloc_raw(size, index, allocation_mark(ref));
  char *bytes = memcpy(cj_address_of(copy), cj_address_of(ref), size);
  for (uint64_t i = 0; i < cji_step_count(type, bytes); i++) {
    cj_ref *slot = cji_step_slot(type, bytes, i);
    if (slot != NULL) copy_part(slot, depth);
  }
  return copy;
}

cj_ref cji_copy_exception(cj_ref exception) {
  return throwable_of(exception) == NULL ? 0 : copy_object(exception, 0);
}

void cji_discard_copy(cj_ref copy, cj_mark mark) {
  const cj_type *type = type_of_thrown(copy);
  for (uint32_t i = 0; i < type->step_count; i++) {
    const cj_step *step = &type->steps[i];
    if (step->destructor != NULL) continue;
    cji_drop_if_titled(*(cj_ref *)((char *)cj_address_of(copy) + step->offset), mark);
  }
  cj_free(copy, type->size, mark);
}

/* ---- The natives of Throwable ---- */

cj_ref cj_throwable_code(const void *self) {
  const cj_type *type = type_of_thrown(cji_borrow_of(self));
  return cji_string_of_c(type->code != NULL ? type->code : type->name);
}

typedef struct {
  int32_t skipped;
  cj_ref found;
} frame_search;

static bool describe_frame(void *context, const char *function, const char *file, int line) {
  frame_search *search = context;
  if (search->skipped-- > 0) return true;
  char *text;
  int length = asprintf(&text, "%d %s\n%s", line, function, file);
  if (length < 0) cji_out_of_memory(strlen(function) + strlen(file));
  search->found = cji_string_of(text, (size_t)length, cji_caller());
  free(text);
  return false;
}

/* "LINE FUNCTION", a line feed and the file; null past the last frame. */
cj_ref cj_throwable_frame(const void *self, int32_t index) {
  uint32_t trace = (uint32_t)throwable_of(cji_borrow_of(self))->trace;
  frame_search search = {index, 0};
  if (trace != 0) cji_each_frame(cji_calls_of(trace), describe_frame, &search);
  return search.found;
}
