/* Memory outside the heap of objects. */
#include "internal.h"

#include <sys/mman.h>
#include <unistd.h>

_Atomic bool cji_counts_bytes;
_Atomic int64_t cji_counted_bytes;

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

void *cji_map(size_t bytes) {
  void *memory = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) cji_out_of_memory(bytes);
  return memory;
}

size_t cji_page_size(void) { return (size_t)sysconf(_SC_PAGESIZE); }
