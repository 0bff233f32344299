package dev.cajetac.lint.flow;

import dev.cajetac.contracts.model.Effect.Verb;
import dev.cajetac.contracts.model.Outcomes;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.lint.heap.Facts;
import dev.cajetac.lint.heap.Nodes;
import dev.cajetac.lint.heap.Ref;
import dev.cajetac.lint.heap.Refs;
import dev.cajetac.lint.heap.Slot;
import dev.cajetac.lint.heap.State;
import dev.cajetac.lint.story.Death;
import dev.cajetac.lint.story.Fault;
import dev.cajetac.lint.story.Trail;
import dev.cajetac.lint.summary.Summary.Entry;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One run of a callee's body in its caller's state. What happens inside is afterwards told as one
 * hop of the caller's, so that a finding reads as it would after a summary.
 */
final class Specialisation {
  final Frame caller;
  private final Calls.Started call;
  private final CallSite site;
  private final Body body;
  private final Entanglement.Reason reason;
  private final boolean isCaught;
  private final Set<Death> earlierDeaths = Collections.newSetFromMap(new IdentityHashMap<>());

  private final Set<Slot> mayBeGone = new HashSet<>();

  /** The drops at which the callee is wrong for any caller. Its own analysis reports those. */
  private final Set<Span> faultyDrops;

  Specialisation(
      Frame caller, Calls.Started call, Body body, Entanglement.Reason reason, boolean isCaught) {
    this.reason = reason;
    this.caller = caller;
    this.call = call;
    this.site = call.site();
    this.body = body;
    this.isCaught = isCaught;
    faultyDrops = new HashSet<>(caller.callees.faultyDrops(body));
    for (Entry dangles : call.summary().entries(Verb.DANGLES)) {
      Fault.Dangling fault = dangles.fault();
      if (fault != null) {
        faultyDrops.add(fault.death().span());
      }
    }
  }

  /** Whether a caller would catch what the callee throws. */
  boolean isCaught() {
    return isCaught;
  }

  /** Uses the state up. Gives one for each outcome, which holds the result or the exception. */
  Map<Integer, State> run(State state) {
    Nodes nodes = caller.nodes;
    Frame callee = caller.enter(site.identity(), body, this);
    Facts facts = state.facts();
    Binding binding = new Binding(caller, state, site, call.arguments());
    mayBeGone.addAll(
        Departures.contentsThatMayBeGone(state, call.summary().select(Outcomes.RETURNED), binding)
            .keySet());
    markEntry(state);
    Slot inFlight = caller.hold(state, state.take(nodes.thrown));
    EntryState.pass(callee, state, call);
    Specialisation outer = caller.seen.specialisation;
    caller.seen.specialisation = this;
    Map<Integer, State> exits = FlowAnalysis.exitsOf(callee, state);
    caller.seen.specialisation = outer;
    for (Map.Entry<Integer, State> exit : exits.entrySet()) {
      State after = exit.getValue();
      after.setFacts(facts);
      after.mapSlots((slot, content) -> leave(callee, slot, content));
      Refs exception = after.take(inFlight);
      if (exit.getKey() != Outcomes.THREW) {
        after.set(nodes.thrown, exception);
      }
    }
    caller.release(1);
    return exits;
  }

  private void markEntry(State state) {
    caller.nodes.spend(state.weight());
    state.mapSlots(
        (slot, content) -> {
          int parameter = call.arguments().indexOf(slot);
          Operand operand = parameter < 0 ? null : site.operand(parameter);
          boolean couldOwn = operand == null || site.acceptsTitle(parameter);
          String keep = couldOwn ? "" : Trail.Kind.KEEP_BORROW.name();
          Trail mark = new Trail(Trail.Kind.CALL, site.span(), operand, keep, null, null);
          for (Ref ref : content.all()) {
            earlierDeaths.add(ref.death());
          }
          return content.after(mark);
        });
  }

  @SuppressWarnings("ReferenceEquality")
  private @Nullable Trail markIn(@Nullable Trail trail) {
    Trail hop = trail;
    while (hop != null && (hop.kind() != Trail.Kind.CALL || hop.span() != site.span())) {
      hop = hop.previous();
    }
    return hop;
  }

  private Refs leave(Frame callee, Slot slot, Refs content) {
    // A borrow that the callee overwrites on some path is taken to be undone in time.
    boolean isUndone =
        mayBeGone.contains(slot) || (slot.isHeap() && callee.hasOverwritten(slot.plain()));
    return content.filter(ref -> !(isUndone && ref.isDead() && diedInPlace(ref))).map(this::fold);
  }

