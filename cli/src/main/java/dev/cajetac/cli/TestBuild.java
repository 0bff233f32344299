package dev.cajetac.cli;

import dev.cajetac.cli.driver.Analysis;
import dev.cajetac.cli.report.Report;
import dev.cajetac.cli.runner.Launcher;
import dev.cajetac.cli.settings.NativeCode;
import dev.cajetac.cli.settings.SettingsFile;
import dev.cajetac.cli.suite.Harness;
import dev.cajetac.cli.suite.Shims;
import dev.cajetac.cli.suite.TestCase;
import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.sanitizer.Build;
import dev.cajetac.sanitizer.codegen.KeptParts;
import dev.cajetac.sanitizer.link.Linker;
import dev.cajetac.sanitizer.link.Workspace;
import dev.cajetac.sanitizer.options.BuildException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Builds the one executable that holds a suite's tests. */
final class TestBuild {
  private final Analysis analysis;
  private final BuildFlags flags;
  private final Build build;
  private NativeCode shims = NativeCode.NONE;

  /** The analysis holds the harness of these tests. */
  TestBuild(
      Analysis analysis, Program code, List<TestCase> tests, BuildFlags flags, KeptParts kept) {
    this.analysis = analysis;
    this.flags = flags;
    boolean hasSuite = tests.stream().anyMatch(TestCase::isEntry);
    build = new Build(code, flags.testOptions(Harness.ENTRY, hasSuite), kept);
  }

  Path executable(
      List<Path> nativeFiles, Map<String, String> environment, Workspace workspace, Report report)
      throws IOException {
    NativeCode named =
        NativeCode.of(List.of(Launcher.supervisor(workspace)))
            .and(NativeCode.of(nativeFiles))
            .and(analysis.settings().nativeCode());
    Linker.Linked linked;
    try {
      linked =
          build.executable(
              functions -> {
                shims = Shims.of(analysis, functions, named.sources());
                return flags.nativeInputs(named.and(shims));
              },
              environment,
              workspace);
    } catch (BuildException stop) {
      if (shims.equals(NativeCode.NONE) || stop.diagnostics().isEmpty()) {
        throw stop;
      }
      // Nobody named this C code, so its failure costs only the tests that call it.
      linked = build.executable(flags.nativeInputs(named), environment, workspace);
      String message =
          "the C code under `native/` does not build as it is; name its parts in "
              + SettingsFile.NAME;
      report.add(
          List.of(
              Diagnostic.of(Diagnostic.Severity.WARNING, BuildException.CODE, null, message)
                  .withNotes(stop.diagnostics().getFirst().notes())));
    }
    report.add(linked.notes());
    return linked.executable();
  }
}
