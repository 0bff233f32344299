package dev.cajetac.cli.runner;

import dev.cajetac.cli.runner.Incident.Category;
import dev.cajetac.cli.suite.TestCase;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a test's process once it is over.
 *
 * @param exceeded the time limit, if it was reached
 */
record Ending(TestCase test, int status, @Nullable Duration exceeded, List<Incident> incidents) {
  private static final int SIGNALLED = 128;

  /** A report outweighs all else, and missing code whatever the test did without it. */
  Result result(Duration time, String output) {
    Incident report = first(Category.REPORT);
    Incident missing = first(Category.MISSING);
    Verdict verdict;
    String reason;
    if (report != null) {
      verdict = Verdict.REPORT;
      reason = report.firstLine();
    } else if (missing != null) {
      verdict = Verdict.UNSUPPORTED;
      reason = missing.message();
    } else if (output.contains("uncaught cajeta.error.UnsupportedOperationException")) {
      verdict = Verdict.UNSUPPORTED;
      reason = "";
    } else if (exceeded != null) {
      verdict = Verdict.TIMED_OUT;
      reason =
          "stopped at the limit of " + exceeded.toMillis() / 1000.0 + " s, which --timeout sets";
    } else {
      verdict = status == 0 ? Verdict.PASSED : Verdict.FAILED;
      reason = status == 0 ? "" : failure();
    }
    return new Result(test, verdict, reason, time, output, incidents);
  }

  private @Nullable Incident first(Category category) {
    return incidents.stream().filter(one -> one.category() == category).findFirst().orElse(null);
  }

  private String failure() {
    if (incidents.isEmpty()) {
      return status > SIGNALLED
          ? "killed by signal " + (status - SIGNALLED)
          : "ended with status " + status;
    }
    Incident last = incidents.getLast();
    return Stream.of(last.type(), last.message())
        .filter(part -> !part.isEmpty())
        .collect(Collectors.joining(": "));
  }
}
