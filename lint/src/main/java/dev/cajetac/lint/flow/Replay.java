package dev.cajetac.lint.flow;

import static dev.cajetac.lint.summary.Selection.targetOf;

import dev.cajetac.contracts.model.Effect.Verb;
import dev.cajetac.contracts.model.Outcomes;
import dev.cajetac.contracts.model.Path;
import dev.cajetac.contracts.model.Step;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.model.LanguageRule;
import dev.cajetac.lint.heap.Access;
import dev.cajetac.lint.heap.Memory;
import dev.cajetac.lint.heap.Ref;
import dev.cajetac.lint.heap.Refs;
import dev.cajetac.lint.heap.Slot;
import dev.cajetac.lint.heap.State;
import dev.cajetac.lint.story.Death;
import dev.cajetac.lint.story.Trail;
import dev.cajetac.lint.summary.Selection;
import dev.cajetac.lint.summary.Summary;
import dev.cajetac.lint.summary.Summary.Entry;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;

/**
 * Changes the caller's state as a callee's summary says, for one group of outcomes. Titles leave
 * their slots first, then the drops happen, then the stores. What a callee stores is therefore
 * alive: a dangling store is the callee's own fault, which its own analysis has found.
 */
final class Replay {
  private final Frame frame;
  private final State state;
  private final CallSite site;
  private final Summary summary;
  private final List<Slot> arguments;
  private final int outcomes;
  private final Selection effects;
  private final Binding binding;
  private final Map<Path, Refs> moved = new HashMap<>();

  Replay(Frame frame, State state, Calls.Started call, int outcomes) {
    this.frame = frame;
    this.state = state;
    this.site = call.site();
    this.summary = call.summary();
    this.arguments = call.arguments();
    this.outcomes = outcomes;
    this.effects = summary.select(outcomes);
    this.binding = new Binding(frame, state, site, arguments);
  }

  /** Empties the arguments' slots. Gives the result, or the exception if the callee threw. */
  Refs run() {
    if (!effects.stores().isEmpty()) {
      new Creations(frame, state, site, summary, outcomes).define(effects, binding);
    }
    Refs result = Creations.implied(frame, state, site, summary, outcomes);
    if (!effects.isEmpty()) {
      result = result.union(applyEffects());
    }
    // The drop of an argument that no effect concerns comes last, and so sees all that was moved.
    Slot waiting = frame.hold(state, result);
    dropArguments(parameter -> true);
    result = state.take(waiting);
    frame.release(1);
    for (int i = 0; i < arguments.size(); i++) {
      state.remove(arguments.get(i));
    }
    return result;
  }

  private Refs applyEffects() {
    Departures departures = new Departures(frame, state, site, effects, binding);
    bindPaths(departures);
    List<Slot> reread = new ArrayList<>();
    for (Entry entry : summary.entries(Verb.REREADS)) {
      reread.add(
          frame.hold(state, binding.value(entry.effect().subject()).filter(ref -> !ref.isDead())));
    }
    Slot inFlight = frame.hold(state, Refs.NONE);
    // A subject that the callee may move or may drop is taken after the drop, and so survives.
    for (Entry move : effects.moves()) {
      if (!effects.isDropped(move.effect().subject())) {
        take(move, departures, inFlight);
      }
    }
    departures.drop();
    for (int i = 0; i < reread.size(); i++) {
      Entry entry = summary.entries(Verb.REREADS).get(i);
      Path path = entry.effect().subject();
      Refs now = state.take(reread.get(i));
      // What the callee drops under the same parameter, it has seen for itself.
      if (path.isParameter() || !effects.dropsUnder(path.index())) {
        frame.seen.use(state, now, site.spanOf(path.index()), entry.evidence());
      }
    }
    for (Entry move : effects.moves()) {
      if (!move.effect().subject().isParameter()) {
        take(move, departures, inFlight);
      }
    }
    departures.clear();
    List<Entry> stores = storeBeforeArgumentsDrop(departures, inFlight);
    dropArguments(effects::concerns);
    for (Entry move : effects.moves()) {
      take(move, departures, inFlight);
    }
    Refs result = Refs.NONE;
    for (Entry store : stores) {
      result = result.union(store(store));
    }
    departures.finish();
    state.remove(inFlight);
    frame.release(reread.size() + 1);
    return result;
  }

  private void bindPaths(Departures departures) {
    for (Entry store : effects.stores()) {
      Path subject = store.effect().subject();
      Path target = targetOf(store);
      Refs value = binding.value(subject);
      Path holder = target.parent();
      for (Ref base : holder == null ? Refs.NONE.all() : binding.value(holder).all()) {
        Memory.settle(state, base.node());
      }
      if (target.last() != null
          && (subject.isParameter() || isOtherField(subject, target))
          && effects.isDropped(target)
          && Memory.mayHoldAlready(state, binding.access(target), value)) {
        departures.leaveAlone(target);
      }
    }
    for (Entry drop : effects.slotDrops()) {
      bindHolder(drop.effect().subject());
    }
    for (Path slot : effects.replaced()) {
      bindHolder(slot);
    }
  }

  private static boolean isOtherField(Path subject, Path target) {
    Step step = subject.last();
    return step != null && !step.isElement() && !subject.equals(target);
  }

  private void bindHolder(Path slot) {
    Path holder = slot.parent();
    if (holder != null) {
      binding.value(holder);
    }
  }

