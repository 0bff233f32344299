/* The natives of the class Object. */
#include "internal.h"

static const cj_header *header_before(const void *object) { return (const cj_header *)object - 1; }

int64_t cj_object_identity(const void *self) { return (int64_t)((uintptr_t)self >> 3); }

cj_ref cj_object_type_name(const void *self) {
  return cji_string_of_c(cji_type(header_before(self)->type)->name);
}

/* A stale String stays as it is, so that a read of it through the copy is reported. */
static bool can_be_read(cj_ref string) {
#ifdef CJ_SANITIZE
  return string != 0 && !cj_is_stale(string);
#else
  return string != 0;
#endif
}

/* A shallow copy. It keeps its Strings as `#=` does, and borrows all else. */
cj_ref cj_object_clone(const void *self) {
  uint16_t index = header_before(self)->type;
  if (index < CJ_FIRST_TYPE) cj_fault_message("a Task cannot be cloned", NULL);
  const cj_type *type = cji_type(index);
  uint64_t size = cji_size_of(type, self);
  cj_ref ref = cji_alloc_raw(size, index, cji_caller());
  char *copy = memcpy(cj_address_of(ref), self, size);
  for (uint32_t i = 0; i < type->step_count; i++) {
    if (type->steps[i].destructor != NULL) continue;
    cj_ref *field = (cj_ref *)(copy + type->steps[i].offset);
    cj_ref lent = *field & ~CJ_TITLE;
    bool is_kept = type->steps[i].is_string && can_be_read(lent);
    cji_store(field, is_kept ? cj_string_resolve(lent, cji_caller()) : lent, cji_caller());
  }
  return ref;
}
