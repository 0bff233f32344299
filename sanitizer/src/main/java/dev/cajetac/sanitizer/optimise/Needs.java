package dev.cajetac.sanitizer.optimise;

import dev.cajetac.frontend.ir.Block;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Footprint;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.sanitizer.reach.WholeProgram;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.function.BiConsumer;
import java.util.function.Predicate;

/** Finds the references that are held across each instruction and used after it. */
final class Needs {
  private final WholeProgram program;
  private final Predicate<Local> dropIsUse;
  private final List<Block> blocks;
  private final Map<Integer, BitSet> atEntry = new HashMap<>();

  Needs(WholeProgram program, Body body, Predicate<Local> dropIsUse) {
    this.program = program;
    this.dropIsUse = dropIsUse;
    blocks = program.liveBlocks(body);
    Map<Integer, List<Integer>> predecessors = new HashMap<>();
    for (Block block : blocks) {
      BlockOrder.successors(program, block)
          .forEach(
              next ->
                  predecessors.computeIfAbsent(next, key -> new ArrayList<>()).add(block.index()));
    }
    NavigableSet<Integer> waiting = BlockOrder.worklist(program, body);
    blocks.forEach(block -> waiting.add(block.index()));
    while (!waiting.isEmpty()) {
      int index = waiting.removeLast();
      BitSet needed = walkBack(body.blocks().get(index), (instruction, across) -> {});
      if (!needed.equals(atEntry.put(index, needed))) {
        waiting.addAll(predecessors.getOrDefault(index, List.of()));
      }
    }
  }

  /** Gives each instruction with those locals, by index. */
  void forEach(BiConsumer<Instruction, BitSet> visitor) {
    blocks.forEach(block -> walkBack(block, visitor));
  }

  private BitSet walkBack(Block block, BiConsumer<Instruction, BitSet> visitor) {
    BitSet needed = new BitSet();
    block.exit().successors().forEach(next -> addEntry(next, needed));
    add(Footprint.of(block.exit()).read(), needed);
    for (Instruction instruction : block.instructions().reversed()) {
      Footprint footprint = Footprint.of(instruction);
      Local written = footprint.written();
      if (written != null) {
        needed.clear(written.index());
      }
      addEntry(program.unwindOf(instruction), needed);
      visitor.accept(instruction, needed);
      if (instruction instanceof Instruction.Drop || instruction instanceof Instruction.Rebind) {
        add(footprint.read().stream().filter(dropIsUse).toList(), needed);
        Local given =
            instruction instanceof Instruction.Rebind rebind ? rebind.value().source() : null;
        add(given == null ? List.of() : List.of(given), needed);
      } else {
        add(footprint.read(), needed);
      }
    }
    return needed;
  }

  private void addEntry(int block, BitSet needed) {
    needed.or(atEntry.getOrDefault(block, needed));
  }

  private static void add(List<Local> locals, BitSet needed) {
    for (Local local : locals) {
      if (local.type().isReference()) {
        needed.set(local.index());
      }
    }
  }
}