  private void take(Entry move, Departures departures, Slot inFlight) {
    Path subject = move.effect().subject();
    if (moved.containsKey(subject)) {
      return;
    }
    Step step = subject.last();
    Refs taken = binding.value(subject);
    if (subject.isParameter()) {
      taken = binding.argument(subject.index());
      if (taken.hasTitle()) {
        state.set(arguments.get(subject.index()), taken.map(ref -> ref.holding(Ref.Hold.BORROW)));
      }
    } else if (step == null && subject.root() == Path.Root.NEW) {
      taken = taken.map(ref -> ref.holding(Ref.Hold.TITLE));
    } else if (step != null && step.kind() != Step.Kind.DEEP) {
      taken = departures.move(move);
    }
    moved.put(subject, taken);
    state.add(inFlight, taken.titled());
  }

  /**
   * The stores that need a consumed argument whole: into it, or of its captures. Gives the others.
   */
  private List<Entry> storeBeforeArgumentsDrop(Departures departures, Slot inFlight) {
    boolean consumesSome = false;
    for (Path target : effects.targets()) {
      consumesSome |=
          target.root() == Path.Root.PARAMETER && binding.argument(target.index()).hasTitle();
    }
    List<Entry> others = new ArrayList<>();
    for (Entry store : effects.stores()) {
      Path target = targetOf(store);
      boolean isConsumed =
          target.root() == Path.Root.PARAMETER
              ? binding.argument(target.index()).hasTitle()
              : (target.root() == Path.Root.NEW
                  && consumesSome
                  && !effects.isDropped(store.effect().subject()));
      if (isConsumed
          || (target.root() == Path.Root.ELSEWHERE && store.effect().verb() == Verb.LENDS)) {
        if (store.effect().verb() == Verb.MOVES) {
          take(store, departures, inFlight);
        }
        store(store);
      } else {
        others.add(store);
      }
    }
    if (others.size() < effects.stores().size()) {
      state.remove(inFlight);
      for (Entry store : others) {
        state.add(inFlight, moved.getOrDefault(store.effect().subject(), Refs.NONE).titled());
      }
    }
    return others;
  }

  private void dropArguments(IntPredicate isDue) {
    for (int i = arguments.size() - 1; i >= 0; i--) {
      Refs argument = binding.argument(i);
      if (argument.hasTitle() && isDue.test(i)) {
        boolean mayBeKept = effects.isMoved(Path.parameter(i));
        state.remove(arguments.get(i));
        Death death = Death.of(Death.Cause.CALL, site.span(), site.name(), null);
        frame.drops.drop(state, argument, death, !mayBeKept, true);
        if (mayBeKept) {
          state.set(arguments.get(i), argument);
        }
      }
    }
  }

  /** Gives the value if it goes to the result or is thrown. */
  private Refs store(Entry store) {
    Path target = targetOf(store);
    Refs value = storedValue(store);
    Step step = target.last();
    if (step != null) {
      put(binding.access(target), kept(store, value));
    } else if (target.root() == Path.Root.ELSEWHERE && store.effect().verb() == Verb.LENDS) {
      frame.calls.expose(state, value, hop(Trail.Kind.EXPOSE, store));
    }
    return target.equals(outcomes == Outcomes.THREW ? Path.THROWN : Path.RESULT)
        ? value
        : Refs.NONE;
  }

  private void put(Access access, Refs value) {
    if (!access.step().isElement()) {
      frame.overwrites(access);
    }
    if (access.step().equals(Step.SOME_ELEMENT)) {
      Memory.append(state, access, value);
    } else if (site.isConstructor() && value.isEmpty()) {
      Memory.initializeToNull(state, access);
    } else {
      Memory.put(state, access, value, false);
    }
  }

  private Refs storedValue(Entry store) {
    Path subject = store.effect().subject();
    if (store.effect().verb() == Verb.MOVES) {
      Refs taken = moved.getOrDefault(subject, Refs.NONE);
      if (!subject.isParameter() || taken.hasTitle()) {
        return taken;
      }
    }
    // A lent argument may have been a part of what the callee dropped.
    Refs now = subject.isParameter() ? binding.argument(subject.index()).lent() : Refs.NONE;
    return now.isEmpty() ? binding.value(subject) : now;
  }

  private Refs kept(Entry store, Refs value) {
    Path subject = store.effect().subject();
    if (value.isEmpty() || !subject.isParameter()) {
      return value.after(hop(Trail.Kind.KEEP, store));
    }
    if (site.takesSlice(subject.index())) {
      return frame.nodes.constantRefs();
    }
    boolean moves = store.effect().verb() == Verb.MOVES;
    Refs kept =
        resolves(store)
            ? frame.resolved(value, new Site(site.identity(), summary, -1), site.span())
            : value;
    boolean couldOwn = site.acceptsTitle(subject.index()) && (moves || store.evidence() != null);
    return kept.after(hop(couldOwn ? Trail.Kind.KEEP : Trail.Kind.KEEP_BORROW, store));
  }

  /** Whether a store of an argument copies it if it is only lent. */
  private boolean resolves(Entry store) {
    int parameter = store.effect().subject().index();
    Step into = targetOf(store).last();
    return into != null
        && into.kind() != Step.Kind.CAPTURE
        && site.takesString(parameter)
        && (store.effect().verb() == Verb.MOVES
            || !frame.has(LanguageRule.STRING_STORE_BORROWS, site.span())
            || site.takesStringAsTemplate(parameter));
  }

  private Trail hop(Trail.Kind kind, Entry store) {
    Path subject = store.effect().subject();
    Operand operand = subject.isParameter() ? site.operand(subject.index()) : null;
    return new Trail(kind, site.span(), operand, site.name(), store.evidence(), null);
  }
}
