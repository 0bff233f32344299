package dev.cajetac.cli.driver;

import dev.cajetac.cli.input.Places;
import dev.cajetac.cli.settings.Settings;
import dev.cajetac.cli.settings.SettingsFile;
import dev.cajetac.contracts.ContractSet;
import dev.cajetac.contracts.dependency.Dependencies;
import dev.cajetac.contracts.dependency.Store;
import dev.cajetac.frontend.bind.Binder;
import dev.cajetac.frontend.check.TypeCheck;
import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.model.Dialects;
import dev.cajetac.frontend.ownership.OwnershipCheck;
import dev.cajetac.frontend.project.Manifest;
import dev.cajetac.frontend.project.Project;
import dev.cajetac.frontend.project.Projects;
import dev.cajetac.frontend.project.RootedUnit;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.lint.BorrowLint;
import dev.cajetac.lint.LintOptions;
import dev.cajetac.lint.LintResult;
import dev.cajetac.lint.paths.Coverage;
import dev.cajetac.lint.rules.Rule;
import dev.cajetac.lint.solve.Summaries;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The phases from paths to diagnostics, for every command: load, bind, check. It prints nothing.
 */
public final class Driver {
  /** The code of the note that says which versions were found. */
  public static final String VERSION_NOTE = "std";

  /** Ends that note if the project itself is older. */
  public static final String MIGRATION_ADVICE = ", and `cajetac migrate` upgrades the code";

  private final Settings flags;
  private final Progress progress;
  private final Reuse reuse;
  private final Statistics statistics = new Statistics();
  private boolean expectsOlderCode;

  public Driver(Settings flags, Progress progress) {
    this(flags, progress, Reuse.none());
  }

  public Driver(Settings flags, Progress progress, Reuse reuse) {
    this.reuse = reuse;
    this.flags = flags;
    this.progress = progress;
  }

  /**
   * A driver that lints the same projects again and again, and redoes only what an edit affects. An
   * analysis that it gave is valid until the next one of that project.
   */
  public static Driver incremental(Settings flags, Progress progress) {
    return new Driver(flags, progress, Reuse.all());
  }

  /** Makes it take any older spelling as a sign of age, and never as a slip. */
  public Driver expectingOlderCode() {
    expectsOlderCode = true;
    return this;
  }

  /** Frees what is kept for all but these projects. */
  void keepOnly(List<Project> projects) {
    reuse.keepOnly(projects);
  }

  public Statistics statistics() {
    return statistics;
  }

  /** Reads and parses the projects that the paths lie in. */
  public List<Project> loadForLint(List<Path> paths) {
    return loadForLint(paths, Map.of());
  }

  /** The same, with some text that stands in for its file's content. */
  public List<Project> loadForLint(List<Path> paths, Map<Path, String> unsaved) {
    List<Project> projects = projects(unsaved).forLint(paths);
    statistics.endPhase("read and parse");
    return projects;
  }

  /** Reads and parses the one program that the paths make. */
  public Project loadForBuild(List<Path> paths) {
    Project project = projects(Map.of()).forBuild(paths);
    statistics.endPhase("read and parse");
    return project;
  }

  private Projects projects(Map<Path, String> unsaved) {
    return new Projects(
        Path.of(""),
        unsaved,
        reuse.parses(),
        (done, total) -> progress.update("parsing", done, total));
  }

  /**
   * Binds a project under its settings, and under the versions that it is written for.
   *
   * @param faults receives the errors of input, syntax, settings and declarations
   * @return null if there is nothing to analyse, or the settings are faulty and would mislead
   */
  public @Nullable Analysis bind(Project project, List<Diagnostic> faults) {
    Analysis analysis = declare(project, faults);
    return analysis == null ? null : underItsVersions(analysis, faults);
  }

  /** The second half of {@link #bind}. */
  public Analysis underItsVersions(Analysis declared, List<Diagnostic> said) {
    Versions.Tests tests =
        new Versions.Tests() {
          @Override
          public @Nullable Analysis bind(Manifest project) {
            Project whole = projects(Map.of()).forTest(project.directory());
            return new Driver(flags, progress, reuse.apart("with tests"))
                .declare(whole, new ArrayList<>());
          }
        };
    Dialects versions =
        new Versions(declared, reuse.spellingsOf(declared), tests).find(expectsOlderCode, said);
    statistics.endPhase("find versions");
    if (versions.equals(declared.program().dialects())) {
      return declared;
    }
    Analysis analysis = declared.under(versions);
    reuse.replace(analysis);
    return analysis;
  }

  /** The first half of {@link #bind}, which is enough to ask about declarations. */
  public @Nullable Analysis declare(Project project, List<Diagnostic> faults) {
    if (project.units().isEmpty()) {
      faults.addAll(project.diagnostics());
      return null;
    }
    progress.update("binding", 0, 0);
    int earlierFaults = faults.size();
    Path settingsFile = Places.nearest(SettingsFile.NAME, project.directory());
    Settings settings =
        settingsFile == null ? flags : flags.over(SettingsFile.read(settingsFile, faults));
    if (faults.size() > earlierFaults) {
      return null;
    }
    for (Diagnostic diagnostic : project.diagnostics()) {
      Span span = diagnostic.span();
      if (span == null || !settings.excludes(span.file())) {
        faults.add(diagnostic);
      }
    }
    Dependencies dependencies = dependencies(project, settings, faults);
    if (dependencies == null) {
      return null;
    }
    Analysis analysis = reuse.revised(project, settings, dependencies);
    if (analysis == null) {
      ContractSet contracts = dependencies.contracts();
      statistics.endPhase("settings and contracts");
      Program program = Binder.bind(dependencies.units(), contracts, Dialects.TODAY, reuse.isOn());
      analysis = new Analysis(project, settings, dependencies.units(), contracts, program);
      reuse.keep(analysis, dependencies);
    }
    faults.addAll(analysis.reported(analysis.program().diagnostics()));
    statistics.endPhase("bind");
    return analysis;
  }

