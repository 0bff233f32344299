package dev.cajetac.lint.flow;

import dev.cajetac.contracts.model.Effect.Verb;
import dev.cajetac.contracts.model.Path;
import dev.cajetac.contracts.model.Step;
import dev.cajetac.lint.heap.Access;
import dev.cajetac.lint.heap.Memory;
import dev.cajetac.lint.heap.Memory.Reach;
import dev.cajetac.lint.heap.Refs;
import dev.cajetac.lint.heap.Slot;
import dev.cajetac.lint.heap.State;
import dev.cajetac.lint.story.Death;
import dev.cajetac.lint.story.Trail;
import dev.cajetac.lint.summary.Selection;
import dev.cajetac.lint.summary.Summary.Entry;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The part of a {@link Replay} in which values leave the caller's fields and elements. */
final class Departures {
  private record Leaving(Entry drop, Access access, Refs value) {}

  private final Frame frame;
  private final State state;
  private final CallSite site;
  private final Selection effects;
  private final Binding binding;
  private final Set<Path> untouched = new HashSet<>();
  private final List<Access> shuffled = new ArrayList<>();

  private Refs departed = Refs.NONE;

  Departures(Frame frame, State state, CallSite site, Selection effects, Binding binding) {
    this.frame = frame;
    this.state = state;
    this.site = site;
    this.effects = effects;
    this.binding = binding;
  }

  /** Says that the callee stores into a slot the pointer that it already holds. */
  void leaveAlone(Path slot) {
    untouched.add(slot);
  }

  /** Takes the subject of a move out of its slot. A move that may happen is taken to happen. */
  Refs move(Entry move) {
    Path slot = move.effect().subject();
    Access access = binding.access(slot);
    if (effects.isShifted(slot)) {
      shuffled.add(access);
      return Memory.peekAll(state, access);
    }
    Refs taken = take(move, access);
    if (access.isExact() && !effects.isVacated(slot)) {
      Memory.put(state, access, taken.filter(ref -> !ref.isTitled()), true);
    }
    departed = departed.union(taken.titled());
    return taken;
  }

  private Refs take(Entry entry, Access access) {
    if (access.step().kind() == Step.Kind.ALL_ELEMENTS) {
      return Memory.takeAll(state, access);
    }
    boolean isRemoval = isRemoval(entry);
    if (isRemoval && access.step().isElement()) {
      shuffled.add(access);
    }
    Site move = new Site(site.identity(), site.identity(), entry.effect().hashCode());
    Trail transfer = Trail.of(Trail.Kind.TRANSFER, site.span(), site.name(), entry.evidence());
    Refs taken =
        Memory.take(state, access, move, isRemoval ? Reach.ANY_VARIABLE : Reach.SAME_KEY, transfer);
    if (isRemoval) {
      frame.removes(
          state,
          access,
          move,
          Trail.of(Trail.Kind.DROP, site.span(), site.name(), entry.evidence()));
    }
    return taken;
  }

  /** The others replace a value, in the slot that they name. */
  private boolean isRemoval(Entry entry) {
    Path slot = entry.effect().subject();
    return !effects.isTarget(slot)
        || (entry.effect().verb() == Verb.DROPS && Step.SOME_ELEMENT.equals(slot.last()));
  }

  void drop() {
    if (effects.slotDrops().isEmpty()) {
      return;
    }
    Map<Slot, Refs> mayBeGone = contentsThatMayBeGone(state, effects, binding);
    Map<Slot, Refs> vague = hasVagueDrop() ? borrowsOfMany() : Map.of();
    // All titles leave first: two slots may hold one title, when a callee put it in one of them.
    List<Leaving> all = new ArrayList<>();
    for (Entry drop : effects.slotDrops()) {
      if (!untouched.contains(drop.effect().subject())) {
        Access access = binding.access(drop.effect().subject());
        all.add(new Leaving(drop, access, take(drop, access)));
      }
    }
    all.forEach(this::drop);
    all.forEach(this::putBackIfUnsure);
    vague.forEach((slot, before) -> Memory.revive(state, slot, before));
    mayBeGone.forEach((slot, before) -> Memory.revive(state, slot, before));
  }

