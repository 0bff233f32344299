package dev.cajetac.lint.paths;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs a path's tasks one at a time, in a fixed order. Each has a thread, since the executor keeps
 * its activations on the Java stack, but only the one that holds the turn is awake.
 */
final class Scheduler {
  private static final int MAX_TASKS = 256;
  private static final long STACK_BYTES = 64L << 20;
  private static final long NEVER = Long.MAX_VALUE;

  private static final class Strand {
    final Semaphore turn = new Semaphore(0);
    BooleanSupplier isReady = () -> true;
    long deadline = NEVER;
    final VectorClock clock = new VectorClock();
    final int number;

    Strand(int number) {
      this.number = number;
      clock.tick(number);
    }
  }

  /** Whether a task runs as soon as it can, or only when the current one has to wait. */
  private final boolean isEager;

  private final List<Strand> strands = new ArrayList<>(List.of(new Strand(0)));
  private final Strand first = strands.getFirst();
  private Strand current = first;
  private int started;
  private long now;
  private volatile @Nullable PathEnd end;

  Scheduler(boolean isEager) {
    this.isEager = isEager;
  }

  boolean hasTasks() {
    return started > 0;
  }

  /** The time in nanoseconds, which passes only while every task waits. */
  long now() {
    return now;
  }

  /** The number of the task that has the turn. */
  int task() {
    return current.number;
  }

  VectorClock clock() {
    return current.clock;
  }

  /** What the current task has done so far happens before whatever learns from a clock. */
  void release(VectorClock clock) {
    clock.learn(current.clock);
    current.clock.tick(current.number);
  }

  void start(Runnable work) {
    if (++started > MAX_TASKS) {
      throw new PathEnd("many tasks");
    }
    Strand strand = new Strand(started);
    release(strand.clock);
    strands.add(strand);
    startThread(() -> run(strand, work));
    offerTurn();
  }

  /** Its stack holds the deepest calls and drops that a path may make. */
  static void startThread(Runnable work) {
    Thread thread = new Thread(null, work, "paths", STACK_BYTES);
    thread.setDaemon(true);
    thread.start();
  }

  private void run(Strand strand, Runnable work) {
    try {
      awaitTurn(strand);
      work.run();
      strand.isReady = () -> false;
      Strand next = next();
      strands.remove(strand);
      current = next;
      next.turn.release();
    } catch (RuntimeException | VirtualMachineError failure) {
      if (end == null) {
        end = PathEnd.of(failure);
        first.turn.release();
      }
    }
  }

  /** A point at which a younger task may have become ready. */
  void offerTurn() {
    for (int i = strands.size() - 1; isEager && strands.get(i) != current; i--) {
      if (strands.get(i).isReady.getAsBoolean()) {
        switchTo(strands.get(i));
        return;
      }
    }
  }

  /** Lets each other task that is ready run. */
  void pass() {
    switchTo(next());
  }

  void waitUntil(BooleanSupplier condition) {
    waitUntil(condition, NEVER);
  }

  /** Says whether the condition holds, and so whether it came before the deadline. */
  boolean waitUntil(BooleanSupplier condition, long deadline) {
    if (!condition.getAsBoolean()) {
      Strand self = current;
      self.isReady = condition;
      self.deadline = deadline;
      pass();
      self.isReady = () -> true;
      self.deadline = NEVER;
    }
    return condition.getAsBoolean();
  }

  /** At the program's end, detached tasks go as far as they can. */
  void drain() {
    waitUntil(() -> strands.size() == 1, NEVER - 1);
  }

  private Strand next() {
    int from = strands.indexOf(current);
    Strand earliest = current;
    for (int i = 1; i <= strands.size(); i++) {
      Strand strand = strands.get((from + i) % strands.size());
      if (strand.deadline <= now || strand.isReady.getAsBoolean()) {
        return strand;
      }
      earliest = strand.deadline < earliest.deadline ? strand : earliest;
    }
    if (earliest.deadline == NEVER) {
      throw new PathEnd("a deadlock");
    }
    now = earliest.deadline;
    return earliest;
  }

  private void switchTo(Strand next) {
    Strand self = current;
    if (next != self) {
      current = next;
      next.turn.release();
      awaitTurn(self);
    }
  }

  private void awaitTurn(Strand strand) {
    strand.turn.acquireUninterruptibly();
    PathEnd reason = end;
    if (reason != null) {
      throw reason;
    }
  }

  /** Ends the threads of the tasks that still wait. */
  void close() {
    if (end == null) {
      end = new PathEnd("the program's end");
    }
    for (Strand strand : strands) {
      strand.turn.release();
    }
  }
}
