package dev.cajetac.lint.report;

import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.lint.rules.Rule;
import dev.cajetac.lint.story.Death;
import dev.cajetac.lint.story.Fault;
import dev.cajetac.lint.story.Trail;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which statement a dangling reference is held against.
 *
 * @param chain the lend or store in the method that dropped the value, then those in its callees
 * @param culprit the one to edit; null if only the use is known
 */
record Blame(Fault.Dangling fault, List<Trail> chain, @Nullable Trail culprit) {

  static Blame of(Fault.Dangling fault) {
    Trail trail = fault.trail();
    List<Trail> chain = trail == null ? List.of() : trail.descent();
    if (chain.isEmpty() || !isEditable(chain.getFirst().kind())) {
      return new Blame(fault, List.of(), null);
    }
    // One `#=` in the callee copies the String for all its callers.
    boolean calleeCanCopy =
        chain.getLast().kind() == Trail.Kind.STRING_STORE && !has(chain, Trail.Kind.KEEP_BORROW);
    return new Blame(fault, chain, calleeCanCopy ? chain.getLast() : chain.getFirst());
  }

  /**
   * The same fault held against the callee's lend, if a result escapes and the caller lent nothing.
   */
  @Nullable Blame inCallee() {
    if (culprit == null || culprit.operand() != null || fault.ending() != Fault.Ending.RETURNED) {
      return null;
    }
    for (Trail hop : chain) {
      if (hop.operand() != null && hop.span().isInProject()) {
        return new Blame(fault, chain, hop);
      }
    }
    return null;
  }

  private static boolean isEditable(Trail.Kind kind) {
    return kind.keeps() || kind == Trail.Kind.ALIAS || kind == Trail.Kind.TRANSFER;
  }

  private static boolean has(List<Trail> hops, Trail.Kind kind) {
    for (Trail hop : hops) {
      if (hop.kind() == kind) {
        return true;
      }
    }
    return false;
  }

  Span primary() {
    return culprit == null ? fault.end().span() : placeOf(culprit);
  }

  /** For an argument the argument itself, else the whole statement or lambda. */
  static Span placeOf(Trail hop) {
    Operand operand = hop.operand();
    boolean isArgument =
        switch (hop.kind()) {
          case KEEP, KEEP_BORROW, SPAWN, EXPOSE, HAND_OVER -> true;
          default -> false;
        };
    return isArgument && operand != null ? operand.span() : hop.span();
  }

  boolean involves(Trail.Kind kind) {
    Trail trail = fault.trail();
    return has(chain, kind) || (trail != null && has(trail.hops(), kind));
  }

  /** Whether older compilers copied the value here. */
  boolean restsOnStringRule() {
    return !chain.isEmpty() && chain.getLast().kind() == Trail.Kind.STRING_STORE;
  }

  /** Whether the value is, or lies in, an unnamed receiver. */
  boolean restsOnTemporary() {
    return fault.death().cause() == Death.Cause.END_OF_STATEMENT && !restsOnStringRule();
  }

  Rule rule() {
    return switch (fault.ending()) {
      case USED -> Rule.USE_AFTER_DROP;
      case OUTLIVED -> Rule.DROP_ORDER;
      case RETURNED, THROWN, LEFT_BY_THROW ->
          involves(Trail.Kind.CAPTURE) || involves(Trail.Kind.EXPOSE)
              ? Rule.ESCAPING_CLOSURE
              : Rule.ESCAPING_BORROW;
    };
  }
}
