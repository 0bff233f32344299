package dev.cajetac.cli.report;

import dev.cajetac.cli.driver.Statistics;
import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.diag.Diagnostic.Severity;
import dev.cajetac.lint.checks.MissingDependencies;
import dev.cajetac.lint.rules.Rule;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The output of one run in one format. It counts what it is given, and so decides the status. */
public final class Report {
  private final Format format;
  private final ProgressLine progress;
  private final SortedMap<String, Integer> byCode = new TreeMap<>();
  private final Set<String> said = new HashSet<>();
  private int errors;
  private int warnings;
  private boolean ended;

  private Report(Format format, ProgressLine progress) throws IOException {
    this.format = format;
    this.progress = progress;
    format.begin();
  }

  public static Report text(Terminal terminal, boolean color, boolean folds) throws IOException {
    return new Report(
        new TextFormat(terminal.err(), color, terminal.columns(), folds),
        new ProgressLine(terminal.err(), terminal.canRedraw()));
  }

  public static Report json(Terminal terminal) throws IOException {
    return new Report(new JsonFormat(terminal.err()), new ProgressLine(terminal.err(), false));
  }

  public static Report sarif(Terminal terminal) throws IOException {
    return new Report(
        new SarifFormat(terminal.out(), terminal.err()),
        new ProgressLine(terminal.err(), terminal.canRedraw()));
  }

  public ProgressLine progress() {
    return progress;
  }

  public void add(List<Diagnostic> diagnostics) throws IOException {
    progress.clear();
    List<Diagnostic> fresh = new ArrayList<>();
    for (Diagnostic diagnostic : diagnostics) {
      if (isRepeat(diagnostic)) {
        continue;
      }
      fresh.add(diagnostic);
      if (diagnostic.severity() != Severity.NOTE) {
        byCode.put(diagnostic.code(), byCode.getOrDefault(diagnostic.code(), 0) + 1);
        errors += diagnostic.severity() == Severity.ERROR ? 1 : 0;
        warnings += diagnostic.severity() == Severity.WARNING ? 1 : 0;
      }
    }
    format.diagnostics(fresh);
  }

  /** Projects that share a settings file or a missing dependency each come with the same words. */
  private boolean isRepeat(Diagnostic diagnostic) {
    String code = diagnostic.code();
    boolean isOfRun =
        code.equals(MissingDependencies.LIBRARY) || code.equals(MissingDependencies.STANDARD);
    return !said.add((isOfRun ? "" : diagnostic.span()) + " " + code + " " + diagnostic.message());
  }

  public void add(Statistics statistics) throws IOException {
    progress.clear();
    format.statistics(statistics);
  }

  /** Whether some method was reported as not checked in full. */
  public boolean hasUnchecked() {
    return byCode.containsKey(Rule.TOO_COMPLEX.id());
  }

  /** Whether a person reads the line that sums the run up. */
  public boolean hasClosingLine() {
    return format instanceof TextFormat;
  }

  public boolean hasErrors() {
    return errors > 0;
  }

  /**
   * Ends the report and gives the exit status.
   *
   * @param scope ends the closing line, as "in 3 files" does; null keeps a clean run silent
   */
  public int finish(@Nullable String scope) throws IOException {
    return end(scope, null, null);
  }

  /** Ends the report with what the run did, such as "wrote a.yaml", and gives the exit status. */
  public int conclude(String conclusion) throws IOException {
    return end(null, conclusion, null);
  }

  /** Ends the report of a run that cannot go on, and gives the exit status. */
  public int fail(String reason) throws IOException {
    return end(null, null, reason);
  }

  /** Whether the report is closed; nothing may be added then. */
  public boolean hasEnded() {
    return ended;
  }

  private int end(@Nullable String scope, @Nullable String conclusion, @Nullable String failure)
      throws IOException {
    ended = true;
    progress.clear();
    Outcome outcome = new Outcome(errors, warnings, byCode, scope, conclusion, failure);
    format.end(outcome);
    return outcome.failed() ? 1 : 0;
  }
}
