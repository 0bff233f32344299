package dev.cajetac.cli.driver;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.ownership.OwnershipCheck;
import dev.cajetac.frontend.project.Project;
import dev.cajetac.frontend.project.RootedUnit;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.lint.LintResult;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Lints some paths again and again as their text changes, for the fixer and the language server.
 *
 * @param driver an incremental one
 * @param paths with none, there is nothing to lint
 * @param wholeProjects whether a file's whole project is reported, and not the file alone
 */
public record Session(Driver driver, List<Path> paths, boolean wholeProjects) {
  /**
   * One project after a run. Its analysis and summaries hold until the driver's next run.
   *
   * @param faults the errors of input, syntax, settings and declarations
   * @param lint with no rule silenced; null where the analysis is
   */
  public record Checked(
      Project project,
      List<Diagnostic> faults,
      @Nullable Analysis analysis,
      @Nullable LintResult lint) {

    /** What {@code --lint=borrow} would say. */
    public List<Diagnostic> shown(Baselines baselines) {
      List<Diagnostic> shown = new ArrayList<>(faults);
      if (analysis != null && lint != null) {
        shown.addAll(Driver.inOrder(analysis, baselines.shown(analysis, lint.diagnostics())));
      }
      return shown;
    }

    /** All that both lints say, whatever the user silenced or did not ask about. */
    public List<Diagnostic> everything() {
      List<Diagnostic> all = new ArrayList<>(faults);
      if (analysis != null && lint != null) {
        all.addAll(lint.diagnostics());
        all.addAll(OwnershipCheck.check(analysis.program()));
      }
      return all;
    }
  }

  /** Lints the paths, with some text that stands in for its file's content. */
  public List<Checked> check(Map<Path, String> unsaved) {
    List<Project> projects = paths.isEmpty() ? List.of() : driver.loadForLint(paths, unsaved);
    driver.keepOnly(projects);
    List<Checked> all = new ArrayList<>();
    for (Project named : projects) {
      Project project = wholeProjects ? whole(named) : named;
      List<Diagnostic> faults = new ArrayList<>();
      Analysis analysis = driver.bind(project, faults);
      LintResult lint = analysis == null ? null : driver.analyse(analysis, Set.of());
      all.add(new Checked(project, faults, analysis, lint));
    }
    return all;
  }

  private static Project whole(Project project) {
    Set<SourceFile> files = new LinkedHashSet<>(project.reported());
    List<Diagnostic> diagnostics = new ArrayList<>(project.diagnostics());
    for (RootedUnit rooted : project.units()) {
      SourceFile file = rooted.unit().file();
      if (file.origin() == SourceFile.Origin.PROJECT && files.add(file)) {
        diagnostics.addAll(rooted.unit().diagnostics());
      }
    }
    return new Project(
        project.directory(), project.manifest(), project.units(), files, diagnostics);
  }
}
