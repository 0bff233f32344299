package dev.cajetac.contracts.model;

/**
 * Sets of the ways in which a call can end, as bit masks. {@code false} and null count as zero;
 * {@code true} and any other reference count as positive.
 */
public final class Outcomes {
  public static final int BELOW_MINUS_ONE = 1;
  public static final int MINUS_ONE = 2;
  public static final int ZERO = 4;
  public static final int ONE = 8;
  public static final int ABOVE_ONE = 16;
  public static final int THREW = 32;

  public static final int NEGATIVE = BELOW_MINUS_ONE | MINUS_ONE;
  public static final int POSITIVE = ONE | ABOVE_ONE;
  public static final int RETURNED = NEGATIVE | ZERO | POSITIVE;
  public static final int ANY = RETURNED | THREW;

  private Outcomes() {}

  public static int of(long value) {
    return 1 << (Math.clamp(value, -2, 2) + 2);
  }

  public static int of(boolean value) {
    return value ? POSITIVE : ZERO;
  }
}
