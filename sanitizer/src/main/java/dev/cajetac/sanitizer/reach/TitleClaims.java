package dev.cajetac.sanitizer.reach;

import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Exit;
import dev.cajetac.frontend.ir.Footprint;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.model.Mark;
import java.util.HashSet;
import java.util.Set;

/** Finds each {@code return #x} of a {@code #T} method that may have only a borrow, and throws. */
final class TitleClaims {
  private TitleClaims() {}

  static boolean mayFail(Body body, Exit exit) {
    return exit instanceof Exit.Return returned
        && body.resultMark() == Mark.OWNED
        && !returned.carriesMode()
        && returned.value() instanceof Operand.Move move
        && !move.type().isString()
        && move.span().text().startsWith("#")
        && !isMadeHere(body, move, new HashSet<>());
  }

  /** Whether it is null or an object that this body has made, on every path. */
  private static boolean isMadeHere(Body body, Operand operand, Set<Local> seen) {
    if (!(operand instanceof Operand.Move move)) {
      return operand instanceof Operand.Constant;
    }
    Local local = move.local();
    if (local.kind() == Local.Kind.FORMAL) {
      return false;
    }
    if (!seen.add(local)) {
      return true;
    }
    for (Instruction instruction : body.instructions()) {
      if (local.equals(Footprint.of(instruction).written()) && !makes(body, instruction, seen)) {
        return false;
      }
    }
    return true;
  }

  private static boolean makes(Body body, Instruction write, Set<Local> seen) {
    return switch (write) {
      case Instruction.Assign assign -> isMadeHere(body, assign.value(), seen);
      case Instruction.Rebind rebind -> isMadeHere(body, rebind.value(), seen);
      default ->
          write instanceof Instruction.NewObject
              || write instanceof Instruction.NewArray
              || write instanceof Instruction.NewClosure
              || write instanceof Instruction.Drop;
    };
  }
}
