package dev.cajetac.sanitizer.backend;

import static org.bytedeco.llvm.global.LLVM.LLVMPHI;

import org.jspecify.annotations.Nullable;

/**
 * A value to which each round of a loop adds the same.
 *
 * @param start the first value, or the checked operation that gives it
 * @param step with the counter on its left
 */
record Counter(Node start, Operation step) {
  static @Nullable Counter of(Node value, Loop loop) {
    // LLVM merges two checked operations by a phi of their pairs.
    boolean isPair = value.extracts(0);
    Node phi = isPair ? value.operand(0) : value;
    if (phi.opcode() != LLVMPHI || !phi.block().equals(loop.header())) {
      return null;
    }
    Node next = phi.incomingFrom(loop.latch());
    Operation step = isPair ? Operation.checkedBy(next) : Operation.giving(next);
    if (step != null && step.kind() == Operation.Kind.ADD && step.right().equals(value)) {
      step = new Operation(step.origin(), step.kind(), value, step.left());
    }
    return step != null
            && step.kind() != Operation.Kind.MULTIPLY
            && step.left().equals(value)
            && !loop.defines(step.right())
        ? new Counter(phi.incomingFrom(loop.preheader()), step)
        : null;
  }
}
