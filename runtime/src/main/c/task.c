/* Tasks, groups and cancellation. One lock guards all their state; no user code runs under it.
 *
 * Cancellation is a request. It wakes a task that is blocked in the core library, which then
 * throws, and it passes on to the tasks that a cancelled task is waiting for. An exception cancels
 * the tasks and groups that it drops on its way. */
#include "internal.h"

typedef struct task task;

typedef struct {
  task *running;
  task *first_failed;
  task *last_failed;
  cji_condvar emptied;
  cj_mark opened;
} task_group;

struct task {
  cji_job job;
  void (*run)(void *frame);
  uint32_t flags;
  cj_mark spawned;
  cj_ref inherited_binding;
  int holders; /* of the handle, the worker and the group's list of failures */
  bool done;
  bool was_cancelled;
  bool cancel_pending;
  cj_ref failure;
  cj_ref spare_failure; /* a copy for later awaits, as the first one takes the title */
  bool failure_taken;
  const cj_site *thrown_at;
  const cj_site *called_at;
  task_group *group;
  task *previous;
  task *next; /* among the group's running tasks, then among its failed ones */
  cji_condvar finished;
  /* What it is blocked on. */
  cji_condvar *awaited_condvar;
  task *awaited_task;
  task_group *awaited_group;
  _Alignas(16) char frame[];
};

static cji_lock tasks_lock;
static _Atomic bool has_lost_failure;
static _Thread_local task *current_task;
static _Thread_local cj_ref innermost_binding; /* of FiberLocal; a borrow */

cj_ref cj_task_binding(void) { return innermost_binding; }

void cj_task_bind(const void *binding) { innermost_binding = cji_borrow_of(binding); }

bool cji_has_lost_failure(void) { return atomic_load(&has_lost_failure); }

static task *task_of(const void *handle) { return *(task *const *)handle; }

static void cancel_group(task_group *group);

static void cancel_task(task *target) {
  if (target->done || target->cancel_pending) return;
  target->was_cancelled = target->cancel_pending = true;
  if (target->awaited_condvar != NULL) cji_notify_all(target->awaited_condvar);
  if (target->awaited_task != NULL) cancel_task(target->awaited_task);
  if (target->awaited_group != NULL) cancel_group(target->awaited_group);
}

static void cancel_group(task_group *group) {
  for (task *each = group->running; each != NULL; each = each->next) cancel_task(each);
}

/* One that follows from a cancellation, or that another failure has overtaken, is no loss. */
static bool loses_failure(const task *ended) {
  if (ended->failure == 0 || ended->failure_taken) return false;
  return cji_is_unrecoverable(ended->failure) ||
         (ended->group == NULL && !ended->was_cancelled && !cj_local.unwinding);
}

static void let_go(task *held, cj_mark mark) {
  cji_acquire(&tasks_lock);
  bool is_last = --held->holders == 0;
  cji_release(&tasks_lock);
  if (!is_last) return;
  if (loses_failure(held)) {
    atomic_store(&has_lost_failure, true);
    cj_local.called_at = held->called_at;
    cji_report_uncaught(held->failure, held->thrown_at, "a task that nobody awaited");
  }
  if (held->spare_failure != 0) cji_discard_copy(held->spare_failure, mark);
  cji_drop_if_titled(held->failure, mark);
  held->spare_failure = 0;
  held->failure &= ~CJ_TITLE;
  cji_free_held(held);
}

static void drop_result(task *finished, cj_mark mark) {
  if (finished->flags & CJ_SPAWN_REFERENCE_RESULT && finished->failure == 0) {
    cj_ref *result = (cj_ref *)finished->frame;
    cji_drop_if_titled(*result, mark);
    *result &= ~CJ_TITLE;
  }
}

static void join_group_list(task *member, task_group *group) {
  member->group = group;
  member->next = group->running;
  if (group->running != NULL) group->running->previous = member;
  group->running = member;
  for (task *failed = group->first_failed; failed != NULL; failed = failed->next) {
    if (!failed->failure_taken && !failed->was_cancelled) {
      cancel_task(member);
      break;
    }
  }
}

