/* Threads for tasks. Every running task has one, so a task may block freely. Idle threads are kept
 * for good: a new one costs far more than a wake-up, and each holds a part of the quarantine. */
#include "internal.h"

#include <pthread.h>

enum { WORKER_STACK_BYTES = 8 << 20 };

typedef struct worker {
  struct worker *next_idle;
  cji_job *job;
  cji_condvar assigned;
} worker;

static cji_lock workers_lock;
static worker *idle_workers;
static _Thread_local worker this_worker;

void cji_offer_worker(void) {
  cji_acquire(&workers_lock);
  this_worker.job = NULL;
  this_worker.next_idle = idle_workers;
  idle_workers = &this_worker;
  cji_release(&workers_lock);
}

static _Noreturn void *run_worker(void *first_job) {
  cji_find_own_stack(__builtin_frame_address(0));
  cji_guard_thread();
  for (cji_job *job = first_job;;) {
    job->run(job);
    cji_acquire(&workers_lock);
    while (this_worker.job == NULL) cji_wait(&this_worker.assigned, &workers_lock, CJI_FOREVER);
    job = this_worker.job;
    cji_release(&workers_lock);
  }
}

static void start_worker(cji_job *job) {
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, WORKER_STACK_BYTES);
  pthread_attr_setdetachstate(&attributes, PTHREAD_CREATE_DETACHED);
  pthread_t thread;
  if (pthread_create(&thread, &attributes, run_worker, job) != 0) {
    cj_fault_message("too many tasks at once: the system refused another thread", NULL);
  }
  pthread_attr_destroy(&attributes);
}

void cji_start_job(cji_job *job) {
  cji_acquire(&workers_lock);
  worker *idle = idle_workers;
  if (idle != NULL) {
    idle_workers = idle->next_idle;
    idle->job = job;
  }
  cji_release(&workers_lock);
  if (idle != NULL) {
    cji_notify_all(&idle->assigned);
  } else {
    start_worker(job);
  }
}
