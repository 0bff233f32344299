package dev.cajetac.lint.graph;

import dev.cajetac.frontend.ir.Block;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Exit;
import dev.cajetac.frontend.ir.Footprint;
import dev.cajetac.frontend.ir.Instruction;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The edges of a body, and an order of its blocks in which every loop comes whole before what
 * follows it. An analysis that always takes the first pending block then leaves a loop only with
 * the loop's final state.
 */
public final class ControlFlow {
  private static final int[] NONE = new int[0];

  private final List<Block> blocks;

  private final int[][] successors;
  private final int[] position;
  private int[] order;

  public ControlFlow(Body body) {
    blocks = body.blocks();

    successors = new int[blocks.size()][];
    for (int i = 0; i < successors.length; i++) {
      successors[i] = successorsOf(blocks.get(i));
    }
    position = new int[blocks.size()];
    order = reversePostorder(successors);
    int[][] edges = withLoopExitsFirst();
    if (edges != null) {
      order = reversePostorder(edges);
    }
  }

  /** The reachable blocks. */
  public int[] order() {
    return order;
  }

  public int positionOf(int block) {
    return position[block];
  }

  /** The blocks that an exit goes to without a throw. */
  public static int[] targets(Exit exit) {
    if (exit instanceof Exit.Jump jump) {
      return new int[] {jump.target()};
    }
    return exit instanceof Exit.Branch b ? new int[] {b.ifFalse(), b.ifTrue()} : NONE;
  }

  /** Whether unwinding from this block meets a handler before it leaves the method. */
  public boolean isCaught(int unwind) {
    for (int at = unwind; ; ) {
      Block block = blocks.get(at);
      for (Instruction instruction : block.instructions()) {
        if (instruction instanceof Instruction.Catch) {
          return true;
        }
      }
      if (!(block.exit() instanceof Exit.Jump jump)) {
        return !(block.exit() instanceof Exit.Unwind);
      }
      at = jump.target();
    }
  }

  private static int[] successorsOf(Block block) {
    List<Instruction> code = block.instructions();
    int[] targets = targets(block.exit());
    for (int i = 0; i <= code.size(); i++) {
      int unwind = i < code.size() ? Footprint.unwind(code.get(i)) : Footprint.unwind(block.exit());
      int count = targets.length;
      if (unwind != Footprint.NO_UNWIND && (count == 0 || targets[count - 1] != unwind)) {
        targets = Arrays.copyOf(targets, count + 1);
        targets[count] = unwind;
      }
    }
    return targets;
  }

  private int[] reversePostorder(int[][] edges) {
    int[] finished = new int[edges.length];
    int free = edges.length;
    int[] stack = new int[edges.length];
    int[] nextEdge = new int[edges.length];
    boolean[] seen = new boolean[edges.length];
    seen[0] = true;
    for (int top = 0; top >= 0; ) {
      int block = stack[top];
      if (nextEdge[block] == edges[block].length) {
        finished[--free] = block;
        top--;
      } else {
        int next = edges[block][nextEdge[block]++];
        if (!seen[next]) {
          seen[next] = true;
          stack[++top] = next;
        }
      }
    }
    int[] result = Arrays.copyOfRange(finished, free, edges.length);
    for (int i = 0; i < result.length; i++) {
      position[result[i]] = i;
    }
    return result;
  }

  // A search that visits a loop's exits first finishes them first, which puts them after the loop.
  // Null if there is no loop.
  private int @Nullable [][] withLoopExitsFirst() {
    int[][] edges = null;
    List<List<Integer>> predecessors = List.of();
    for (int latch : order) {
      for (int header : successors[latch]) {
        if (position[header] <= position[latch]) {
          if (edges == null) {
            edges = successors.clone();
            predecessors = predecessors();
          }
          edges[header] = prependExits(loop(header, latch, predecessors), edges[header]);
        }
      }
    }
    return edges;
  }

  private List<List<Integer>> predecessors() {
    List<List<Integer>> predecessors = new ArrayList<>();
    for (int i = 0; i < successors.length; i++) {
      predecessors.add(new ArrayList<>(2));
    }
    for (int block : order) {
      for (int next : successors[block]) {
        predecessors.get(next).add(block);
      }
    }
    return predecessors;
  }

  private BitSet loop(int header, int latch, List<List<Integer>> predecessors) {
    BitSet members = new BitSet();
    members.set(header);
    Deque<Integer> pending = new ArrayDeque<>();
    pending.add(latch);
    // A `continue` gives a loop several latches; each of them belongs to it.
    for (int other : predecessors.get(header)) {
      if (position[other] >= position[header]) {
        pending.add(other);
      }
    }
    while (!pending.isEmpty()) {
      int block = pending.pop();
      if (!members.get(block)) {
        members.set(block);
        pending.addAll(predecessors.get(block));
      }
    }
    return members;
  }

  private int[] prependExits(BitSet loop, int[] edges) {
    BitSet exits = new BitSet();
    for (int block = loop.nextSetBit(0); block >= 0; block = loop.nextSetBit(block + 1)) {
      for (int next : successors[block]) {
        exits.set(next);
      }
    }
    exits.andNot(loop);
    int[] all = new int[exits.cardinality() + edges.length];
    int count = 0;
    for (int exit = exits.nextSetBit(0); exit >= 0; exit = exits.nextSetBit(exit + 1)) {
      all[count++] = exit;
    }
    System.arraycopy(edges, 0, all, count, edges.length);
    return all;
  }
}