  @SuppressWarnings("ReferenceEquality")
  private boolean diedInPlace(Ref dead) {
    return !earlierDeaths.contains(dead.death())
        && dead.trail() != null
        && dead.trail() == markIn(dead.trail());
  }

  private Ref fold(Ref ref) {
    Death death = ref.death();
    // What the callee both lends and drops, its own analysis has judged, and by better names.
    boolean isJudged =
        reason == Entanglement.Reason.FIELD
            && !earlierDeaths.contains(death)
            && markIn(ref.trail()) == null;
    if (death != null && (isJudged || isCalleesFault(ref.trail(), death))) {
      return Ref.borrow(caller.nodes.constant());
    }
    if (death == null) {
      return ref.told(null, fold(ref.trail()));
    }
    // Where the callee both lent and dropped the value, the edit belongs there.
    Trail trail = ref.trail();
    boolean isInside = trail != null && markIn(trail) == null && !isKeptByCaller(trail);
    return ref.told(fold(death), isInside ? trail : fold(trail));
  }

  /** Whether the store is in a lambda that the caller wrote. */
  private boolean isKeptByCaller(Trail trail) {
    for (Trail hop : trail.descent()) {
      if (caller.body.span().contains(hop.span())) {
        return true;
      }
    }
    return false;
  }

  private boolean isCalleesFault(@Nullable Trail trail, Death death) {
    return faultyDrops.contains(death.span()) && markIn(trail) == null;
  }

  private Death fold(Death death) {
    if (earlierDeaths.contains(death)) {
      return death;
    }
    Trail drop = Trail.of(Trail.Kind.DROP, death.span(), death.owner(), death.inner());
    return Death.of(Death.Cause.CALL, site.span(), site.name(), drop)
        .reaching(death.direct(), death.ifTitled(), death.holder());
  }

  @SuppressWarnings("ReferenceEquality")
  private @Nullable Trail fold(@Nullable Trail trail) {
    Trail mark = markIn(trail);
    Trail outer = mark == null ? null : mark.previous();
    Trail inner = trail == null || trail == mark ? null : trail.since(mark);
    if (inner == null) {
      return outer;
    }
    Trail.Kind kind = inner.culprit().kind();
    if (kind.keeps()) {
      kind = mark == null || mark.name().isEmpty() ? Trail.Kind.KEEP : Trail.Kind.KEEP_BORROW;
    } else if (kind != Trail.Kind.TRANSFER && kind != Trail.Kind.DROP) {
      return outer;
    }
    Operand operand = mark == null ? null : mark.operand();
    return new Trail(kind, site.span(), operand, site.name(), inner, outer);
  }

  /** An event inside the callee, as one of the call. */
  Trail atCall(Trail event) {
    return Trail.of(event.kind(), site.span(), site.name(), event);
  }

  /** A fault inside the callee as the caller's, or null if it is the callee's own. */
  @SuppressWarnings("ReferenceEquality")
  Fault.@Nullable Dangling lift(Fault.Dangling fault) {
    if (!fault.callers().isEmpty()) {
      return fault;
    }
    boolean diedInside = !earlierDeaths.contains(fault.death());
    if (isCalleesFault(fault.trail(), fault.death())
        || (diedInside && fault.ending() == Fault.Ending.OUTLIVED)) {
      return null;
    }
    Trail mark = markIn(fault.trail());
    Trail whole = fault.trail();
    Trail inner = whole == null || whole == mark ? null : whole.since(mark);
    boolean wasInVariable =
        diedInside
            && fault.death().holder().isEmpty()
            && inner != null
            && inner.culprit().kind() == Trail.Kind.ALIAS;
    if (mark == null || (wasInVariable && mark.operand() == null)) {
      Trail caller = Trail.of(Trail.Kind.CALL, site.span(), site.name(), null);
      return new Fault.Dangling(
          fault.ending(),
          fault.made(),
          inner,
          fault.death(),
          fault.end(),
          fault.holder(),
          List.of(caller));
    }
    Trail trail = fold(whole);
    Operand argument = mark.operand();
    Span use = argument == null ? site.span() : argument.span();
    Trail end = Trail.of(fault.end().kind(), use, site.name(), fault.end());
    return new Fault.Dangling(
        fault.ending(), fault.made(), trail, fold(fault.death()), end, fault.holder(), List.of());
  }
}
