package dev.cajetac.frontend.ir;

import java.util.List;
import java.util.function.Consumer;

/**
 * Goes through a program's classes or files from the back, while the main thread starts at the
 * front.
 */
public final class SecondThread implements AutoCloseable {
  private static final String NAME = "ahead";
  private static final int FEWEST_ITEMS = 24;
  private static final long STACK_BYTES = 256L << 20;

  private final Thread thread;
  private volatile boolean isOver;

  /** The work must be a head start only: the main thread does whatever is left undone. */
  public <T> SecondThread(List<T> items, Consumer<T> work) {
    Runnable backwards =
        () -> {
          for (int i = items.size() - 1; i >= 0 && !isOver; i--) {
            work.accept(items.get(i));
          }
        };
    thread = new Thread(null, backwards, NAME, STACK_BYTES);
    thread.setDaemon(true);
    // The main thread meets the same fault when it gets there, and reports it.
    thread.setUncaughtExceptionHandler((failed, fault) -> {});
    if (items.size() >= FEWEST_ITEMS && Runtime.getRuntime().availableProcessors() > 1) {
      thread.start();
    }
  }

  /** Some items in the order that keeps this thread from doing what the other one is doing. */
  public static <T> List<T> inOwnOrder(List<T> items) {
    return Thread.currentThread().getName().equals(NAME) ? items.reversed() : items;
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
