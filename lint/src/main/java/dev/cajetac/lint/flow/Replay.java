package dev.cajetac.lint.flow;

import dev.cajetac.contracts.model.Effect;
import dev.cajetac.contracts.model.Effect.Verb;
import dev.cajetac.contracts.model.Outcomes;
import dev.cajetac.contracts.model.Path;
import dev.cajetac.contracts.model.Step;
import dev.cajetac.lint.heap.Access;
import dev.cajetac.lint.heap.Memory;
import dev.cajetac.lint.heap.Memory.Reach;
import dev.cajetac.lint.heap.Ref;
import dev.cajetac.lint.heap.Refs;
import dev.cajetac.lint.heap.Slot;
import dev.cajetac.lint.heap.State;
import dev.cajetac.lint.story.Death;
import dev.cajetac.lint.story.Trail;
import dev.cajetac.lint.summary.Summary;
import dev.cajetac.lint.summary.Summary.Entry;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;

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
  private final Binding binding;
  private final List<Entry> stores = new ArrayList<>();
  private final List<Entry> drops = new ArrayList<>();
  private final Set<Path> dropped = new HashSet<>();
  private final Set<Path> targets = new HashSet<>();
  private final Set<Path> sameAsBefore = new HashSet<>();
  private final Map<Path, Refs> moved = new HashMap<>();
  private final List<Access> shuffled = new ArrayList<>();

  Replay(
      Frame frame,
      State state,
      CallSite site,
      Summary summary,
      List<Slot> arguments,
      int outcomes) {
    this.frame = frame;
    this.state = state;
    this.site = site;
    this.summary = summary;
    this.arguments = arguments;
    this.outcomes = outcomes;
    this.binding = new Binding(frame, state, site, arguments);
  }

  /** Empties the arguments' slots. Gives the result, or the exception if the callee threw. */
  Refs run() {
    select();
    Refs implied = new Creations(frame, state, site, summary, outcomes).make(stores, binding);
    bindPaths();
    Slot inFlight = frame.hold(state, Refs.NONE);
    takeMoved(inFlight, subject -> !dropped.contains(subject));
    for (Entry drop : drops) {
      dropSlot(drop);
    }
    takeMoved(inFlight, subject -> !subject.isParameter());
    clear();
    // What the callee puts into an argument that it consumes goes with that argument.
    List<Entry> later = new ArrayList<>();
    for (Entry store : stores) {
      Path target = targetOf(store);
      if (target.root() == Path.Root.PARAMETER && binding.argument(target.index()).hasTitle()) {
        store(store);
      } else {
        later.add(store);
      }
    }
    if (later.size() < stores.size()) {
      state.remove(inFlight);
      for (Entry store : later) {
        state.add(inFlight, moved.getOrDefault(store.effect().subject(), Refs.NONE).titled());
      }
    }
    dropArguments();
    takeMoved(inFlight, subject -> true);
    for (Entry reread : summary.entries(Verb.REREADS)) {
      int parameter = reread.effect().subject().index();
      frame.seen.use(state, binding.argument(parameter), site.spanOf(parameter), reread.evidence());
    }
    Refs result = implied;
    for (Entry store : later) {
      result = result.union(store(store));
    }
    for (Access elements : shuffled) {
      Memory.shuffle(state, elements);
    }
    state.remove(inFlight);
    frame.release(1);
    for (Slot argument : arguments) {
      state.remove(argument);
    }
    return result;
  }

  private void select() {
    for (Entry store : summary.stores()) {
      if ((store.when() & outcomes) != 0) {
        stores.add(store);
        targets.add(targetOf(store));
      }
    }
    for (Entry drop : summary.entries(Verb.DROPS)) {
      if ((drop.when() & outcomes) != 0) {
        dropped.add(drop.effect().subject());
        if (drop.effect().subject().last() != null) {
          drops.add(drop);
        }
      }
    }
  }

  private static Path targetOf(Entry store) {
    return Objects.requireNonNull(store.effect().target());
  }

  private void bindPaths() {
    for (Entry store : stores) {
      Path subject = store.effect().subject();
      Path target = targetOf(store);
      Refs value = binding.value(subject);
      bindHolder(target);
      if (target.last() != null
          && dropped.contains(target)
          && subject.isParameter()
          && Memory.mayHoldAlready(state, binding.access(target), value)) {
        sameAsBefore.add(target);
      }
    }
    for (Entry drop : drops) {
      bindHolder(drop.effect().subject());
    }
    for (Entry clear : summary.entries(Verb.CLEARS)) {
      bindHolder(clear.effect().subject());
    }
  }

  private void bindHolder(Path slot) {
    Path holder = slot.parent();
    if (holder != null) {
      binding.value(holder);
    }
  }

  /** A subject that the callee may move or may drop is taken after the drop, and so survives. */
  private void takeMoved(Slot inFlight, Predicate<Path> isDue) {
    for (Entry store : stores) {
      Path subject = store.effect().subject();
      if (store.effect().verb() == Verb.MOVES
          && isDue.test(subject)
          && !moved.containsKey(subject)) {
        Refs taken = take(store);
        moved.put(subject, taken);
        state.add(inFlight, taken.titled());
      }
    }
  }

  private Refs take(Entry move) {
    Path subject = move.effect().subject();
    Step step = subject.last();
    if (subject.isParameter()) {
      Refs argument = binding.argument(subject.index());
      if (argument.hasTitle()) {
        state.set(
            arguments.get(subject.index()), argument.map(ref -> ref.holding(Ref.Hold.BORROW)));
      }
      return argument;
    }
    Refs value = binding.value(subject);
    if (step == null || step.kind() == Step.Kind.DEEP) {
      return step == null && subject.root() == Path.Root.NEW
          ? value.map(r -> r.holding(Ref.Hold.TITLE))
          : value;
    }
    Access access = binding.access(subject);
    if (step.isElement() && movesAmongElements(subject)) {
      shuffled.add(access);
      return Memory.peekAll(state, access);
    }
    Trail transfer = Trail.of(Trail.Kind.TRANSFER, site.span(), site.name(), move.evidence());
    return takeSlot(move, access, transfer).map(ref -> ref.isVacant() ? ref.lent() : ref);
  }

  // Growth and shifting: any number of elements go from one slot to another.
  private boolean movesAmongElements(Path subject) {
    for (Entry store : stores) {
      Step into = targetOf(store).last();
      if (store.effect().verb() == Verb.MOVES
          && store.effect().subject().equals(subject)
          && (into == null || !into.isElement())) {
        return false;
      }
    }
    return !isKeyed(subject);
  }

  private static boolean isKeyed(Path path) {
    Step step = path.last();
    return step != null
        && (step.kind() == Step.Kind.PARAMETER_ELEMENT
            || step.kind() == Step.Kind.CONSTANT_ELEMENT);
  }

  private Refs takeSlot(Entry entry, Access access, Trail transfer) {
    Path slot = entry.effect().subject();
    if (access.step().kind() == Step.Kind.ALL_ELEMENTS) {
      return Memory.takeAll(state, access);
    }
    boolean isRemoval = !targets.contains(slot);
    if (isRemoval && access.step().isElement()) {
      shuffled.add(access);
    }
    Site move = new Site(site.identity(), site.identity(), entry.effect().hashCode());
    return Memory.take(
        state, access, move, isRemoval ? Reach.ANY_VARIABLE : Reach.SAME_KEY, transfer);
  }

  private void dropSlot(Entry drop) {
    Path slot = drop.effect().subject();
    if (sameAsBefore.contains(slot)) {
      return;
    }
    Access access = binding.access(slot);
    boolean surely = isReplaced(slot) || access.step().kind() == Step.Kind.ALL_ELEMENTS;
    Trail transfer = Trail.of(Trail.Kind.TRANSFER, site.span(), site.name(), drop.evidence());
    Refs old = takeSlot(drop, access, transfer);
    boolean isOverwrite = targets.contains(slot);
    boolean concernsCaller = !isOverwrite || !access.step().isElement() || access.isExportable();
    frame.drops.drop(state, old, death(drop), surely, concernsCaller);
    if (!surely && !access.step().isElement()) {
      // The old value may still be there. If nothing replaces it, its dead pointer may be too.
      Memory.put(state, access, old, isOverwrite);
    }
  }

  private boolean isReplaced(Path slot) {
    int cleared = summary.when(Effect.of(Verb.CLEARS, slot));
    return (outcomes & ~cleared) == 0 || (isKeyed(slot) && targets.contains(slot));
  }

  private Death death(Entry drop) {
    return Death.of(Death.Cause.CALL, site.span(), site.name(), drop.evidence());
  }

  private void dropArguments() {
    for (int i = arguments.size() - 1; i >= 0; i--) {
      Refs argument = binding.argument(i);
      if (argument.hasTitle()) {
        Path parameter = Path.parameter(i);
        boolean mayBeKept = isMoved(parameter);
        binding.value(parameter);
        state.remove(arguments.get(i));
        Death death = Death.of(Death.Cause.CALL, site.span(), site.name(), null);
        frame.drops.drop(state, argument, death, !mayBeKept, true);
        if (mayBeKept) {
          state.set(arguments.get(i), argument);
        }
      }
    }
  }

  private boolean isMoved(Path subject) {
    for (Entry store : stores) {
      if (store.effect().verb() == Verb.MOVES && store.effect().subject().equals(subject)) {
        return true;
      }
    }
    return false;
  }

  private void clear() {
    for (Entry clear : summary.entries(Verb.CLEARS)) {
      clear(clear.effect().subject());
    }
    for (Entry drop : drops) {
      clear(drop.effect().subject());
    }
  }

  private void clear(Path slot) {
    if (slot.last() != null && isReplaced(slot) && !sameAsBefore.contains(slot)) {
      Access access = binding.access(slot);
      if (access.step().kind() == Step.Kind.ALL_ELEMENTS) {
        Memory.takeAll(state, access);
      } else {
        Memory.put(state, access, Refs.NONE, true);
      }
    }
  }

  /** Gives the value if it goes to the result or is thrown. */
  private Refs store(Entry store) {
    Path target = targetOf(store);
    Refs value = storedValue(store);
    if (target.last() != null) {
      Memory.put(state, binding.access(target), kept(store, value), false);
    } else if (target.root() == Path.Root.ELSEWHERE && store.effect().verb() == Verb.LENDS) {
      frame.calls.expose(state, value, hop(Trail.Kind.EXPOSE, store));
    }
    return target.equals(outcomes == Outcomes.THREW ? Path.THROWN : Path.RESULT)
        ? value
        : Refs.NONE;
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
    boolean moves = store.effect().verb() == Verb.MOVES;
    boolean isCapture = Objects.requireNonNull(targetOf(store).last()).kind() == Step.Kind.CAPTURE;
    boolean resolves =
        (moves || frame.isOldDialect()) && !isCapture && site.takesString(subject.index());
    Refs kept =
        resolves
            ? frame.resolved(value, new Site(site.identity(), summary, -1), site.span())
            : value;
    boolean couldOwn = site.acceptsTitle(subject.index()) && (moves || store.evidence() != null);
    return kept.after(hop(couldOwn ? Trail.Kind.KEEP : Trail.Kind.KEEP_BORROW, store));
  }

  private Trail hop(Trail.Kind kind, Entry store) {
    Path subject = store.effect().subject();
    return new Trail(
        kind,
        site.span(),
        subject.isParameter() ? site.operand(subject.index()) : null,
        site.name(),
        store.evidence(),
        null);
  }
}
