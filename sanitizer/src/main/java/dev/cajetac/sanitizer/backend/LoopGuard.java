package dev.cajetac.sanitizer.backend;

import static org.bytedeco.llvm.global.LLVM.LLVMAdd;
import static org.bytedeco.llvm.global.LLVM.LLVMAnd;
import static org.bytedeco.llvm.global.LLVM.LLVMInstructionEraseFromParent;
import static org.bytedeco.llvm.global.LLVM.LLVMIntEQ;
import static org.bytedeco.llvm.global.LLVM.LLVMIntNE;
import static org.bytedeco.llvm.global.LLVM.LLVMIntSGE;
import static org.bytedeco.llvm.global.LLVM.LLVMIntSGT;
import static org.bytedeco.llvm.global.LLVM.LLVMIntSLT;
import static org.bytedeco.llvm.global.LLVM.LLVMIntULE;
import static org.bytedeco.llvm.global.LLVM.LLVMLoad;
import static org.bytedeco.llvm.global.LLVM.LLVMMul;
import static org.bytedeco.llvm.global.LLVM.LLVMSub;
import static org.bytedeco.llvm.global.LLVM.LLVMUDiv;
import static org.bytedeco.llvm.global.LLVM.LLVMZExt;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Writes the test, ahead of a loop, that none of its decidable checks can fail. A linear value that
 * overflows in neither the first nor the last round lies between those two in all others.
 */
final class LoopGuard {
  /** A shorter loop is done sooner than its guard. */
  private static final int LEAST_STEPS = 4;

  private enum End {
    FIRST,
    /** The round before the last, which ends at the bound. */
    LAST_WHOLE,
    LAST
  }

  private record Evaluated(Node value, End end) {}

  private final Loop loop;
  private final InductionVariables trends;
  private final InductionVariables.Bound bound;
  private final Builder out;
  private final Map<Evaluated, Node> values = new HashMap<>();
  private final Set<Node> exact = new HashSet<>();
  private final List<Node> required = new ArrayList<>();
  private BasicBlock current;
  private @Nullable Node lastRound;

  /** Leaves the builder in an open block, which is reached if the test holds. */
  LoopGuard(Loop loop, InductionVariables trends, InductionVariables.Bound bound, Builder out) {
    this.loop = loop;
    this.trends = trends;
    this.bound = bound;
    this.out = out;
    current = loop.preheader();
    LLVMInstructionEraseFromParent(current.terminator().ref());
    out.appendTo(current);
    findLastRound();
    trends.decidableChecks().forEach(this::requirePass);
    leaveUnlessAllHold();
  }

  BasicBlock passed() {
    return current;
  }

  /** Whether the test has shown that it overflows in no round. */
  boolean isExact(Operation operation) {
    return exact.contains(operation.origin());
  }

  /** The number is a guess, which only counts once the loop is seen to end there. */
  private void findLastRound() {
    Node step = out.resize(bound.step().right(), Long.SIZE);
    boolean isNegative = Objects.requireNonNullElse(step.constant(), 0L) < 0;
    boolean falls = isNegative != (bound.step().kind() == Operation.Kind.SUBTRACT);
    Node size = out.freeze(isNegative ? out.binary(LLVMSub, step.number(0), step) : step);
    Node limit = out.resize(at(bound.limit(), End.FIRST), Long.SIZE);
    Node start = out.resize(at(bound.counter(), End.FIRST), Long.SIZE);
    Node ahead = falls ? out.binary(LLVMSub, start, limit) : out.binary(LLVMSub, limit, start);
    require(out.compare(LLVMIntSGT, size, size.number(0)));
    require(out.compare(LLVMIntSGE, ahead, out.binary(LLVMMul, size, size.number(LEAST_STEPS))));
    leaveUnlessAllHold();
    Node slack = bound.holds().holdsForEquals() ? size : out.binary(LLVMSub, size, size.number(1));
    lastRound = out.freeze(out.binary(LLVMUDiv, out.binary(LLVMAdd, ahead, slack), size));
    require(out.compare(LLVMIntSGT, lastRound, size.number(0)));
    require(compare(bound.holds().predicate(), bound.holds(), End.FIRST));
    require(out.not(compare(bound.holds().predicate(), bound.holds(), End.LAST)));
  }

  private void requirePass(InductionVariables.Check check) {
    Node condition = check.condition();
    End last = check.followsBound() ? End.LAST_WHOLE : End.LAST;
    Operation flagged = Operation.flaggedBy(condition);
    if (trends.isFixed(condition)) {
      Node value = at(condition, End.FIRST);
      require(check.passes() ? value : out.not(value));
    } else if (flagged != null) {
      evaluate(flagged, End.FIRST);
      evaluate(flagged, last);
    } else {
      requireThroughout(Objects.requireNonNull(Comparison.of(condition, check.passes())), last);
    }
  }

