package dev.cajetac.sanitizer.codegen;

import dev.cajetac.frontend.ir.Block;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Exit;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.sanitizer.reach.WholeProgram;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Orders the live blocks of a body so that one with a single predecessor follows it. What is known
 * of the locals at the end of the one then holds in the other.
 */
final class Traces {
  /** How control comes to a block. */
  enum Entry {
    ANYWHERE,
    /** Only by the branch that ends the previous block. */
    BRANCH,
    /** Only by the jump that ends the previous block, which can be left out. */
    FALL_THROUGH
  }

  record Step(Block block, Entry entry) {}

  private Traces() {}

  static List<Step> of(WholeProgram program, Body body) {
    List<Block> live = program.liveBlocks(body);
    int[] edgesInto = new int[body.blocks().size()];
    edgesInto[0] = 1;
    for (Block block : live) {
      block.exit().successors().forEach(next -> edgesInto[next]++);
      for (Instruction instruction : block.instructions()) {
        int unwind = program.unwindOf(instruction);
        if (unwind >= 0) {
          edgesInto[unwind]++;
        }
      }
    }
    List<Step> steps = new ArrayList<>();
    BitSet placed = new BitSet();
    for (Block start : live) {
      Step step =
          new Step(
              start, start.index() == 0 && edgesInto[0] == 1 ? Entry.FALL_THROUGH : Entry.ANYWHERE);
      while (!placed.get(step.block().index())) {
        placed.set(step.block().index());
        steps.add(step);
        Exit exit = step.block().exit();
        for (int next : exit.successors().reversed()) {
          if (edgesInto[next] == 1 && !placed.get(next) && !(exit instanceof Exit.Throw)) {
            Entry entry = exit instanceof Exit.Jump ? Entry.FALL_THROUGH : Entry.BRANCH;
            step = new Step(body.blocks().get(next), entry);
          }
        }
      }
    }
    return steps;
  }
}
