package dev.cajetac.frontend.lower;

import dev.cajetac.frontend.ir.Block;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Exit;
import dev.cajetac.frontend.ir.Footprint;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.Mark;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.SourceMethod;
import dev.cajetac.frontend.resolve.Types;
import java.util.HashSet;
import java.util.Set;

/** Finds the methods that may return a lent object by value. Only those pay for a copy. */
final class LentResults {
  private final Set<Local> lent;

  private LentResults(Body body) {
    lent = new HashSet<>(body.parameters());
  }

  static boolean occurIn(SourceMethod method, Body body) {
    Type result = body.result();
    return method.resultMark() == Mark.PLAIN
        && result.isReference()
        && Types.isKind(result, ClassSymbol.Kind.CLASS)
        && !result.isString()
        && (returnsOptional(method) || method.returnsStack())
        && new LentResults(body).leave(body);
  }

  private static boolean returnsOptional(MethodSymbol method) {
    return method.resultMark() == Mark.PLAIN && Types.isOptional(method.result());
  }

  private boolean leave(Body body) {
    for (int known = -1; known < lent.size(); ) {
      known = lent.size();
      for (Block block : body.blocks()) {
        for (Instruction instruction : block.instructions()) {
          Local target = Footprint.written(instruction);
          if (target != null && mayLend(instruction)) {
            lent.add(target);
          }
        }
        if (block.exit() instanceof Exit.Return exit
            && exit.value() != null
            && mayBeLent(exit.value())) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean mayLend(Instruction instruction) {
    Operand copied = Footprint.copied(instruction);
    if (copied != null) {
      return mayBeLent(copied);
    }
    return switch (instruction) {
      case Instruction.Call call ->
          !(call.callee() instanceof Callee.Method callee && returnsOptional(callee.symbol()));
      case Instruction.NewObject made -> false;
      case Instruction.Drop drop -> false;
      default -> true;
    };
  }

  private boolean mayBeLent(Operand value) {
    return value instanceof Operand.Lend || lent.contains(value.source());
  }
}
