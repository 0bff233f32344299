package dev.cajetac.cli.driver;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.diag.Diagnostic.Severity;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.lint.rules.Rule;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Operations on a run's diagnostics. */
public final class Findings {
  /** By place, and what has no place last. */
  public static final Comparator<Diagnostic> SOURCE_ORDER =
      (a, b) -> {
        Span first = a.span();
        Span second = b.span();
        return first == null || second == null
            ? Boolean.compare(first == null, second == null)
            : first.compareTo(second);
      };

  private Findings() {}

  /** Whether a rule of the borrow lint objects here. */
  public static boolean isFinding(Diagnostic diagnostic) {
    return diagnostic.severity() != Severity.NOTE && Rule.withId(diagnostic.code()) != null;
  }

  public static boolean isError(Diagnostic diagnostic) {
    return diagnostic.severity() == Severity.ERROR;
  }

  static List<Diagnostic> warningsAsErrors(List<Diagnostic> diagnostics) {
    List<Diagnostic> raised = new ArrayList<>();
    for (Diagnostic d : diagnostics) {
      raised.add(d.severity() == Severity.WARNING ? d.withSeverity(Severity.ERROR) : d);
    }
    return raised;
  }
}
