package dev.cajetac.cli.results;

import dev.cajetac.cli.runner.Incident;
import dev.cajetac.cli.runner.Result;
import dev.cajetac.cli.suite.TestCase;
import dev.cajetac.sanitizer.reach.Gaps;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A class or some other code that the build lacks, with the tests that reached it.
 *
 * @param place the first at which one did
 */
public record Gap(String cause, String place, Set<TestCase> tests) {
  /** Those that cost most tests come first. */
  public static List<Gap> of(List<Result> results) {
    Map<String, Gap> gaps = new LinkedHashMap<>();
    for (Result result : results) {
      for (Incident missing : result.incidents(Incident.Category.MISSING)) {
        String place = missing.used().isEmpty() ? "" : missing.used().getFirst().toString();
        gaps.computeIfAbsent(
                Gaps.causeOf(missing.message()), cause -> new Gap(cause, place, new HashSet<>()))
            .tests()
            .add(result.test());
      }
    }
    return gaps.values().stream()
        .sorted(Comparator.comparingInt(gap -> -gap.tests.size()))
        .toList();
  }
}
