package dev.cajetac.sanitizer.backend;

import static org.bytedeco.llvm.global.LLVM.LLVMBr;
import static org.bytedeco.llvm.global.LLVM.LLVMGetBasicBlockTerminator;
import static org.bytedeco.llvm.global.LLVM.LLVMGetCondition;
import static org.bytedeco.llvm.global.LLVM.LLVMGetFirstInstruction;
import static org.bytedeco.llvm.global.LLVM.LLVMGetNextInstruction;
import static org.bytedeco.llvm.global.LLVM.LLVMGetNumSuccessors;
import static org.bytedeco.llvm.global.LLVM.LLVMGetSuccessor;
import static org.bytedeco.llvm.global.LLVM.LLVMIsConditional;
import static org.bytedeco.llvm.global.LLVM.LLVMPHI;
import static org.bytedeco.llvm.global.LLVM.LLVMUnreachable;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.bytedeco.llvm.LLVM.LLVMBasicBlockRef;
import org.bytedeco.llvm.LLVM.LLVMValueRef;
import org.jspecify.annotations.Nullable;

/** A block in a module that LLVM has parsed. */
record BasicBlock(LLVMBasicBlockRef ref) {
  List<Node> instructions() {
    List<Node> all = new ArrayList<>();
    for (LLVMValueRef each = LLVMGetFirstInstruction(ref);
        each != null;
        each = LLVMGetNextInstruction(each)) {
      all.add(new Node(each));
    }
    return all;
  }

  List<Node> phis() {
    return instructions().stream().takeWhile(each -> each.opcode() == LLVMPHI).toList();
  }

  Node terminator() {
    return new Node(LLVMGetBasicBlockTerminator(ref));
  }

  /** That of a true condition comes first. */
  List<BasicBlock> successors() {
    LLVMValueRef last = terminator().ref();
    return IntStream.range(0, LLVMGetNumSuccessors(last))
        .mapToObj(index -> new BasicBlock(LLVMGetSuccessor(last, index)))
        .toList();
  }

  /** What a branch with two ways out tests. */
  @Nullable Node condition() {
    Node last = terminator();
    return last.opcode() == LLVMBr && LLVMIsConditional(last.ref()) != 0
        ? new Node(LLVMGetCondition(last.ref()))
        : null;
  }

  /** Whether it, or the block that it jumps to, ends the program. */
  boolean isFatal() {
    List<BasicBlock> next = successors();
    return (next.size() == 1 ? next.getFirst() : this).terminator().opcode() == LLVMUnreachable;
  }
}
