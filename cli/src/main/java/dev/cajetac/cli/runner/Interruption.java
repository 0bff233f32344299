package dev.cajetac.cli.runner;

import dev.cajetac.sanitizer.link.Workspace;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/**
 * Until it is closed, Ctrl-C interrupts the thread that made it, and gives that time to clean up.
 */
public final class Interruption implements AutoCloseable {
  private static final int GRACE_SECONDS = 2;

  private final CountDownLatch closed = new CountDownLatch(1);
  private final Thread hook;

  public Interruption(Workspace workspace) {
    Thread worker = Thread.currentThread();
    hook = new Thread(() -> stop(worker, workspace));
    Runtime.getRuntime().addShutdownHook(hook);
  }

  private void stop(Thread worker, Workspace workspace) {
    worker.interrupt();
    // LLVM does not notice an interrupt, so the files are removed here.
    try (workspace) {
      boolean unused = closed.await(GRACE_SECONDS, TimeUnit.SECONDS);
    } catch (IOException | UncheckedIOException | InterruptedException late) {
      // The worker has removed them, or the process ends without that.
    }
  }

  @Override
  public void close() {
    closed.countDown();
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException ending) {
      // The hook is running.
    }
  }
}
