package dev.cajetac.lint.heap;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Recency abstraction: the newest object of an allocation site is kept apart from the older ones.
 */
final class Recency {
  static final int MAX_DISTINCT = 24;

  private Recency() {}

  /** Merges a site's newest object, with its parts, into the older ones. */
  static void retire(State state, Node newest) {
    Nodes nodes = newest.owner;
    nodes.spend(state.weight());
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

  /**
   * Merges the objects that a slot owns into one node, once it has owned too many different ones.
   */
  static void thinOut(State state, Slot slot) {
    Refs content = state.get(slot);
    if (slot.summaryNode == null && content.all().length <= MAX_DISTINCT) {
      return;
    }
    for (Ref ref : content.all()) {
      Node node = ref.node();
      Origin origin = node.origin();
      if (ref.isTitled()
          && origin != null
          && !node.isSummary
          && !origin.isClosure()
          && origin.shape() != Origin.Shape.TASK) {
        if (slot.summaryNode == null) {
          // The slots of a summary node share it, which keeps the nodes finite.
          Node holder = slot.base().root();
          slot.summaryNode = holder.isSummary ? holder : node.owner.summaryNode(origin.span());
        }
        node.older = slot.summaryNode;
        retire(state, node);
      }
    }
  }

  private static Ref aged(Ref ref, Node newest) {
    Ref aged =
        ref.marked(
            liesIn(ref.via(), newest) ? null : ref.via(),
            liesIn(ref.within(), newest) ? null : ref.within());
    boolean isNewest = ref.node().root() == newest && !ref.isDead();
    return isNewest ? aged.at(newest.owner.older(ref.node())) : aged;
  }

  private static boolean liesIn(@Nullable Slot slot, Node root) {
    return slot != null && slot.isHeap() && slot.base().root() == root;
  }
}
