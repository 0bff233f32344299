/* The descriptions of types, the runtime's own included. */
#include "internal.h"

static const cj_type own_types[CJ_FIRST_TYPE] = {
    [0] = {.name = "?"},
    [CJ_STRING] = {.name = "String", .flags = CJ_TYPE_LIBRARY},
    [CJ_STRING_BUFFER] = {.name = "String buffer", .flags = CJ_TYPE_LIBRARY},
    [CJ_TASK] = {.name = "Task", .flags = CJ_TYPE_LIBRARY},
    [CJ_GROUP] = {.name = "scope", .flags = CJ_TYPE_LIBRARY},
};

const cj_type *cji_type(uint16_t index) {
  return index < CJ_FIRST_TYPE ? &own_types[index] : &cj_program.types[index];
}

uint64_t cji_size_of(const cj_type *type, const void *object) {
  if (!(type->flags & CJ_TYPE_ARRAY)) return type->size;
  return sizeof(cj_array) + (uint64_t)((const cj_array *)object)->count * type->size;
}
