package dev.cajetac.sanitizer.backend;

import static org.bytedeco.llvm.global.LLVM.LLVMAShr;
import static org.bytedeco.llvm.global.LLVM.LLVMAdd;
import static org.bytedeco.llvm.global.LLVM.LLVMAnd;
import static org.bytedeco.llvm.global.LLVM.LLVMExtractValue;
import static org.bytedeco.llvm.global.LLVM.LLVMGetElementPtr;
import static org.bytedeco.llvm.global.LLVM.LLVMICmp;
import static org.bytedeco.llvm.global.LLVM.LLVMIntToPtr;
import static org.bytedeco.llvm.global.LLVM.LLVMLShr;
import static org.bytedeco.llvm.global.LLVM.LLVMLoad;
import static org.bytedeco.llvm.global.LLVM.LLVMMul;
import static org.bytedeco.llvm.global.LLVM.LLVMOr;
import static org.bytedeco.llvm.global.LLVM.LLVMPtrToInt;
import static org.bytedeco.llvm.global.LLVM.LLVMSExt;
import static org.bytedeco.llvm.global.LLVM.LLVMSelect;
import static org.bytedeco.llvm.global.LLVM.LLVMShl;
import static org.bytedeco.llvm.global.LLVM.LLVMStore;
import static org.bytedeco.llvm.global.LLVM.LLVMSub;
import static org.bytedeco.llvm.global.LLVM.LLVMTrunc;
import static org.bytedeco.llvm.global.LLVM.LLVMXor;
import static org.bytedeco.llvm.global.LLVM.LLVMZExt;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How each value of a loop changes from round to round, and so which of its checks can be decided
 * before it starts. A value is <em>fixed</em>, or <em>linear</em> in the round's number for as long
 * as nothing overflows, or else unknown.
 */
final class InductionVariables {
  /**
   * A block's branch that ends the program, unless its condition has the value {@code passes}.
   *
   * @param followsBound whether the last round ends before it
   */
  record Check(BasicBlock block, Node condition, boolean passes, boolean followsBound) {}

  /** The loop goes on while {@code holds}, in which {@code counter} moves towards {@code limit}. */
  record Bound(BasicBlock block, Comparison holds, Node counter, Node limit, Operation step) {}

  private static final Set<Integer> PURE =
      Set.of(
          LLVMAdd,
          LLVMSub,
          LLVMMul,
          LLVMAnd,
          LLVMOr,
          LLVMXor,
          LLVMShl,
          LLVMLShr,
          LLVMAShr,
          LLVMICmp,
          LLVMSelect,
          LLVMTrunc,
          LLVMZExt,
          LLVMSExt,
          LLVMIntToPtr,
          LLVMPtrToInt,
          LLVMGetElementPtr,
          LLVMExtractValue);

  private final Loop loop;
  private final List<Node> writes;
  private final Set<Node> fixed = new HashSet<>();
  private final Set<Node> linear = new HashSet<>();

  /** The values that rest on a load, which is safe only after the checks before it. */
  private final Set<Node> loaded = new HashSet<>();

  private final List<Check> checks = new ArrayList<>();
  private @Nullable Bound bound;

  /** The loop calls nothing but LLVM's intrinsics. */
  InductionVariables(Loop loop) {
    this.loop = loop;
    writes = loop.instructions().stream().filter(InductionVariables::writes).toList();
    Set<BasicBlock> spine = loop.spine();
    boolean isReached = true;
    for (BasicBlock block : loop.blocks()) {
      boolean isDecided = false;
      if (spine.contains(block)) {
        for (Node instruction : block.instructions()) {
          classify(instruction, isReached);
        }
        isDecided = decide(block);
      }
      isReached &= isDecided || loop.exitsOf(block).isEmpty();
    }
  }

  /** The first test that counts and that does not end the program. */
  @Nullable Bound bound() {
    return bound;
  }

