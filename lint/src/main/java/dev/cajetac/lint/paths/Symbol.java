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
  private static final long FEW = 16;

  final long[] samples = new long[Long.SIZE];
  long low;
  long high;
  @Nullable Test test;

  /** How many of its low bits depend only on the input's remainder by 64. */
  int exactBits;

  Symbol(long low, long high) {
    this.low = low;
    this.high = high;
  }

  /** A symbol for an operation's result, with bounds if those of its operands are small. */
  static Symbol boundsOf(Operator operator, Type.Primitive type, Object left, Object right) {
    Symbol a = left instanceof Symbol symbol ? symbol : new Symbol((Long) left, (Long) left);
    Symbol b = right instanceof Symbol symbol ? symbol : new Symbol((Long) right, (Long) right);
    Symbol bounds =
        !a.isSmall() || !b.isSmall()
            ? null
            : switch (operator) {
              case ADD -> new Symbol(a.low + b.low, a.high + b.high);
              case SUBTRACT -> new Symbol(a.low - b.high, a.high - b.low);
              case MULTIPLY -> new Symbol(a.low * b.low, a.high * b.high);
              case DIVIDE -> new Symbol(a.low / b.high, a.high / b.low);
              case REMAINDER -> new Symbol(0, Math.min(a.high, b.high - 1));
              case AND -> new Symbol(0, Math.min(a.high, b.high));
              case SHIFT_RIGHT, SHIFT_RIGHT_UNSIGNED -> new Symbol(0, a.high);
              default -> null;
            };
    return (bounds != null
            && Arithmetic.wrapped(bounds.low, type) == bounds.low
            && Arithmetic.wrapped(bounds.high, type) == bounds.high)
        ? bounds
        : new Symbol(Long.MIN_VALUE, Long.MAX_VALUE);
  }

  /** Whether its samples are all its values. */
  boolean isPeriodic() {
    return exactBits == Long.SIZE;
  }

  static int exactBitsOf(Operator operator, Object left, Object right) {
    int bits = left instanceof Symbol symbol ? symbol.exactBits : Long.SIZE;
    bits = Math.min(bits, right instanceof Symbol symbol ? symbol.exactBits : Long.SIZE);
    if (bits == Long.SIZE) {
      return bits;
    }
    if (!(left instanceof Symbol symbol && symbol.low >= 0 && right instanceof Long number)) {
      return 0;
    }
    int power = Long.bitCount(number) == 1 ? Long.numberOfTrailingZeros(number) : Long.SIZE;
    return switch (operator) {
      case AND -> number >>> bits == 0 ? Long.SIZE : bits;
      case REMAINDER -> power <= bits ? Long.SIZE : 0;
      case DIVIDE -> Math.max(bits - power, 0);
      default -> 0;
    };
  }

  private boolean isSmall() {
    return low >= 0 && high <= SMALL;
  }

  /** More than one, and few enough to try each. */
  boolean hasFewValues() {
    return low < high && Long.compareUnsigned(high - low, FEW) < 0;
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
