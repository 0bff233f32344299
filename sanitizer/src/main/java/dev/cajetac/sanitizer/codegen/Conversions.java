package dev.cajetac.sanitizer.codegen;

import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.sanitizer.llvm.FunctionWriter;
import dev.cajetac.sanitizer.llvm.Value;
import java.math.BigInteger;
import java.util.HexFormat;

/** Constants, and values seen as another type. */
final class Conversions {
  private Conversions() {}

  static Datum zero(Unit unit, Type type) {
    return type == Type.Primitive.VOID
        ? Datum.VOID
        : Datum.plain(type, Value.zero(unit.layouts.llvmType(type)));
  }

  static Datum constant(Emitter e, Operand.Constant constant) {
    Type type = constant.type();
    Type.Primitive scalar = Types.scalar(type);
    Object value = constant.value();
    if (value instanceof String text) {
      return Strings.literal(e.unit, text);
    }
    if (value instanceof Boolean truth) {
      return Datum.plain(Type.Primitive.BOOLEAN, truth ? Value.TRUE : Value.FALSE);
    }
    if (!(value instanceof Number number) || scalar == null) {
      return zero(e.unit, type);
    }
    if (scalar.isFloat()) {
      return convert(e, floating(number, scalar), type);
    }
    BigInteger whole =
        number instanceof BigInteger big ? big : BigInteger.valueOf(number.longValue());
    BigInteger lowBits = whole.mod(BigInteger.ONE.shiftLeft(scalar.bits()));
    return Datum.plain(type, new Value(Layouts.llvmType(scalar), lowBits.toString()));
  }

  private static Datum floating(Number number, Type.Primitive wanted) {
    // LLVM spells a float by the bits of the double that equals it.
    boolean isSingle = wanted == Type.Primitive.FLOAT32;
    long bits =
        Double.doubleToRawLongBits(isSingle ? (double) number.floatValue() : number.doubleValue());
    Type.Primitive type = isSingle ? wanted : Type.Primitive.FLOAT64;
    return Datum.plain(
        type, new Value(Layouts.llvmType(type), "0x" + HexFormat.of().toHexDigits(bits)));
  }

  /**
   * The value as the given type. Types that do not convert give zero: they meet only in code that
   * follows something missing, which never runs.
   */
  static Datum convert(Emitter e, Datum datum, Type type) {
    if (datum.type().equals(type) || (datum.type().isReference() && type.isReference())) {
      return datum.as(type);
    }
    Type.Primitive from = Types.scalar(datum.type());
    Type.Primitive to = Types.scalar(type);
    if (from == Type.Primitive.BFLOAT16) {
      return convert(e, Bfloat16.widened(e, datum), type);
    }
    if (from != null && to == Type.Primitive.BFLOAT16) {
      return Bfloat16.nearest(e, datum);
    }
    if (from != null && to != null) {
      return Datum.plain(type, scalar(e.out, datum.value(), from, to));
    }
    return zero(e.unit, type);
  }

  static Value toInt64(Emitter e, Datum datum) {
    return convert(e, datum, Type.Primitive.INT64).value();
  }

  /** Whether LLVM has arithmetic for it. The other floats are held as their bits. */
  static boolean isFloat(Type.Primitive type) {
    return type.isFloat() && type != Type.Primitive.BFLOAT16 && type != Type.Primitive.MINIFLOAT;
  }

  private static Value scalar(
      FunctionWriter out, Value value, Type.Primitive from, Type.Primitive to) {
    String type = Layouts.llvmType(to);
    boolean widens = to.bits() > from.bits();
    if (to == Type.Primitive.BOOLEAN) {
      String test = isFloat(from) ? "fcmp une " : "icmp ne ";
      return out.compute("i1", test + value + ", zeroinitializer");
    }
    if (isFloat(from) && isFloat(to)) {
      return out.convert(widens ? "fpext" : "fptrunc", value, type);
    }
    if (isFloat(from)) {
      // Saturating, so that a value out of range gives the same result at every -O.
      String operation = to.isSigned() ? "llvm.fptosi.sat." : "llvm.fptoui.sat.";
      return out.callExternal(type, operation + type + ".f" + from.bits(), value);
    }
    if (isFloat(to)) {
      return out.convert(from.isSigned() ? "sitofp" : "uitofp", value, type);
    }
    return out.convert(widens ? (from.isSigned() ? "sext" : "zext") : "trunc", value, type);
  }
}
