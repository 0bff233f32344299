/* The natives of the class Object. */
#include "internal.h"

static const cj_header *header_before(const void *object) { return (const cj_header *)object - 1; }

int64_t cj_object_identity(const void *self) { return (int64_t)((uintptr_t)self >> 3); }

cj_ref cj_object_type_name(const void *self) {
  return cji_string_of_c(cji_type(header_before(self)->type)->name);
}

/* A shallow copy: its fields borrow what those of the original hold. */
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
    cji_store(field, *field & ~CJ_TITLE, cji_caller());
  }
  return ref;
}
