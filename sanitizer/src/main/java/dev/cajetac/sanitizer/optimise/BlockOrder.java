package dev.cajetac.sanitizer.optimise;

import dev.cajetac.frontend.ir.Block;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.sanitizer.reach.WholeProgram;
import dev.cajetac.sanitizer.split.DepthFirst;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;

/** By index, a flow would walk the cleanups that many exits share once for each exit. */
final class BlockOrder {
  private BlockOrder() {}

  /** An empty list of blocks to do, which but for loops puts each before those that it leads to. */
  static NavigableSet<Integer> worklist(WholeProgram program, Body body) {
    List<Block> order =
        DepthFirst.reversePostorder(
            List.of(body.blocks().getFirst()),
            block -> successors(program, block).stream().map(body.blocks()::get).toList());
    int[] rank = new int[body.blocks().size()];
    for (int at = 0; at < order.size(); at++) {
      rank[order.get(at).index()] = at;
    }
    return new TreeSet<>(Comparator.comparingInt(index -> rank[index]));
  }

  /** Those that it unwinds to included. */
  static List<Integer> successors(WholeProgram program, Block block) {
    List<Integer> next = new ArrayList<>(block.exit().successors());
    block.instructions().forEach(instruction -> next.add(program.unwindOf(instruction)));
    next.removeIf(index -> index < 0);
    return next;
  }
}
