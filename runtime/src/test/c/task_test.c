#include "harness.h"

#include <signal.h>

bool cj_sleep_unless_cancelled(int64_t deadline);
bool cj_task_wait_until(const void *handle, int64_t deadline);
void cj_task_abandon(const void *handle);

enum { TASK_WITH_RESULT = CJ_SPAWN_HANDLE | CJ_SPAWN_REFERENCE_RESULT };

static void make_probe(void *frame) { *(cj_ref *)frame = new_probe(*(int64_t *)frame); }

static void fail_at_once(void *frame) {
  (void)frame;
  throw_new(FAILURE, "first");
}

static void sleep_until_cancelled(void *frame) {
  (void)frame;
  if (!cj_sleep_unless_cancelled(CJI_FOREVER)) throw_new(FAILURE, "cancelled");
}

static void await_sleeping_child(void *frame) {
  cj_ref group = cj_group_new(MADE);
  cj_spawn(sleep_until_cancelled, frame, 0, group, 0, MADE);
  cj_group_await(group);
  cj_drop(group, DROPPED);
}

static bool caught(const char *message) {
  cj_ref exception = cj_local.exception;
  cj_local.exception = cj_local.unwinding = 0;
  bool same = exception != 0 && has_text(*(cj_ref *)at(exception), message);
  cji_drop_if_titled(exception, DROPPED);
  return same;
}

TEST(a_result_drops_once_whoever_takes_it, .output = "| 1 2 3 ") {
  cj_ref task = cj_spawn(make_probe, &(int64_t){1}, 8, 0, TASK_WITH_RESULT, MADE);
  cj_ref *result = cj_await(task);
  cj_ref taken = *result;
  *result = lend(taken);
  cj_drop(task, DROPPED);
  printf("| ");
  cj_drop(taken, DROPPED);
  cj_drop(cj_spawn(make_probe, &(int64_t){2}, 8, 0, TASK_WITH_RESULT, MADE), DROPPED);
  cj_ref group = cj_group_new(MADE);
  cj_spawn(make_probe, &(int64_t){3}, 8, group, CJ_SPAWN_REFERENCE_RESULT, MADE);
  cj_drop(group, DROPPED);
}

TEST(a_failure_that_was_awaited_is_not_thrown_by_the_group) {
  cj_ref group = cj_group_new(MADE);
  cj_ref task = cj_spawn(fail_at_once, NULL, 0, group, TASK_WITH_RESULT, MADE);
  cj_await(task);
  CHECK(caught("first"));
  cj_drop(task, DROPPED);
  cj_group_await(group);
  CHECK(cj_local.exception == 0);
  cj_drop(group, DROPPED);
}

TEST(the_first_failure_cancels_the_siblings_and_their_children) {
  for (int round = 0; round < 200; round++) {
    cj_ref group = cj_group_new(MADE);
    cj_spawn(await_sleeping_child, NULL, 0, group, 0, MADE);
    cj_drop(cj_spawn(fail_at_once, NULL, 0, group, CJ_SPAWN_HANDLE, MADE), DROPPED);
    cj_spawn(sleep_until_cancelled, NULL, 0, group, 0, MADE);
    cj_group_await(group);
    CHECK(caught("first"));
    cj_drop(group, DROPPED);
  }
}

TEST(a_wait_can_time_out) {
  cj_ref task = cj_spawn(sleep_until_cancelled, NULL, 0, 0, CJ_SPAWN_HANDLE, MADE);
  CHECK(!cj_task_wait_until(at(task), cj_current_time_nanos() + 1000000));
  cj_task_abandon(at(task));
  cj_await(task);
  CHECK(caught("cancelled"));
  cj_drop(task, DROPPED);
}

TEST(a_detached_failure_is_printed,
     .output = "cajeta: a detached task ended with an uncaught Failure: first\n") {
  cj_spawn(fail_at_once, NULL, 0, 0, 0, MADE);
  while (cji_tasks_running()) cj_sleep_unless_cancelled(cj_current_time_nanos() + 100000);
}

static void fail_fatally(void *frame) {
  (void)frame;
  throw_new(FATAL, "bug");
}

TEST(a_failure_that_nobody_awaits_fails_the_program, .status = 1,
     .output = "cajeta: a task that nobody awaited ended with an uncaught Failure: first\n") {
  cj_drop(cj_spawn(fail_at_once, NULL, 0, 0, CJ_SPAWN_HANDLE, MADE), DROPPED);
}

