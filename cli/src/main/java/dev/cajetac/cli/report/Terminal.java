package dev.cajetac.cli.report;

import java.io.PrintWriter;
import java.util.Map;

/**
 * Where a run writes, and what is known about the reader.
 *
 * @param interactive whether standard error is a terminal
 * @param showsOutput whether standard output is that terminal too
 */
public record Terminal(
    PrintWriter out,
    PrintWriter err,
    boolean interactive,
    boolean showsOutput,
    Map<String, String> environment) {
  private static final int DEFAULT_COLUMNS = 120;

  public Terminal(
      PrintWriter out, PrintWriter err, boolean interactive, Map<String, String> environment) {
    this(out, err, interactive, interactive, environment);
  }

  /** Whether escape sequences may redraw a line. */
  public boolean canRedraw() {
    return interactive && !"dumb".equals(environment.get("TERM"));
  }

  public boolean wantsColor() {
    return canRedraw() && environment.getOrDefault("NO_COLOR", "").isEmpty();
  }

  public int columns() {
    String columns = environment.get("COLUMNS");
    return interactive && columns != null && columns.matches("[0-9]{2,4}")
        ? Integer.parseInt(columns)
        : DEFAULT_COLUMNS;
  }
}
