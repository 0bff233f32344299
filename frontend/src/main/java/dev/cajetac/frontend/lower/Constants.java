package dev.cajetac.frontend.lower;

import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.ir.Operator;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.frontend.source.Span;
import java.math.BigInteger;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Arithmetic on constants. An operation that would trap at run time is left for then. */
final class Constants {
  private Constants() {}

  static @Nullable BigInteger integerOf(Operand operand) {
    Type.Primitive type = Types.scalar(operand.type());
    if (!(operand instanceof Operand.Constant constant) || type == null) {
      return null;
    }
    if (constant.value() instanceof Long value) {
      return value < 0 && type == Type.Primitive.UINT64
          ? BigInteger.valueOf(value).add(BigInteger.ONE.shiftLeft(Long.SIZE))
          : BigInteger.valueOf(value);
    }
    return constant.value() instanceof BigInteger value ? value : null;
  }

  static boolean fits(BigInteger value, Type.Primitive type) {
    return type.isSigned()
        ? value.bitLength() < type.bits()
        : value.signum() >= 0 && value.bitLength() <= type.bits();
  }

  /** Whether it is an integer constant that this type can hold. */
  static boolean fitsIn(Operand operand, Type.Primitive type) {
    BigInteger value = integerOf(operand);
    return value != null && type.isInteger() && fits(value, type);
  }

  /** The low bits of a value, as a constant of an integer or enum type. */
  static Operand integer(BigInteger value, Type type, Span span) {
    Type.Primitive scalar = Objects.requireNonNull(Types.scalar(type));
    BigInteger kept = value;
    if (!fits(value, scalar)) {
      BigInteger modulus = BigInteger.ONE.shiftLeft(scalar.bits());
      kept = value.mod(modulus);
      kept = fits(kept, scalar) ? kept : kept.subtract(modulus);
    }
    return new Operand.Constant(
        scalar.bits() > Long.SIZE ? kept : (Object) kept.longValue(), type, span);
  }

  static Operand real(double value, Type type, Span span) {
    return new Operand.Constant(type == Type.Primitive.FLOAT32 ? (float) value : value, type, span);
  }

  private static @Nullable Double realOf(Operand operand) {
    return operand instanceof Operand.Constant c && c.value() instanceof Double value
        ? value
        : null;
  }

  static @Nullable Operand convert(Operand operand, Type type, Span span) {
    Type.Primitive target = Types.scalar(type);
    BigInteger integer = integerOf(operand);
    if (target == null) {
      return null;
    }
    if (integer != null && (target.isInteger() || target == Type.Primitive.POINTER)) {
      return integer(integer, type, span);
    }
    if (target != Type.Primitive.FLOAT32 && target != Type.Primitive.FLOAT64) {
      return null;
    }
    if (integer != null) {
      return real(
          target == Type.Primitive.FLOAT32 ? integer.floatValue() : integer.doubleValue(),
          type,
          span);
    }
    Double real = realOf(operand);
    return real == null ? null : real(real, type, span);
  }

  static @Nullable Operand unary(Operator operator, Operand operand, Span span) {
    BigInteger integer = integerOf(operand);
    if (integer != null) {
      return integer(
          operator == Operator.NEGATE ? integer.negate() : integer.not(), operand.type(), span);
    }
    Double real = realOf(operand);
    return real == null ? null : real(-real, operand.type(), span);
  }

  /** Both operands have this type. */
  static @Nullable Operand binary(
      Operator operator, Operand left, Operand right, Type.Primitive type, Span span) {
    if (!(left instanceof Operand.Constant && right instanceof Operand.Constant)) {
      return null;
    }
    BigInteger a = integerOf(left);
    BigInteger b = integerOf(right);
    if (a != null && b != null) {
      BigInteger value = apply(operator, a, b, type.bits());
      boolean mayWrap = !type.isSigned() || operator == Operator.SHIFT_LEFT;
      return value != null && (mayWrap || fits(value, type)) ? integer(value, type, span) : null;
    }
    Double x = realOf(left);
    Double y = realOf(right);
    if (x == null || y == null || type.bits() > Long.SIZE) {
      return null;
    }
    return switch (operator) {
      case ADD -> real(x + y, type, span);
      case SUBTRACT -> real(x - y, type, span);
      case MULTIPLY -> real(x * y, type, span);
      case DIVIDE -> real(x / y, type, span);
      default -> null;
    };
  }

  private static @Nullable BigInteger apply(
      Operator operator, BigInteger a, BigInteger b, int bits) {
    boolean isShiftCount = b.signum() >= 0 && b.compareTo(BigInteger.valueOf(bits)) < 0;
    return switch (operator) {
      case ADD -> a.add(b);
      case SUBTRACT -> a.subtract(b);
      case MULTIPLY -> a.multiply(b);
      case DIVIDE -> b.signum() == 0 ? null : a.divide(b);
      case REMAINDER -> b.signum() == 0 ? null : a.remainder(b);
      case AND -> a.and(b);
      case OR -> a.or(b);
      case XOR -> a.xor(b);
      case SHIFT_LEFT -> isShiftCount ? a.shiftLeft(b.intValue()) : null;
      case SHIFT_RIGHT -> isShiftCount ? a.shiftRight(b.intValue()) : null;
      default -> null;
    };
  }
}
