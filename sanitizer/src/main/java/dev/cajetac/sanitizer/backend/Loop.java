package dev.cajetac.sanitizer.backend;

import static org.bytedeco.llvm.global.LLVM.LLVMGetEntryBasicBlock;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.bytedeco.llvm.LLVM.LLVMValueRef;

/**
 * An innermost loop with one way in and one way back.
 *
 * @param blocks from the header to the latch, each after those that lead to it
 */
record Loop(BasicBlock preheader, List<BasicBlock> blocks) {
  BasicBlock header() {
    return blocks.getFirst();
  }

  BasicBlock latch() {
    return blocks.getLast();
  }

  boolean defines(Node value) {
    return value.isInstruction() && blocks.contains(value.block());
  }

  List<Node> instructions() {
    return blocks.stream().flatMap(block -> block.instructions().stream()).toList();
  }

  List<BasicBlock> exitsOf(BasicBlock block) {
    return block.successors().stream().filter(next -> !blocks.contains(next)).toList();
  }

  /** The blocks that every whole round passes through: those that no edge jumps over. */
  Set<BasicBlock> spine() {
    Set<BasicBlock> spine = new HashSet<>();
    int furthest = 0;
    for (int index = 0; index < blocks.size(); index++) {
      if (furthest == index) {
        spine.add(blocks.get(index));
      }
      for (BasicBlock next : blocks.get(index).successors()) {
        furthest = Math.max(furthest, blocks.indexOf(next));
      }
    }
    return spine;
  }

  /** Those of a function that have at most so many blocks. */
  static List<Loop> in(LLVMValueRef function, int mostBlocks) {
    Map<BasicBlock, List<BasicBlock>> sources = new HashMap<>();
    List<BasicBlock> order = forwardOrder(function, sources);
    Map<BasicBlock, Integer> ranks = new HashMap<>();
    order.forEach(block -> ranks.put(block, ranks.size()));
    Comparator<BasicBlock> byRank = Comparator.comparing(block -> ranks.getOrDefault(block, 0));
    List<Loop> loops = new ArrayList<>();
    for (BasicBlock header : order) {
      List<BasicBlock> entries = sources.getOrDefault(header, List.of());
      if (entries.size() != 2) {
        continue;
      }
      BasicBlock preheader = Collections.min(entries, byRank);
      BasicBlock latch = Collections.max(entries, byRank);
      if (byRank.compare(latch, header) >= 0 && preheader.successors().size() == 1) {
        NavigableSet<BasicBlock> body = new TreeSet<>(byRank);
        body.add(latch);
        if (extendToHeader(body, header, sources, byRank, mostBlocks)) {
          loops.add(new Loop(preheader, List.copyOf(body)));
        }
      }
    }
    return loops;
  }

  /** Walks back from the latch. Fails at an inner loop, or at a way in that avoids the header. */
  private static boolean extendToHeader(
      NavigableSet<BasicBlock> body,
      BasicBlock header,
      Map<BasicBlock, List<BasicBlock>> sources,
      Comparator<BasicBlock> byRank,
      int mostBlocks) {
    for (BasicBlock block = body.last();
        !header.equals(block);
        block = Objects.requireNonNull(body.lower(block))) {
      for (BasicBlock source : sources.getOrDefault(block, List.of())) {
        if (byRank.compare(source, block) >= 0 || byRank.compare(source, header) < 0) {
          return false;
        }
        body.add(source);
      }
    }
    return body.size() <= mostBlocks;
  }

  /** Reverse postorder, so that only the edge of a loop leads back. Fills in the predecessors. */
  private static List<BasicBlock> forwardOrder(
      LLVMValueRef function, Map<BasicBlock, List<BasicBlock>> sources) {
    record Visit(BasicBlock block, Iterator<BasicBlock> rest) {}
    BasicBlock entry = new BasicBlock(LLVMGetEntryBasicBlock(function));
    Deque<Visit> path = new ArrayDeque<>(List.of(new Visit(entry, entry.successors().iterator())));
    List<BasicBlock> finished = new ArrayList<>();
    while (!path.isEmpty()) {
      Visit visit = path.getFirst();
      if (!visit.rest.hasNext()) {
        finished.add(path.pop().block);
        continue;
      }
      BasicBlock next = visit.rest.next();
      if (!sources.containsKey(next)) {
        path.push(new Visit(next, next.successors().iterator()));
      }
      sources.computeIfAbsent(next, key -> new ArrayList<>()).add(visit.block);
    }
    return finished.reversed();
  }
}
