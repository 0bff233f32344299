package dev.cajetac.cli;

import dev.cajetac.cli.driver.Analysis;
import dev.cajetac.cli.driver.Driver;
import dev.cajetac.cli.driver.Findings;
import dev.cajetac.cli.driver.Reuse;
import dev.cajetac.cli.driver.Session;
import dev.cajetac.cli.edit.AtomicFiles;
import dev.cajetac.cli.edit.Change;
import dev.cajetac.cli.migrate.ChosenVersion;
import dev.cajetac.cli.migrate.Migration;
import dev.cajetac.cli.report.Report;
import dev.cajetac.cli.report.Words;
import dev.cajetac.cli.settings.Settings;
import dev.cajetac.cli.suite.DependencySearch;
import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.model.Dialect;
import dev.cajetac.frontend.project.Project;
import dev.cajetac.lint.checks.MissingDependencies;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Migrates the projects that some paths lie in, and reports what is left. */
record MigrateRun(List<Path> paths, Settings flags, boolean printsDiff) {
  int run(Report report, PrintWriter out) throws IOException {
    Settings complete = withDependencies(report);
    Driver older = Driver.incremental(complete, report.progress()).expectingOlderCode();
    List<Session.Checked> projects = new Session(older, paths, false).check(Map.of());
    for (Session.Checked project : projects) {
      report.add(project.faults().stream().map(MigrateRun::withoutAdvice).toList());
    }
    if (report.hasErrors()) {
      return report.fail("nothing was migrated, since errors may hide what the code means");
    }
    ChosenVersion chosen = new ChosenVersion();
    for (Session.Checked project : projects) {
      Analysis analysis = project.analysis();
      if (analysis != null && project.lint() != null) {
        report.add(project.lint().diagnostics().stream().filter(MigrateRun::isBlindSpot).toList());
        chosen.add(analysis, paths);
      }
    }
    Driver today = Driver.incremental(complete.withStd(Dialect.TODAY), report.progress());
    Migration.Result result = new Migration(projects, new Session(today, paths, false)).run();
    List<Change> changes = new ArrayList<>(result.changes());
    changes.addAll(chosen.changes());
    report.progress().clear();
    if (printsDiff) {
      changes.forEach(change -> out.print(change.unifiedDiff()));
      out.flush();
    } else {
      AtomicFiles.replace(changes);
    }
    report.add(result.left().stream().sorted(Findings.SOURCE_ORDER).toList());
    return report.conclude(tally(result, changes.size()));
  }

  private static Diagnostic withoutAdvice(Diagnostic said) {
    return said.code().equals(Driver.VERSION_NOTE)
        ? Diagnostic.note(said.code(), null, said.message().replace(Driver.MIGRATION_ADVICE, ""))
        : said;
  }

  /** How a call is spelled depends on its callee, so dependencies are sought as for tests. */
  private Settings withDependencies(Report report) throws IOException {
    List<Path> found = new ArrayList<>();
    for (Project project : new Driver(flags, report.progress()).loadForLint(paths)) {
      List<Diagnostic> notes = new ArrayList<>();
      found.addAll(
          new DependencySearch(project, flags, report.progress(), Reuse.none()).places(notes));
      report.add(notes);
    }
    return flags.withClasspath(found.stream().distinct().toList());
  }

  private static boolean isBlindSpot(Diagnostic note) {
    return note.code().equals(MissingDependencies.LIBRARY)
        || note.code().equals(MissingDependencies.STANDARD);
  }

  private String tally(Migration.Result result, int files) {
    long errors = result.left().stream().filter(Findings::isError).count();
    List<String> parts = new ArrayList<>();
    parts.add(
        files == 0
            ? "nothing to change"
            : (printsDiff ? "would change " : "changed ") + Words.count(files, "file"));
    if (result.errors() > 0) {
      parts.add(errors + " of " + Words.count(result.errors(), "ownership error") + " left");
    }
    if (result.left().size() > errors) {
      parts.add(Words.count(result.left().size() - errors, "new finding") + " left");
    }
    if (result.olderFindings() > 0) {
      parts.add(
          "--lint=borrow shows "
              + Words.count(result.olderFindings(), "finding")
              + " that the code had before");
    }
    if (files == 0 && result.olderFindings() > 0 && flags.std() == null) {
      parts.add("if it is for an older compiler, name that with --std");
    }
    return String.join("; ", parts);
  }
}
