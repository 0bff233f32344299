package dev.cajetac.cli;

import dev.cajetac.cli.driver.Analysis;
import dev.cajetac.cli.driver.Baselines;
import dev.cajetac.cli.driver.Driver;
import dev.cajetac.cli.driver.Findings;
import dev.cajetac.cli.driver.Lint;
import dev.cajetac.cli.edit.AtomicFiles;
import dev.cajetac.cli.input.Failure;
import dev.cajetac.cli.input.Places;
import dev.cajetac.cli.report.Printable;
import dev.cajetac.cli.report.Report;
import dev.cajetac.cli.report.Terminal;
import dev.cajetac.cli.results.DistinctFaults;
import dev.cajetac.cli.results.JUnitXml;
import dev.cajetac.cli.results.LiveView;
import dev.cajetac.cli.results.ResultView;
import dev.cajetac.cli.runner.Interruption;
import dev.cajetac.cli.runner.Launcher;
import dev.cajetac.cli.runner.Result;
import dev.cajetac.cli.runner.Scheduler;
import dev.cajetac.cli.runner.Verdict;
import dev.cajetac.cli.settings.Settings;
import dev.cajetac.cli.suite.Harness;
import dev.cajetac.cli.suite.Suite;
import dev.cajetac.cli.suite.TestCase;
import dev.cajetac.cli.suite.TestFilter;
import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.project.Manifest;
import dev.cajetac.frontend.project.RootedUnit;
import dev.cajetac.sanitizer.Build;
import dev.cajetac.sanitizer.link.Workspace;
import dev.cajetac.sanitizer.options.BuildException;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds a project's tests, builds them once, runs them, and shows the results.
 *
 * @param path what the user named, if anything
 */