TEST(no_other_failure_hides_an_unrecoverable_one, .status = 128 + SIGABRT,
     .output = "cajeta: a task that nobody awaited ended with an uncaught Fatal: bug\n") {
  cj_ref group = cj_group_new(MADE);
  cj_spawn(fail_fatally, NULL, 0, group, 0, MADE);
  throw_new(FAILURE, "other");
  cj_drop(group, DROPPED);
}

/* ---- Stress: producers allocate, consumers drop ---- */

enum { PAIRS = 3, ITEMS = 40000, QUEUE_SIZE = 64 };

static struct {
  void *lock;
  void *changed;
  cj_ref items[QUEUE_SIZE];
  size_t count;
  cj_ref shared_text;
  _Atomic int64_t sum;
} queue;

static void produce(void *frame) {
  (void)frame;
  for (int i = 0; i < ITEMS; i++) {
    cj_ref item = new_node();
    cj_ref text =
        i % 2 == 0 ? cj_string_resolve(queue.shared_text, STORED) : lend(queue.shared_text);
    cji_store(&node_at(item)->payload, new_cell(i), STORED);
    cji_store(&node_at(item)->next, text, STORED);
    cj_lock_acquire(queue.lock);
    while (queue.count == QUEUE_SIZE) cj_condvar_wait(queue.changed, queue.lock);
    queue.items[queue.count++] = item;
    cj_condvar_notify_all(queue.changed);
    cj_lock_release(queue.lock);
  }
}

static void consume(void *frame) {
  (void)frame;
  for (int i = 0; i < ITEMS; i++) {
    cj_lock_acquire(queue.lock);
    while (queue.count == 0) cj_condvar_wait(queue.changed, queue.lock);
    cj_ref item = queue.items[--queue.count];
    cj_condvar_notify_all(queue.changed);
    cj_lock_release(queue.lock);
    CHECK(!cj_is_stale(item));
    queue.sum += *(int64_t *)at(node_at(item)->payload);
    cj_drop(item, DROPPED);
    CHECK(cj_local.exception == 0);
  }
}

#ifndef CJ_ADDRESS
static void add_block_size(cj_header *block, size_t block_size, void *total) {
  (void)block;
  *(size_t *)total += block_size;
}
#endif

TEST(memory_flows_back_from_consumers_to_producers) {
  char *bytes;
  queue.shared_text = cji_string_new(1000, &bytes, MADE);
  queue.lock = cj_lock_new();
  queue.changed = cj_condvar_new();
  cj_ref group = cj_group_new(MADE);
  for (int i = 0; i < PAIRS; i++) {
    cj_spawn(produce, NULL, 0, group, 0, MADE);
    cj_spawn(consume, NULL, 0, group, 0, MADE);
  }
  cj_drop(group, DROPPED);
  cj_drop(queue.shared_text, DROPPED);
  cj_condvar_destroy(queue.changed);
  cj_lock_destroy(queue.lock);
  CHECK(queue.sum == (int64_t)PAIRS * ITEMS * (ITEMS - 1) / 2);
  CHECK(cj_live_count() == 0);
#ifndef CJ_ADDRESS
  size_t heap_bytes = 0;
  cji_each_block(add_block_size, &heap_bytes);
  CHECK(heap_bytes < 2 << 20); /* of 6.7 MB allocated */
#endif
}

static struct {
  cji_lock lock;
  cji_condvar ready;
  int waiting, permits, wake_ups;
} gate;

static void pass_gate(void *frame) {
  (void)frame;
  cji_acquire(&gate.lock);
  for (gate.waiting++; gate.permits == 0; gate.wake_ups++) {
    cji_wait(&gate.ready, &gate.lock, CJI_FOREVER);
  }
  gate.permits--;
  cji_release(&gate.lock);
}

TEST(a_permit_wakes_one_of_many_waiters) {
  enum { WAITERS = 100 };
  cj_ref group = cj_group_new(MADE);
  for (int i = 0; i < WAITERS; i++) cj_spawn(pass_gate, NULL, 0, group, 0, MADE);
  for (int given = 0; given < WAITERS;
       cj_sleep_unless_cancelled(cj_current_time_nanos() + 100000)) {
    cji_acquire(&gate.lock);
    if (gate.waiting == WAITERS && gate.permits == 0) {
      gate.permits++;
      given++;
      cji_notify_one(&gate.ready);
    }
    cji_release(&gate.lock);
  }
  cj_drop(group, DROPPED);
  CHECK(gate.wake_ups < 10 * WAITERS);
}
