package dev.cajetac.cli.report;

import dev.cajetac.cli.driver.Statistics;
import dev.cajetac.frontend.diag.Diagnostic;
import java.io.IOException;

/** A way of writing a run's results. */
sealed interface Format permits TextFormat, JsonFormat, SarifFormat {
  void begin() throws IOException;

  void diagnostic(Diagnostic diagnostic) throws IOException;

  void statistics(Statistics statistics) throws IOException;

  void end(Outcome outcome) throws IOException;
}
