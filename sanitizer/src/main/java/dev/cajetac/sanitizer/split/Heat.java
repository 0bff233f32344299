package dev.cajetac.sanitizer.split;

import dev.cajetac.frontend.ir.Body;
import dev.cajetac.sanitizer.reach.Routine;
import dev.cajetac.sanitizer.reach.WholeProgram;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Guesses from loops and recursion where a program spends its time, and what is worth inlining. */
final class Heat {
  /** With all that is inlined into it, in instructions of the ownership IR. */
  private static final int MAX_INLINED_SIZE = 48;

  /** In a large program nearly all code is under some loop, and its own loops say more. */
  private static final int MAX_INHERITED_DEPTH = 3;

  private static final class Node {
    final Routine routine;
    final Outline outline;
    final List<Node> callees = new ArrayList<>();
    int position;
    boolean isRecursive;
    boolean isSmall;

    /** Its size with all that is inlined into it. */
    int weight;

    /** The loops around the calls that lead to it. */
    int inherited;

    /** Whether a loop may call it through a table or a closure, which inlines nothing. */
    boolean isCalledIndirectly;

    Node(Routine routine, Outline outline) {
      this.routine = routine;
      this.outline = outline;
    }

    int depthAtEntry() {
      return inherited + (isRecursive ? 1 : 0);
    }

    /** Outside its loops, code is hot only if a loop calls it. */
    int leastHotDepth() {
      return depthAtEntry() > 0 || outline.depth == 0 ? 0 : 1;
    }

    int heat() {
      return depthAtEntry() + outline.depth;
    }
  }

  private final Map<Routine, Node> nodes = new HashMap<>();
  private final List<Node> callersFirst;

  Heat(WholeProgram program) {
    List<Node> all = new ArrayList<>();
    for (Routine routine : program.routines()) {
      if (routine.code() instanceof Routine.Source(Body body)) {
        all.add(new Node(routine, new Outline(program, body)));
        nodes.put(routine, all.getLast());
      }
    }
    for (Node node : all) {
      node.outline.calls.removeIf(call -> !nodes.containsKey(call.callee()));
      node.outline.calls.forEach(call -> node.callees.add(nodeOf(call.callee())));
    }
    callersFirst = DepthFirst.reversePostorder(all, node -> node.callees);
    for (int index = 0; index < callersFirst.size(); index++) {
      callersFirst.get(index).position = index;
    }
    for (Node caller : callersFirst) {
      caller.callees.forEach(callee -> callee.isRecursive |= callee.position <= caller.position);
    }
    callersFirst.reversed().forEach(this::weigh);
    callersFirst.forEach(this::warmCallees);
  }

  private Node nodeOf(Routine routine) {
    return Objects.requireNonNull(nodes.get(routine));
  }

  private void weigh(Node node) {
    node.weight = node.outline.size;
    for (Outline.Call call : node.outline.calls) {
      Node callee = nodeOf(call.callee());
      if (call.isDirect() && !call.isRare() && callee.isSmall) {
        node.weight += callee.weight;
      }
    }
    node.isSmall = !node.isRecursive && node.outline.depth == 0 && node.weight <= MAX_INLINED_SIZE;
  }

  private void warmCallees(Node caller) {
    for (Outline.Call call : caller.outline.calls) {
      Node callee = nodeOf(call.callee());
      int depth = Math.min(MAX_INHERITED_DEPTH, caller.depthAtEntry() + call.depth());
      if (!call.isRare() && depth > 0) {
        callee.inherited = Math.max(callee.inherited, depth);
        callee.isCalledIndirectly |= !call.isDirect();
      }
    }
  }

  /** Whether optimised code inlines it. */
  boolean isSmall(Routine routine) {
    Node node = nodes.get(routine);
    return node != null && node.isSmall;
  }

  /** Whether it has a loop, and little else. */
  boolean isShortLoop(Routine routine) {
    Node node = nodes.get(routine);
    return node != null
        && !node.isRecursive
        && node.outline.depth > 0
        && node.outline.size <= 2 * MAX_INLINED_SIZE;
  }

  BitSet coldBlocks(Routine routine) {
    Node node = nodeOf(routine);
    return node.heat() == 0 ? allBlocks(routine) : node.outline.blocksBelow(node.leastHotDepth());
  }

  BitSet allBlocks(Routine routine) {
    return nodeOf(routine).outline.blocksBelow(Integer.MAX_VALUE);
  }

  int codeOf(Routine routine) {
    return nodeOf(routine).outline.codeFrom(Integer.MIN_VALUE);
  }

  /** The code in the blocks that are not cold, if any loop runs them. */
  int hotCodeOf(Routine routine) {
    Node node = nodeOf(routine);
    return node.heat() == 0 ? 0 : node.outline.codeFrom(node.leastHotDepth());
  }

  int sizeOf(Routine routine) {
    return nodeOf(routine).outline.size;
  }

  /** The hottest routines whose weights fit the budget together. */
  Set<Routine> hottest(int budget) {
    List<Node> candidates = new ArrayList<>(callersFirst);
    candidates.removeIf(node -> node.heat() == 0 || (node.isSmall && !node.isCalledIndirectly));
    candidates.sort(
        Comparator.<Node>comparingInt(node -> -node.heat())
            .thenComparingInt(node -> node.weight)
            .thenComparing(node -> node.routine.name()));
    Set<Routine> chosen = new HashSet<>();
    int left = budget;
    for (Node node : candidates) {
      if (node.weight <= left) {
        left -= node.weight;
        chosen.add(node.routine);
      }
    }
    return chosen;
  }
}
