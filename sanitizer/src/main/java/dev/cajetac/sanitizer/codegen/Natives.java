package dev.cajetac.sanitizer.codegen;

import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.sanitizer.llvm.Value;
import dev.cajetac.sanitizer.optimise.Callees;
import dev.cajetac.sanitizer.reach.Routine;
import java.util.ArrayList;
import java.util.List;

/** Calls into C. A reference goes as its bare address, and comes back as a whole word. */
final class Natives {
  private Natives() {}

  static Datum call(
      Emitter e, Routine routine, String symbol, List<Argument> arguments, Site site) {
    List<Value> words = new ArrayList<>();
    for (Argument argument : arguments) {
      words.add(toC(e, argument, routine.parameters().get(words.size())));
    }
    Type result = routine.result();
    if (Callees.isTextFunction(routine) && result.isString()) {
      words.add(e.allocationMark(site));
    }
    Type inC = result == Type.Primitive.BOOLEAN ? Type.Primitive.UINT8 : result;
    Value returned =
        e.out.callExternal(e.unit.layouts.llvmType(inC), symbol, words.toArray(Value[]::new));
    for (Argument argument : arguments.reversed()) {
      Drops.dropIfTitled(e, argument.datum(), argument.site());
    }
    return Conversions.convert(e, Datum.unpacked(e.out, inC, returned), result);
  }

  private static Value toC(Emitter e, Argument argument, Type parameter) {
    Datum datum = Conversions.convert(e, argument.datum(), parameter);
    if (parameter.isReference()) {
      Heap.checkUnlessNull(e, datum, Abi.Access.NATIVE_ARGUMENT, argument.site());
      return Heap.address(e, datum.value());
    }
    // C callers widen small integers, and some compilers rely on it.
    Type.Primitive scalar = Types.scalar(parameter);
    if (scalar == null || scalar.bits() >= 32 || Conversions.isFloat(scalar)) {
      return datum.value();
    }
    return e.out.convert(scalar.isSigned() ? "sext" : "zext", datum.value(), "i32");
  }
}
