package dev.cajetac.cli.results;

import dev.cajetac.cli.runner.Incident;
import dev.cajetac.cli.runner.Result;
import dev.cajetac.cli.suite.TestCase;
import dev.cajetac.frontend.diag.Diagnostic;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Groups reports. Two are one fault if the same finding explains them, or if they have the same
 * drop and either the same allocation or the same use.
 */
public final class DistinctFaults {
  private record Hit(TestCase test, Incident report, @Nullable Diagnostic finding) {}

  private final List<Hit> hits = new ArrayList<>();

  /** A disjoint-set forest over the hits, in which the earliest of a set is its root. */
  private final List<Integer> parents = new ArrayList<>();

  private final Map<List<?>, Integer> firstWithKey = new HashMap<>();

  private DistinctFaults() {}

  /** The faults in the order of the tests that first hit them. */
  public static List<Fault> of(List<Result> results, List<Diagnostic> findings) {
    DistinctFaults faults = new DistinctFaults();
    for (Result result : results) {
      for (Incident report : result.incidents(Incident.Category.REPORT)) {
        faults.add(new Hit(result.test(), report, FindingMatch.best(report, findings)));
      }
    }
    return faults.groups();
  }

  private void add(Hit hit) {
    int index = hits.size();
    hits.add(hit);
    parents.add(index);
    for (List<?> key : keysOf(hit)) {
      int other = root(firstWithKey.computeIfAbsent(key, unused -> index));
      int own = root(index);
      parents.set(Math.max(own, other), Math.min(own, other));
    }
  }

  private static List<List<?>> keysOf(Hit hit) {
    Incident report = hit.report();
    List<List<?>> keys = new ArrayList<>();
    if (hit.finding() != null) {
      keys.add(List.of("finding", hit.finding()));
    }
    if (!report.allocated().isEmpty()) {
      keys.add(List.of("allocation", report.dropped(), report.allocated(), report.stored()));
    }
    report.used().stream()
        .filter(place -> !place.isInCore())
        .findFirst()
        .ifPresent(use -> keys.add(List.of("use", report.dropped(), use, report.stored())));
    if (keys.isEmpty()) {
      keys.add(List.of("summary", report.summary()));
    }
    return keys;
  }

  private int root(int index) {
    int root = index;
    while (parents.get(root) != root) {
      root = parents.get(root);
    }
    return root;
  }

  private List<Fault> groups() {
    Map<Integer, List<Hit>> groups = new TreeMap<>();
    for (int at = 0; at < hits.size(); at++) {
      groups.computeIfAbsent(root(at), key -> new ArrayList<>()).add(hits.get(at));
    }
    List<Fault> faults = new ArrayList<>();
    for (List<Hit> group : groups.values()) {
      Hit shown =
          group.stream().filter(hit -> hit.finding() != null).findFirst().orElse(group.getFirst());
      faults.add(
          new Fault(
              shown.report(), group.stream().map(Hit::test).distinct().toList(), shown.finding()));
    }
    return faults;
  }
}
