package dev.cajetac.cli;

import dev.cajetac.cli.driver.Analysis;
import dev.cajetac.cli.driver.Driver;
import dev.cajetac.cli.report.Printable;
import dev.cajetac.cli.report.Report;
import dev.cajetac.cli.report.Terminal;
import dev.cajetac.cli.runner.Launcher;
import dev.cajetac.cli.runner.Result;
import dev.cajetac.cli.runner.Scheduler;
import dev.cajetac.cli.runner.Verdict;
import dev.cajetac.cli.settings.Settings;
import dev.cajetac.cli.suite.Checkouts;
import dev.cajetac.cli.suite.Discovery;
import dev.cajetac.cli.suite.Harness;
import dev.cajetac.cli.suite.OlderSpelling;
import dev.cajetac.cli.suite.Shims;
import dev.cajetac.cli.suite.TestCase;
import dev.cajetac.cli.suite.TestScript;
import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.project.Manifest;
import dev.cajetac.frontend.project.Project;
import dev.cajetac.frontend.project.Projects;
import dev.cajetac.sanitizer.Build;
import dev.cajetac.sanitizer.link.Linker;
import dev.cajetac.sanitizer.link.NativeInputs;
import dev.cajetac.sanitizer.link.Workspace;
import dev.cajetac.sanitizer.options.BuildException;
import dev.cajetac.sanitizer.reach.EntryPoint;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds a project's tests, builds them once, runs them, and shows the results. */
record TestRun(
    Terminal terminal,
    Path path,
    List<Path> nativeFiles,
    TestOptions testing,
    BuildFlags flags,
    Settings settings,
    ReportOptions reporting) {
  int run() throws IOException {
    return reporting.report(
        terminal,
        report -> {
          try {
            return run(report);
          } catch (BuildException e) {
            BuildRun.explain(e, report);
            return report.finish(null);
          }
        });
  }

  private int run(Report report) throws IOException {
    Build.prepare();
    Project project = new Projects(Path.of(""), Map.of()).forTest(path);
    List<Diagnostic> faults = new ArrayList<>();
    List<Manifest> checkouts = Checkouts.neededBy(project, settings.classpath());
    for (Manifest checkout : checkouts) {
      faults.add(
          Diagnostic.note("dependency", null, checkout.name() + " from " + checkout.directory()));
    }
    Settings chosen = settings.withClasspath(checkouts.stream().map(Manifest::directory).toList());
    Analysis analysis = new Driver(chosen, report.progress()).bind(project, faults);
    report.add(faults);
    if (analysis == null || report.hasErrors()) {
      return report.finish(null);
    }
    TestScript script = new TestScript(project.directory());
    String entry = flags.entry();
    List<TestCase> tests =
        entry != null
            ? List.of(new TestCase(EntryPoint.find(analysis.program(), entry), true))
            : new Discovery(analysis.program(), project).tests(script);
    tests = testing.shard().of(tests.stream().filter(testing.filter(null)::accepts).toList());
    if (testing.onlyLists()) {
      tests.forEach(test -> terminal.out().println(Printable.of(test.name())));
      return report.finish(null);
    }
    faults.clear();
    Driver driver =
        new Driver(
            OlderSpelling.flagsFor(analysis, chosen, report.progress(), faults), report.progress());
    analysis =
        Objects.requireNonNull(
            driver.bind(Harness.around(project, Scheduler.runnable(tests)), faults));
    faults.addAll(driver.checkOwnership(analysis));
    report.add(faults);
    if (report.hasErrors()) {
      return report.finish(null);
    }
    List<Path> homes = new ArrayList<>(List.of(project.directory()));
    homes.addAll(analysis.settings().classpath());
    try (Workspace workspace = Workspace.create()) {
      List<Path> files = new ArrayList<>(nativeFiles);
      files.add(Launcher.supervisor(workspace));
      Build build =
          new Build(
              flags.underTestProfile(analysis.code()),
              flags.testOptions(Harness.ENTRY, tests.stream().anyMatch(TestCase::isEntry)));
      Linker.Linked linked =
          build.executable(
              symbols -> {
                try {
                  NativeInputs shims = Shims.defining(symbols, homes);
                  files.addAll(shims.files());
                  return flags.nativeInputs(files, shims.includeDirectories());
                } catch (IOException e) {
                  throw new UncheckedIOException(e);
                }
              },
              terminal.environment(),
              workspace);
      report.add(linked.notes());
      terminal.err().flush();
      Map<String, String> environment = new HashMap<>(script.fixtureVariables());
      environment.putAll(terminal.environment());
      for (Path scratch : script.scratchDirectories()) {
        Files.createDirectories(scratch);
      }
      Launcher launcher =
          new Launcher(
              linked.executable(), project.directory(), environment, testing.timeout(), true);
      List<Result> results =
          Scheduler.run(
              tests,
              launcher,
              testing.jobs(),
              result -> {
                if (result.verdict().status() != 0 || testing.showsOutput()) {
                  terminal
                      .out()
                      .println(
                          result.verdict().words()
                              + " "
                              + result.test().name()
                              + " "
                              + result.reason()
                              + "\n"
                              + result.output().indent(4));
                  terminal.out().flush();
                }
              });
      terminal
          .out()
          .println(
              Stream.of(Verdict.values())
                  .map(
                      v -> results.stream().filter(r -> r.verdict() == v).count() + " " + v.words())
                  .collect(Collectors.joining(", ")));
      report.finish(null);
      return results.stream().mapToInt(result -> result.verdict().status()).max().orElse(0);
    }
  }
}
