package dev.cajetac.lint.flow;

import dev.cajetac.contracts.model.Step;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.lint.heap.Access;
import dev.cajetac.lint.heap.Memory;
import dev.cajetac.lint.heap.Origin;
import dev.cajetac.lint.heap.Refs;
import dev.cajetac.lint.heap.State;

/**
 * An array of value types, seen as a structure of arrays: it owns one column for each reference
 * member. So all that is known of elements holds for the members too.
 */
final class Columns {
  private Columns() {}

  /** Gives a new array its columns. */
  static void make(Frame frame, State state, Instruction.NewArray made) {
    Local array = made.target();
    if (!(array.type() instanceof Type.Array(Type.Named element))
        || element.symbol().kind() != ClassSymbol.Kind.RECORD) {
      return;
    }
    for (FieldSymbol member : element.symbol().fields()) {
      if (!member.isStatic() && member.type().isReference()) {
        Refs column =
            frame.allocate(
                state,
                new Site(frame.identify(made), member, 0),
                Origin.of(Origin.Shape.ARRAY, made.span()));
        Memory.put(state, access(frame, state.get(frame.local(array)), member), column, true);
      }
    }
  }

  static Refs of(Frame frame, State state, Refs arrays, FieldSymbol member) {
    return Memory.load(state, access(frame, arrays, member));
  }

  private static Access access(Frame frame, Refs arrays, FieldSymbol member) {
    Step field = frame.callees.step(member);
    int traits = Step.COLUMN | (field.has(Step.BORROWS) ? Step.ELEMENTS_BORROW : 0);
    return new Access(
        arrays, new Step(Step.Kind.FIELD, field.name(), traits, field.owner()), null, null);
  }
}
