/* The natives of MappedFile, which keeps offsets within the mapping. */
#include <cajeta.h>
#include <string.h>
#include <sys/mman.h>

/* 0 on failure. */
int64_t cj_mapping_open(int32_t descriptor, int64_t length) {
  void *base = mmap(NULL, (size_t)length, PROT_READ, MAP_PRIVATE, descriptor, 0);
  return base == MAP_FAILED ? 0 : (int64_t)(intptr_t)base;
}

void cj_mapping_close(int64_t base, int64_t length) {
  munmap((void *)(intptr_t)base, (size_t)length);
}

int8_t cj_mapping_byte(int64_t address) { return *(const int8_t *)(intptr_t)address; }

int64_t cj_mapping_copy(int64_t source, int64_t target, int64_t length) {
  memcpy((void *)(intptr_t)target, (const void *)(intptr_t)source, (size_t)length);
  return length;
}

int64_t cj_mapping_read(int64_t source, cj_array *target, int64_t offset, int64_t length) {
  if (target == NULL || offset < 0 || length > target->count - offset) return -1;
  return cj_mapping_copy(source, (int64_t)(intptr_t)(target->data + offset), length);
}
