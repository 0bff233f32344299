package dev.cajetac.sanitizer.backend;

import static org.bytedeco.llvm.global.LLVM.LLVMCall;
import static org.bytedeco.llvm.global.LLVM.LLVMGetFirstFunction;
import static org.bytedeco.llvm.global.LLVM.LLVMGetNextFunction;
import static org.bytedeco.llvm.global.LLVM.LLVMIsDeclaration;
import static org.bytedeco.llvm.global.LLVM.LLVMPHI;
import static org.bytedeco.llvm.global.LLVM.LLVMSetSuccessor;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.bytedeco.llvm.LLVM.LLVMModuleRef;
import org.bytedeco.llvm.LLVM.LLVMValueRef;

/**
 * Gives a counted loop a copy without its checks of null, bounds, overflow and generation, and a
 * guard that chooses the copy where none of them can fail. A fault still comes from the original,
 * in its own round and after the same effects. This works on inlined code, so it sees through
 * accessors.
 */
final class UncheckedLoops {
  /** Gives each loop one way in and one way back, and a phi for each value that leaves it. */
  static final String PREPARATION = "function(loop-simplify,lcssa)";

  /** Lets a copy gain what its checks had kept from it. */
  static final String CLEAN_UP =
      String.join(
              ",",
              "simplifycfg,early-cse<memssa>,%1$s,loop-mssa(loop-rotate,licm),gvn,loop(indvars,loop-idiom)",
              "loop-vectorize,loop-load-elim,%1$s,simplifycfg,loop-unroll<O2>,%1$s",
              "loop-mssa(licm),simplifycfg")
          .formatted("instcombine<no-verify-fixpoint>");

  private static final int MAX_BLOCKS = 64;
  private static final int MAX_INSTRUCTIONS = 400;

  private final Loop loop;
  private final LoopGuard guard;
  private final Builder out;
  private final Map<BasicBlock, BasicBlock> blocks = new HashMap<>();
  private final Map<Node, Node> copies = new HashMap<>();

  private UncheckedLoops(Loop loop, LoopGuard guard, Builder out) {
    this.loop = loop;
    this.guard = guard;
    this.out = out;
  }

  /** Returns the functions that have changed. */
  static List<LLVMValueRef> addTo(LLVMModuleRef module) {
    List<LLVMValueRef> changed = new ArrayList<>();
    try (Builder out = new Builder(module)) {
      for (LLVMValueRef function = LLVMGetFirstFunction(module);
          function != null;
          function = LLVMGetNextFunction(function)) {
        if (LLVMIsDeclaration(function) == 0 && addTo(function, out)) {
          changed.add(function);
        }
      }
    }
    return changed;
  }

  private static boolean addTo(LLVMValueRef function, Builder out) {
    boolean changed = false;
    for (Loop loop : Loop.in(function, MAX_BLOCKS)) {
      InductionVariables trends = isTight(loop) ? new InductionVariables(loop) : null;
      InductionVariables.Bound bound = trends == null ? null : trends.bound();
      if (trends != null && bound != null && !trends.decidableChecks().isEmpty()) {
        new UncheckedLoops(loop, new LoopGuard(loop, trends, bound, out), out)
            .copyWithout(
                trends.decidableChecks().stream().map(InductionVariables.Check::block).toList());
        changed = true;
      }
    }
    return changed;
  }

  /** A call may change anything, and costs more than the checks do. Atomics are calls. */
  private static boolean isTight(Loop loop) {
    List<Node> instructions = loop.instructions();
    return instructions.size() <= MAX_INSTRUCTIONS
        && instructions.stream()
            .allMatch(each -> each.opcode() != LLVMCall || each.callee().startsWith("llvm."));
  }

  private void copyWithout(List<BasicBlock> checks) {
    loop.blocks().forEach(block -> blocks.put(block, out.newBlockBefore(loop.header())));
    out.jump(copyOf(loop.header()));
    for (BasicBlock block : loop.blocks()) {
      out.appendTo(copyOf(block));
      for (Node instruction : block.instructions()) {
        if (!instruction.equals(block.terminator())) {
          copies.put(instruction, copy(instruction));
        } else if (checks.contains(block)) {
          block.successors().stream()
              .filter(blocks::containsKey)
              .map(this::copyOf)
              .forEach(out::jump);
        } else {
          copyBranch(block);
        }
      }
    }
    loop.blocks().forEach(this::fillPhis);
  }

  private Node copy(Node instruction) {
    Operation operation = Operation.giving(instruction);
    if (operation != null && guard.isExact(operation)) {
      return out.exact(operation.kind(), copyOf(operation.left()), copyOf(operation.right()));
    }
    return instruction.opcode() == LLVMPHI
        ? out.emptyPhiLike(instruction)
        : out.copy(instruction, this::copyOf);
  }

  private void copyBranch(BasicBlock block) {
    Node branch = out.copy(block.terminator(), this::copyOf);
    List<BasicBlock> successors = block.successors();
    for (int index = 0; index < successors.size(); index++) {
      LLVMSetSuccessor(branch.ref(), index, copyOf(successors.get(index)).ref());
    }
    for (BasicBlock exit : loop.exitsOf(block)) {
      exit.phis().forEach(phi -> phi.addIncoming(copyOf(block), copyOf(phi.incomingFrom(block))));
    }
  }

  private void fillPhis(BasicBlock block) {
    for (Node phi : block.phis()) {
      for (Map.Entry<BasicBlock, Node> edge : phi.incoming()) {
        if (edge.getKey().equals(loop.preheader())) {
          copyOf(phi).addIncoming(guard.passed(), edge.getValue());
        } else if (blocks.containsKey(edge.getKey())) {
          copyOf(phi).addIncoming(copyOf(edge.getKey()), copyOf(edge.getValue()));
        }
      }
    }
  }

  private Node copyOf(Node value) {
    return copies.getOrDefault(value, value);
  }

  private BasicBlock copyOf(BasicBlock block) {
    return blocks.getOrDefault(block, block);
  }
}
