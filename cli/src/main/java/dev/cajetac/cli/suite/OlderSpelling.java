package dev.cajetac.cli.suite;

import dev.cajetac.cli.driver.Analysis;
import dev.cajetac.cli.driver.Driver;
import dev.cajetac.cli.driver.Progress;
import dev.cajetac.cli.settings.Settings;
import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.model.Dialect;
import java.util.ArrayList;
import java.util.List;

/** Reads a project as version 0.34 if it chose no version, and today's spelling rules refuse it. */
public final class OlderSpelling {
  private OlderSpelling() {}

  /** The flags under which the project has fewer ownership errors. */
  public static Settings flagsFor(
      Analysis today, Settings flags, Progress progress, List<Diagnostic> notes) {
    int errors = today.settings().std() == null ? errorsIn(today, new Driver(flags, progress)) : 0;
    if (errors == 0) {
      return flags;
    }
    Settings older = flags.withStd(Dialect.V0_34);
    Driver driver = new Driver(older, progress);
    Analysis analysis = driver.bind(today.project(), new ArrayList<>());
    if (analysis == null || errorsIn(analysis, driver) >= errors) {
      return flags;
    }
    notes.add(
        Diagnostic.note(
            "std",
            null,
            "read as Cajeta 0.34, whose spellings the project uses; --std chooses the version"));
    return older;
  }

  private static int errorsIn(Analysis analysis, Driver driver) {
    return (int)
        driver.checkOwnership(analysis).stream()
            .filter(found -> found.severity() == Diagnostic.Severity.ERROR)
            .count();
  }
}
