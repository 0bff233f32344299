/* What every part may ask about threads. */
#include "internal.h"

#include <pthread.h>

_Thread_local cj_thread cj_local;
_Thread_local cji_range cji_own_stack;
_Atomic int64_t cji_unfinished_tasks;

void cji_find_own_stack(void) {
  pthread_attr_t attributes;
  if (pthread_getattr_np(pthread_self(), &attributes) != 0) return;
  void *lowest;
  size_t size;
  if (pthread_attr_getstack(&attributes, &lowest, &size) == 0) {
    cji_own_stack = (cji_range){(uintptr_t)lowest, (uintptr_t)lowest + size};
  }
  pthread_attr_destroy(&attributes);
}
