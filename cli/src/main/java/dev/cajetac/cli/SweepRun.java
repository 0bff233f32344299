package dev.cajetac.cli;

import dev.cajetac.cli.driver.Analysis;
import dev.cajetac.cli.driver.Baselines;
import dev.cajetac.cli.driver.Driver;
import dev.cajetac.cli.edit.AtomicFiles;
import dev.cajetac.cli.edit.Change;
import dev.cajetac.cli.edit.Patch;
import dev.cajetac.cli.input.Failure;
import dev.cajetac.cli.input.Places;
import dev.cajetac.cli.report.Printable;
import dev.cajetac.cli.report.Report;
import dev.cajetac.cli.report.Words;
import dev.cajetac.cli.settings.Settings;
import dev.cajetac.contracts.format.ClassContract;
import dev.cajetac.contracts.format.ContractReader;
import dev.cajetac.contracts.format.ContractWriter;
import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.diag.Diagnostic.Edit;
import dev.cajetac.frontend.project.FileNames;
import dev.cajetac.frontend.project.Manifest;
import dev.cajetac.frontend.project.RootedUnit;
import dev.cajetac.frontend.project.TextReader;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.lint.sweep.Annotator;
import dev.cajetac.lint.sweep.ContractDrift;
import dev.cajetac.lint.sweep.Evidence;
import dev.cajetac.lint.sweep.Sweep;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One run of the sweep. With {@code check} it verifies what it would otherwise write.
 *
 * @param output the contract file, if any
 */
