package dev.cajetac.sanitizer.backend;

import static org.bytedeco.llvm.global.LLVM.LLVMGetICmpPredicate;
import static org.bytedeco.llvm.global.LLVM.LLVMICmp;
import static org.bytedeco.llvm.global.LLVM.LLVMIntEQ;
import static org.bytedeco.llvm.global.LLVM.LLVMIntNE;
import static org.bytedeco.llvm.global.LLVM.LLVMIntSGE;
import static org.bytedeco.llvm.global.LLVM.LLVMIntSGT;
import static org.bytedeco.llvm.global.LLVM.LLVMIntSLE;
import static org.bytedeco.llvm.global.LLVM.LLVMIntSLT;
import static org.bytedeco.llvm.global.LLVM.LLVMIntUGE;
import static org.bytedeco.llvm.global.LLVM.LLVMIntUGT;
import static org.bytedeco.llvm.global.LLVM.LLVMIntULE;
import static org.bytedeco.llvm.global.LLVM.LLVMIntULT;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A relation between two integers, by one of LLVM's predicates. */
record Comparison(int predicate, Node left, Node right) {
  /** What holds where a condition has the given value, if it compares integers. */
  static @Nullable Comparison of(Node condition, boolean value) {
    if (condition.opcode() != LLVMICmp || condition.operand(0).bits() == 0) {
      return null;
    }
    int predicate = LLVMGetICmpPredicate(condition.ref());
    return new Comparison(
        value ? predicate : opposite(predicate), condition.operand(0), condition.operand(1));
  }

  private static int opposite(int predicate) {
    return switch (predicate) {
      case LLVMIntEQ -> LLVMIntNE;
      case LLVMIntNE -> LLVMIntEQ;
      case LLVMIntUGT -> LLVMIntULE;
      case LLVMIntUGE -> LLVMIntULT;
      case LLVMIntULT -> LLVMIntUGE;
      case LLVMIntULE -> LLVMIntUGT;
      case LLVMIntSGT -> LLVMIntSLE;
      case LLVMIntSGE -> LLVMIntSLT;
      case LLVMIntSLT -> LLVMIntSGE;
      case LLVMIntSLE -> LLVMIntSGT;
      default -> throw new IllegalArgumentException("no predicate on integers: " + predicate);
    };
  }

  boolean isUnsigned() {
    return Set.of(LLVMIntUGT, LLVMIntUGE, LLVMIntULT, LLVMIntULE).contains(predicate);
  }

  boolean holdsForEquals() {
    return Set.of(LLVMIntEQ, LLVMIntUGE, LLVMIntULE, LLVMIntSGE, LLVMIntSLE).contains(predicate);
  }
}