static void leave_group_list(task *member) {
  task_group *group = member->group;
  *(member->previous != NULL ? &member->previous->next : &group->running) = member->next;
  if (member->next != NULL) member->next->previous = member->previous;
  if (member->failure != 0) {
    member->holders++;
    member->next = NULL;
    *(group->first_failed == NULL ? &group->first_failed : &group->last_failed->next) = member;
    group->last_failed = member;
    if (!member->was_cancelled) cancel_group(group);
  }
  if (group->running == NULL) cji_notify_all(&group->emptied);
}

static void run_task(cji_job *job) {
  task *self = (task *)job;
  current_task = self;
  innermost_binding = self->inherited_binding;
  cj_local.thrown_at = NULL;
  cj_local.caller = self->spawned;
  self->run(self->frame);
  self->failure = cj_local.exception;
  self->thrown_at = cj_local.thrown_at;
  self->called_at = cj_local.called_at;
  cj_local.exception = cj_local.unwinding = 0;
  bool has_handle = self->flags & CJ_SPAWN_HANDLE;
  if (!has_handle) drop_result(self, self->spawned);
  if (self->failure != 0 && !has_handle && self->group == NULL) {
    cji_report_uncaught(self->failure, self->thrown_at, "a detached task");
    cji_drop_if_titled(self->failure, self->spawned);
    self->failure = 0;
  }
  if (has_handle && self->failure & CJ_TITLE) {
    self->spare_failure = cji_copy_exception(self->failure);
  }
  current_task = NULL;
  cji_heap_share();
  cji_offer_worker();

  /* From here on it touches no object, so whoever sees it finished may inspect the heap. */
  cji_acquire(&tasks_lock);
  self->done = true;
  if (self->group != NULL) leave_group_list(self);
  cji_notify_all(&self->finished);
  bool is_last = --self->holders == 0;
  atomic_fetch_sub_explicit(&cji_unfinished_tasks, 1, memory_order_release);
  cji_release(&tasks_lock);
  if (is_last) free(self);
}

cj_ref cj_spawn(void (*run)(void *frame), const void *frame, uint64_t frame_size, cj_ref group,
                uint32_t flags, cj_mark mark) {
  task *started = cji_calloc(sizeof *started + frame_size + sizeof(cj_ref));
  started->job.run = run_task;
  started->run = run;
  started->flags = flags;
  started->spawned = mark;
  started->holders = 1;
  if (group != 0 || flags & CJ_SPAWN_HANDLE) started->inherited_binding = innermost_binding;
  if (frame_size > 0) memcpy(started->frame, frame, frame_size);
  cj_ref handle = 0;
  if (flags & CJ_SPAWN_HANDLE) {
    started->holders++;
    handle = cj_alloc(sizeof started, CJ_TASK, mark);
    *(task **)cj_address_of(handle) = started;
  }
  atomic_fetch_add_explicit(&cji_unfinished_tasks, 1, memory_order_relaxed);
  if (group != 0) {
    cji_acquire(&tasks_lock);
    join_group_list(started, cj_address_of(group));
    cji_release(&tasks_lock);
  }
  cji_heap_poll();
  cji_start_job(&started->job);
  return handle;
}

static bool join_task(task *awaited, int64_t deadline) {
  task *self = current_task;
  cji_heap_poll();
  cji_acquire(&tasks_lock);
  if (self != NULL) self->awaited_task = awaited;
  if (self != NULL && self->cancel_pending) cancel_task(awaited);
  while (!awaited->done && (deadline == CJI_FOREVER || cj_current_time_nanos() < deadline)) {
    cji_wait(&awaited->finished, &tasks_lock, deadline);
  }
  if (self != NULL) self->awaited_task = NULL;
  bool done = awaited->done;
  cji_release(&tasks_lock);
  return done;
}

static void throw_failure(task *failed) {
  cji_acquire(&tasks_lock);
  cj_ref failure = failed->failure;
  failed->failure &= ~CJ_TITLE;
  failed->failure_taken = true;
  cji_release(&tasks_lock);
  bool is_spent = !(failure & CJ_TITLE) && failed->spare_failure != 0;
  cj_local.exception = is_spent ? cji_copy_exception(failed->spare_failure) : failure;
  cj_local.thrown_at = failed->thrown_at;
  cj_local.called_at = failed->called_at;
  cj_local.unwinding = true;
}

