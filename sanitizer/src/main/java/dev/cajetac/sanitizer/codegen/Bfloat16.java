package dev.cajetac.sanitizer.codegen;

import static dev.cajetac.frontend.model.Type.Primitive.BFLOAT16;
import static dev.cajetac.frontend.model.Type.Primitive.FLOAT32;

import dev.cajetac.frontend.ir.Operator;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.sanitizer.llvm.FunctionWriter;
import dev.cajetac.sanitizer.llvm.Value;
import java.util.Objects;

/** A {@code bfloat16} is held as its bits, which are the upper half of a {@code float32}. */
final class Bfloat16 {
  private static final int QUIET_NAN = 0x40;

  private Bfloat16() {}

  /** A bfloat16 as the float32 that equals it; any other value as it is. */
  static Datum widened(Emitter e, Datum number) {
    if (number.type() != BFLOAT16) {
      return number;
    }
    Value bits = e.out.binary("shl", e.out.convert("zext", number.value(), "i32"), 16);
    return Datum.plain(FLOAT32, e.out.convert("bitcast", bits, "float"));
  }

  /** The nearest bfloat16, and at a tie the even one. */
  static Datum nearest(Emitter e, Datum number) {
    FunctionWriter out = e.out;
    Datum single = Conversions.convert(e, number, FLOAT32);
    Value exact = out.convert("bitcast", single.value(), "i32");
    Value bits =
        Objects.requireNonNull(Types.scalar(number.type())).bits() <= 16 || number.type() == FLOAT32
            ? exact
            : roundedToOdd(e, number, single, exact);
    Value isOdd = out.binary("and", out.binary("lshr", bits, 16), 1);
    Value rounded =
        out.binary("lshr", out.binary("add", out.binary("add", bits, 0x7FFF), isOdd), 16);
    Value isNan = out.compute("i1", "fcmp uno " + single.value() + ", 0.0");
    Value nan = out.binary("or", out.binary("lshr", exact, 16), QUIET_NAN);
    return Datum.plain(BFLOAT16, out.convert("trunc", out.select(isNan, nan, rounded), "i16"));
  }

  /** Rounding to nearest twice can land on a false tie. Rounding to odd first never does. */
  private static Value roundedToOdd(Emitter e, Datum number, Datum single, Value bits) {
    FunctionWriter out = e.out;
    Datum back = Conversions.convert(e, single, number.type());
    Value isBelow = Comparisons.of(e, Operator.LESS, back, number);
    Value isAbove = Comparisons.of(e, Operator.GREATER, back, number);
    Value grew = out.select(out.compare("slt", bits, 0), isBelow, isAbove);
    Value truncated = out.binary("sub", bits, out.convert("zext", grew, "i32"));
    return out.binary(
        "or", truncated, out.convert("zext", out.binary("or", isBelow, isAbove), "i32"));
  }
}
