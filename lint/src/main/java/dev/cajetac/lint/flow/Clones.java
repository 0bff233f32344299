package dev.cajetac.lint.flow;

import dev.cajetac.contracts.model.Effect;
import dev.cajetac.contracts.model.Outcomes;
import dev.cajetac.contracts.model.Path;
import dev.cajetac.contracts.model.Step;
import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Members;
import dev.cajetac.lint.summary.Summary;
import dev.cajetac.lint.summary.Summary.Entry;
import dev.cajetac.lint.summary.SummaryBuilder;
import java.util.ArrayList;
import java.util.List;

/** {@code Object.clone()}, whose effects depend on the fields of its receiver. */
final class Clones {
  private Clones() {}

  static boolean isShallow(Callee.Method callee, List<Operand> arguments) {
    return callee.owner().isObject()
        && callee.symbol().name().equals("clone")
        && arguments.getFirst().type() instanceof Type.Named type
        && type.symbol().span().isInProject();
  }

  /** The copy has Strings of its own, and borrows all else. */
  static Summary summaryOf(Type receiver, Callees callees) {
    Path copy = Path.fresh(1);
    List<Entry> effects = new ArrayList<>();
    effects.add(Entry.of(Effect.store(true, copy, Path.RESULT), Outcomes.RETURNED, null));
    for (Members.FoundField found : Members.instanceFields((Type.Named) receiver)) {
      if (found.type().isReference() && !found.type().isString()) {
        Step step = callees.step(found.field());
        Effect lend = Effect.store(false, Path.parameter(0).then(step), copy.then(step));
        effects.add(Entry.of(lend, Outcomes.RETURNED, null));
      }
    }
    SummaryBuilder builder = new SummaryBuilder();
    builder.addAlternative(Outcomes.RETURNED, effects);
    return builder.build();
  }
}
