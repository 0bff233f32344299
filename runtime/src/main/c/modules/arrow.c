/* The Arrow C data interface, for cajeta.nucleo.column. Cajeta holds its structs by address. */
#include <cajeta.h>
#include <stdlib.h>
#include <string.h>

struct ArrowSchema {
  const char *format;
  const char *name;
  const char *metadata;
  int64_t flags;
  int64_t n_children;
  struct ArrowSchema **children;
  struct ArrowSchema *dictionary;
  void (*release)(struct ArrowSchema *);
  void *private_data;
};

struct ArrowArray {
  int64_t length;
  int64_t null_count;
  int64_t offset;
  int64_t n_buffers;
  int64_t n_children;
  const void **buffers;
  struct ArrowArray **children;
  struct ArrowArray *dictionary;
  void (*release)(struct ArrowArray *);
  void *private_data;
};

/* Never freed: a consumer may look at the released marks at any later time. */
struct bundle {
  struct ArrowSchema schema;
  struct ArrowArray array;
  const void *buffers[3];
  char format[2];
};

enum { ARROW_FLAG_NULLABLE = 2 };

static void *at(int64_t address) { return (void *)(intptr_t)address; }

static const struct ArrowArray *array_at(int64_t address) { return at(address); }

static void release_schema(struct ArrowSchema *schema) { schema->release = NULL; }

static void release_array(struct ArrowArray *array) { array->release = NULL; }

/* The buffers stay the column's. Only text has a third. */
int64_t cj_arrow_export(int32_t format, int64_t length, int64_t null_count, int64_t validity,
                        int64_t second, int64_t third) {
  struct bundle *bundle = malloc(sizeof *bundle);
  if (!bundle) abort();
  *bundle = (struct bundle){
      .schema = {.format = bundle->format,
                 .name = "",
                 .flags = validity ? ARROW_FLAG_NULLABLE : 0,
                 .release = release_schema},
      .array = {.length = length,
                .null_count = null_count,
                .n_buffers = format == 'u' ? 3 : 2,
                .buffers = bundle->buffers,
                .release = release_array},
      .buffers = {at(validity), at(second), at(third)},
      .format = {(char)format},
  };
  return (intptr_t)bundle;
}

int64_t cj_arrow_array_of(int64_t bundle) {
  return (intptr_t) & ((struct bundle *)at(bundle))->array;
}

/* The letter of a format that has just one, else 0. */
int32_t cj_arrow_format(int64_t schema) {
  const char *format = ((const struct ArrowSchema *)at(schema))->format;
  return format && strlen(format) == 1 ? format[0] : 0;
}

int64_t cj_arrow_length(int64_t array) { return array_at(array)->length; }

int64_t cj_arrow_null_count(int64_t array) { return array_at(array)->null_count; }

int64_t cj_arrow_offset(int64_t array) { return array_at(array)->offset; }

int64_t cj_arrow_buffer(int64_t array, int64_t index) {
  if (index < 0 || index >= array_at(array)->n_buffers) return 0;
  return (intptr_t)array_at(array)->buffers[index];
}

void cj_arrow_release(int64_t schema_address, int64_t array_address) {
  struct ArrowSchema *schema = at(schema_address);
  struct ArrowArray *array = at(array_address);
  if (array && array->release) array->release(array);
  if (schema && schema->release) schema->release(schema);
}

void cj_arrow_copy(int64_t source, int64_t target, int64_t size) {
  memcpy(at(target), at(source), (size_t)size);
}
