package dev.cajetac.lint.heap;

import dev.cajetac.lint.story.Trail;
import java.util.ArrayList;
import java.util.List;

/**
 * Undoes a lend. Which element a removal hits is seldom known, so it is taken to hit the one that
 * the code has at hand, and else the one that was lent last.
 */
public final class Removal {
  private Removal() {}

  /**
   * Forgets the borrow that leaves a container.
   *
   * @param atHand the objects that the removing code was given, or has in variables
   */
  public static void forgetBorrow(State state, Access access, Refs atHand) {
    for (Ref base : access.bases().all()) {
      if (!base.isDead() && !base.node().isConstant()) {
        forgetBorrow(state, access.slotIn(base.node()), atHand);
      }
    }
  }

  private static void forgetBorrow(State state, Slot slot, Refs atHand) {
    if (slot.key() != null && state.find(slot) != null) {
      return;
    }
    List<Slot> slots = new ArrayList<>(List.of(slot.plain()));
    for (Slot named : slot.plain().namedSlots()) {
      Key key = slot.key();
      if (key == null || !key.differsFrom(named.key())) {
        slots.add(named);
      }
    }
    Node removed = null;
    for (Slot each : slots) {
      for (Ref ref : state.get(each).all()) {
        if (isLent(ref, slot)
            && ref.node().isSingle()
            && (removed == null || !isAmong(removed, atHand))) {
          removed = ref.node();
        }
      }
    }
    Node gone = removed;
    for (Slot each : slots) {
      Refs content = state.find(each);
      if (content != null) {
        state.set(each, content.filter(ref -> ref.node() != gone || !isLent(ref, slot)));
      }
    }
  }

  /** A store through a name for one of a few objects undoes the lend to whichever it is. */
  public static void forgetInEach(State state, Access access) {
    if (access.step().isElement() || access.isExact() || access.isInElements()) {
      return;
    }
    for (Ref base : access.bases().all()) {
      Slot slot = base.node().owner.slot(base.node(), access.step());
      Refs content = state.find(slot);
      if (content != null) {
        state.set(slot, content.filter(ref -> !isLent(ref, slot)));
      }
    }
  }

  private static boolean isLent(Ref ref, Slot slot) {
    return ref.hold() == Ref.Hold.BORROW
        && !ref.node().isImmortal()
        && ref.node() != slot.plain().part();
  }

  private static boolean isAmong(Node node, Refs refs) {
    for (Ref ref : refs.all()) {
      if (ref.node() == node) {
        return true;
      }
    }
    return false;
  }

  /** Tells the caller that an element of its container left, also one without a title. */
  public static void record(State state, Access access, Object site, Trail evidence) {
    for (Ref base : access.bases().all()) {
      Node array = base.node();
      if (!base.isDead() && array.existedOnEntry()) {
        Slot slot = access.slotIn(array);
        for (Ref old : slot.plain().initial().all()) {
          if (!old.isTitled() && !old.node().isConstant()) {
            Ref left =
                new Ref(old.node(), Ref.Hold.BORROW, slot.takenBy(site), null, null, evidence);
            state.add(array.owner.dropped, Refs.of(left));
          }
        }
      }
    }
  }
}
