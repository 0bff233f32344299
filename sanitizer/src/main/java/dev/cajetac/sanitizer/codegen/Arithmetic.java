package dev.cajetac.sanitizer.codegen;

import dev.cajetac.frontend.ir.Operator;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.sanitizer.llvm.FunctionWriter;
import dev.cajetac.sanitizer.llvm.Value;
import java.math.BigInteger;
import java.util.List;
import java.util.Objects;

/** The operators on numbers and booleans, with their faults. */
final class Arithmetic {
  private final Emitter e;
  private final FunctionWriter out;
  private final Site site;

  Arithmetic(Emitter e, Site site) {
    this.e = e;
    this.out = e.out;
    this.site = site;
  }

  Datum unary(Operator operator, Datum operand) {
    Value value = operand.value();
    Type.Primitive type = scalarOf(operand);
    if (operator != Operator.NEGATE) {
      return Datum.plain(operand.type(), out.binary("xor", value, -1));
    }
    if (type == Type.Primitive.BFLOAT16) {
      return Datum.plain(type, out.binary("xor", value, Short.MIN_VALUE));
    }
    return Conversions.isFloat(type)
        ? Datum.plain(operand.type(), out.compute(value.type(), "fneg " + value))
        : binary(Operator.SUBTRACT, Conversions.zero(e.unit, operand.type()), operand);
  }

  Datum binary(Operator operator, Datum left, Datum right) {
    Type.Primitive type = scalarOf(left);
    if (type == Type.Primitive.BFLOAT16) {
      return Bfloat16.nearest(e, binary(operator, Bfloat16.widened(e, left), right));
    }
    Value first = left.value();
    Value second = Conversions.convert(e, right, left.type()).value();
    Value result =
        Conversions.isFloat(type)
            ? floating(operator, first, second)
            : integer(operator, type, first, second);
    return Datum.plain(left.type(), result);
  }

  static Type.Primitive scalarOf(Datum datum) {
    return Objects.requireNonNullElse(Types.scalar(datum.type()), Type.Primitive.UINT64);
  }

  private Value floating(Operator operator, Value left, Value right) {
    String operation =
        switch (operator) {
          case ADD -> "fadd";
          case SUBTRACT -> "fsub";
          case MULTIPLY -> "fmul";
          case DIVIDE -> "fdiv";
          case REMAINDER -> "frem";
          default -> throw new IllegalArgumentException(operator + " on floats at " + site.span());
        };
    return out.binary(operation, left, right);
  }

  private Value integer(Operator operator, Type.Primitive type, Value left, Value right) {
    return switch (operator) {
      case ADD -> exact("add", type, left, right);
      case SUBTRACT -> exact("sub", type, left, right);
      case MULTIPLY -> exact("mul", type, left, right);
      case DIVIDE, REMAINDER -> divide(operator == Operator.DIVIDE, type, left, right);
      case AND -> out.binary("and", left, right);
      case OR -> out.binary("or", left, right);
      case XOR -> out.binary("xor", left, right);
      case SHIFT_LEFT -> shift("shl", type, left, right);
      case SHIFT_RIGHT -> shift(type.isSigned() ? "ashr" : "lshr", type, left, right);
      case SHIFT_RIGHT_UNSIGNED -> shift("lshr", type, left, right);
      default -> throw new IllegalArgumentException(operator + " on integers at " + site.span());
    };
  }

  private Value exact(String operation, Type.Primitive type, Value left, Value right) {
    if (!type.isSigned() || !e.unit.options.overflowChecks()) {
      return out.binary(operation, left, right);
    }
    String width = left.type();
    return e.sequence(
        operation + "." + width,
        width,
        List.of(left, right, e.address(site)),
        (s, arguments) -> {
          String intrinsic = "llvm.s" + operation + ".with.overflow." + width;
          Value pair =
              s.out.callExternal(
                  "{" + width + ", i1}", intrinsic, arguments.get(0), arguments.get(1));
          s.faultWhen(s.out.extract("i1", pair, 1), Abi.Fault.OVERFLOW, arguments.get(2));
          return s.out.extract(width, pair, 0);
        });
  }

  private Value divide(boolean wantsQuotient, Type.Primitive type, Value left, Value right) {
    boolean isSafe = right.isConstantIn(1, 1L << (Math.min(type.bits(), 63) - 1));
    if (!isSafe) {
      e.faultWhen(out.compare("eq", right, 0), Abi.Fault.DIVISION, e.address(site));
    }
    if (isSafe || !type.isSigned()) {
      return out.binary(
          (type.isSigned() ? "s" : "u") + (wantsQuotient ? "div" : "rem"), left, right);
    }
    Value least =
        new Value(left.type(), BigInteger.ONE.shiftLeft(type.bits() - 1).negate().toString());
    Value overflows =
        out.binary("and", out.compare("eq", left, least), out.compare("eq", right, -1));
    if (wantsQuotient && e.unit.options.overflowChecks()) {
      e.faultWhen(overflows, Abi.Fault.OVERFLOW, e.address(site));
    }
    // Dividing by 1 instead gives the wrapped quotient and the right remainder.
    Value divisor = out.select(overflows, new Value(right.type(), "1"), right);
    return out.binary(wantsQuotient ? "sdiv" : "srem", left, divisor);
  }

  private Value shift(String operation, Type.Primitive type, Value left, Value distance) {
    if (distance.isConstantIn(0, type.bits())) {
      return out.binary(operation, left, distance);
    }
    if (e.unit.options.overflowChecks()) {
      e.faultWhen(out.compare("uge", distance, type.bits()), Abi.Fault.SHIFT, e.address(site));
    }
    return out.binary(operation, left, out.binary("and", distance, type.bits() - 1L));
  }
}