  /** In the order in which they run. */
  List<Check> decidableChecks() {
    return checks;
  }

  boolean isFixed(Node value) {
    return fixed.contains(value) || !loop.defines(value);
  }

  private boolean isKnown(Node value) {
    return linear.contains(value) || isFixed(value);
  }

  private static boolean writes(Node instruction) {
    return instruction.opcode() == LLVMStore || instruction.callee().startsWith("llvm.mem");
  }

  private void classify(Node value, boolean isReached) {
    int opcode = value.opcode();
    boolean isLoad =
        opcode == LLVMLoad && isReached && writes.stream().noneMatch(value::mayOverlap);
    boolean isPure = PURE.contains(opcode) || value.callee().contains(".with.overflow.");
    if ((isLoad || isPure) && value.operands().stream().allMatch(this::isFixed)) {
      fixed.add(value);
    } else if (Counter.of(value, loop) != null
        || isLinear(Operation.giving(value))
        || (isResized(value) && linear.contains(value.operand(0)))) {
      linear.add(value);
    }
    if (isLoad || value.operands().stream().anyMatch(loaded::contains)) {
      loaded.add(value);
    }
  }

  /** Whether it is its first operand in another width. LLVM spells some of those as a mask. */
  private static boolean isResized(Node value) {
    return switch (value.opcode()) {
      case LLVMTrunc, LLVMZExt, LLVMSExt -> value.bits() > 1;
      case LLVMAnd ->
          value.bits() == Long.SIZE && value.operand(1).equals(value.number(0xFFFF_FFFFL));
      default -> false;
    };
  }

  private boolean isLinear(@Nullable Operation operation) {
    return operation != null
        && isKnown(operation.left())
        && isKnown(operation.right())
        && (operation.kind() != Operation.Kind.MULTIPLY
            || isFixed(operation.left())
            || isFixed(operation.right()));
  }

  /** Whether the block's way out is a check that can be decided, or the bound. */
  private boolean decide(BasicBlock block) {
    Node condition = block.condition();
    List<BasicBlock> exits = loop.exitsOf(block);
    if (condition == null || exits.size() != 1) {
      return false;
    }
    boolean stays = loop.blocks().contains(block.successors().getFirst());
    if (exits.getFirst().isFatal()) {
      Check check = new Check(block, condition, stays, bound != null);
      return isDecidable(check) && checks.add(check);
    }
    if (bound != null || loaded.contains(condition)) {
      return false;
    }
    bound = boundBy(block, Comparison.of(condition, stays));
    return bound != null;
  }

  private boolean isDecidable(Check check) {
    Comparison holds = Comparison.of(check.condition(), check.passes());
    return isFixed(check.condition())
        || (holds != null && isKnown(holds.left()) && isKnown(holds.right()))
        || (!check.passes() && isLinear(Operation.flaggedBy(check.condition())));
  }

  private @Nullable Bound boundBy(BasicBlock block, @Nullable Comparison holds) {
    if (holds == null) {
      return null;
    }
    Node counter = isFixed(holds.left()) ? holds.right() : holds.left();
    Node limit = isFixed(holds.left()) ? holds.left() : holds.right();
    Operation step = linear.contains(counter) && isFixed(limit) ? slopeOf(counter) : null;
    return step == null ? null : new Bound(block, holds, counter, limit, step);
  }

  /** The step of a counter, also through a change of width or the addition of something fixed. */
  private @Nullable Operation slopeOf(Node value) {
    Counter counter = Counter.of(value, loop);
    if (counter != null) {
      return counter.step();
    }
    Operation sum = Operation.giving(value);
    if (sum == null) {
      return slopeOf(value.operand(0));
    }
    if (sum.kind() != Operation.Kind.MULTIPLY && isFixed(sum.right())) {
      return slopeOf(sum.left());
    }
    return sum.kind() == Operation.Kind.ADD && isFixed(sum.left()) ? slopeOf(sum.right()) : null;
  }
}
