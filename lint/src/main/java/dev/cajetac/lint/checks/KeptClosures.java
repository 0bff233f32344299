package dev.cajetac.lint.checks;

import static dev.cajetac.lint.rules.AnnotationNames.CALLS;

import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.MethodSymbol.Formal;
import dev.cajetac.lint.solve.Summaries;
import dev.cajetac.lint.story.Fault;
import dev.cajetac.lint.story.Trail;
import dev.cajetac.lint.summary.Assumptions;
import dev.cajetac.lint.summary.Summary;
import java.util.ArrayList;
import java.util.List;

/** Holds a method, and each override of it, to its {@code @calls}. */
public final class KeptClosures {
  private KeptClosures() {}

  public static List<Fault> check(Program program, Summaries summaries, MethodSymbol method) {
    List<Fault> faults = new ArrayList<>(0);
    for (int i = 0; i < method.formals().size(); i++) {
      Formal formal = method.formals().get(i);
      if (formal.annotation(CALLS) != null) {
        List<MethodSymbol> bodies = new ArrayList<>(program.overriders(method));
        bodies.addFirst(method);
        for (MethodSymbol body : bodies) {
          Summary.Entry store = summaries.of(body).storeOf(Assumptions.parameterOf(body, i));
          Trail evidence = store == null ? null : store.evidence();
          if (body.showsBody() && evidence != null) {
            faults.add(
                new Fault.KeptClosure(formal.extent(), body.formals().get(i).name(), evidence));
          }
        }
      }
    }
    return faults;
  }
}
