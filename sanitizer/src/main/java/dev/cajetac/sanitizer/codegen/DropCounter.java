package dev.cajetac.sanitizer.codegen;

import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operator;
import dev.cajetac.sanitizer.llvm.Value;

/**
 * Feeds {@code Cajeta.dropCount}. The official compiler counts what a variable or a formal owns
 * when its scope ends, and each task. It does not count fields, elements or temporaries.
 */
final class DropCounter {
  private final Emitter e;
  private final Frame frame;
  private final Origins origins;

  DropCounter(Emitter e, Frame frame, Origins origins) {
    this.e = e;
    this.frame = frame;
    this.origins = origins;
  }

  void before(Instruction instruction) {
    if (instruction instanceof Instruction.Drop drop) {
      e.out.when(counts(drop.local()), this::count);
    } else if (instruction instanceof Instruction.Spawn spawn
        && spawn.target() == null
        && spawn.group() != null) {
      count();
    }
  }

  private Value counts(Local local) {
    if (local.kind() == Local.Kind.TEMPORARY) {
      return origins.isDefinedBy(local, Instruction.Spawn.class)
          ? frame.titleOf(local)
          : Value.FALSE;
    }
    return switch (origins.sourceOf(local)) {
      // It has no title here, since it is a constant.
      case Instruction.NewClosure made when made.captures().isEmpty() -> Value.TRUE;
      // Officially it lies in the frame's arena.
      case Instruction.Compute sum when sum.operator() == Operator.CONCAT -> Value.FALSE;
      case null, default -> local.type().isSlice() ? Value.FALSE : frame.titleOf(local);
    };
  }

  private void count() {
    e.out.callExternal("void", "cj_count_drop");
  }
}
