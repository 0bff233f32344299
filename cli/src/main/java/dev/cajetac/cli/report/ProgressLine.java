package dev.cajetac.cli.report;

import dev.cajetac.cli.driver.Progress;
import java.io.PrintWriter;
import java.util.function.LongSupplier;

/** One line on a terminal that says how far a run has got. A short run never shows it. */
public final class ProgressLine implements Progress {
  private static final long QUIET_NANOS = 1_000_000_000;
  private static final long REDRAW_NANOS = 100_000_000;
  private static final String ERASE = "\r\033[K";

  private final PrintWriter err;
  private final boolean enabled;
  private final LongSupplier clock;
  private long nextDraw;
  private boolean visible;

  ProgressLine(PrintWriter err, boolean enabled) {
    this(err, enabled, System::nanoTime);
  }

  ProgressLine(PrintWriter err, boolean enabled, LongSupplier clock) {
    this.err = err;
    this.enabled = enabled;
    this.clock = clock;
    this.nextDraw = clock.getAsLong() + QUIET_NANOS;
  }

  @Override
  public void update(String activity, int done, int total) {
    if (enabled) {
      draw(activity, done, total);
    }
  }

  private synchronized void draw(String activity, int done, int total) {
    long now = clock.getAsLong();
    if (now - nextDraw >= 0) {
      nextDraw = now + REDRAW_NANOS;
      visible = true;
      err.print(ERASE + "cajetac: " + activity + (total > 0 ? " " + done + "/" + total : ""));
      err.flush();
    }
  }

  public synchronized void clear() {
    if (visible) {
      visible = false;
      err.print(ERASE);
      err.flush();
    }
  }
}
