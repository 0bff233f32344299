package dev.cajetac.cli.runner;

import dev.cajetac.cli.runner.Incident.Category;
import dev.cajetac.cli.suite.TestCase;
import java.time.Duration;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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
  private static final int LONGEST_REASON = 400;
  private static final Pattern ADDRESS_REPORT = Pattern.compile("==\\d+==ERROR: \\w+Sanitizer");

  /** A report outweighs all else, and missing code whatever the test did without it. */
  Result result(Duration time, String output) {
    Matcher address = ADDRESS_REPORT.matcher(output);
    if (status == Verdict.REPORT_STATUS && address.find()) {
      Incident report = Incident.report(output.substring(address.start()));
      return new Result(
          test,
          Verdict.REPORT,
          report.summary(),
          time,
          output.substring(0, address.start()),
          List.of(report));
    }
    Incident report = first(Category.REPORT);
    Incident missing = first(Category.MISSING);
    String late =
        exceeded == null
            ? ""
            : "stopped at the limit of "
                + exceeded.toMillis() / 1000.0
                + " s, which --timeout sets";
    if (report != null) {
      return result(Verdict.REPORT, report.summary() + "\n" + late, time, output);
    } else if (missing != null) {
      return result(
          Verdict.UNSUPPORTED, missing.message() + "\n" + late, time, withoutEcho(output, missing));
    } else if (exceeded != null) {
      return result(Verdict.TIMED_OUT, late, time, output);
    }
    return status == 0
        ? result(Verdict.PASSED, "", time, output)
        : result(Verdict.FAILED, failure(), time, output);
  }

  private Result result(Verdict verdict, String reason, Duration time, String output) {
    String brief =
        reason.length() > LONGEST_REASON ? reason.substring(0, LONGEST_REASON) + "..." : reason;
    return new Result(test, verdict, brief.strip(), time, output, incidents);
  }

  /** The exception that missing code throws says no more than the reason does. */
  private String withoutEcho(String output, Incident missing) {
    Incident last = incidents.getLast();
    return last.category() == Category.EXCEPTION && last.message().endsWith(missing.message())
        ? output.replace(last.text(), "")
        : output;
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
