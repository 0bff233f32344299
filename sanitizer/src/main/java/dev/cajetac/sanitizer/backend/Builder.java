package dev.cajetac.sanitizer.backend;

import static org.bytedeco.llvm.global.LLVM.LLVMBuildBinOp;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildBr;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildCall2;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildCondBr;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildExtractValue;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildFreeze;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildICmp;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildIntCast2;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildNot;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildPhi;
import static org.bytedeco.llvm.global.LLVM.LLVMConstInt;
import static org.bytedeco.llvm.global.LLVM.LLVMCreateBuilderInContext;
import static org.bytedeco.llvm.global.LLVM.LLVMDisposeBuilder;
import static org.bytedeco.llvm.global.LLVM.LLVMGetIntrinsicDeclaration;
import static org.bytedeco.llvm.global.LLVM.LLVMGetModuleContext;
import static org.bytedeco.llvm.global.LLVM.LLVMGlobalGetValueType;
import static org.bytedeco.llvm.global.LLVM.LLVMInsertBasicBlockInContext;
import static org.bytedeco.llvm.global.LLVM.LLVMInsertIntoBuilder;
import static org.bytedeco.llvm.global.LLVM.LLVMInstructionClone;
import static org.bytedeco.llvm.global.LLVM.LLVMIntTypeInContext;
import static org.bytedeco.llvm.global.LLVM.LLVMLookupIntrinsicID;
import static org.bytedeco.llvm.global.LLVM.LLVMPositionBuilderAtEnd;
import static org.bytedeco.llvm.global.LLVM.LLVMSetNSW;
import static org.bytedeco.llvm.global.LLVM.LLVMSetOperand;
import static org.bytedeco.llvm.global.LLVM.LLVMTypeOf;

import java.util.List;
import java.util.function.UnaryOperator;
import org.bytedeco.javacpp.PointerPointer;
import org.bytedeco.llvm.LLVM.LLVMBuilderRef;
import org.bytedeco.llvm.LLVM.LLVMContextRef;
import org.bytedeco.llvm.LLVM.LLVMModuleRef;
import org.bytedeco.llvm.LLVM.LLVMTypeRef;
import org.bytedeco.llvm.LLVM.LLVMValueRef;

/** Adds instructions to a function that LLVM has parsed. */
final class Builder implements AutoCloseable {
  private final LLVMModuleRef module;
  private final LLVMContextRef context;
  private final LLVMBuilderRef builder;

  Builder(LLVMModuleRef module) {
    this.module = module;
    context = LLVMGetModuleContext(module);
    builder = LLVMCreateBuilderInContext(context);
  }

  @Override
  public void close() {
    LLVMDisposeBuilder(builder);
  }

  BasicBlock newBlockBefore(BasicBlock next) {
    return new BasicBlock(LLVMInsertBasicBlockInContext(context, next.ref(), ""));
  }

  void appendTo(BasicBlock block) {
    LLVMPositionBuilderAtEnd(builder, block.ref());
  }

  Node number(int bits, long value) {
    return new Node(LLVMConstInt(LLVMIntTypeInContext(context, bits), value, 1));
  }

  /** A copy of an instruction that is no phi. */
  Node copy(Node original, UnaryOperator<Node> operandFor) {
    List<Node> operands = original.operands().stream().map(operandFor).toList();
    LLVMValueRef copy = LLVMInstructionClone(original.ref());
    for (int index = 0; index < operands.size(); index++) {
      LLVMSetOperand(copy, index, operands.get(index).ref());
    }
    LLVMInsertIntoBuilder(builder, copy);
    return new Node(copy);
  }

  Node emptyPhiLike(Node phi) {
    return new Node(LLVMBuildPhi(builder, LLVMTypeOf(phi.ref()), ""));
  }

  Node binary(int opcode, Node left, Node right) {
    return new Node(LLVMBuildBinOp(builder, opcode, left.ref(), right.ref(), ""));
  }

  /** An operation that is known not to overflow. */
  Node exact(Operation.Kind kind, Node left, Node right) {
    Node result = binary(kind.opcode, left, right);
    if (result.isInstruction()) {
      LLVMSetNSW(result.ref(), 1);
    }
    return result;
  }

  /** The pair of an operation's result, and whether it overflowed. */
  Node checked(Operation.Kind kind, Node left, Node right) {
    int id = LLVMLookupIntrinsicID(kind.intrinsic, kind.intrinsic.length());
    try (PointerPointer<LLVMTypeRef> types =
            new PointerPointer<>(new LLVMTypeRef[] {LLVMTypeOf(left.ref())});
        PointerPointer<LLVMValueRef> arguments = new PointerPointer<>(left.ref(), right.ref())) {
      LLVMValueRef function = LLVMGetIntrinsicDeclaration(module, id, types, 1);
      return new Node(
          LLVMBuildCall2(builder, LLVMGlobalGetValueType(function), function, arguments, 2, ""));
    }
  }

  Node extract(Node aggregate, int member) {
    return new Node(LLVMBuildExtractValue(builder, aggregate.ref(), member, ""));
  }

  Node compare(int predicate, Node left, Node right) {
    return new Node(LLVMBuildICmp(builder, predicate, left.ref(), right.ref(), ""));
  }

  Node not(Node condition) {
    return new Node(LLVMBuildNot(builder, condition.ref(), ""));
  }

  /** Truncates, or extends by the sign. */
  Node resize(Node value, int bits) {
    return new Node(
        LLVMBuildIntCast2(builder, value.ref(), LLVMIntTypeInContext(context, bits), 1, ""));
  }

  Node freeze(Node value) {
    return new Node(LLVMBuildFreeze(builder, value.ref(), ""));
  }

  void jump(BasicBlock target) {
    LLVMBuildBr(builder, target.ref());
  }

  void branch(Node condition, BasicBlock ifTrue, BasicBlock ifFalse) {
    LLVMBuildCondBr(builder, condition.ref(), ifTrue.ref(), ifFalse.ref());
  }
}