  /**
   * A callee that may replace a buffer may replace the reader of that buffer too, and the summary
   * does not say that the two go together. So a borrow that may be gone is not killed.
   */
  static Map<Slot, Refs> contentsThatMayBeGone(State state, Selection effects, Binding binding) {
    Map<Slot, Refs> contents = new LinkedHashMap<>();
    for (Path target : effects.targets()) {
      Step step = target.last();
      if (step != null && !step.isElement() && target.root() != Path.Root.NEW) {
        Memory.collectOwned(state, binding.access(target), contents);
      }
    }
    return contents;
  }

  private Map<Slot, Refs> borrowsOfMany() {
    Map<Slot, Refs> contents = new LinkedHashMap<>();
    for (int i = 0; i < state.size(); i++) {
      Slot slot = state.slotAt(i);
      if (slot.isHeap()) {
        contents.put(
            slot,
            state.valueAt(i).filter(ref -> !slot.base().isSingle() || !ref.node().isSingle()));
      }
    }
    return contents;
  }

  // A field of one of many objects may be dropped: too little to hold against any other object.
  private boolean hasVagueDrop() {
    for (Entry drop : effects.slotDrops()) {
      Path slot = drop.effect().subject();
      Access access = binding.access(slot);
      if (!access.step().isElement() && !access.hasSingleBases() && !isSure(slot)) {
        return true;
      }
    }
    return false;
  }

  private void drop(Leaving leaving) {
    Path slot = leaving.drop().effect().subject();
    Access access = leaving.access();
    boolean concernsCaller =
        !access.step().isElement() || isRemoval(leaving.drop()) || access.isExportable();
    if (!effects.receivesParameter(slot)) {
      frame.seen.noteEmptied(leaving.value());
    }
    Death death = Death.of(Death.Cause.CALL, site.span(), site.name(), leaving.drop().evidence());
    frame.drops.drop(state, leaving.value(), death, isSure(slot), concernsCaller);
  }

  private boolean isSure(Path slot) {
    return effects.replaced().contains(slot) && !effects.isMoved(slot);
  }

  private void putBackIfUnsure(Leaving leaving) {
    Path slot = leaving.drop().effect().subject();
    if (!isSure(slot) && leaving.access().step().kind() == Step.Kind.ALL_ELEMENTS) {
      Memory.put(state, leaving.access(), leaving.value(), false);
    } else if (!isSure(slot) && !leaving.access().step().isElement()) {
      boolean leavesDeadPointer = effects.isVacated(slot) && !effects.isMoved(slot);
      Memory.put(state, leaving.access(), leaving.value(), !leavesDeadPointer);
    }
  }

  /** Empties the slots that the callee surely overwrites. */
  void clear() {
    forgetBorrowsOfDeparted();
    for (Path slot : effects.replaced()) {
      Access access = binding.access(slot);
      if (access.step().kind() == Step.Kind.ALL_ELEMENTS) {
        Memory.takeAll(state, access);
      } else if (!untouched.contains(slot) && !effects.isVacated(slot)) {
        Memory.put(state, access, Refs.NONE, true);
      }
    }
  }

  // A callee that hands out a node, and may rewrite a pointer to that node, is taken to do both.
  private void forgetBorrowsOfDeparted() {
    for (Path target : effects.targets()) {
      Step step = target.last();
      if (step != null && step.has(Step.BORROWS) && !departed.isEmpty()) {
        Memory.forgetBorrows(state, binding.access(target), departed);
      }
    }
  }

  /** Forgets which element is where in the arrays that lost or shifted some. */
  void finish() {
    for (Access elements : shuffled) {
      Memory.shuffle(state, elements);
    }
  }
}
