package dev.cajetac.lint.paths;

import dev.cajetac.frontend.ir.Operator;
import dev.cajetac.frontend.model.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * What one path assumes of the input. A path is named by the branches that it took, and another is
 * followed by starting again with a prefix of them, so no state is ever copied.
 */
final class PathCondition {
  /** The first choices of a path, and whether a sample makes them. */
  record Prefix(List<Boolean> choices, boolean isFeasible) {}

  final Symbol argumentCount = input();
  private final List<Boolean> choices;
  private final Queue<Prefix> alternatives;
  private final Map<List<Object>, Symbol> expressions = new HashMap<>();
  private int taken;

  // One bit for each sample input that takes this path.
  private long samples = -1L;

  // The same, by the tests of periodic symbols alone: the input's possible remainders by 64.
  private long remainders = -1L;
  private boolean isSampled;

  /**
   * @param alternatives receives the other side of each new choice
   */
  PathCondition(List<Boolean> prefix, Queue<Prefix> alternatives) {
    this.choices = new ArrayList<>(prefix);
    this.alternatives = alternatives;
  }

  /** A count that the program is given. */
  private static Symbol input() {
    Symbol input = new Symbol(0, Integer.MAX_VALUE);
    input.exactBits = Integer.numberOfTrailingZeros(Long.SIZE);
    for (int i = 0; i < Long.SIZE; i++) {
      input.samples[i] = i;
    }
    return input;
  }

  /** A reading of the clock, which may be any time, and is this one on a feasible path. */
  static Symbol time(long now) {
    Symbol time = new Symbol(0, Long.MAX_VALUE);
    Arrays.fill(time.samples, now);
    return time;
  }

  /** Whether an input is known that takes this path. */
  boolean isFeasible() {
    return samples != 0;
  }

  /** Whether it went on with one of several values, whose others no path will try. */
  boolean isSampled() {
    return isSampled;
  }

  void noteSampled() {
    isSampled = true;
  }

  boolean decide(@Nullable Object condition) {
    if (!(known(condition) instanceof Symbol symbol)) {
      return valueOf(condition) != 0;
    }
    long whenTrue = 0;
    for (int i = 0; i < Long.SIZE; i++) {
      whenTrue |= symbol.samples[i] != 0 ? 1L << i : 0;
    }
    if (symbol.isPeriodic() && ((remainders & whenTrue) == 0 || (remainders & ~whenTrue) == 0)) {
      return (remainders & whenTrue) != 0;
    }
    if (taken == choices.size()) {
      boolean first = (Long.lowestOneBit(samples) & whenTrue) != 0;
      List<Boolean> other = new ArrayList<>(choices);
      other.add(!first);
      alternatives.add(new Prefix(other, (samples & (first ? ~whenTrue : whenTrue)) != 0));
      choices.add(first);
    }
    boolean truth = choices.get(taken++);
    samples &= truth ? whenTrue : ~whenTrue;
    if (symbol.isPeriodic()) {
      remainders &= truth ? whenTrue : ~whenTrue;
    }
    symbol.assume(truth);
    return truth;
  }

  /**
   * An integer as a number. A symbol forks the path if it has few values, and else one is picked.
   */
  long valueOf(@Nullable Object value) {
    if (!(value instanceof Symbol symbol)) {
      return value == null ? 0 : ((Number) value).longValue();
    }
    while (symbol.hasFewValues()) {
      long least = symbol.low;
      if (decide(apply(Operator.EQUAL, Type.Primitive.INT64, symbol, least))) {
        return least;
      }
      symbol.low = least + 1;
    }
    if (symbol.low != symbol.high) {
      if (samples == 0) {
        throw new PathEnd("an unknown number");
      }
      isSampled = true;
      samples = Long.lowestOneBit(samples);
      symbol.low = symbol.samples[Long.numberOfTrailingZeros(samples)];
      symbol.high = symbol.low;
    }
    return symbol.low;
  }

  double floatOf(@Nullable Object value) {
    return value instanceof Double number ? number : (double) valueOf(value);
  }

  private static Object known(@Nullable Object value) {
    if (value instanceof Symbol symbol && symbol.low == symbol.high) {
      return symbol.low;
    }
    return value == null ? 0L : value;
  }

  Object convert(@Nullable Object value, Type.Primitive to) {
    if (known(value) instanceof Symbol symbol
        && symbol.low >= 0
        && symbol.high >>> (Math.min(to.bits(), Long.SIZE) - 1) == 0) {
      return symbol;
    }
    return apply(Operator.OR, to, value, 0L);
  }

  /** An operation on integers. Equal expressions give one symbol, so a repeated test is no fork. */
  Object apply(Operator operator, Type.Primitive type, @Nullable Object a, @Nullable Object b) {
    Object left = known(a);
    boolean divides = operator == Operator.DIVIDE || operator == Operator.REMAINDER;
    Object right = divides ? (Object) valueOf(b) : known(b);
    if (left instanceof Long x && right instanceof Long y) {
      return Arithmetic.integer(operator, type, x, y);
    }
    if (Arithmetic.compares(operator) && left instanceof Long) {
      return apply(Symbol.mirrored(operator), type, right, left);
    }
    Symbol.Test test = null;
    if (Arithmetic.compares(operator)
        && left instanceof Symbol subject
        && right instanceof Long bound
        && type != Type.Primitive.UINT64) {
      if (!subject.allows(operator, bound) || !subject.allows(Symbol.negated(operator), bound)) {
        return subject.allows(operator, bound) ? 1L : 0L;
      }
      test = new Symbol.Test(subject, operator, bound);
    }
    List<Object> expression = List.of(operator, type, left, right);
    Symbol result = expressions.get(expression);
    if (result == null) {
      result =
          Arithmetic.compares(operator) || type == Type.Primitive.BOOLEAN
              ? new Symbol(0, 1)
              : Symbol.boundsOf(operator, type, left, right);
      result.test = test;
      result.exactBits = Symbol.exactBitsOf(operator, left, right);
      for (int i = 0; i < Long.SIZE; i++) {
        result.samples[i] = Arithmetic.integer(operator, type, sample(left, i), sample(right, i));
      }
      expressions.put(expression, result);
    }
    return result;
  }

  private static long sample(Object value, int index) {
    return value instanceof Symbol symbol ? symbol.samples[index] : (Long) value;
  }
}
