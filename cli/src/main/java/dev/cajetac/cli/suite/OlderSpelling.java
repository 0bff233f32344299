package dev.cajetac.cli.suite;

import dev.cajetac.cli.driver.Analysis;
import dev.cajetac.cli.driver.Driver;
import dev.cajetac.cli.settings.Settings;
import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.model.Dialect;
import dev.cajetac.frontend.project.RootedUnit;
import java.util.List;

/** Reads a project as version 0.34 if it chose no version, and today's spelling rules refuse it. */
public final class OlderSpelling {
  private OlderSpelling() {}

  /**
   * Binds a suite with its harness.
   *
   * @param said receives the ownership errors that remain
   */
  public static Analysis bind(
      Suite suite, List<RootedUnit> harness, Driver driver, List<Diagnostic> said) {
    Settings settings = suite.analysis().settings();
    Analysis analysis = suite.with(harness, settings.dialect());
    List<Diagnostic> found = driver.checkOwnership(analysis);
    if (settings.std() == null && errorsIn(found) > 0) {
      Analysis older = suite.with(harness, Dialect.of(0, 34));
      List<Diagnostic> remaining = driver.checkOwnership(older);
      if (errorsIn(remaining) < errorsIn(found)) {
        said.add(
            Diagnostic.note(
                "std",
                null,
                "reading the project as Cajeta 0.34, whose spellings it uses; --std chooses the"
                    + " version"));
        analysis = older;
        found = remaining;
      }
    }
    said.addAll(found);
    return analysis;
  }

  private static long errorsIn(List<Diagnostic> found) {
    return found.stream().filter(one -> one.severity() == Diagnostic.Severity.ERROR).count();
  }
}
