package dev.cajetac.lint.explain;

import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.source.Span;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a local may hold. A local that holds only null or a literal has none.
 *
 * @param origin the expression that gave the value, or that moved its title away
 * @param lender the variable through which a borrow was reached, if that is known
 */
record Holding(Kind kind, Span origin, @Nullable Local lender) {
  enum Kind {
    /** A creation, a closure or a concatenation. */
    MADE,
    /** A {@code stack} object or a task, which belongs to this frame. */
    LOCAL,
    CAUGHT,
    /** A title from a caller, a callee or a task. */
    RECEIVED,
    /** What a plain formal was given. */
    GIVEN,
    /** Titled or not, as a value taken from a slot is. */
    EITHER,
    BORROWED,
    MOVED
  }

  static Set<Holding> of(Kind kind, Span origin) {
    return Set.of(new Holding(kind, origin, null));
  }

  boolean owns() {
    return mayOwn() && kind != Kind.GIVEN && kind != Kind.EITHER;
  }

  boolean mayOwn() {
    return kind != Kind.BORROWED && kind != Kind.MOVED;
  }

  static boolean allOwn(Set<Holding> some) {
    return !some.isEmpty() && some.stream().allMatch(Holding::owns);
  }

  static boolean anyMayOwn(Set<Holding> some) {
    return some.stream().anyMatch(Holding::mayOwn);
  }

  /** Whether a title may be there that no caller had to hand over. */
  static boolean anyOfItsOwn(Set<Holding> some) {
    return some.stream().anyMatch(one -> one.mayOwn() && one.kind != Kind.GIVEN);
  }

  static Set<Holding> union(Set<Holding> some, Set<Holding> more) {
    if (some.containsAll(more)) {
      return some;
    }
    Set<Holding> all = new LinkedHashSet<>(some);
    all.addAll(more);
    return all;
  }
}
