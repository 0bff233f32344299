package dev.cajetac.cli.report;

import dev.cajetac.cli.driver.Statistics;
import dev.cajetac.lint.CallStatistics;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The text of {@code --stats}. */
final class StatisticsView {
  private StatisticsView() {}

  static String render(Statistics statistics) {
    StringBuilder text = new StringBuilder("time:\n");
    long total = 0;
    for (Map.Entry<String, Long> phase : statistics.millisByPhase().entrySet()) {
      row(text, phase.getValue(), "ms " + phase.getKey());
      total += phase.getValue();
    }
    row(text, total, "ms in all, without start-up");
    text.append("work:\n");
    for (Map.Entry<String, Long> count : statistics.counts().entrySet()) {
      row(text, count.getValue(), count.getKey());
    }
    CallStatistics calls = statistics.calls();
    if (calls.total() > 0) {
      // Rounded down, so that 100.0% means every call.
      long permille = calls.known() * 1000L / calls.total();
      text.append("calls that pass a reference:\n");
      row(text, calls.total(), "in all");
      row(
          text,
          calls.known(),
          "with a known callee (" + permille / 10 + "." + permille % 10 + "%)");
    }
    ranking(text, "other callees, in classes with source or a contract:", calls.missingMembers());
    ranking(text, "other callees, by class:", calls.missingClasses());
    return text.toString();
  }

  private static void ranking(
      StringBuilder text, String heading, Map<String, Integer> callsByName) {
    List<Map.Entry<String, Integer>> ranked = new ArrayList<>(callsByName.entrySet());
    ranked.sort(Map.Entry.<String, Integer>comparingByValue().reversed());
    text.append(ranked.isEmpty() ? "" : heading + "\n");
    for (Map.Entry<String, Integer> entry : ranked) {
      row(text, entry.getValue(), Printable.of(entry.getKey()));
    }
  }

  private static void row(StringBuilder text, long number, String what) {
    text.append(String.format(Locale.ROOT, "%9d %s\n", number, what));
  }
}
