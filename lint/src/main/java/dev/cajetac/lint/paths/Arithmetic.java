package dev.cajetac.lint.paths;

import dev.cajetac.frontend.ir.Operator;
import dev.cajetac.frontend.model.Type;

/** The operators on known numbers. An integer is held in 64 bits, extended as its type says. */
final class Arithmetic {
  private Arithmetic() {}

  static boolean compares(Operator operator) {
    return operator.compareTo(Operator.EQUAL) >= 0
        && operator.compareTo(Operator.GREATER_EQUAL) <= 0;
  }

  static long wrapped(long value, Type.Primitive type) {
    int spare = Long.SIZE - type.bits();
    if (spare < 0) {
      throw new PathEnd("an integer of 128 bits");
    }
    return type.isSigned() ? value << spare >> spare : value << spare >>> spare;
  }

  static long integer(Operator operator, Type.Primitive type, long left, long right) {
    boolean isSigned = type.isSigned();
    if (compares(operator)) {
      return holds(
          operator, isSigned ? Long.compare(left, right) : Long.compareUnsigned(left, right));
    }
    if (right == 0 && (operator == Operator.DIVIDE || operator == Operator.REMAINDER)) {
      throw new PathEnd("a division by zero");
    }
    int spare = Long.SIZE - type.bits();
    long distance = right & (type.bits() - 1);
    return wrapped(
        switch (operator) {
          case ADD -> left + right;
          case SUBTRACT -> left - right;
          case MULTIPLY -> left * right;
          case DIVIDE -> isSigned ? left / right : Long.divideUnsigned(left, right);
          case REMAINDER -> isSigned ? left % right : Long.remainderUnsigned(left, right);
          case AND -> left & right;
          case OR -> left | right;
          case XOR -> left ^ right;
          case SHIFT_LEFT -> left << distance;
          case SHIFT_RIGHT -> isSigned ? left >> distance : left >>> distance;
          default -> left << spare >>> spare >>> distance;
        },
        type);
  }

  static Object floating(Operator operator, Type.Primitive type, double left, double right) {
    if (compares(operator)) {
      return Double.isNaN(left) || Double.isNaN(right)
          ? (operator == Operator.NOT_EQUAL ? 1L : 0L)
          : holds(operator, Double.compare(left + 0.0, right + 0.0));
    }
    return rounded(
        switch (operator) {
          case ADD -> left + right;
          case SUBTRACT -> left - right;
          case MULTIPLY -> left * right;
          case DIVIDE -> left / right;
          default -> left % right;
        },
        type);
  }

  static double rounded(double value, Type.Primitive type) {
    if (type != Type.Primitive.FLOAT32 && type != Type.Primitive.FLOAT64) {
      throw new PathEnd("an unusual float");
    }
    return type == Type.Primitive.FLOAT32 ? (double) (float) value : value;
  }

  /** A float as an integer, of which one that is out of range would saturate. */
  static long truncated(double value, Type.Primitive type) {
    long whole = (long) value;
    if (wrapped(whole, type) != whole
        || (!type.isSigned() && (whole < 0 || whole == Long.MAX_VALUE))) {
      throw new PathEnd("a float out of range");
    }
    return whole;
  }

  private static long holds(Operator comparison, int order) {
    boolean truth =
        switch (comparison) {
          case EQUAL -> order == 0;
          case NOT_EQUAL -> order != 0;
          case LESS -> order < 0;
          case LESS_EQUAL -> order <= 0;
          case GREATER -> order > 0;
          default -> order >= 0;
        };
    return truth ? 1 : 0;
  }
}
