package dev.cajetac.cli.report;

import dev.cajetac.cli.driver.Statistics;
import dev.cajetac.frontend.diag.Diagnostic;
import java.io.IOException;
import java.util.List;

/** A way of writing a run's results. */
sealed interface Format permits TextFormat, JsonFormat, SarifFormat {
  void begin() throws IOException;

  void diagnostic(Diagnostic diagnostic) throws IOException;

  default void diagnostics(List<Diagnostic> diagnostics) throws IOException {
    for (Diagnostic diagnostic : diagnostics) {
      diagnostic(diagnostic);
    }
  }

  void statistics(Statistics statistics) throws IOException;

  void end(Outcome outcome) throws IOException;
}