record TestRun(
    Terminal terminal,
    @Nullable Path path,
    List<Path> nativeFiles,
    TestOptions testing,
    BuildFlags flags,
    Settings settings,
    ReportOptions reporting,
    Host host) {
  int run() throws IOException {
    return reporting.report(
        terminal,
        report -> {
          int status = 0;
          try {
            status = run(report);
          } catch (BuildException e) {
            BuildRun.explain(e, report);
          }
          return Math.max(status, report.finish(null));
        });
  }

  /** Gives the status of the tests; the report has that of the build. */
  private int run(Report report) throws IOException {
    if (!testing.onlyLists()) {
      Build.prepare();
    }
    Driver driver = new Driver(settings, report.progress(), host.reuse().apart("tests"));
    List<Diagnostic> said = new ArrayList<>();
    Suite suite =
        Suite.read(
            path != null ? path : projectHere(), settings, report.progress(), host.reuse(), said);
    report.add(said);
    if (suite == null || report.hasErrors()) {
      return 0;
    }
    List<TestCase> tests = choose(suite);
    if (testing.onlyLists()) {
      tests.forEach(test -> out().println(Printable.of(test.name())));
      return 0;
    }
    Path junit = testing.junit();
    if (junit != null) {
      Files.createDirectories(Places.directoryOf(junit));
      BuildRun.requireWritable(junit);
    }
    Analysis analysis = check(suite, tests, driver, report);
    if (report.hasErrors()) {
      return 0;
    }
    int status = show(execute(suite, analysis, tests, driver, report), analysis, driver, report);
    if (reporting.wantsStatistics()) {
      report.add(driver.statistics());
    }
    return status;
  }

  private static Path projectHere() {
    Path here = Places.absolute(Path.of(""));
    Path manifest = Places.nearest(Manifest.FILE_NAME, here);
    return manifest == null ? Path.of(".") : here.relativize(manifest);
  }

  private List<TestCase> choose(Suite suite) {
    List<TestCase> all = suite.tests(flags.entry());
    if (all.isEmpty()) {
      throw new Failure(
          "found no @Test method and no main among the test sources; --entry can name a suite's"
              + " method");
    }
    Path under = path == null || path.endsWith(Manifest.FILE_NAME) ? null : path.toAbsolutePath();
    TestFilter filter = testing.filter(under, suite.analysis().settings().test());
    List<TestCase> chosen = all.stream().filter(filter::accepts).toList();
    if (chosen.isEmpty()) {
      throw new Failure(
          "no test is chosen, of "
              + all.size()
              + " in the project; 'cajetac test --list' prints their names");
    }
    return testing.shard().of(chosen);
  }

  /** The borrow lint stops no test, unless the command line itself has {@code -Werror}. */
  private Analysis check(Suite suite, List<TestCase> tests, Driver driver, Report report)
      throws IOException {
    List<Diagnostic> said = new ArrayList<>();
    List<RootedUnit> harness = Harness.of(Scheduler.runnable(tests), suite.analysis().project());
    Analysis analysis = driver.extend(suite.analysis(), harness, flags.testProfile());
    said.addAll(driver.checkOwnership(analysis));
    Baselines baselines =
        new Baselines(Baselines.Mode.APPLY, List.of(analysis.project().directory()));
    boolean isStrict = Boolean.TRUE.equals(settings.findingsAreErrors());
    said.addAll(
        driver.check(
            analysis,
            isStrict ? EnumSet.of(Lint.BORROW, Lint.TYPES) : EnumSet.of(Lint.TYPES),
            baselines));
    report.add(said);
    return analysis;
  }

  private record Finished(List<Result> results, Duration time) {}

  private Finished execute(
      Suite suite, Analysis analysis, List<TestCase> tests, Driver driver, Report report)
      throws IOException {
    List<Diagnostic> said = new ArrayList<>();
    Map<String, String> environment = suite.environment(terminal.environment(), said);
    report.add(said);
    terminal.err().flush();
    Workspace workspace = Workspace.create();
    Interruption interruption = new Interruption(workspace);
    try (interruption;
        workspace) {
      report.progress().update("compiling", 0, 0);
      Path executable =
          new TestBuild(
                  analysis,
                  driver.code(analysis, flags.testProfile()),
                  tests,
                  flags,
                  host.testParts())
              .executable(nativeFiles, terminal.environment(), workspace, report);
      driver.statistics().endPhase("compile and link");
      terminal.err().flush();
      for (Path scratch : suite.script().scratchDirectories()) {
        Files.createDirectories(scratch);
      }
      Launcher launcher =
          new Launcher(
              executable,
              analysis.project().directory(),
              environment,
              testing.timeout(analysis.settings().test()));
      long start = System.nanoTime();
      try (LiveView live = new LiveView(view(), report.progress(), tests.size())) {
        List<Result> results = Scheduler.run(tests, launcher, testing.jobs(), live::ended);
        driver.statistics().endPhase("test");
        return new Finished(results, Duration.ofNanos(System.nanoTime() - start));
      }
    }
  }

  private int show(Finished run, Analysis analysis, Driver driver, Report report)
      throws IOException {
    List<Result> results = run.results();
    Path junit = testing.junit();
    int status = results.stream().mapToInt(result -> result.verdict().status()).max().orElse(0);
    // The lint's time is spent only if there is a report to explain.
    List<Diagnostic> findings =
        status == Verdict.REPORT_STATUS
            ? driver.lintBorrows(analysis).stream().filter(Findings::isFinding).toList()
            : List.of();
    report.progress().clear();
    view().end(results, DistinctFaults.of(results, findings), run.time());
    if (junit != null) {
      AtomicFiles.write(junit, JUnitXml.of(results));
    }
    return status;
  }

  private ResultView view() {
    return new ResultView(
        out(), reporting.wantsColorOnOutput(terminal), terminal.columns(), testing.showsOutput());
  }

  private PrintWriter out() {
    return reporting.usesStandardOutput() ? terminal.err() : terminal.out();
  }
}