void *cj_await(cj_ref handle) {
  task *awaited = task_of(cj_address_of(handle));
  join_task(awaited, CJI_FOREVER);
  if (awaited->failure != 0) throw_failure(awaited);
  return awaited->frame;
}

void cji_task_drop(cj_ref handle, cj_mark mark) {
  task *dropped = task_of(cj_address_of(handle));
  if (cj_local.unwinding) {
    cji_acquire(&tasks_lock);
    cancel_task(dropped);
    cji_release(&tasks_lock);
  }
  join_task(dropped, CJI_FOREVER);
  drop_result(dropped, mark);
  let_go(dropped, mark);
  cj_free(handle, sizeof dropped, mark);
}

cj_ref cj_group_new(cj_mark mark) {
  cj_ref group = cj_alloc(sizeof(task_group), CJ_GROUP, mark);
  ((task_group *)cj_address_of(group))->opened = mark;
  return group;
}

/* Returns the failed tasks, which the caller now holds. */
static task *join_group(task_group *group) {
  task *self = current_task;
  cji_heap_poll();
  cji_acquire(&tasks_lock);
  if (self != NULL) self->awaited_group = group;
  if (cj_local.unwinding || (self != NULL && self->cancel_pending)) cancel_group(group);
  while (group->running != NULL) cji_wait(&group->emptied, &tasks_lock, CJI_FOREVER);
  if (self != NULL) self->awaited_group = NULL;
  task *failed = group->first_failed;
  group->first_failed = NULL;
  cji_release(&tasks_lock);
  return failed;
}

static void finish_group(cj_ref group, bool rethrows, cj_mark mark) {
  for (task *failed = join_group(cj_address_of(group)), *next; failed != NULL; failed = next) {
    next = failed->next;
    if (rethrows && !failed->failure_taken) {
      throw_failure(failed);
      rethrows = false;
    }
    let_go(failed, mark);
  }
}

void cj_group_await(cj_ref group) {
  finish_group(group, true, ((task_group *)cj_address_of(group))->opened);
}

void cji_group_drop(cj_ref group, cj_mark mark) {
  finish_group(group, false, mark);
  cj_free(group, sizeof(task_group), mark);
}

/* ---- Natives of the core library. Deadlines are on the clock of cj_current_time_nanos. ---- */

bool cj_task_wait_until(const void *handle, int64_t deadline) {
  return join_task(task_of(handle), deadline);
}

void cj_task_abandon(const void *handle) {
  task *abandoned = task_of(handle);
  cji_acquire(&tasks_lock);
  abandoned->failure_taken = true;
  cancel_task(abandoned);
  cji_release(&tasks_lock);
  join_task(abandoned, CJI_FOREVER);
}

/* As cj_condvar_wait, but returns false, and uses up the request, if the task is cancelled. */
bool cj_wait_unless_cancelled(void *condvar, void *lock, int64_t deadline) {
  task *self = current_task;
  cji_heap_poll();
  uint32_t ticket = cji_prepare_wait(condvar);
  if (self == NULL) {
    cji_finish_wait(condvar, ticket, lock, deadline);
    return true;
  }
  cji_acquire(&tasks_lock);
  bool cancelled = self->cancel_pending;
  self->cancel_pending = false;
  self->awaited_condvar = cancelled ? NULL : condvar;
  cji_release(&tasks_lock);
  if (cancelled) return false;
  /* A cancellation ends this as an early wake-up. The caller's next wait then finds it, unless
   * what it waited for has come about. */
  cji_finish_wait(condvar, ticket, lock, deadline);
  cji_acquire(&tasks_lock);
  self->awaited_condvar = NULL;
  cji_release(&tasks_lock);
  return true;
}

bool cj_sleep_unless_cancelled(int64_t deadline) {
  cji_lock lock = {0};
  cji_condvar never = {0};
  cji_acquire(&lock);
  while (cj_current_time_nanos() < deadline) {
    if (!cj_wait_unless_cancelled(&never, &lock, deadline)) return false;
  }
  return true;
}
