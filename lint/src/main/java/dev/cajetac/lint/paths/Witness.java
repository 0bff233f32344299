package dev.cajetac.lint.paths;

import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.lint.story.Death;
import dev.cajetac.lint.story.Fault;
import dev.cajetac.lint.story.Trail;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A stale access that happens on a known input. It is told as the flow analysis would tell it. */
record Witness(Pointer stale, Kill kill, Event use) {
  /** Whether a fault has this drop, and nothing says that it is about another value. */
  boolean isToldBy(Fault.Dangling fault) {
    if (!passes(kill.drop(), fault.death().span())) {
      return false;
    }
    Event lend = stale.culprit();
    Trail trail = fault.trail();
    return fault.ending() != Fault.Ending.USED
        || passes(use, fault.end().span())
        || passes(stale.target().made, fault.made())
        || (trail != null && passes(lend, trail.culprit().span()));
  }

  /** Whether a place is that of an event, or of a call that led to it. */
  private static boolean passes(@Nullable Event event, @Nullable Span place) {
    for (Event at = event; at != null; at = at.inCaller()) {
      if (at.span().equals(place)) {
        return true;
      }
    }
    return false;
  }

  Span made() {
    return Objects.requireNonNull(stale.target().made).inProject().span();
  }

  Fault.Dangling toFault() {
    // The innermost method that sees both the drop and the access.
    Event end = use.inProject();
    while (!end.frame().encloses(kill.drop())) {
      end = Objects.requireNonNull(end.inCaller()).inProject();
    }
    Event call = end.frame().depth > 1 ? end.inCaller() : null;
    Trail lend = lend();
    Event read = use.inProject();
    Event shown = lend == null ? read : end;
    Trail inner =
        read.frame() == shown.frame() ? null : Trail.of(Trail.Kind.READ, read.span(), "", null);
    return new Fault.Dangling(
        Fault.Ending.USED,
        made(),
        lend,
        death(end.frame()),
        Trail.of(Trail.Kind.READ, shown.span(), "", inner),
        holder(),
        call == null
            ? List.of()
            : List.of(Trail.of(Trail.Kind.CALL, call.inProject().span(), "", null)));
  }

  private Death death(Activation scene) {
    Event drop = kill.drop();
    Event call = drop;
    while (call.frame() != scene) {
      call = Objects.requireNonNull(call.inCaller());
    }
    Death death = Death.of(kill.cause(), drop.span(), drop.name(), null);
    if (call.frame() != drop.frame()) {
      Trail inner = Trail.of(Trail.Kind.DROP, drop.inProject().span(), "", null);
      death = Death.of(Death.Cause.CALL, call.span(), call.name(), inner);
    }
    return death.reaching(kill.root() == stale.target(), Death.CERTAIN, "");
  }

  /**
   * A store of an argument is held against the caller that passed it, and so on outward, up to the
   * method in whose run the value is dropped.
   */
  private @Nullable Trail lend() {
    Event hop = stale.culprit();
    if (hop == null || (!hop.kind().keeps() && !hop.frame().routine.isProject)) {
      return null;
    }
    Trail trail = new Trail(hop.kind(), hop.span(), hop.operand(), hop.name(), null, null);
    for (Activation frame = hop.frame(); frame.call != null && hop.kind().keeps(); ) {
      Operand argument = frame.operandFor(stale.target());
      boolean isShown = frame.routine.isProject;
      if (isShown && (argument == null || frame.encloses(kill.drop()))) {
        break;
      }
      Event call = frame.call;
      trail =
          new Trail(
              Trail.Kind.KEEP, call.span(), argument, call.name(), isShown ? trail : null, null);
      frame = call.frame();
    }
    Event alias = stale.last();
    // As in Trail.culprit: a variable is to blame before the inner workings of a library.
    return (trail.isInsideLibrary() && alias != null && alias.kind() == Trail.Kind.ALIAS)
        ? new Trail(alias.kind(), alias.span(), alias.operand(), alias.name(), null, null)
        : trail;
  }

  /** The field that the first store wrote, if the user can see it. */
  private String holder() {
    Event store = stale.kept();
    boolean isWritten =
        store != null
            && store.frame().routine.isProject
            && (store.kind() == Trail.Kind.STORE || store.kind() == Trail.Kind.STRING_STORE);
    return store != null && isWritten ? store.name() : "";
  }
}
