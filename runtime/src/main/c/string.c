/* How Strings hold their bytes. Up to CJ_COPY_LIMIT they lie in the object. Longer ones lie in a
 * counted buffer, on which each String has a stake; the last stake frees it. */
#include "internal.h"

/* An `inline_size` that marks a window in a frame, which has no stake. */
enum { FRAME_WINDOW = -1 };

/* A bit of `inline_size`: this copy is officially a window on another String's bytes. */
enum { COPIED_WINDOW = 1 };

/* The official library copies a text shorter than this. It frees such an array at once. */
enum { ADOPTION_MINIMUM = 13 };

/* A `buffer` that stands for the bytes of a literal, which need no count. */
#define STATIC_BUFFER ((cj_ref)2)

typedef struct {
  _Atomic int64_t stakes;
  uint32_t size;
  _Atomic bool is_shared; /* it has had a second stake */
  cj_ref adopted; /* the array that holds the bytes, or 0 if they follow; in a view, its lender,
                     lent */
  char bytes[];
} string_buffer;

CJ_INLINE cj_ref alloc_string_block(uint64_t size, cj_mark mark) {
  cji_count_bytes(size);
#ifndef CJ_ADDRESS
  if (size <= CJ_SMALL_LIMIT) return cj_alloc_small(size, CJ_STRING, mark);
#endif
  return cji_alloc_raw(size, CJ_STRING, mark);
}

CJ_INLINE void free_string_block(cj_ref ref, uint64_t size, cj_mark mark) {
#ifndef CJ_ADDRESS
  if (size <= CJ_SMALL_LIMIT) {
    cj_free_small(ref, size, CJ_STRING, mark);
    return;
  }
#endif
  cj_free(ref, size, mark);
}

static cj_ref new_buffer(uint64_t length, cj_ref adopted, cj_mark mark) {
  uint64_t size = sizeof(string_buffer) + length;
  cji_count_bytes(size);
  /* A view's lender, whatever was proved of the String. */
  cj_ref ref = cji_alloc_raw(size, CJ_STRING_BUFFER, mark & ~CJ_UNTRACKED);
  string_buffer *buffer = cj_address_of(ref);
  atomic_init(&buffer->stakes, 1);
  buffer->size = (uint32_t)size;
  atomic_init(&buffer->is_shared, false);
  buffer->adopted = adopted;
  return ref;
}

static char *bytes_of_buffer(cj_ref buffer) {
  return ((string_buffer *)cj_address_of(buffer))->bytes;
}

static _Atomic int64_t shared_buffers;

void cj_count_shared(int64_t change) { atomic_fetch_add(&shared_buffers, change); }

int64_t cj_shared_population(void) { return atomic_load(&shared_buffers); }

static void add_stake(cj_ref ref) {
  if (!(ref & CJ_TITLE)) return;
  string_buffer *buffer = cj_address_of(ref);
  atomic_fetch_add_explicit(&buffer->stakes, 1, memory_order_relaxed);
  if (!buffer->is_shared && !atomic_exchange(&buffer->is_shared, true)) cj_count_shared(1);
}

static void remove_stake(cj_ref ref, cj_mark mark) {
  if (!(ref & CJ_TITLE)) return;
  string_buffer *buffer = cj_address_of(ref);
  /* Nobody can add to the only stake while its String is being dropped. */
  bool is_only = atomic_load_explicit(&buffer->stakes, memory_order_acquire) == 1;
  if (!is_only && atomic_fetch_sub_explicit(&buffer->stakes, 1, memory_order_acq_rel) != 1) return;
  if (buffer->is_shared) cj_count_shared(-1);
  cji_drop_if_titled(buffer->adopted, mark);
  cj_free(ref, buffer->size, mark);
}

static cj_ref string_on_buffer(const char *bytes, int32_t length, cj_ref buffer, cj_mark mark) {
  cj_ref ref = alloc_string_block(sizeof(cj_string), mark);
  *(cj_string *)cj_address_of(ref) = (cj_string){length, 0, bytes, buffer};
  return ref;
}

