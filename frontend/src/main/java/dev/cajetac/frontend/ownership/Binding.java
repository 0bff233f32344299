package dev.cajetac.frontend.ownership;

import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.source.Span;
import org.jspecify.annotations.Nullable;

/**
 * What a variable may hold at one point.
 *
 * @param states the possible states, as bits
 * @param cause the expression that made it a borrow, or that moved it
 * @param anchor the formal or owned local with which the value may die
 * @param isInterior whether the value was read out of the anchor
 * @param home the variable for which this frame made the object, unless it may come from elsewhere
 */
record Binding(
    int states,
    @Nullable Span cause,
    @Nullable Local anchor,
    boolean isInterior,
    @Nullable Local home) {

  static final int UNASSIGNED = 1;

  /** Null or a literal. */
  static final int CONSTANT = 1 << 1;

  static final int OWNER = 1 << 2;
  static final int BORROW = 1 << 3;
  static final int MOVED = 1 << 4;
  static final int STACK = 1 << 5;

  /** Titled or not, as a formal is, and the result of a callee that is not known. */
  static final int EITHER = 1 << 6;

  /** With {@link #BORROW}: read from a slot or a getter, which older compilers did not follow. */
  static final int FROM_SLOT = 1 << 7;

  static Binding of(int states) {
    return new Binding(states, null, null, false, null);
  }

  boolean may(int state) {
    return (states & state) != 0;
  }

  /** Whether on some path it borrows another's value, and on none it ever held a title. */
  boolean isBorrow() {
    return may(BORROW) && !may(OWNER | EITHER | MOVED | STACK);
  }

  Binding moved(Span move) {
    return isBorrow()
        ? this
        : new Binding(MOVED | (states & STACK), move, anchor, isInterior, home);
  }

  /** This very object if the other adds nothing, so that a caller can see that nothing changed. */
  Binding join(Binding other) {
    if (isSameAs(other)) {
      return this;
    }
    boolean takesCause = cause == null || (other.may(MOVED) && !may(MOVED));
    Span joinedCause = takesCause ? other.cause : cause;
    Binding anchored = anchor != null ? this : other;
    Local joinedHome =
        !holdsObject() ? other.home : other.holdsObject() && other.home == null ? null : home;
    boolean isSame =
        (states | other.states) == states
            && (anchor == null) == (anchored.anchor == null)
            && (home == null) == (joinedHome == null);
    return isSame
        ? this
        : new Binding(
            states | other.states, joinedCause, anchored.anchor, anchored.isInterior, joinedHome);
  }

  /** By identity, which is exact for the result of a join and far quicker than comparing parts. */
  @SuppressWarnings("ReferenceEquality")
  boolean isSameAs(Binding other) {
    return this == other;
  }

  private boolean holdsObject() {
    return may(~(UNASSIGNED | CONSTANT));
  }
}