  /** The same sources and some more, injected with the components of a profile. */
  public Analysis extend(Analysis analysis, List<RootedUnit> more, String profile) {
    List<RootedUnit> units = new ArrayList<>(analysis.units());
    units.addAll(more);
    Program program = reuse.variant("extended").of(analysis, units, true, profile);
    statistics.endPhase("bind");
    return new Analysis(
        analysis.project(), analysis.settings(), units, analysis.contracts(), program);
  }

  /** The program to build. A class that only a contract declares is missing from it. */
  public Program code(Analysis analysis, String profile) {
    return analysis.contracts().hasStubs()
        ? reuse.variant("code").of(analysis, analysis.units(), false, profile)
        : analysis.program().underProfile(profile);
  }

  /** Null if one cannot be read: findings without it would mislead. */
  private @Nullable Dependencies dependencies(
      Project project, Settings settings, List<Diagnostic> faults) {
    List<Diagnostic> found = new ArrayList<>();
    Dependencies dependencies = new Dependencies(project, reuse.parses(), found);
    for (Path file : settings.contracts()) {
      dependencies.addContracts(file);
    }
    for (Path entry : settings.classpath()) {
      dependencies.addClassPath(entry);
    }
    if (settings.stdlib() != null) {
      dependencies.addStandardLibrary(settings.stdlib());
    }
    dependencies.addStored(new Store(System.getenv()));
    faults.addAll(found);
    for (Diagnostic diagnostic : found) {
      if (diagnostic.severity() == Diagnostic.Severity.ERROR) {
        return null;
      }
    }
    return dependencies;
  }

  /**
   * What the user is to see of the given lints: after the baseline and {@code -Werror}, in source
   * order.
   */
  public List<Diagnostic> check(Analysis analysis, Set<Lint> lints, Baselines baselines) {
    List<Diagnostic> diagnostics = new ArrayList<>();
    for (Lint lint : lints) {
      diagnostics.addAll(
          switch (lint) {
            case BORROW -> baselines.filter(analysis, lintBorrows(analysis));
            case OWNERSHIP -> checkOwnership(analysis);
            case TYPES -> checkTypes(analysis, false);
          });
    }
    statistics.endPhase("baseline");
    return inOrder(analysis, diagnostics);
  }

  /** Sorts them, and applies {@code -Werror}. */
  public static List<Diagnostic> inOrder(Analysis analysis, List<Diagnostic> diagnostics) {
    diagnostics.sort(Findings.SOURCE_ORDER);
    return Boolean.TRUE.equals(analysis.settings().findingsAreErrors())
        ? Findings.warningsAsErrors(diagnostics)
        : diagnostics;
  }

  /** The official ownership errors in the reported files. */
  public List<Diagnostic> checkOwnership(Analysis analysis) {
    List<Diagnostic> errors = analysis.reported(OwnershipCheck.check(analysis.program()));
    statistics.endPhase("ownership");
    return errors;
  }

  /** If the program must be whole, no type may be unknown. */
  public List<Diagnostic> checkTypes(Analysis analysis, boolean isWhole) {
    List<Diagnostic> found = analysis.reported(TypeCheck.check(analysis.program(), isWhole));
    statistics.endPhase("types");
    return found;
  }

  /** All that the borrow lint says about the reported files. */
  public List<Diagnostic> lintBorrows(Analysis analysis) {
    return analysis.reported(analyse(analysis, analysis.settings().silenced()).diagnostics());
  }

  /** Summaries that are computed only as they are asked for, and with no findings. */
  public Summaries summaries(Analysis analysis) {
    return new Summaries(analysis.program(), analysis.contracts(), reuse.memoOf(analysis));
  }

  /** Runs the borrow lint on the whole project. */
  LintResult analyse(Analysis analysis, Set<Rule> silenced) {
    Manifest manifest = analysis.project().manifest();
    String entry = manifest == null ? null : manifest.entryMethod();
    // The search starts at no other entry method than a `main`.
    boolean isLibrary = manifest != null && (entry == null || !entry.endsWith(".main"));
    LintOptions options =
        new LintOptions(
            analysis.contracts(), silenced, isLibrary ? Coverage.LIBRARY : Coverage.PROGRAM);
    LintResult result =
        BorrowLint.run(
            analysis.program(),
            options,
            reuse.memoOf(analysis),
            (done, total) -> progress.update("analysing", done, total));
    reuse.forgetUnused(analysis);
    statistics.endPhase("lower and analyse");
    statistics.count("bodies analysed", result.bodies());
    statistics.count("re-analyses in cycles", result.reanalyses());
    statistics.count("entry points followed", result.paths().entryPoints());
    statistics.count("entry points exhausted", result.paths().exhausted());
    return result;
  }
}