cj_ref cji_string_new(uint64_t length, char **bytes, cj_mark mark) {
  if (length > CJ_COPY_LIMIT) {
    if (length > INT32_MAX) cj_fault_message("a String cannot hold 2 GiB or more", NULL);
    cj_ref buffer = new_buffer(length, 0, mark);
    *bytes = bytes_of_buffer(buffer);
    return string_on_buffer(*bytes, (int32_t)length, buffer, mark);
  }
  uint64_t inline_size = length == 0 ? 8 : (length + 7) & ~7ull;
  cj_ref ref = alloc_string_block(offsetof(cj_string, buffer) + inline_size, mark);
  cj_string *string = cj_address_of(ref);
  string->length = (int32_t)length;
  string->inline_size = (int32_t)inline_size;
  string->bytes = *bytes = (char *)string + offsetof(cj_string, buffer);
  return ref;
}

cj_ref cji_string_of(const char *bytes, size_t length, cj_mark mark) {
  char *copy;
  cj_ref ref = cji_string_new(length, &copy, mark);
  cji_copy_bytes(copy, bytes, length);
  return ref;
}

cj_ref cji_string_of_c(const char *text) {
  return text == NULL ? 0 : cji_string_of(text, strlen(text), cji_caller());
}

char *cji_c_string(const cj_string *string) {
  if (string == NULL) return NULL;
  cji_check_view(string);
  size_t length = (size_t)string->length;
  if (length == 0) return cji_calloc(1);
  if (memchr(string->bytes, 0, length) != NULL) return NULL;
  return memcpy(cji_calloc(length + 1), string->bytes, length);
}

static cj_ref buffer_of(const cj_string *string) {
  return string->inline_size > 0 || string->buffer == 0 ? STATIC_BUFFER : string->buffer;
}

__attribute__((flatten)) cj_ref cji_string_part(const cj_string *source, int32_t begin,
                                                int32_t length, cj_mark mark) {
  cji_check_view(source);
  if (length == 0) return cji_string_of("", 0, mark);
  if (length <= CJ_COPY_LIMIT) return cji_string_of(source->bytes + begin, (size_t)length, mark);
  cj_ref buffer = buffer_of(source);
  if (cji_keeps_dropped() && buffer & CJ_TITLE && cj_is_stale(buffer)) {
    return cji_string_of(source->bytes + begin, (size_t)length, mark);
  }
  add_stake(buffer);
  return string_on_buffer(source->bytes + begin, length, buffer, mark);
}

cj_ref cj_string_resolve(cj_ref ref, cj_mark mark) {
  if (ref == 0) return 0;
  const cj_string *string = cj_address_of(ref);
  bool is_literal = string->inline_size == 0 && string->buffer == 0 && string->bytes != NULL;
  return is_literal ? ref & ~CJ_TITLE : cji_string_part(string, 0, string->length, mark);
}

void cj_string_drop(cj_ref ref, cj_mark mark) {
  const cj_string *string = cj_address_of(ref);
  if (string->inline_size > 0) {
    free_string_block(
        ref, offsetof(cj_string, buffer) + (uint64_t)(string->inline_size & ~COPIED_WINDOW), mark);
    return;
  }
  remove_stake(string->buffer, mark);
  free_string_block(ref, sizeof(cj_string), mark);
}

/* Returns the length of what is left. */
static int32_t clamp_range(const cj_string *source, int32_t *begin, int32_t end) {
  if (*begin < 0) *begin = 0;
  if (end > source->length) end = source->length;
  return *begin < end ? end - *begin : 0;
}

