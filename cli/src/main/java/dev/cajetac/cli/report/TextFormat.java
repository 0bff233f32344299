package dev.cajetac.cli.report;

import dev.cajetac.cli.driver.Statistics;
import dev.cajetac.frontend.diag.Diagnostic;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The report for people. */
record TextFormat(PrintWriter err, boolean color, int columns) implements Format {
  @Override
  public void begin() {}

  @Override
  public void diagnostic(Diagnostic diagnostic) {
    err.println(DiagnosticView.render(diagnostic, color, columns));
  }

  @Override
  public void statistics(Statistics statistics) {
    err.println(StatisticsView.render(statistics));
  }

  @Override
  public void end(Outcome outcome) {
    if (outcome.failure() != null) {
      err.println(
          "cajetac: "
              + Style.ERROR.paint("error", color)
              + ": "
              + Printable.of(outcome.failure())
              + unchecked(outcome));
    } else if (outcome.conclusion() != null) {
      err.println("cajetac: " + Printable.of(outcome.conclusion()) + unchecked(outcome));
    } else if (outcome.scope() != null || !outcome.byCode().isEmpty()) {
      err.println("cajetac: " + summary(outcome) + unchecked(outcome));
    }
    err.flush();
  }

  private static String unchecked(Outcome outcome) {
    return outcome.unchecked() == 0
        ? ""
        : "; " + Words.count(outcome.unchecked(), "method") + " not checked in full";
  }

  private String summary(Outcome outcome) {
    String scope = outcome.scope() == null ? "" : " " + outcome.scope();
    if (outcome.byCode().isEmpty()) {
      return Style.ADDED.paint("no findings", color) + scope;
    }
    List<String> totals = new ArrayList<>();
    if (outcome.errors() > 0) {
      totals.add(Style.ERROR.paint(Words.count(outcome.errors(), "error"), color));
    }
    if (outcome.warnings() > 0) {
      totals.add(Style.WARNING.paint(Words.count(outcome.warnings(), "warning"), color));
    }
    List<String> codes = new ArrayList<>();
    for (Map.Entry<String, Integer> code : outcome.byCode().entrySet()) {
      codes.add(code.getValue() + " " + code.getKey());
    }
    return String.join(" and ", totals)
        + (codes.size() > 1 ? " (" + String.join(", ", codes) + ")" : "")
        + scope;
  }
}
