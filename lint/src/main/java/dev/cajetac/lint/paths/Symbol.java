package dev.cajetac.lint.paths;

import dev.cajetac.frontend.ir.Operator;
import dev.cajetac.frontend.model.Type;
import org.jspecify.annotations.Nullable;

/**
 * An integer or a boolean that depends on the program's input. Its bounds hold for every input on
 * the path. Its samples are its values for 64 chosen inputs, which prove that a path can be taken.
 */
final class Symbol {
  /** Says that the symbol is true just if {@code subject operator bound} is. */
  record Test(Symbol subject, Operator operator, long bound) {}

  private static final long SMALL = Integer.MAX_VALUE;

  final long[] samples = new long[Long.SIZE];
  long low;
  long high;
  @Nullable Test test;

  Symbol(long low, long high) {
    this.low = low;
    this.high = high;
  }

  /** A symbol for an operation's result. Only small numbers that are not negative keep bounds. */
  static Symbol boundsOf(Operator operator, Type.Primitive type, Object left, Object right) {
    if (left instanceof Symbol a
        && right instanceof Long b
        && a.isSmall()
        && b >= 0
        && b <= SMALL) {
      Symbol bounds =
          switch (operator) {
            case ADD -> new Symbol(a.low + b, a.high + b);
            case SUBTRACT -> new Symbol(a.low - b, a.high - b);
            case MULTIPLY -> new Symbol(a.low * b, a.high * b);
            case DIVIDE -> new Symbol(a.low / b, a.high / b);
            case REMAINDER -> new Symbol(0, Math.min(a.high, b - 1));
            case AND -> new Symbol(0, Math.min(a.high, b));
            case SHIFT_RIGHT, SHIFT_RIGHT_UNSIGNED -> new Symbol(0, a.high);
            default -> null;
          };
      if (bounds != null
          && Arithmetic.wrapped(bounds.low, type) == bounds.low
          && Arithmetic.wrapped(bounds.high, type) == bounds.high) {
        return bounds;
      }
    }
    return new Symbol(Long.MIN_VALUE, Long.MAX_VALUE);
  }

  private boolean isSmall() {
    return low >= 0 && high <= SMALL;
  }

  /** Narrows a boolean, and what it was computed from. */
  void assume(boolean truth) {
    low = truth ? 1 : 0;
    high = low;
    if (test != null) {
      test.subject.narrow(truth ? test.operator : negated(test.operator), test.bound);
    }
  }

  private void narrow(Operator operator, long bound) {
    switch (operator) {
      case LESS -> high = Math.min(high, bound - 1);
      case LESS_EQUAL -> high = Math.min(high, bound);
      case GREATER -> low = Math.max(low, bound + 1);
      case GREATER_EQUAL -> low = Math.max(low, bound);
      case EQUAL -> {
        low = bound;
        high = bound;
      }
      default -> {
        low += low == bound ? 1 : 0;
        high -= high == bound ? 1 : 0;
      }
    }
    if (test != null && low == high) {
      assume(low != 0);
    }
  }

  /** Whether the bounds leave some value for which a comparison holds. */
  boolean allows(Operator operator, long bound) {
    return switch (operator) {
      case LESS -> low < bound;
      case LESS_EQUAL -> low <= bound;
      case GREATER -> high > bound;
      case GREATER_EQUAL -> high >= bound;
      case EQUAL -> low <= bound && bound <= high;
      default -> low != bound || high != bound;
    };
  }

  /** The comparison that says the same with its operands swapped. */
  static Operator mirrored(Operator comparison) {
    return switch (comparison) {
      case LESS -> Operator.GREATER;
      case LESS_EQUAL -> Operator.GREATER_EQUAL;
      case GREATER -> Operator.LESS;
      case GREATER_EQUAL -> Operator.LESS_EQUAL;
      default -> comparison;
    };
  }

  static Operator negated(Operator comparison) {
    return switch (comparison) {
      case LESS -> Operator.GREATER_EQUAL;
      case LESS_EQUAL -> Operator.GREATER;
      case GREATER -> Operator.LESS_EQUAL;
      case GREATER_EQUAL -> Operator.LESS;
      case EQUAL -> Operator.NOT_EQUAL;
      default -> Operator.EQUAL;
    };
  }
}
