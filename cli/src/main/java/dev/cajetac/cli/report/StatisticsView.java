package dev.cajetac.cli.report;

import dev.cajetac.cli.driver.Statistics;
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
    if (statistics.calls() > 0) {
      // Rounded down, so that 100.0% means every call.
      long permille = statistics.knownCalls() * 1000 / statistics.calls();
      text.append("calls that pass a reference:\n");
      row(text, statistics.calls(), "in all");
      row(text, statistics.knownCalls(), "with a known callee (" + permille / 10 + "." + permille % 10 + "%)");
    }
    if (!statistics.unknownCallees().isEmpty()) {
      text.append("other callees, by class:\n");
      for (Map.Entry<String, Long> callee : statistics.unknownCallees()) {
        row(text, callee.getValue(), Printable.of(callee.getKey()));
      }
    }
    return text.toString();
  }

  private static void row(StringBuilder text, long number, String what) {
    text.append(String.format(Locale.ROOT, "%9d %s\n", number, what));
  }
}
