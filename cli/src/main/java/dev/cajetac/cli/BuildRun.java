package dev.cajetac.cli;

import dev.cajetac.cli.driver.Analysis;
import dev.cajetac.cli.driver.Baselines;
import dev.cajetac.cli.driver.Driver;
import dev.cajetac.cli.edit.AtomicFiles;
import dev.cajetac.cli.input.Failure;
import dev.cajetac.cli.report.Report;
import dev.cajetac.cli.report.Terminal;
import dev.cajetac.cli.settings.NativeCode;
import dev.cajetac.cli.settings.Settings;
import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.project.Manifest;
import dev.cajetac.frontend.project.Project;
import dev.cajetac.sanitizer.Build;
import dev.cajetac.sanitizer.link.Linker;
import dev.cajetac.sanitizer.link.NativeInputs;
import dev.cajetac.sanitizer.link.Workspace;
import dev.cajetac.sanitizer.options.BuildException;
import dev.cajetac.sanitizer.options.BuildOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lints the one program that the paths make and, if it has no error, compiles it. */
record BuildRun(
    Terminal terminal,
    List<Path> paths,
    BuildFlags flags,
    Settings settings,
    Baselines.Mode baselineMode,
    ReportOptions reporting,
    Host host) {

  /** Does the work, but leaves the user's files alone: the lint may still stop the build. */
  private interface Product {
    Delivery make(Build build, NativeInputs inputs, Workspace workspace) throws IOException;
  }

  private interface Delivery {
    /** Returns what there is to tell the user. */
    List<Diagnostic> deliver() throws IOException;
  }

  /** Writes an executable, and gives the exit status. */
  int writeExecutable(Path output) throws IOException {
    return run(
        output,
        (build, inputs, workspace) -> {
          Linker.Linked linked = build.executable(inputs, terminal.environment(), workspace);
          return () -> {
            Files.move(linked.executable(), output, StandardCopyOption.REPLACE_EXISTING);
            return linked.notes();
          };
        });
  }

  /** Writes LLVM IR to a file or to standard output, and gives the exit status. */
  int writeIr(@Nullable Path output) throws IOException {
    return run(
        output,
        (build, inputs, workspace) -> {
          String text = build.ir();
          return () -> {
            if (output == null) {
              terminal.out().print(text);
            } else {
              AtomicFiles.write(output, text);
            }
            return List.of();
          };
        });
  }

  private int run(@Nullable Path output, Product product) throws IOException {
    return reporting.report(
        terminal,
        report -> {
          if (output != null) {
            requireWritable(output);
          }
          Driver driver = new Driver(settings, report.progress(), host.reuse().apart("build"));
          try {
            Build.prepare();
            build(driver, product, report);
          } catch (BuildException e) {
            explain(e, report);
          }
          if (reporting.wantsStatistics()) {
            report.add(driver.statistics());
          }
          return report.finish(null);
        });
  }

  private void build(Driver driver, Product product, Report report) throws IOException {
    List<Path> sources = new ArrayList<>(paths);
    sources.removeAll(nativeFiles(paths));
    Project project = driver.loadForBuild(sources);
    List<Diagnostic> faults = new ArrayList<>();
    Analysis analysis = driver.bind(project, faults);
    report.add(faults);
    if (analysis == null || report.hasErrors()) {
      return;
    }
    Manifest manifest = project.manifest();
    BuildOptions options = flags.options(manifest == null ? null : manifest.entryMethod());
    NativeCode code = NativeCode.of(nativeFiles(paths)).and(analysis.settings().nativeCode());
    Baselines baselines = new Baselines(baselineMode, sources);
    try (Workspace workspace = Workspace.create();
        BuildChecks checks =
            new BuildChecks(driver, analysis, baselines, !options.allowMissing(), report)) {
      if (checks.allowCompiling()) {
        Build build =
            new Build(
                wired(driver.code(analysis, flags.profile()), options),
                options,
                host.programParts());
        Delivery delivery = product.make(build, flags.nativeInputs(code), workspace);
        driver.statistics().endPhase("compile and link");
        if (checks.passed()) {
          report.add(delivery.deliver());
        }
      }
    }
    driver.statistics().endPhase("wait for the lint");
  }

  /** The graph of components must be whole, as officially. */
  private static Program wired(Program program, BuildOptions options) {
    List<Diagnostic> faults = options.allowMissing() ? List.of() : program.injectionFaults();
    if (!faults.isEmpty()) {
      throw new BuildException(faults);
    }
    return program;
  }

  /** Tells the user why a build stopped. */
  static void explain(BuildException stop, Report report) throws IOException {
    if (stop.diagnostics().isEmpty()) {
      throw new Failure(String.valueOf(stop.getMessage()), stop);
    }
    report.add(stop.diagnostics());
  }

  static void requireWritable(Path output) {
    String name = String.valueOf(output.getFileName());
    String fault = null;
    if (Files.exists(output) && !Files.isRegularFile(output)) {
      fault = "it is not a regular file";
    } else if (name.endsWith(".cajeta")
        || name.equals("cajeta.json")
        || NativeInputs.isNative(output)) {
      fault = "that is the name of an input file";
    } else if (!Files.isDirectory(output.toAbsolutePath().resolveSibling("."))) {
      fault = "there is no such directory";
    }
    if (fault != null) {
      throw new Failure("cannot write " + output + ": " + fault);
    }
  }

  /** The operands that are for the C compiler. */
  static List<Path> nativeFiles(List<Path> paths) {
    List<Path> files =
        paths.stream()
            .filter(path -> NativeInputs.isNative(path) && !Files.isDirectory(path))
            .toList();
    for (Path file : files) {
      if (!Files.exists(file)) {
        throw new Failure(file + ": no such file");
      }
    }
    return files;
  }
}
