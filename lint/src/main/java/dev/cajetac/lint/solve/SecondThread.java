package dev.cajetac.lint.solve;

import dev.cajetac.frontend.model.ClassSymbol;
import java.util.List;
import java.util.function.Consumer;

/** Goes through a program's classes from the back, while the main thread starts at the front. */
final class SecondThread implements AutoCloseable {
  private static final int FEWEST_CLASSES = 24;
  private static final long STACK_BYTES = 256L << 20;

  private final Thread thread;
  private volatile boolean isOver;

  /** The work must be a head start only: the main thread does whatever is left undone. */
  SecondThread(List<ClassSymbol> classes, Consumer<ClassSymbol> work) {
    Runnable backwards =
        () -> {
          for (int i = classes.size() - 1; i >= 0 && !isOver; i--) {
            work.accept(classes.get(i));
          }
        };
    thread = new Thread(null, backwards, "lint", STACK_BYTES);
    thread.setDaemon(true);
    // The main thread meets the same fault when it gets there, and reports it.
    thread.setUncaughtExceptionHandler((failed, fault) -> {});
    if (classes.size() >= FEWEST_CLASSES && Runtime.getRuntime().availableProcessors() > 1) {
      thread.start();
    }
  }

  @Override
  public void close() {
    isOver = true;
    try {
      thread.join();
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
