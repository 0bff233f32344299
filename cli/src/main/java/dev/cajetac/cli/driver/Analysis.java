package dev.cajetac.cli.driver;

import dev.cajetac.cli.settings.Settings;
import dev.cajetac.contracts.ContractSet;
import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.model.Dialects;
import dev.cajetac.frontend.project.Project;
import dev.cajetac.frontend.project.RootedUnit;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.source.Span;
import java.util.ArrayList;
import java.util.List;

/**
 * A bound project, ready to be linted or built.
 *
 * @param settings the flags over the project's own settings
 * @param units those of the project and of its dependencies
 */
public record Analysis(
    Project project,
    Settings settings,
    List<RootedUnit> units,
    ContractSet contracts,
    Program program) {

  /** The same sources under other versions of the language. */
  Analysis under(Dialects versions) {
    return new Analysis(project, settings, units, contracts, program.under(versions));
  }

  /** Whether the user is told about a file: it was asked for, and is not excluded. */
  public boolean reports(SourceFile file) {
    return project.reported().contains(file) && !settings.excludes(file);
  }

  /** The files that the user is told about. */
  public List<SourceFile> reportedFiles() {
    List<SourceFile> files = new ArrayList<>();
    for (SourceFile file : project.reported()) {
      if (reports(file)) {
        files.add(file);
      }
    }
    return files;
  }

  /** The diagnostics that lie in such files, or that concern the whole run. */
  List<Diagnostic> reported(List<Diagnostic> diagnostics) {
    List<Diagnostic> kept = new ArrayList<>();
    for (Diagnostic diagnostic : diagnostics) {
      Span span = diagnostic.span();
      if (span == null || reports(span.file())) {
        kept.add(diagnostic);
      }
    }
    return kept;
  }
}
