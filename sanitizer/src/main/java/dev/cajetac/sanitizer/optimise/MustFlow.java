package dev.cajetac.sanitizer.optimise;

import dev.cajetac.frontend.ir.Block;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Exit;
import dev.cajetac.frontend.ir.Footprint;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.sanitizer.reach.WholeProgram;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.NavigableSet;

/** Finds the locals, by index, of which a fact holds on every path through a body. */
final class MustFlow {
  interface Transfer {
    /**
     * Takes the facts up to where the instruction could throw.
     *
     * @return whether the fact holds of the value that it writes
     */
    boolean apply(Instruction instruction, BitSet facts);
  }

  private final IdentityHashMap<Object, BitSet> before = new IdentityHashMap<>();
  private final Map<Integer, BitSet> entries = new HashMap<>();
  private final NavigableSet<Integer> waiting;

  MustFlow(WholeProgram program, Body body, BitSet atEntry, Transfer transfer) {
    waiting = BlockOrder.worklist(program, body);
    flowTo(0, atEntry);
    while (!waiting.isEmpty()) {
      Block block = body.blocks().get(waiting.removeFirst());
      BitSet facts = (BitSet) entries.getOrDefault(block.index(), atEntry).clone();
      for (Instruction instruction : block.instructions()) {
        meet(before, instruction, facts);
        boolean holds = transfer.apply(instruction, facts);
        flowTo(program.unwindOf(instruction), facts);
        Local written = Footprint.of(instruction).written();
        if (written != null) {
          facts.set(written.index(), holds);
        }
      }
      meet(before, block.exit(), facts);
      if (block.exit() instanceof Exit.Throw thrown
          && thrown.exception() instanceof Operand.Move move) {
        facts.clear(move.local().index());
      }
      block.exit().successors().forEach(next -> flowTo(next, facts));
    }
  }

  private void flowTo(int block, BitSet facts) {
    if (block >= 0 && meet(entries, block, facts)) {
      waiting.add(block);
    }
  }

  /** Whether that changed anything. */
  private static <K> boolean meet(Map<K, BitSet> states, K key, BitSet facts) {
    BitSet known = states.get(key);
    if (known == null) {
      states.put(key, (BitSet) facts.clone());
      return true;
    }
    int count = known.cardinality();
    known.and(facts);
    return known.cardinality() != count;
  }

  BitSet before(Instruction instruction) {
    return before.getOrDefault(instruction, new BitSet());
  }

  BitSet before(Exit exit) {
    return before.getOrDefault(exit, new BitSet());
  }
}
