package dev.cajetac.lint.flow;

import dev.cajetac.lint.graph.ControlFlow;
import dev.cajetac.lint.heap.Nodes;
import dev.cajetac.lint.heap.State;
import dev.cajetac.lint.story.Limit;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * The states at the start of each block. A block keeps a few states apart when both their facts and
 * their heaps differ, which is what ties a store to the result or the flag that says it happened.
 * So does it when fields have traded titles, since a merge could then not tell who drops what.
 */
final class Worklist {
  private static final int MAX_STATES = 6;

  record Item(int block, State state) {}

  private final ControlFlow flow;
  private final Nodes nodes;
  private final @Nullable State[] states;
  private final BitSet pending = new BitSet();

  Worklist(ControlFlow flow, Nodes nodes) {
    this.nodes = nodes;
    this.flow = flow;
    states = new State[flow.order().length * MAX_STATES];
  }

  /** Takes over a state that reaches a block. */
  void add(int block, State state) {
    int first = flow.positionOf(block) * MAX_STATES;
    int nearest = first;
    int shortest = Integer.MAX_VALUE;
    for (int at = first; at < first + MAX_STATES && shortest > 0; at++) {
      State known = states[at];
      if (known == null) {
        if (shortest == 1) {
          break;
        }
        states[at] = state;
        pending.set(at);
        return;
      }
      int distance = distance(known, state);
      if (distance < shortest) {
        shortest = distance;
        nearest = at;
      }
    }
    State known = states[nearest];
    if (known != null && shortest > 1 && known.disputesTitlesWith(state)) {
      nodes.reach(Limit.PATHS);
    }
    if (known != null && known.absorb(state)) {
      pending.set(nearest);
    }
  }

  /** Zero for the same facts and owners, one for the same heap, else more the more they differ. */
  private static int distance(State known, State state) {
    if (known.facts().sameAs(state.facts())) {
      return known.givesOtherOwnersThan(state) ? 2 : 0;
    }
    return known.holdsSameAs(state) ? 1 : 1 + known.facts().distanceTo(state.facts());
  }

  /** A copy of the first state that has changed since it was last run; null at the fixpoint. */
  @Nullable Item next() {
    int at = pending.nextSetBit(0);
    State state = at < 0 ? null : states[at];
    if (state == null) {
      return null;
    }
    pending.clear(at);
    return new Item(flow.order()[at / MAX_STATES], state.copy());
  }
}
