package dev.cajetac.cli.results;

import dev.cajetac.cli.report.DiagnosticView;
import dev.cajetac.cli.report.Style;
import dev.cajetac.cli.report.Words;
import dev.cajetac.cli.runner.Result;
import dev.cajetac.cli.runner.Verdict;
import dev.cajetac.cli.suite.TestCase;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Writes the results for people.
 *
 * @param showsPassed whether tests that pass are shown too
 */
public record ResultView(PrintWriter out, boolean color, int columns, boolean showsPassed) {
  private static final int MOST_NAMES = 20;
  private static final int VERDICT_WIDTH = 12;

  public void begin(int tests) {
    print("running " + Words.count(tests, "test") + "\n");
  }

  public boolean shows(Result result) {
    return showsPassed || result.verdict() != Verdict.PASSED;
  }

  /** A test as it ends. A report is left for {@link #end}, which shows it once. */
  public void test(Result result) {
    String words = result.verdict().words().toUpperCase(Locale.ROOT);
    String time = result.time().isZero() ? "" : " (" + Shown.seconds(result.time()) + " s)";
    print(
        styleOf(result.verdict()).paint(words, color)
            + " ".repeat(VERDICT_WIDTH - words.length())
            + Shown.line(result.test().name())
            + time
            + "\n"
            + Shown.lines(result.reason(), "    ")
            + Shown.lines(result.output(), "    | "));
  }

  public void end(List<Result> results, List<Fault> faults, Duration time) {
    for (int at = 0; at < faults.size(); at++) {
      fault(faults.get(at), "fault " + (at + 1) + " of " + faults.size());
    }
    gaps(Gap.of(results));
    List<String> counts = new ArrayList<>();
    for (Verdict verdict : Verdict.values()) {
      long count = results.stream().filter(result -> result.verdict() == verdict).count();
      String words =
          verdict == Verdict.REPORT ? Words.count(count, "report") : count + " " + verdict.words();
      counts.add(count > 0 ? styleOf(verdict).paint(words, color) : words);
    }
    String distinct = faults.isEmpty() ? "" : "; " + Words.count(faults.size(), "distinct fault");
    print(
        "\n"
            + Words.count(results.size(), "test")
            + " in "
            + Shown.seconds(time)
            + " s: "
            + String.join(", ", counts)
            + distinct
            + "\n");
  }

  private void fault(Fault fault, String title) {
    List<TestCase> tests = fault.tests();
    print(
        "\n"
            + Style.ERROR.paint(title, color)
            + ", hit by "
            + Words.count(tests.size(), "test")
            + ":\n");
    tests.stream()
        .limit(MOST_NAMES)
        .forEach(test -> print("    " + Shown.line(test.name()) + "\n"));
    if (tests.size() > MOST_NAMES) {
      print("    and " + (tests.size() - MOST_NAMES) + " more\n");
    }
    print("\n" + Shown.lines(fault.report().text(), ""));
    if (fault.finding() != null) {
      print(
          "\nThe lint finds its cause:\n\n"
              + DiagnosticView.render(fault.finding(), color, columns).stripTrailing()
              + "\n");
    }
  }

  private void gaps(List<Gap> gaps) {
    if (!gaps.isEmpty()) {
      print("\n" + Style.WARNING.paint("missing code", color) + ":\n");
    }
    for (Gap gap : gaps) {
      String place = gap.place().isEmpty() ? "" : ", first at " + gap.place();
      print(
          "    "
              + Shown.line(gap.cause() + ": " + Words.count(gap.tests().size(), "test") + place)
              + "\n");
    }
  }

  private static Style styleOf(Verdict verdict) {
    return switch (verdict) {
      case PASSED -> Style.ADDED;
      case FAILED, REPORT, TIMED_OUT -> Style.ERROR;
      case UNSUPPORTED, SKIPPED -> Style.WARNING;
    };
  }

  private void print(String text) {
    out.print(text);
    out.flush();
  }
}
