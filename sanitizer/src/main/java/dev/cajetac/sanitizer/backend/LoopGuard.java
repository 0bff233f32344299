package dev.cajetac.sanitizer.backend;

import static org.bytedeco.llvm.global.LLVM.LLVMAdd;
import static org.bytedeco.llvm.global.LLVM.LLVMAnd;
import static org.bytedeco.llvm.global.LLVM.LLVMInstructionEraseFromParent;
import static org.bytedeco.llvm.global.LLVM.LLVMIntEQ;
import static org.bytedeco.llvm.global.LLVM.LLVMIntNE;
import static org.bytedeco.llvm.global.LLVM.LLVMIntSGE;
import static org.bytedeco.llvm.global.LLVM.LLVMIntSLT;
import static org.bytedeco.llvm.global.LLVM.LLVMIntULE;
import static org.bytedeco.llvm.global.LLVM.LLVMLoad;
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
  /** A loop with fewer rounds is done sooner than its guard. */
  private static final int LEAST_ROUNDS = 4;

  private enum End {
    FIRST,
    LAST
  }

  private record Evaluated(Node value, End end) {}

  private final Loop loop;
  private final Trends trends;
  private final Builder out;
  private final Map<Evaluated, Node> values = new HashMap<>();
  private final Set<Node> exact = new HashSet<>();
  private final List<Node> required = new ArrayList<>();
  private BasicBlock current;
  private @Nullable Node lastRound;

  /** Leaves the builder in an open block, which is reached if the test holds. */
  LoopGuard(Loop loop, Trends trends, Trends.Bound bound, Builder out) {
    this.loop = loop;
    this.trends = trends;
    this.out = out;
    current = loop.preheader();
    LLVMInstructionEraseFromParent(current.terminator().ref());
    out.appendTo(current);
    findLastRound(bound);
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
  private void findLastRound(Trends.Bound bound) {
    Node distance =
        out.binary(
            LLVMSub,
            out.resize(at(bound.limit(), End.FIRST), Long.SIZE),
            out.resize(at(bound.counter(), End.FIRST), Long.SIZE));
    long size = Math.abs(bound.step());
    Node ahead = bound.step() > 0 ? distance : out.binary(LLVMSub, distance.number(0), distance);
    Node roundedUp =
        out.binary(LLVMAdd, ahead, ahead.number(bound.holds().holdsForEquals() ? size : size - 1));
    Node last = out.freeze(out.binary(LLVMUDiv, roundedUp, ahead.number(size)));
    lastRound = last;
    require(out.compare(LLVMIntSGE, last, last.number(LEAST_ROUNDS - 1)));
    leaveUnlessAllHold();
    require(out.not(compare(bound.holds().predicate(), bound.holds(), End.LAST)));
  }

  private void requirePass(Trends.Check check) {
    Node condition = check.condition();
    Operation flagged = Operation.flaggedBy(condition);
    if (trends.isFixed(condition)) {
      Node value = at(condition, End.FIRST);
      require(check.passes() ? value : out.not(value));
    } else if (flagged != null) {
      evaluate(flagged, End.FIRST);
      evaluate(flagged, End.LAST);
    } else {
      requireThroughout(Objects.requireNonNull(Comparison.of(condition, check.passes())));
    }
  }

  private void requireThroughout(Comparison holds) {
    for (End end : End.values()) {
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
              LLVMIntEQ,
              compare(LLVMIntSLT, holds, End.FIRST),
              compare(LLVMIntSLT, holds, End.LAST)));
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
    Operation step = trends.stepOf(linear);
    if (step != null) {
      Node start = linear.incomingFrom(loop.preheader());
      if (end == End.FIRST) {
        return start;
      }
      Node rounds = resizeExactly(Objects.requireNonNull(lastRound), linear.bits());
      return exactly(step.kind(), start, exactly(Operation.Kind.MULTIPLY, step.right(), rounds));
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

  private Node evaluate(Operation operation, End end) {
    if (end == End.LAST) {
      // Whatever is asked of the last round is also asked of the first.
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
