package dev.cajetac.sanitizer.backend;

import static org.bytedeco.llvm.global.LLVM.LLVMAdd;
import static org.bytedeco.llvm.global.LLVM.LLVMGetIsDisjoint;
import static org.bytedeco.llvm.global.LLVM.LLVMMul;
import static org.bytedeco.llvm.global.LLVM.LLVMOr;
import static org.bytedeco.llvm.global.LLVM.LLVMShl;
import static org.bytedeco.llvm.global.LLVM.LLVMSub;
import static org.bytedeco.llvm.global.LLVM.LLVMXor;

import org.jspecify.annotations.Nullable;

/**
 * A sum, difference or product of integers, in whichever way LLVM has spelled it.
 *
 * @param origin the instruction; of a checked operation, the call that gives result and flag
 */
record Operation(Node origin, Kind kind, Node left, Node right) {
  enum Kind {
    ADD(LLVMAdd, "llvm.sadd.with.overflow"),
    SUBTRACT(LLVMSub, "llvm.ssub.with.overflow"),
    MULTIPLY(LLVMMul, "llvm.smul.with.overflow");

    final int opcode;
    final String intrinsic;

    Kind(int opcode, String intrinsic) {
      this.opcode = opcode;
      this.intrinsic = intrinsic;
    }
  }

  /** The operation of which a value is the result. */
  static @Nullable Operation giving(Node value) {
    if (value.bits() <= 1) {
      return null;
    }
    if (value.extracts(0)) {
      return checkedBy(value.operand(0));
    }
    return switch (value.opcode()) {
      case LLVMAdd -> of(value, Kind.ADD);
      case LLVMSub -> of(value, Kind.SUBTRACT);
      case LLVMMul -> of(value, Kind.MULTIPLY);
      case LLVMOr -> LLVMGetIsDisjoint(value.ref()) != 0 ? of(value, Kind.ADD) : null;
      case LLVMXor ->
          value.operand(1).equals(value.number(-1))
              ? new Operation(value, Kind.SUBTRACT, value.operand(1), value.operand(0))
              : null;
      case LLVMShl -> doubling(value);
      default -> null;
    };
  }

  /** The operation whose overflow a condition tells. */
  static @Nullable Operation flaggedBy(Node condition) {
    return condition.extracts(1) ? checkedBy(condition.operand(0)) : null;
  }

  private static Operation of(Node origin, Kind kind) {
    return new Operation(origin, kind, origin.operand(0), origin.operand(1));
  }

  static @Nullable Operation checkedBy(Node call) {
    String callee = call.callee();
    for (Kind kind : Kind.values()) {
      if (callee.startsWith(kind.intrinsic)) {
        return of(call, kind);
      }
    }
    return null;
  }

  private static @Nullable Operation doubling(Node shift) {
    Long distance = shift.operand(1).constant();
    return distance != null && distance >= 0 && distance < Math.min(shift.bits(), Long.SIZE) - 1
        ? new Operation(shift, Kind.MULTIPLY, shift.operand(0), shift.number(1L << distance))
        : null;
  }
}
