package dev.cajetac.frontend.ownership;

import dev.cajetac.frontend.ir.Block;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Footprint;
import dev.cajetac.frontend.ir.Instruction;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Follows a body's paths until what its variables may hold is settled, and gives its events. */
final class BodyWalk {
  /** Null for a block that no path has reached yet. */
  private final Binding[][] entries;

  private final boolean[] isPassed;
  private boolean isSettled;

  private BodyWalk(int blocks) {
    entries = new Binding[blocks][];
    isPassed = new boolean[blocks];
  }

  /** Without {@code callees}, a call is known by its signature alone. */
  static Events walk(Body body, Titles titles, @Nullable Callees callees) {
    BodyWalk walk = new BodyWalk(body.blocks().size());
    List<Block> order = reversePostorder(body.blocks());
    Variables variables = new Variables(body, titles);
    walk.flow(variables.state(), 0);
    Evaluator evaluator;
    do {
      evaluator = new Evaluator(body, variables, titles, callees);
      walk.pass(order, variables, evaluator);
    } while (!walk.isSettled);
    return evaluator.events;
  }

  private void pass(List<Block> order, Variables variables, Evaluator evaluator) {
    isSettled = true;
    Arrays.fill(isPassed, false);
    for (Block block : order) {
      isPassed[block.index()] = true;
      variables.restore(entries[block.index()]);
      List<Instruction> code = block.instructions();
      for (int at = 0; at < code.size(); at++) {
        evaluator.step(code.get(at));
        flow(variables.state(), Footprint.unwind(code.get(at)));
      }
      evaluator.leave(block.exit());
      for (int target : block.exit().successors()) {
        flow(variables.state(), target);
      }
    }
  }

  private void flow(Binding[] state, int target) {
    if (target == Footprint.NO_UNWIND) {
      return;
    }
    Binding[] entry = entries[target];
    if (entry == null) {
      entries[target] = new Binding[state.length];
      System.arraycopy(state, 0, entries[target], 0, state.length);
      return;
    }
    for (int at = 0; at < entry.length; at++) {
      Binding joined = entry[at].join(state[at]);
      isSettled &= joined.isSameAs(entry[at]) || !isPassed[target];
      entry[at] = joined;
    }
  }

  /** In this order a temporary is written before it is read, and a loop's head before its body. */
  private static List<Block> reversePostorder(List<Block> blocks) {
    List<Block> finished = new ArrayList<>(blocks.size());
    boolean[] isEntered = new boolean[blocks.size()];
    ArrayDeque<Integer> stack = new ArrayDeque<>(List.of(0));
    while (!stack.isEmpty()) {
      int index = stack.pop();
      if (index < 0) {
        finished.add(blocks.get(~index));
      } else if (!isEntered[index]) {
        isEntered[index] = true;
        stack.push(~index);
        for (int target : blocks.get(index).exit().successors()) {
          stack.push(target);
        }
        List<Instruction> code = blocks.get(index).instructions();
        for (int at = 0; at < code.size(); at++) {
          int unwind = Footprint.unwind(code.get(at));
          if (unwind != Footprint.NO_UNWIND) {
            stack.push(unwind);
          }
        }
      }
    }
    return finished.reversed();
  }
}
