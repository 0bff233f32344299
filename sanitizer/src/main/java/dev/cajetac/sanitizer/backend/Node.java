package dev.cajetac.sanitizer.backend;

import static org.bytedeco.llvm.global.LLVM.LLVMAddIncoming;
import static org.bytedeco.llvm.global.LLVM.LLVMCall;
import static org.bytedeco.llvm.global.LLVM.LLVMConstInt;
import static org.bytedeco.llvm.global.LLVM.LLVMConstIntGetSExtValue;
import static org.bytedeco.llvm.global.LLVM.LLVMCountIncoming;
import static org.bytedeco.llvm.global.LLVM.LLVMExtractValue;
import static org.bytedeco.llvm.global.LLVM.LLVMGetCalledValue;
import static org.bytedeco.llvm.global.LLVM.LLVMGetIncomingBlock;
import static org.bytedeco.llvm.global.LLVM.LLVMGetIndices;
import static org.bytedeco.llvm.global.LLVM.LLVMGetInstructionOpcode;
import static org.bytedeco.llvm.global.LLVM.LLVMGetInstructionParent;
import static org.bytedeco.llvm.global.LLVM.LLVMGetIntTypeWidth;
import static org.bytedeco.llvm.global.LLVM.LLVMGetMDKindIDInContext;
import static org.bytedeco.llvm.global.LLVM.LLVMGetMetadata;
import static org.bytedeco.llvm.global.LLVM.LLVMGetNumOperands;
import static org.bytedeco.llvm.global.LLVM.LLVMGetOperand;
import static org.bytedeco.llvm.global.LLVM.LLVMGetTypeContext;
import static org.bytedeco.llvm.global.LLVM.LLVMGetTypeKind;
import static org.bytedeco.llvm.global.LLVM.LLVMGetValueName;
import static org.bytedeco.llvm.global.LLVM.LLVMIntegerTypeKind;
import static org.bytedeco.llvm.global.LLVM.LLVMIsAConstantInt;
import static org.bytedeco.llvm.global.LLVM.LLVMTypeOf;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.bytedeco.javacpp.PointerPointer;
import org.bytedeco.llvm.LLVM.LLVMBasicBlockRef;
import org.bytedeco.llvm.LLVM.LLVMTypeRef;
import org.bytedeco.llvm.LLVM.LLVMValueRef;
import org.jspecify.annotations.Nullable;

/** A value in a module that LLVM has parsed. */
record Node(LLVMValueRef ref) {
  private static final int NO_INSTRUCTION = 0;

  int opcode() {
    return LLVMGetInstructionOpcode(ref);
  }

  boolean isInstruction() {
    return opcode() != NO_INSTRUCTION;
  }

  BasicBlock block() {
    return new BasicBlock(LLVMGetInstructionParent(ref));
  }

  Node operand(int index) {
    return new Node(LLVMGetOperand(ref, index));
  }

  List<Node> operands() {
    return IntStream.range(0, LLVMGetNumOperands(ref)).mapToObj(this::operand).toList();
  }

  /** The width of an integer, and 0 for any other value. */
  int bits() {
    LLVMTypeRef type = LLVMTypeOf(ref);
    return LLVMGetTypeKind(type) == LLVMIntegerTypeKind ? LLVMGetIntTypeWidth(type) : 0;
  }

  @Nullable Long constant() {
    return LLVMIsAConstantInt(ref) != null && bits() <= Long.SIZE
        ? LLVMConstIntGetSExtValue(ref)
        : null;
  }

  /** A constant of this integer's type. */
  Node number(long value) {
    return new Node(LLVMConstInt(LLVMTypeOf(ref), value, 1));
  }

  /** The name of the function that this calls, or else nothing. */
  String callee() {
    return opcode() == LLVMCall ? LLVMGetValueName(LLVMGetCalledValue(ref)).getString() : "";
  }

  boolean extracts(int member) {
    return opcode() == LLVMExtractValue && LLVMGetIndices(ref).get() == member;
  }

  /** Whether two accesses may touch the same memory, going by their alias kinds. */
  boolean mayOverlap(Node access) {
    Node one = aliasKind();
    Node other = access.aliasKind();
    return one == null || other == null || one.isWithin(other) || other.isWithin(one);
  }

  private @Nullable Node aliasKind() {
    int tbaa = LLVMGetMDKindIDInContext(LLVMGetTypeContext(LLVMTypeOf(ref)), "tbaa", 4);
    LLVMValueRef tag = LLVMGetMetadata(ref, tbaa);
    return tag == null ? null : new Node(tag).operand(0);
  }

  private boolean isWithin(Node kind) {
    return equals(kind) || operand(1).equals(kind);
  }

  /** What a phi gets from each edge. Two edges may come from one block. */
  List<Map.Entry<BasicBlock, Node>> incoming() {
    return IntStream.range(0, LLVMCountIncoming(ref))
        .mapToObj(edge -> Map.entry(new BasicBlock(LLVMGetIncomingBlock(ref, edge)), operand(edge)))
        .toList();
  }

  Node incomingFrom(BasicBlock source) {
    return incoming().stream()
        .filter(edge -> edge.getKey().equals(source))
        .findFirst()
        .orElseThrow()
        .getValue();
  }

  void addIncoming(BasicBlock source, Node value) {
    try (PointerPointer<LLVMValueRef> values =
            new PointerPointer<>(new LLVMValueRef[] {value.ref});
        PointerPointer<LLVMBasicBlockRef> sources =
            new PointerPointer<>(new LLVMBasicBlockRef[] {source.ref()})) {
      LLVMAddIncoming(ref, values, sources, 1);
    }
  }
}
