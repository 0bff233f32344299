package dev.cajetac.frontend.check;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.diag.TypeError;
import dev.cajetac.frontend.index.Region;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.resolve.SourceMethod;
import dev.cajetac.frontend.source.Span;
import java.util.ArrayList;
import java.util.List;

/** Collects what is wrong in one region of code, once each. */
final class Findings {
  private final List<Diagnostic> found;
  private final boolean isEnforced;
  private final List<Span> reported = new ArrayList<>();

  /**
   * The official compiler reads a template only for its instances, and older ones let much pass.
   */
  Findings(Program program, Region region, List<Diagnostic> found) {
    this.found = found;
    SourceMethod method = region.method();
    isEnforced =
        program.dialects().of(method.span().file()).isToday()
            && method.typeParameters().isEmpty()
            && method.owner().typeParameters().isEmpty();
  }

  void report(TypeError kind, Span span, String message) {
    report(kind, span, message, true);
  }

  /** Without certainty that the official compiler refuses it too, it is a warning. */
  void report(TypeError kind, Span span, String message, boolean isCertain) {
    // A mismatch within what is reported already is only its effect.
    boolean isEffect =
        kind == TypeError.TYPE_MISMATCH
            && reported.stream().anyMatch(earlier -> earlier.contains(span));
    if (!isEffect && !reported.contains(span)) {
      reported.add(span);
      Diagnostic finding = kind.at(span, message);
      found.add(
          isCertain && isEnforced ? finding : finding.withSeverity(Diagnostic.Severity.WARNING));
    }
  }
}
