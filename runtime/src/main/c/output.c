/* When standard output is written. What is printed must outlast a kill, which no handler sees, but
 * a system call for each line is slow. So a print is written at once while prints are rare, and in
 * a flood a thread writes the buffer a moment later. */
#include "internal.h"

#include <errno.h>
#include <pthread.h>
#include <time.h>
#include <unistd.h>

/* Each write at once costs one period of credit, which builds up with time. */
enum { WRITE_PERIOD_NANOS = 1000000, MOST_CREDIT_NANOS = 1000000000, FLUSH_DELAY_NANOS = 10000000 };

/* Guarded by the stream's lock. */
static int64_t credit_spent_until;
static bool has_flusher;
static _Atomic bool is_flush_due;

static cji_lock flusher_lock;
static cji_condvar flusher_called;
static bool is_flusher_called;

_Thread_local bool cji_in_signal_handler;

void cji_write_all(int descriptor, const char *bytes, size_t length) {
  for (size_t done = 0; done < length;) {
    ssize_t written = write(descriptor, bytes + done, length - done);
    if (written < 0 && errno != EINTR) return;
    if (written > 0) done += (size_t)written;
  }
}

void cji_flush_output(void) {
  if (!cji_in_signal_handler) {
    fflush(stdout);
    return;
  }
  /* These two fields are part of glibc's ABI, as its putc is a macro. */
  char *start = stdout->_IO_write_base;
  char *end = stdout->_IO_write_ptr;
  stdout->_IO_write_ptr = start;
  if (start < end) cji_write_all(STDOUT_FILENO, start, (size_t)(end - start));
}

static _Noreturn void *run_flusher(void *unused) {
  (void)unused;
  for (;;) {
    cji_acquire(&flusher_lock);
    while (!is_flusher_called) cji_wait(&flusher_called, &flusher_lock, CJI_FOREVER);
    is_flusher_called = false;
    cji_release(&flusher_lock);
    nanosleep(&(struct timespec){.tv_nsec = FLUSH_DELAY_NANOS}, NULL);
    flockfile(stdout);
    fflush_unlocked(stdout);
    is_flush_due = false;
    funlockfile(stdout);
  }
}

static bool spends_credit(void) {
  int64_t now = cj_current_time_nanos();
  if (credit_spent_until < now - MOST_CREDIT_NANOS) credit_spent_until = now - MOST_CREDIT_NANOS;
  if (credit_spent_until + WRITE_PERIOD_NANOS > now) return false;
  credit_spent_until += WRITE_PERIOD_NANOS;
  return true;
}

static bool calls_flusher(void) {
  pthread_t thread;
  if (!has_flusher) {
    if (pthread_create(&thread, NULL, run_flusher, NULL) != 0) return false;
    pthread_detach(thread);
    has_flusher = true;
  }
  cji_acquire(&flusher_lock);
  is_flusher_called = true;
  cji_release(&flusher_lock);
  cji_notify_all(&flusher_called);
  return true;
}

void cji_output_added(void) {
  if (is_flush_due) return;
  is_flush_due = !spends_credit() && calls_flusher();
  if (!is_flush_due) fflush_unlocked(stdout);
}
