package dev.cajetac.cli.driver;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What {@code --stats} shows, summed over the projects of a run. */
public final class Statistics {
  private final Map<String, Long> nanosByPhase = new LinkedHashMap<>();
  private final Map<String, Long> counts = new LinkedHashMap<>();
  private final Map<String, Long> unknownByClass = new TreeMap<>();
  private long calls;
  private long knownCalls;
  private long phaseStart = System.nanoTime();

  /** Books the time since the last phase ended. */
  public void endPhase(String phase) {
    long now = System.nanoTime();
    add(nanosByPhase, phase, now - phaseStart);
    phaseStart = now;
  }

  /** Adds to a count of things, named in the plural. */
  public void count(String things, long number) {
    add(counts, things, number);
  }

  /** Adds calls that pass a reference: those with a known callee, and the others by class. */
  public void addCalls(long known, Map<String, Integer> unknown) {
    knownCalls += known;
    calls += known;
    for (Map.Entry<String, Integer> entry : unknown.entrySet()) {
      add(unknownByClass, entry.getKey(), entry.getValue());
      calls += entry.getValue();
    }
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

  public long calls() {
    return calls;
  }

  public long knownCalls() {
    return knownCalls;
  }

  /** The classes of unknown callees with their numbers of calls, the most called first. */
  public List<Map.Entry<String, Long>> unknownCallees() {
    List<Map.Entry<String, Long>> callees = new ArrayList<>(unknownByClass.entrySet());
    callees.sort(Map.Entry.<String, Long>comparingByValue().reversed());
    return callees;
  }
}
