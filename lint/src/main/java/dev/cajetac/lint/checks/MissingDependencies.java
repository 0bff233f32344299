package dev.cajetac.lint.checks;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.lint.summary.Assumptions;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** One note for each library that the project calls and the lint cannot see. */
public final class MissingDependencies {
  private MissingDependencies() {}

  public static List<Diagnostic> notes(Collection<Body> bodies) {
    Map<String, Span> firstCalls = new TreeMap<>();
    for (Body body : bodies) {
      for (Instruction instruction : body.instructions()) {
        if (instruction instanceof Instruction.Call call
            && call.callee() instanceof Callee.Unresolved callee) {
          String missing = Assumptions.missingPackage(callee.owner());
          if (missing != null) {
            firstCalls.merge(missing, call.span(), (a, b) -> a.compareTo(b) <= 0 ? a : b);
          }
        }
      }
    }
    List<Diagnostic> notes = new ArrayList<>();
    String noted = null;
    for (Map.Entry<String, Span> call : firstCalls.entrySet()) {
      if (noted == null || !call.getKey().startsWith(noted + ".")) {
        noted = call.getKey();
        String message =
            "calls into `" + noted + "` are not checked; supply it with --classpath or --contracts";
        notes.add(Diagnostic.note("missing-dependency", call.getValue(), message));
      }
    }
    return notes;
  }
}
