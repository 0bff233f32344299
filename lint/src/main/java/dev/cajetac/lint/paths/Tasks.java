package dev.cajetac.lint.paths;

import dev.cajetac.frontend.ir.Footprint;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.lint.story.Death;
import dev.cajetac.lint.story.Trail;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tasks, their groups, and the C functions with which they synchronise. */
final class Tasks {
  private static final class Task {
    @Nullable Object result;
    @Nullable Thrown failure;
    boolean isDone;
    final VectorClock end = new VectorClock();
  }

  private record Group(List<Task> members) {}

  /** A lock, which is held while its count is 1, or a condition, which counts its signals. */
  private static final class Counter {
    long count;
    final VectorClock released = new VectorClock();
  }

  private final Machine machine;

  Tasks(Machine machine) {
    this.machine = machine;
  }

  Pointer newGroup(Event made) {
    return handle(new Group(new ArrayList<>()), Types.UNKNOWN, made);
  }

  private Pointer handle(Object state, Type type, Event made) {
    Cell handle = machine.heap.allocate(type, made);
    handle.attachment = state;
    return handle.owner;
  }

  @Nullable Pointer spawn(Instruction.Spawn spawn, Activation frame) {
    @Nullable Object[] arguments = machine.calls.values(spawn.arguments(), frame);
    for (int i = 0; i < arguments.length; i++) {
      if (arguments[i] instanceof Pointer pointer) {
        arguments[i] =
            pointer.after(
                new Event(Trail.Kind.SPAWN, frame, spawn.span(), spawn.arguments().get(i), ""));
      }
    }
    Task task = new Task();
    Local group = spawn.group();
    if (group != null
        && stateOf(frame.locals[group.index()]) instanceof Group(List<Task> members)) {
      members.add(task);
    }
    Instruction.Call call =
        new Instruction.Call(
            null, spawn.callee(), spawn.arguments(), Footprint.NO_UNWIND, spawn.span());
    Local target = spawn.target();
    Event started = Executor.making(spawn, frame);
    machine.scheduler.start(
        () -> {
          try {
            task.result = machine.calls.call(call, arguments, frame);
          } catch (Thrown thrown) {
            task.failure = thrown;
            // It would cancel the other tasks, which here run on.
            machine.path.noteSampled();
          }
          if (target == null) {
            machine.heap.drop(task.result, Death.Cause.END_OF_STATEMENT, started);
          }
          machine.scheduler.release(task.end);
          task.isDone = true;
        });
    return target == null ? null : handle(task, target.type(), started);
  }

  private static @Nullable Object stateOf(@Nullable Object handle) {
    return handle instanceof Pointer pointer ? pointer.target().attachment : null;
  }

  @Nullable Object await(Instruction.Await await, Activation frame) {
    Cell handle = machine.heap.use(frame.locals[await.awaited().index()], frame, await.span());
    join(handle);
    if (handle.attachment instanceof Group(List<Task> members)) {
      members.forEach(Tasks::rethrow);
    }
    if (!(handle.attachment instanceof Task task)) {
      return null;
    }
    rethrow(task);
    Object result = task.result;
    task.result = Cell.lent(result);
    return result;
  }

  private static void rethrow(Task task) {
    Thrown failure = task.failure;
    task.failure = null;
    if (failure != null) {
      throw failure;
    }
  }

  /** Waits for a task or a group, and gives the result that nothing has taken. */
  @Nullable Object join(Cell handle) {
    if (handle.attachment instanceof Task task) {
      join(task);
      return task.result;
    }
    if (handle.attachment instanceof Group(List<Task> members)) {
      // A member may start more.
      for (int i = 0; i < members.size(); i++) {
        join(members.get(i));
      }
    }
    return null;
  }

  private void join(Task task) {
    machine.scheduler.waitUntil(() -> task.isDone);
    machine.scheduler.clock().learn(task.end);
  }

  @Nullable Object call(String function, @Nullable Object[] in, Event at) {
    if (function.startsWith("cj_atomic")) {
      // A loop may be waiting for another task to write it.
      machine.scheduler.pass();
      return atomic(function, machine.heap.use(in[0], at.frame(), at.span()), in);
    }
    switch (function) {
      case "cj_lock_new", "cj_condvar_new" -> {
        return new Counter();
      }
      case "cj_lock_destroy", "cj_condvar_destroy" -> {}
      case "cj_lock_acquire" -> acquire(counter(in[0]));
      case "cj_lock_release" -> {
        release(counter(in[0]));
        machine.scheduler.offerTurn();
      }
      case "cj_condvar_notify_all", "cj_condvar_notify_one" -> {
        counter(in[0]).count++;
        machine.scheduler.offerTurn();
      }
      case "cj_condvar_wait", "cj_wait_unless_cancelled" -> {
        Counter condition = counter(in[0]);
        long signals = condition.count;
        release(counter(in[1]));
        machine.scheduler.waitUntil(() -> condition.count != signals);
        acquire(counter(in[1]));
      }
      case "cj_sleep_unless_cancelled" ->
          machine.scheduler.waitUntil(() -> false, machine.path.valueOf(in[0]));
      case "cj_task_wait_until" -> {
        if (!(stateOf(in[0]) instanceof Task task)
            || !machine.scheduler.waitUntil(() -> task.isDone, machine.path.valueOf(in[1]))) {
          throw new PathEnd("a timeout");
        }
      }
      default -> throw new PathEnd(function);
    }
    return 1L;
  }

  private static Counter counter(@Nullable Object handle) {
    if (handle instanceof Counter counter) {
      return counter;
    }
    throw new PathEnd("a null");
  }

  private void acquire(Counter lock) {
    machine.scheduler.waitUntil(() -> lock.count == 0);
    lock.count = 1;
    machine.scheduler.clock().learn(lock.released);
  }

  private void release(Counter lock) {
    lock.count = 0;
    machine.scheduler.release(lock.released);
  }

  private @Nullable Object atomic(String function, Cell atomic, @Nullable Object[] in) {
    VectorClock writes = atomic.attachment instanceof VectorClock known ? known : new VectorClock();
    atomic.attachment = writes;
    machine.scheduler.clock().learn(writes);
    if (!function.endsWith("_load")) {
      machine.scheduler.release(writes);
    }
    long old = machine.path.valueOf(atomic.get("cell"));
    if (function.endsWith("_swap_if")) {
      boolean matches = old == machine.path.valueOf(in[1]);
      atomic.set("cell", matches ? in[2] : (Object) old);
      return matches ? 1L : 0L;
    }
    if (!function.endsWith("_load")) {
      atomic.set("cell", machine.path.valueOf(in[1]) + (function.endsWith("_add") ? old : 0));
    }
    return old;
  }
}
