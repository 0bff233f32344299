package dev.cajetac.sanitizer.split;

import dev.cajetac.frontend.ir.Block;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Exit;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.ir.Place;
import dev.cajetac.sanitizer.reach.Dispatch;
import dev.cajetac.sanitizer.reach.HeapType;
import dev.cajetac.sanitizer.reach.Routine;
import dev.cajetac.sanitizer.reach.Target;
import dev.cajetac.sanitizer.reach.WholeProgram;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Deque;
import java.util.List;

/** The size, the loops and the calls of one body. */
final class Outline {
  /** Each of more targets than these is unlikely to be the one that runs. */
  private static final int MAX_TARGETS = 32;

  /** Loops that lie deeper count as this deep, which keeps the search for them linear. */
  private static final int MAX_DEPTH = 4;

  private static final int RARELY = -1;

  /**
   * A routine that the body may run.
   *
   * @param depth the loops around the call
   * @param isDirect whether nothing else can run in its place, so that it can be inlined
   */
  record Call(Routine callee, int depth, boolean isDirect) {
    /** Whether it only prepares a throw, or unwinds. */
    boolean isRare() {
      return depth == RARELY;
    }
  }

  final List<Call> calls = new ArrayList<>();

  /** In instructions of the ownership IR. */
  int size;

  /** Of the deepest loop. */
  int depth;

  private final WholeProgram program;
  private final int[] depths;
  private final int[] sizes;

  Outline(WholeProgram program, Body body) {
    this.program = program;
    depths = loopDepths(body);
    sizes = new int[depths.length];
    for (Block block : program.liveBlocks(body)) {
      size += block.instructions().size() + 1;
      for (Instruction instruction : block.instructions()) {
        sizes[block.index()] += isTableEntry(instruction) ? 0 : 1;
      }
      depth = Math.max(depth, depths[block.index()]);
      int around = depths[block.index()];
      block.instructions().forEach(instruction -> addCalls(instruction, around));
    }
  }

  /** The indices of the blocks that lie in fewer loops, or run rarely. */
  BitSet blocksBelow(int depth) {
    BitSet blocks = new BitSet();
    for (int index = 0; index < depths.length; index++) {
      blocks.set(index, depths[index] < depth);
    }
    return blocks;
  }

  private static boolean isTableEntry(Instruction instruction) {
    return instruction instanceof Instruction.Store store
        && store.target() instanceof Place.Element element
        && element.index() instanceof Operand.Constant
        && store.value() instanceof Operand.Constant
        && !store.type().isReference();
  }

  /** The code in the blocks that lie in so many loops or more. Tables of numbers become data. */
  int codeFrom(int depth) {
    int sum = 0;
    for (int index = 0; index < depths.length; index++) {
      sum += depths[index] < depth ? 0 : sizes[index];
    }
    return sum;
  }

  private void addCalls(Instruction instruction, int around) {
    if (program.refusal(instruction) != null) {
      return;
    }
    if (instruction instanceof Instruction.Call || instruction instanceof Instruction.Spawn) {
      switch (program.target(instruction)) {
        case Target.Direct direct -> calls.add(new Call(direct.routine(), around, true));
        case Target.Virtual virtual -> addTargets(virtual.dispatch(), around);
        case Target.HashOrZero hash -> addTargets(hash.dispatch(), around);
        default -> {}
      }
    } else if (instruction instanceof Instruction.NewClosure made) {
      // Whoever gets a closure is likely to call it often.
      Routine lambda = program.closureType(made.body()).lambda();
      if (lambda != null) {
        calls.add(new Call(lambda, around + 1, false));
      }
    } else if (instruction instanceof Instruction.NewObject made) {
      HeapType type = program.heapType(made.target().type());
      if (type != null) {
        type.destructors().values().forEach(each -> calls.add(new Call(each, around, false)));
      }
    }
  }

  private void addTargets(Dispatch dispatch, int around) {
    Collection<Routine> targets = dispatch.routines();
    if (targets.size() <= MAX_TARGETS) {
      targets.forEach(target -> calls.add(new Call(target, around, targets.size() == 1)));
    }
  }

  /** By the index of the block. Those that only an exception reaches, or that throw, are rare. */
  private int[] loopDepths(Body body) {
    List<Block> blocks = body.blocks();
    int[] depths = new int[blocks.size()];
    Arrays.fill(depths, RARELY);
    List<Block> order =
        DepthFirst.reversePostorder(List.of(blocks.getFirst()), block -> successors(body, block));
    int[] position = new int[blocks.size()];
    List<List<Integer>> predecessors = new ArrayList<>();
    blocks.forEach(block -> predecessors.add(new ArrayList<>(2)));
    for (int index = 0; index < order.size(); index++) {
      Block block = order.get(index);
      position[block.index()] = index;
      depths[block.index()] = block.exit() instanceof Exit.Throw ? RARELY : 0;
      successors(body, block).forEach(next -> predecessors.get(next.index()).add(block.index()));
    }
    // For each block, 1 more than the position of the last header whose loop has it.
    int[] counted = new int[blocks.size()];
    for (Block header : order) {
      int start = position[header.index()];
      if (depths[header.index()] >= MAX_DEPTH) {
        continue;
      }
      Deque<Integer> waiting = new ArrayDeque<>(predecessors.get(header.index()));
      while (!waiting.isEmpty()) {
        int member = waiting.pop();
        if (position[member] >= start && counted[member] <= start) {
          counted[member] = start + 1;
          depths[member]++;
          waiting.addAll(predecessors.get(member));
        }
      }
    }
    return depths;
  }

  private List<Block> successors(Body body, Block block) {
    List<Block> found = new ArrayList<>(2);
    if (!(block.exit() instanceof Exit.Throw)) {
      block.exit().successors().forEach(index -> found.add(body.blocks().get(index)));
    }
    return found;
  }
}
