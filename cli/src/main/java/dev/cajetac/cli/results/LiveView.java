package dev.cajetac.cli.results;

import dev.cajetac.cli.report.ProgressLine;
import dev.cajetac.cli.runner.Result;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** Shows tests as they end, above a line of progress that also appears while none does. */
public final class LiveView implements AutoCloseable {
  private static final int TICK_MILLIS = 250;

  private final ResultView view;
  private final ProgressLine progress;
  private final int total;
  private final ScheduledExecutorService clock = Executors.newSingleThreadScheduledExecutor();
  private final Future<?> ticks;
  private int done;

  public LiveView(ResultView view, ProgressLine progress, int total) {
    this.view = view;
    this.progress = progress;
    this.total = total;
    progress.clear();
    view.begin(total);
    ticks = clock.scheduleWithFixedDelay(this::draw, 0, TICK_MILLIS, TimeUnit.MILLISECONDS);
  }

  public synchronized void ended(Result result) {
    done++;
    if (view.shows(result)) {
      progress.clear();
      view.test(result);
    }
    draw();
  }

  private synchronized void draw() {
    progress.update("testing", done, total);
  }

  @Override
  public void close() {
    ticks.cancel(false);
    clock.close();
    progress.clear();
  }
}
