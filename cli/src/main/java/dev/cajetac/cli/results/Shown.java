package dev.cajetac.cli.results;

import dev.cajetac.cli.report.Printable;
import dev.cajetac.cli.suite.Harness;
import java.time.Duration;
import java.util.Locale;
import java.util.regex.Pattern;

/** Makes what a test printed fit for a terminal and for XML. */
final class Shown {
  private static final Pattern HARNESS_FRAME =
      Pattern.compile(" *#\\d+ " + Harness.CLASS + "\\d*\\.\\w+ at .*");

  private Shown() {}

  /** Each line with its end, and without the frames that called the test. */
  static String lines(String text, String indent) {
    StringBuilder shown = new StringBuilder();
    text.lines()
        .filter(line -> !HARNESS_FRAME.matcher(line).matches())
        .forEach(
            line -> shown.append(line.isEmpty() ? "" : indent).append(line(line)).append('\n'));
    return shown.toString();
  }

  static String line(String text) {
    return Printable.of(text).replaceAll("[\\p{Cs}\\x{FFFE}\\x{FFFF}]", "\uFFFD");
  }

  static String seconds(Duration time) {
    return String.format(Locale.ROOT, "%.3f", time.toMillis() / 1000.0);
  }
}
