/* Locks and condition variables on futexes. Any thread may release a lock, as a guard can move. */
#include "internal.h"

#include <limits.h>
#include <linux/futex.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

enum { LOCK_FREE, LOCK_HELD, LOCK_CONTENDED };

/* A lock is mostly held for a few instructions, and sleeping costs microseconds. */
enum { LOCK_SPINS = 200 };

/* GCC takes it that neither atomics nor system calls touch a static whose address is never taken,
 * and would keep one in a register across a call of these functions. */
CJ_INLINE void compiler_barrier(void) { __asm__ volatile("" ::: "memory"); }

static void futex_wait(_Atomic uint32_t *word, uint32_t expected, int64_t deadline) {
  if (deadline < 0) return;
  struct timespec until = {deadline / 1000000000, deadline % 1000000000};
  syscall(SYS_futex, word, FUTEX_WAIT_BITSET_PRIVATE, expected,
          deadline == CJI_FOREVER ? NULL : &until, NULL, FUTEX_BITSET_MATCH_ANY);
}

static void futex_wake(_Atomic uint32_t *word, int count) {
  syscall(SYS_futex, word, FUTEX_WAKE_PRIVATE, count, NULL, NULL, 0);
}

bool cji_try_acquire(cji_lock *lock) {
  uint32_t expected = LOCK_FREE;
  return atomic_compare_exchange_strong_explicit(&lock->state, &expected, LOCK_HELD,
                                                 memory_order_acquire, memory_order_relaxed);
}

void cji_acquire(cji_lock *lock) {
  compiler_barrier();
  for (int spin = 0; spin < LOCK_SPINS; spin++) {
    bool looks_free = atomic_load_explicit(&lock->state, memory_order_relaxed) == LOCK_FREE;
    if (looks_free && cji_try_acquire(lock)) return;
  }
  while (atomic_exchange_explicit(&lock->state, LOCK_CONTENDED, memory_order_acquire)) {
    futex_wait(&lock->state, LOCK_CONTENDED, CJI_FOREVER);
  }
}

void cji_release(cji_lock *lock) {
  compiler_barrier();
  if (atomic_exchange_explicit(&lock->state, LOCK_FREE, memory_order_release) == LOCK_CONTENDED) {
    futex_wake(&lock->state, 1);
  }
}

uint32_t cji_prepare_wait(cji_condvar *condvar) {
  uint32_t ticket = atomic_load_explicit(&condvar->sequence, memory_order_seq_cst);
  atomic_fetch_add_explicit(&condvar->waiters, 1, memory_order_seq_cst);
  return ticket;
}

void cji_finish_wait(cji_condvar *condvar, uint32_t ticket, cji_lock *lock, int64_t deadline) {
  cji_release(lock);
  futex_wait(&condvar->sequence, ticket, deadline);
  cji_acquire(lock);
}

void cji_wait(cji_condvar *condvar, cji_lock *lock, int64_t deadline) {
  cji_finish_wait(condvar, cji_prepare_wait(condvar), lock, deadline);
}

/* The count of waiters is reset here, not by those that wake, so a run of notifications makes one
 * system call. A waiter that timed out leaves it too high, which costs one needless call. */
void cji_notify_all(cji_condvar *condvar) {
  if (atomic_load_explicit(&condvar->waiters, memory_order_seq_cst) == 0) return;
  atomic_store_explicit(&condvar->waiters, 0, memory_order_seq_cst);
  atomic_fetch_add_explicit(&condvar->sequence, 1, memory_order_seq_cst);
  futex_wake(&condvar->sequence, INT_MAX);
}

void cji_notify_one(cji_condvar *condvar) {
  uint32_t waiters = atomic_load_explicit(&condvar->waiters, memory_order_seq_cst);
  do {
    if (waiters == 0) return;
  } while (!atomic_compare_exchange_weak(&condvar->waiters, &waiters, waiters - 1));
  atomic_fetch_add_explicit(&condvar->sequence, 1, memory_order_seq_cst);
  futex_wake(&condvar->sequence, 1);
}
