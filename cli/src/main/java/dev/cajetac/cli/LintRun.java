package dev.cajetac.cli;

import dev.cajetac.cli.driver.Analysis;
import dev.cajetac.cli.driver.Baselines;
import dev.cajetac.cli.driver.Driver;
import dev.cajetac.cli.driver.Lint;
import dev.cajetac.cli.driver.Upgrade;
import dev.cajetac.cli.report.Report;
import dev.cajetac.cli.report.Words;
import dev.cajetac.cli.settings.Settings;
import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.project.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Lints each project that the paths lie in, and reports as it goes. */
record LintRun(
    List<Path> paths,
    Set<Lint> lints,
    Settings flags,
    Baselines.Mode baselineMode,
    boolean withStatistics) {

  int run(Report report) throws IOException {
    return run(report, new Driver(flags, report.progress()), "");
  }

  /** {@code remark} is added to the closing line. */
  int run(Report report, Driver driver, String remark) throws IOException {
    Baselines baselines = new Baselines(baselineMode, paths);
    Upgrade upgrade = new Upgrade(new Baselines(baselineMode, paths));
    int files = 0;
    for (Project project : driver.loadForLint(paths)) {
      List<Diagnostic> faults = new ArrayList<>();
      Analysis analysis = driver.bind(project, faults);
      report.add(faults);
      if (analysis != null) {
        files += analysis.reportedFiles().size();
        List<Diagnostic> shown = driver.check(analysis, lints, baselines);
        report.add(shown);
        driver.statistics().endPhase("report");
        if (report.hasClosingLine() && baselineMode != Baselines.Mode.WRITE) {
          upgrade.add(analysis, lints, shown, report.progress());
          driver.statistics().endPhase("count an upgrade's findings");
        }
        if (withStatistics) {
          driver.statistics().measure(analysis);
        }
      }
    }
    if (withStatistics) {
      report.add(driver.statistics());
    }
    return baselineMode == Baselines.Mode.WRITE
        ? writeBaselines(report, baselines)
        : finish(report, baselines, files, remark + remarkOn(upgrade));
  }

  private String remarkOn(Upgrade upgrade) {
    if (!upgrade.isPossible()) {
      return "";
    }
    List<String> counts = new ArrayList<>();
    if (lints.contains(Lint.BORROW)) {
      counts.add(Words.count(upgrade.findings(), "finding"));
    }
    if (upgrade.errors() > 0 || counts.isEmpty()) {
      counts.add(Words.count(upgrade.errors(), "error"));
    }
    return "; an upgrade to --std=current would add " + String.join(" and ", counts);
  }

  private static int writeBaselines(Report report, Baselines baselines) throws IOException {
    if (report.hasErrors()) {
      return report.fail("the baseline was not written, since errors may hide findings");
    }
    String written = String.join(", ", baselines.write());
    return report.conclude(
        "recorded " + Words.count(baselines.covered(), "finding") + " in " + written);
  }

  private static int finish(Report report, Baselines baselines, int files, String remark)
      throws IOException {
    if (baselines.unused() > 0) {
      String message =
          "the baseline lists "
              + Words.count(baselines.unused(), "finding")
              + " that the code no longer has; --write-baseline renews it";
      report.add(List.of(Diagnostic.note("stale-baseline", null, message)));
    }
    String hidden = baselines.covered() > 0 ? "; the baseline hides " + baselines.covered() : "";
    return report.finish(
        files == 0 && report.hasErrors()
            ? null
            : "in " + Words.count(files, "file") + hidden + remark);
  }
}
