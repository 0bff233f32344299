package dev.cajetac.cli.lsp;

import java.util.ArrayDeque;
import java.util.Deque;
import org.eclipse.lsp4j.jsonrpc.JsonRpcException;
import org.jspecify.annotations.Nullable;

/**
 * The one thread that does all the analysis. Edits and quick requests run in the order in which
 * they came. A long job waits for them, gives way to new ones, and then starts again; what it has
 * analysed by then is kept.
 */
final class Worker {
  private static final long STACK_BYTES = 256L << 20;

  /** A request follows its keystroke this closely, and should not find a lint in its way. */
  private static final long SETTLING_MILLIS = 10;

  /** Unwinds a long job. */
  static final class GivingWay extends RuntimeException {
    private static final long serialVersionUID = 1;

    GivingWay() {
      super(null, null, false, false);
    }
  }

  private final Deque<Runnable> quick = new ArrayDeque<>();
  private final Deque<Runnable> lengthy = new ArrayDeque<>();
  private final Thread thread =
      Thread.ofPlatform().name("analysis").daemon().stackSize(STACK_BYTES).unstarted(this::work);
  private boolean isInLongJob;
  private boolean isStopped;

  void start() {
    thread.start();
  }

  synchronized void stop() {
    isStopped = true;
    notifyAll();
  }

  synchronized void addQuick(Runnable job) {
    quick.add(job);
    notifyAll();
  }

  synchronized void addLong(Runnable job) {
    lengthy.add(job);
    notifyAll();
  }

  /** For the points at which a long job can be left. */
  synchronized void giveWayIfAsked() {
    if (isInLongJob && (isStopped || !quick.isEmpty())) {
      throw new GivingWay();
    }
  }

  private void work() {
    for (Runnable job = next(); job != null; job = next()) {
      try {
        job.run();
      } catch (GivingWay unfinished) {
        putBack(job);
      } catch (JsonRpcException editorIsGone) {
        // The jobs that end the server are still to come.
      }
    }
  }

  private synchronized void putBack(Runnable job) {
    lengthy.addFirst(job);
  }

  @SuppressWarnings("WaitNotInLoop") // Waking early from the short wait does no harm.
  private synchronized @Nullable Runnable next() {
    try {
      while (!isStopped && quick.isEmpty() && lengthy.isEmpty()) {
        wait();
      }
      if (!isStopped && quick.isEmpty() && !isInLongJob) {
        wait(SETTLING_MILLIS);
      }
    } catch (InterruptedException interrupted) {
      return null;
    }
    isInLongJob = quick.isEmpty();
    return isStopped ? null : (isInLongJob ? lengthy : quick).poll();
  }
}