record SweepRun(
    List<Path> paths,
    Settings flags,
    @Nullable Path output,
    boolean write,
    boolean check,
    boolean evidence,
    String commit,
    boolean withStatistics) {

  /** Whether standard output gets the evidence or the contracts. */
  boolean printsListing() {
    return evidence || printsContracts();
  }

  private boolean printsContracts() {
    return output == null && !write && !check && !evidence;
  }

  int run(Report report, PrintWriter out) throws IOException {
    if (output != null && !check) {
      requireReplaceable(output);
    }
    Driver driver = new Driver(flags, report.progress());
    Sweep sweep = sweep(driver, report);
    if (sweep == null) {
      return report.fail("nothing was swept, since errors may hide effects");
    }
    if (evidence) {
      report.progress().clear();
      Evidence.of(sweep).forEach(line -> out.println(Printable.of(line)));
    }
    String conclusion = check ? verify(sweep, report) : produce(sweep, driver, report, out);
    out.flush();
    if (withStatistics) {
      report.add(driver.statistics());
    }
    return report.hasErrors() || (check && report.hasUnchecked())
        ? report.fail(conclusion)
        : report.conclude(conclusion);
  }

  /** Null after an error. */
  private @Nullable Sweep sweep(Driver driver, Report report) throws IOException {
    List<Diagnostic> faults = new ArrayList<>();
    Analysis analysis = driver.bind(driver.loadForBuild(paths), faults);
    report.add(faults);
    if (analysis == null || report.hasErrors()) {
      return null;
    }
    Sweep sweep =
        new Sweep(
            analysis.program(),
            analysis.contracts(),
            files(analysis),
            (done, total) -> report.progress().update("analysing", done, total));
    driver.statistics().endPhase("lower and analyse");
    report.add(sweep.diagnostics());
    if (!sweep.unchecked().isEmpty()) {
      report.add(new Baselines(Baselines.Mode.APPLY, paths).shown(analysis, sweep.unchecked()));
    }
    if (output != null || printsContracts()) {
      report.add(sweep.duplicates());
    }
    return report.hasErrors() ? null : sweep;
  }

  /** The named files. The rest of their project is only context, and a script offers nothing. */
  private Set<SourceFile> files(Analysis analysis) {
    List<Path> named = new ArrayList<>();
    for (Path path : paths.isEmpty() ? List.of(Path.of("")) : paths) {
      named.add(real(path.endsWith(Manifest.FILE_NAME) ? Places.directoryOf(path) : path));
    }
    Manifest manifest = analysis.project().manifest();
    boolean whole = manifest != null && named.contains(real(manifest.directory()));
    Set<SourceFile> files = new HashSet<>();
    for (RootedUnit rooted : analysis.project().units()) {
      SourceFile file = rooted.unit().file();
      if (analysis.reports(file)
          && !rooted.unit().isScript()
          && (whole || named.stream().anyMatch(real(Places.of(file))::startsWith))) {
        files.add(file);
      }
    }
    return files;
  }

  private static Path real(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException e) {
      throw new Failure("cannot read " + FileNames.of(path) + ": " + TextReader.reason(e), e);
    }
  }

  private String verify(Sweep sweep, Report report) throws IOException {
    for (Diagnostic difference : Annotator.differences(sweep)) {
      // A library that ships contracts need not annotate, but what it does annotate must be true.
      if (write || output == null || difference.code().equals(Annotator.STALE)) {
        report.add(List.of(difference));
      }
    }
    boolean needsWrite = report.hasErrors();
    if (output != null) {
      report.add(drift(sweep, output));
    }
    if (!report.hasErrors()) {
      return report.hasUnchecked()
          ? "the sweep cannot be verified"
          : Words.count(sweep.methodCount(), "method") + " checked; all is up to date";
    }
    return "the sweep is out of date; run it without --check"
        + (needsWrite && !write ? " and with --write" : "");
  }

  private static List<Diagnostic> drift(Sweep sweep, Path file) {
    TextReader.Result text = read(file);
    if (text.fault() != null) {
      return List.of(text.fault());
    }
    List<Diagnostic> faults = new ArrayList<>();
    List<ClassContract> recorded = ContractReader.read(text.file(), faults);
    return faults.isEmpty()
        ? ContractDrift.differences(sweep, recorded, FileNames.of(file))
        : faults;
  }

  private String produce(Sweep swept, Driver driver, Report report, PrintWriter out)
      throws IOException {
    List<String> done =
        new ArrayList<>(List.of("swept " + Words.count(swept.methodCount(), "method")));
    Sweep sweep = swept;
    if (write) {
      List<Diagnostic> differences = Annotator.differences(sweep);
      done.add(annotate(differences));
      if (output != null && !differences.isEmpty()) {
        // An annotation counts as an effect, so the contracts must see the new text.
        sweep = sweep(driver, report);
      }
    }
    if (sweep != null && output != null) {
      try {
        done.add(writeContracts(ContractWriter.write(sweep.contracts(commit)), output));
      } catch (Failure failure) {
        throw write
            ? new Failure(failure.getMessage() + "; before that, " + done.getLast(), failure)
            : failure;
      }
    } else if (sweep != null && printsContracts()) {
      report.progress().clear();
      out.print(ContractWriter.write(sweep.contracts(commit)));
    }
    return String.join("; ", done);
  }

  private static String annotate(List<Diagnostic> differences) {
    List<Edit> edits = new ArrayList<>();
    differences.forEach(difference -> edits.addAll(difference.fixes().getFirst().edits()));
    List<Change> changes = new Patch(edits).changes();
    AtomicFiles.replace(changes);
    long added = differences.stream().filter(it -> it.code().equals(Annotator.MISSING)).count();
    return differences.isEmpty()
        ? "the annotations are up to date"
        : "added %s and removed %d in %s"
            .formatted(
                Words.count(added, "annotation"),
                differences.size() - added,
                Words.count(changes.size(), "file"));
  }

  private static String writeContracts(String yaml, Path file) {
    if (read(file).file().text().equals(yaml)) {
      return FileNames.of(file) + " is up to date";
    }
    AtomicFiles.write(file, yaml);
    return "wrote " + FileNames.of(file);
  }

  /** A slip of the hand must not cost a source file. A damaged contract file may be replaced. */
  private static void requireReplaceable(Path file) {
    if (Files.exists(file)) {
      TextReader.Result old = read(file);
      String text = old.file().text();
      if (old.fault() != null
          || !(text.isBlank() || text.lines().anyMatch(line -> line.startsWith("classes:")))) {
        throw new Failure(FileNames.of(file) + " is not a contract file, so it was left as it is");
      }
    }
  }

  private static TextReader.Result read(Path file) {
    return TextReader.read(file, SourceFile.Origin.PROJECT);
  }
}
