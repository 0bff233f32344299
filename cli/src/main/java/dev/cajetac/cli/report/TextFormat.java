package dev.cajetac.cli.report;

import dev.cajetac.cli.driver.Statistics;
import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.lint.rules.Rule;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The report for people. */
final class TextFormat implements Format {
  /** Of a repeated error. A finding's repeats are all listed, as each is a fault of its own. */
  private static final int LISTED_ERRORS = 5;

  private final PrintWriter err;
  private final boolean color;
  private final int columns;
  private final boolean folds;
  private final List<Diagnostic> folded = new ArrayList<>();

  TextFormat(PrintWriter err, boolean color, int columns, boolean folds) {
    this.err = err;
    this.color = color;
    this.columns = columns;
    this.folds = folds;
  }

  @Override
  public void begin() {}

  @Override
  public void diagnostic(Diagnostic diagnostic) {
    err.println(DiagnosticView.render(diagnostic, color, columns));
  }

  @Override
  public void diagnostics(List<Diagnostic> diagnostics) {
    if (!folds || !Digest.isNeededFor(diagnostics)) {
      diagnostics.forEach(this::diagnostic);
      return;
    }
    for (List<Diagnostic> group : Digest.groups(diagnostics)) {
      err.print(DiagnosticView.render(group.getFirst(), color, columns));
      listRepeats(group.subList(1, group.size()));
      err.println();
      folded.addAll(group);
    }
  }

  private void listRepeats(List<Diagnostic> repeats) {
    if (repeats.isEmpty()) {
      return;
    }
    err.println(Style.STRONG.paint(repeats.size() + " more like it:", color));
    boolean listsAll = Rule.withId(repeats.getFirst().code()) != null;
    int listed = listsAll ? repeats.size() : Math.min(repeats.size(), LISTED_ERRORS);
    for (Diagnostic repeat : repeats.subList(0, listed)) {
      err.println("  " + Printable.of(repeat.span() + ": " + repeat.message()));
    }
    if (listed < repeats.size()) {
      err.println("  and " + (repeats.size() - listed) + " others");
    }
  }

  @Override
  public void statistics(Statistics statistics) {
    err.println(StatisticsView.render(statistics));
  }

  @Override
  public void end(Outcome outcome) {
    if (!folded.isEmpty()) {
      err.println(Style.STRONG.paint("what to do next:", color));
      NextSteps.after(folded).forEach(step -> err.println("  - " + step));
      err.println();
    }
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
