package dev.cajetac.lint.graph;

import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Local;
import java.util.BitSet;

/** All that follows from a body alone, and so serves each analysis of it. */
public record Graph(ControlFlow flow, Conditions conditions, Liveness liveness) {
  public static Graph of(Body body) {
    ControlFlow flow = new ControlFlow(body);
    Conditions conditions = new Conditions(body);
    BitSet tracked = (BitSet) conditions.decisive().clone();
    for (Local local : body.locals()) {
      if (local.type().isReference()) {
        tracked.set(local.index());
      }
    }
    return new Graph(flow, conditions, new Liveness(body, flow, tracked));
  }
}
