package dev.cajetac.lint.heap;

import org.jspecify.annotations.Nullable;

/** Decides which borrows may be of the one value that is taken out of a slot of many. */
final class Marks {
  private Marks() {}

  /**
   * Marks those borrows, and gives the slot's content with its titles marked.
   *
   * @param anyVariable whether a variable that was not read through the slot may borrow the value
   */
  static Refs markTaken(State state, Slot slot, Refs content, Slot mark, boolean anyVariable) {
    Refs owned = anyVariable ? content.titled() : Refs.NONE;
    Refs known = knownElements(state, slot, anyVariable ? owned : unplaced(state, slot));
    Refs all = owned.union(known);
    slot.base().owner.spend(state.weight());
    for (int i = 0; i < state.size(); i++) {
      Slot holder = state.slotAt(i);
      if (holder.kind() != Slot.Kind.DROPPED) {
        // A field of one of a few known objects is as good as exact, whoever holds the borrow.
        boolean counts = holder.variable() != null || !slot.step().isElement();
        Refs suspects = counts ? all : holder.plain() == slot.plain() ? known : Refs.NONE;
        state.replaceAt(i, state.valueAt(i).map(ref -> remark(ref, slot, mark, suspects)));
      }
    }
    return content.map(ref -> ref.isTitled() ? ref.marked(mark, null) : ref);
  }

  /** The appended elements, any of which may lie at a constant index that was never written. */
  private static Refs unplaced(State state, Slot slot) {
    Key key = slot.key();
    return key != null && key.isConstant() && slot.plain().isAppendedTo && state.find(slot) == null
        ? state.get(slot.plain()).titled()
        : Refs.NONE;
  }

  /** Those of some elements that are each one object, with what they own. */
  private static Refs knownElements(State state, Slot slot, Refs titles) {
    if (!slot.step().isElement() || titles.isEmpty()) {
      return Refs.NONE;
    }
    return Memory.reachable(state, titles.filter(ref -> ref.node().isSingle()), false).titled();
  }

  private static Ref remark(Ref old, Slot slot, Slot mark, Refs suspects) {
    // An earlier pass of a loop used the same mark for another element.
    Ref ref = old.isMarked(mark) ? old.unmarked() : old;
    if (ref.isTitled() || ref.isDead()) {
      return ref;
    }
    if (ref.via() == slot) {
      return ref.marked(mark, ref.within());
    }
    if (ref.within() == slot) {
      return ref.marked(ref.via(), mark);
    }
    if (isOtherElement(ref.via(), slot) || isOtherElement(ref.within(), slot)) {
      return ref;
    }
    for (Ref suspect : suspects.all()) {
      if (ref.node().isOrLiesIn(suspect.node())) {
        return ref.node() == suspect.node() ? ref.marked(mark, null) : ref.marked(null, mark);
      }
    }
    return ref;
  }

  private static boolean isOtherElement(@Nullable Slot mark, Slot slot) {
    if (mark == null) {
      return false;
    }
    Key key = mark.key();
    return mark.kind() == Slot.Kind.TAKEN
        || slot.hasPassed(mark)
        || (key != null && key.differsFrom(slot.key()));
  }
}
