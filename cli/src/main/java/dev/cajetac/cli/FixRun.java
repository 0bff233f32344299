package dev.cajetac.cli;

import dev.cajetac.cli.driver.Baselines;
import dev.cajetac.cli.driver.Driver;
import dev.cajetac.cli.driver.Findings;
import dev.cajetac.cli.driver.Session;
import dev.cajetac.cli.edit.AtomicFiles;
import dev.cajetac.cli.edit.Change;
import dev.cajetac.cli.fix.Fixer;
import dev.cajetac.cli.report.Report;
import dev.cajetac.cli.report.Words;
import dev.cajetac.frontend.diag.Diagnostic;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Fixes the findings that a lint would show. */
record FixRun(LintRun lint, boolean unsafeToo) {
  private static final String REFUSAL = "nothing was fixed, since errors may hide findings";

  /**
   * What can be fixed.
   *
   * @param fails whether a finding is an error, as under {@code -Werror}
   */
  private record Plan(Fixer.Result result, boolean fails) {}

  int apply(Report report) throws IOException {
    Driver driver = Driver.incremental(lint.flags(), report.progress());
    Plan plan = plan(driver, report);
    if (plan == null) {
      return report.fail(REFUSAL);
    }
    AtomicFiles.replace(plan.result().changes());
    return lint.run(report, driver, "; fixed " + tally(plan.result()));
  }

  int printDiff(Report report, PrintWriter out) throws IOException {
    Plan plan = plan(Driver.incremental(lint.flags(), report.progress()), report);
    if (plan == null) {
      return report.fail(REFUSAL);
    }
    report.progress().clear();
    for (Change change : plan.result().changes()) {
      out.print(change.unifiedDiff());
    }
    out.flush();
    String conclusion = "would fix " + tally(plan.result());
    return plan.fails() ? report.fail(conclusion) : report.conclude(conclusion);
  }

  /** Null after errors, which it has reported. */
  private @Nullable Plan plan(Driver driver, Report report) throws IOException {
    List<Path> paths = lint.paths().isEmpty() ? List.of(Path.of(".")) : lint.paths();
    Session session = new Session(driver, paths, false);
    List<Session.Checked> projects = session.check(Map.of());
    Baselines baselines = new Baselines(lint.baselineMode(), lint.paths());
    List<Diagnostic> findings = new ArrayList<>();
    List<Diagnostic> errors = new ArrayList<>();
    for (Session.Checked project : projects) {
      for (Diagnostic diagnostic : project.shown(baselines)) {
        if (Findings.isFinding(diagnostic)) {
          findings.add(diagnostic);
        } else if (Findings.isError(diagnostic)) {
          errors.add(diagnostic);
        } else if (diagnostic.code().equals(Driver.VERSION_NOTE)) {
          report.add(List.of(diagnostic));
        }
      }
    }
    if (!errors.isEmpty()) {
      report.add(errors);
      return null;
    }
    return new Plan(
        new Fixer(session, Map.of(), projects).fixAll(findings, unsafeToo),
        findings.stream().anyMatch(Findings::isError));
  }

  private static String tally(Fixer.Result result) {
    int files = result.changes().size();
    return Words.count(result.fixed(), "finding")
        + (files == 0 ? "" : " in " + Words.count(files, "file"))
        + (result.withheld() == 0 ? "" : "; --unsafe-fixes may fix " + result.withheld() + " more");
  }
}