cj_ref cj_string_window(void *frame, cj_ref source_ref, int32_t begin, int32_t end) {
  const cj_string *source = cj_address_of(source_ref);
  cji_check_view(source);
  int32_t length = clamp_range(source, &begin, end);
  cj_header *header = frame;
  *header = (cj_header){.type = CJ_STRING};
  const char *bytes = length == 0 ? NULL : source->bytes + begin;
  cj_string *window = (cj_string *)(header + 1);
  cj_ref buffer = buffer_of(source);
  /* A short substring is a copy, and an adopted array can still be written. */
  if (length > 0 && length <= CJ_COPY_LIMIT && buffer & CJ_TITLE &&
      ((string_buffer *)cj_address_of(buffer))->adopted != 0) {
    bytes = memcpy(window + 1, bytes, (size_t)length);
    buffer = STATIC_BUFFER;
  }
  *window = (cj_string){length, FRAME_WINDOW, bytes, buffer};
  return cji_ref_of(header);
}

cj_ref cj_string_substring(const cj_string *self, int32_t begin, int32_t end, cj_mark mark) {
  int32_t length = clamp_range(self, &begin, end);
  cj_ref part = cji_string_part(self, begin, length, mark);
#ifdef CJ_SANITIZE
  cj_string *copy = cj_address_of(part);
  if (copy->inline_size > 0) copy->inline_size |= COPIED_WINDOW;
#endif
  return part;
}

static cj_ref adopted_by(const cj_string *string) {
  cj_ref buffer = buffer_of(string);
  return buffer & CJ_TITLE ? ((const string_buffer *)cj_address_of(buffer))->adopted : 0;
}

#ifdef CJ_SANITIZE
/* What officially holds the String's bytes; 0 if that lives for good, or is not known. */
static cj_ref lender_of(const cj_string *string) {
  if (string->inline_size == CJI_STRING_VIEW) return adopted_by(string);
  if (string->inline_size > 0)
    return string->inline_size & COPIED_WINDOW ? 0 : cji_borrow_of(string);
  return string->buffer & CJ_TITLE ? string->buffer & ~CJ_TITLE : 0;
}

void cji_check_lender(const cj_string *view) {
  if (cj_is_stale(adopted_by(view))) cj_report_stale(adopted_by(view), CJ_READ, NULL);
}
#endif

/* Officially a window without a stake. Here it is a copy, which is reported if it is read after
 * the window would dangle. */
cj_ref cj_string_view(const cj_string *self, int32_t begin, int32_t end, cj_mark mark) {
#ifdef CJ_SANITIZE
  int32_t length = clamp_range(self, &begin, end);
  if (length >= ADOPTION_MINIMUM && lender_of(self) != 0) {
    cji_check_view(self);
    cj_ref buffer = new_buffer((uint64_t)length, lender_of(self), mark);
    memcpy(bytes_of_buffer(buffer), self->bytes + begin, (size_t)length);
    cj_ref view = string_on_buffer(bytes_of_buffer(buffer), length, buffer, mark);
    ((cj_string *)cj_address_of(view))->inline_size = CJI_STRING_VIEW;
    return view;
  }
#endif
  return cj_string_substring(self, begin, end, mark);
}

/* String.root: lent, and null unless the String took over an array. */
cj_ref cj_adopted_array(const cj_string *self) {
  return adopted_by(self) & CJ_TITLE ? adopted_by(self) & ~CJ_TITLE : 0;
}

int64_t cj_adopted_offset(const cj_string *self) {
  const cj_array *array = cj_address_of(cj_adopted_array(self));
  return array == NULL ? 0 : self->bytes - (const char *)array->data;
}

/* Ends the constructor, which has checked the length and stored its array in the place of `buffer`.
 */
void cj_string_adopt(cj_string *self, int32_t length) {
  cj_ref array_ref = self->buffer;
  const cj_array *array = cj_address_of(array_ref);
  cj_mark mark = cji_caller();
  cji_store(&self->buffer, 0, mark);
  self->length = length;
  if (array_ref & CJ_TITLE && length >= ADOPTION_MINIMUM) {
    self->buffer = new_buffer(0, array_ref, mark);
    self->bytes = (const char *)array->data;
    return;
  }
  self->buffer = new_buffer((uint64_t)length, 0, mark);
  self->bytes = memcpy(bytes_of_buffer(self->buffer), array->data, (size_t)length);
  cji_drop_if_titled(array_ref, mark);
}
