package dev.cajetac.cli.report;

import dev.cajetac.lint.rules.Rule;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/**
 * How a run ended.
 *
 * @param byCode the number of errors and warnings with each code
 * @param scope what was examined, such as "in 3 files"; null if a clean run is to stay silent
 * @param conclusion what the run did, to be said in place of the counts
 * @param failure why the run stopped early
 */
record Outcome(
    int errors,
    int warnings,
    SortedMap<String, Integer> byCode,
    @Nullable String scope,
    @Nullable String conclusion,
    @Nullable String failure) {
  /** How many methods were not checked in full. */
  int unchecked() {
    return byCode.getOrDefault(Rule.TOO_COMPLEX.id(), 0);
  }

  boolean failed() {
    return errors > 0 || failure != null;
  }
}
