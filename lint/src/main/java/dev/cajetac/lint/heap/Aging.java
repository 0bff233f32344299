package dev.cajetac.lint.heap;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps the newest object of an allocation site apart from the older ones. */
final class Aging {
  private Aging() {}

  /** Merges a site's newest object, with its parts, into the older ones. */
  static void retire(State state, Node newest) {
    Nodes nodes = newest.owner;
    List<Slot> own = new ArrayList<>();
    for (int i = 0; i < state.size(); i++) {
      state.replaceAt(i, state.valueAt(i).map(ref -> aged(ref, newest)));
      if (liesIn(state.slotAt(i), newest)) {
        own.add(state.slotAt(i));
      }
    }
    for (Slot slot : own) {
      Refs content = state.get(slot);
      state.remove(slot);
      state.add(nodes.slot(nodes.older(slot.base()), slot.step()), content.occupants());
    }
  }

  private static Ref aged(Ref ref, Node newest) {
    Ref aged = ref;
    if (liesIn(ref.via(), newest) || liesIn(ref.within(), newest)) {
      aged = aged.unmarked();
    }
    boolean isNewest = ref.node().root() == newest && !ref.isDead();
    return isNewest ? aged.at(newest.owner.older(ref.node())) : aged;
  }

  private static boolean liesIn(@Nullable Slot slot, Node root) {
    return slot != null && slot.isHeap() && slot.base().root() == root;
  }
}
