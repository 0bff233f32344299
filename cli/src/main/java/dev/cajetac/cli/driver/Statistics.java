package dev.cajetac.cli.driver;

import dev.cajetac.frontend.project.RootedUnit;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.lint.CallStatistics;
import java.util.LinkedHashMap;
import java.util.Map;

/** What {@code --stats} shows, summed over the projects of a run. */
public final class Statistics {
  private final Map<String, Long> nanosByPhase = new LinkedHashMap<>();
  private final Map<String, Long> counts = new LinkedHashMap<>();
  private final CallStatistics calls = new CallStatistics();
  private final Thread owner = Thread.currentThread();
  private long phaseStart = System.nanoTime();

  /** Books the time since the last phase ended. Work on another thread takes none. */
  public void endPhase(String phase) {
    if (!Thread.currentThread().equals(owner)) {
      return;
    }
    long now = System.nanoTime();
    add(nanosByPhase, phase, now - phaseStart);
    phaseStart = now;
  }

  /** Adds to a count of things, named in the plural. */
  public void count(String things, long number) {
    add(counts, things, number);
  }

  private static void add(Map<String, Long> sums, String key, long amount) {
    sums.put(key, sums.getOrDefault(key, 0L) + amount);
  }

  public Map<String, Long> millisByPhase() {
    Map<String, Long> millis = new LinkedHashMap<>(nanosByPhase);
    millis.replaceAll((phase, nanos) -> nanos / 1_000_000);
    return millis;
  }

  public Map<String, Long> counts() {
    return counts;
  }

  /** Adds a project's size and its calls. This takes time, which no phase is charged for. */
  public void measure(Analysis analysis) {
    for (RootedUnit unit : analysis.project().units()) {
      SourceFile file = unit.unit().file();
      count("files", 1);
      count("lines", file.lineCount() - (file.lineText(file.lineCount()).isEmpty() ? 1 : 0));
    }
    calls.count(analysis.program());
    phaseStart = System.nanoTime();
  }

  /** The measured calls that pass a reference. */
  public CallStatistics calls() {
    return calls;
  }
}
