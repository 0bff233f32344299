/* The locks and conditions of the core library. */
#include "internal.h"

void *cj_lock_new(void) { return cji_calloc(sizeof(cji_lock)); }

void cj_lock_acquire(void *lock) { cji_acquire(lock); }

int32_t cj_lock_try_acquire(void *lock) { return cji_try_acquire(lock); }

void cj_lock_release(void *lock) {
  cji_release(lock);
  cji_heap_poll();
}

void cj_lock_destroy(void *lock) { cji_free_held(lock); }

void *cj_condvar_new(void) { return cji_calloc(sizeof(cji_condvar)); }

void cj_condvar_wait(void *condvar, void *lock) {
  cji_heap_poll();
  cji_wait(condvar, lock, CJI_FOREVER);
}

void cj_condvar_notify_all(void *condvar) { cji_notify_all(condvar); }

void cj_condvar_notify_one(void *condvar) { cji_notify_one(condvar); }

void cj_condvar_destroy(void *condvar) { cji_free_held(condvar); }