  private void requireThroughout(Comparison holds, End last) {
    for (End end : List.of(End.FIRST, last)) {
      require(compare(holds.predicate(), holds, end));
      for (Node side : List.of(holds.left(), holds.right())) {
        if (holds.isUnsigned() && !trends.isFixed(side)) {
          requireNotNegative(at(side, end));
        }
      }
    }
    if (holds.predicate() == LLVMIntNE) {
      // Otherwise the two sides could cross on the way.
      require(
          out.compare(
              LLVMIntEQ, compare(LLVMIntSLT, holds, End.FIRST), compare(LLVMIntSLT, holds, last)));
    }
  }

  private Node compare(int predicate, Comparison sides, End end) {
    return out.compare(predicate, at(sides.left(), end), at(sides.right(), end));
  }

  private Node at(Node value, End end) {
    if (!loop.defines(value)) {
      return value;
    }
    Evaluated key = new Evaluated(value, trends.isFixed(value) ? End.FIRST : end);
    Node known = values.get(key);
    if (known == null) {
      known = trends.isFixed(value) ? hoist(value) : evaluate(value, end);
      values.put(key, known);
    }
    return known;
  }

  private Node hoist(Node fixed) {
    if (fixed.opcode() == LLVMLoad) {
      leaveUnlessAllHold();
    }
    return out.copy(fixed, operand -> at(operand, End.FIRST));
  }

  private Node evaluate(Node linear, End end) {
    Counter counter = Counter.of(linear, loop);
    if (counter != null) {
      return evaluate(counter, end);
    }
    Operation operation = Operation.giving(linear);
    if (operation != null) {
      return evaluate(operation, end);
    }
    Node source = at(linear.operand(0), end);
    if (linear.opcode() == LLVMZExt) {
      requireNotNegative(source);
    } else if (linear.opcode() == LLVMAnd) {
      require(out.compare(LLVMIntULE, source, linear.operand(1)));
    }
    return resizeExactly(source, linear.bits());
  }

  private Node evaluate(Counter counter, End end) {
    Node start = counter.start().bits() == 0 ? out.extract(counter.start(), 0) : counter.start();
    if (end == End.FIRST) {
      return start;
    }
    Node last = Objects.requireNonNull(lastRound);
    Node round = end == End.LAST ? last : out.binary(LLVMSub, last, last.number(1));
    Operation step = counter.step();
    Node moved = exactly(Operation.Kind.MULTIPLY, step.right(), resizeExactly(round, start.bits()));
    return exactly(step.kind(), start, moved);
  }

  private Node evaluate(Operation operation, End end) {
    List<BasicBlock> blocks = loop.blocks();
    boolean followsBound =
        blocks.indexOf(operation.origin().block()) > blocks.indexOf(bound.block());
    if (end == (followsBound ? End.LAST_WHOLE : End.LAST)) {
      // Whatever is asked of its last round is also asked of its first.
      exact.add(operation.origin());
    }
    return exactly(operation.kind(), at(operation.left(), end), at(operation.right(), end));
  }

  private Node exactly(Operation.Kind kind, Node left, Node right) {
    Node pair = out.checked(kind, left, right);
    require(out.not(out.extract(pair, 1)));
    return out.extract(pair, 0);
  }

  private Node resizeExactly(Node value, int bits) {
    Node resized = out.resize(value, bits);
    require(out.compare(LLVMIntEQ, out.resize(resized, value.bits()), value));
    return resized;
  }

  private void requireNotNegative(Node value) {
    require(out.compare(LLVMIntSGE, value, value.number(0)));
  }

  /** Frozen, since the loop may never get as far as the poison that it would be. */
  private void require(Node condition) {
    required.add(out.freeze(condition));
  }

  /** A failed test leads to the loop as it was. */
  private void leaveUnlessAllHold() {
    Node all = out.number(1, 1);
    for (Node condition : required) {
      all = out.binary(LLVMAnd, all, condition);
    }
    required.clear();
    BasicBlock next = out.newBlockBefore(loop.header());
    out.branch(all, next, loop.header());
    if (!current.equals(loop.preheader())) {
      for (Node phi : loop.header().phis()) {
        phi.addIncoming(current, phi.incomingFrom(loop.preheader()));
      }
    }
    current = next;
    out.appendTo(next);
  }
}
