/* What every part may ask about threads. */
#include "internal.h"

#include <pthread.h>

#ifdef CJ_SANITIZE
cj_batch cji_no_batches[CJ_CACHE_ENTRIES];
_Thread_local cj_thread cj_local = {.batches = cji_no_batches};
#else
_Thread_local cj_thread cj_local;
#endif

_Thread_local cji_range cji_own_stack;
_Atomic int64_t cji_unfinished_tasks;

void cji_find_own_stack(const void *outermost_frame) {
  pthread_attr_t attributes;
  if (pthread_getattr_np(pthread_self(), &attributes) != 0) return;
  void *lowest;
  size_t size;
  if (pthread_attr_getstack(&attributes, &lowest, &size) == 0) {
    cji_own_stack = (cji_range){(uintptr_t)lowest, (uintptr_t)outermost_frame};
  }
  pthread_attr_destroy(&attributes);
}
