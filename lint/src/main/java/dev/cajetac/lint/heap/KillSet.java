package dev.cajetac.lint.heap;

import dev.cajetac.lint.story.Death;
import dev.cajetac.lint.story.Trail;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The objects that one drop ends: those whose titles it has, and what they own. An object that some
 * variable or element may own as well is spared. That is how a loop of {@code #=} moves all
 * elements, and it keeps a join of a moved and an unmoved path silent. One object that is in either
 * of two fields is not: a callee chose between them, and may have chosen this one.
 *
 * <p>Only one of these may be in use at a time, because it marks the nodes.
 */
public final class KillSet {
  private final State state;
  private final Nodes nodes;
  private final Refs titles;
  private final int mark;
  // A store into one of many slots, such as the end of a walk down a tree, mostly finds it empty.
  private final boolean isGuess;
  private final List<Node> members = new ArrayList<>();
  // Marks of elements that were taken out earlier, and so survive the rest of their node.
  private final List<Slot> spared = new ArrayList<>(0);
  // The titles among those of the members that were taken out of a slot of many.
  private Refs taken = Refs.NONE;
  // Titles that other fields may have to some of these objects, whose contents are therefore kept.
  private Refs rivals = Refs.NONE;

  /** The titles must already have left their slots. */
  public KillSet(State state, Nodes nodes, Refs titles, Death.Cause cause) {
    this.isGuess =
        cause == Death.Cause.OVERWRITE && !titles.filter(ref -> takenMark(ref) != null).isEmpty();
    this.state = state;
    this.nodes = nodes;
    this.titles = titles;
    this.mark = nodes.nextMark();
    doomOwned(titles, Death.CERTAIN);
    for (int i = 0; i < members.size(); i++) {
      doomParts(members.get(i));
    }
    boolean changed = true;
    while (changed) {
      changed = spareWhatOthersOwn();
    }
    members.removeIf(node -> !isDying(node));
  }

  /** The objects that end whatever the callers pass, owners first. */
  public List<Node> certain() {
    List<Node> certain = new ArrayList<>(members);
    certain.removeIf(node -> node.markCondition != Death.CERTAIN);
    return certain;
  }

  private boolean isDying(Node node) {
    return node.mark == mark;
  }

  private void doom(Node node, int inherited) {
    if (!isDying(node) && !node.isImmortal()) {
      node.mark = mark;
      node.markCondition = inherited == Death.CERTAIN ? node.titleCondition() : inherited;
      members.add(node);
    }
  }

  private void doomParts(Node node) {
    for (int i = 0; i < node.slots.size(); i++) {
      Slot slot = node.slots.get(i);
      Refs written = state.find(slot);
      if (written != null) {
        doomOwned(written, node.markCondition);
      } else if (slot.part != null && Nodes.isTitledOnEntry(slot)) {
        doom(slot.part, node.markCondition);
      }
      if (slot.hasNamedSlots()) {
        for (Slot named : slot.namedSlots()) {
          doomOwned(state.get(named), node.markCondition);
        }
      }
    }
  }

  private void doomOwned(Refs content, int condition) {
    for (Ref ref : content.all()) {
      if (ref.isTitled()) {
        doom(ref.node(), condition);
        taken = takenMark(ref) == null || condition != Death.CERTAIN ? taken : taken.with(ref);
      }
    }
  }

  private boolean spareWhatOthersOwn() {
    boolean changed = false;
    for (Node node : members) {
      Slot home = node.home();
      if (isDying(node) && home != null && isStillAtHome(home)) {
        node.mark = 0;
        changed = true;
      }
    }
    for (int i = 0; i < state.size(); i++) {
      Slot slot = state.slotAt(i);
      if (slot.kind() == Slot.Kind.DROPPED || (slot.isHeap() && isDying(slot.base()))) {
        continue;
      }
      for (Ref ref : state.valueAt(i).all()) {
        if (ref.isTitled() && isDying(ref.node())) {
          Slot from = takenMark(ref);
          if (!isGuess && isRival(slot, ref.node())) {
            rivals = rivals.with(ref);
          } else if (from == null || ref.node().isSingle()) {
            ref.node().mark = 0;
            changed = true;
          } else {
            spared.add(from);
          }
        }
      }
    }
    return changed;
  }

  private static boolean isRival(Slot owner, Node node) {
    return owner.isHeap() && !owner.step().isElement() && node.isSingle() && node.home() == null;
  }

  private boolean isStillAtHome(Slot home) {
    return !isDying(home.base()) && state.find(home) == null && Nodes.isTitledOnEntry(home);
  }

  private static @Nullable Slot takenMark(Ref ref) {
    Slot via = ref.via();
    return via != null && via.kind() == Slot.Kind.TAKEN ? via : null;
  }

  /** Notes which of the caller's objects end, for the summary. */
  public void record(Trail evidence) {
    for (Ref title : taken.all()) {
      if (title.node().existedOnEntry() && !followsAppend(title)) {
        state.add(nodes.dropped, Refs.of(dropRecord(title.node(), title.via(), evidence)));
      }
    }
    for (Node node : members) {
      Node parent = node.parent();
      // What goes with a formal that may be titled is for the caller to work out.
      boolean isOwnDrop = node.markCondition == node.titleCondition();
      if (isOwnDrop && node.existedOnEntry() && (parent == null || !isDying(parent))) {
        state.add(nodes.dropped, Refs.of(dropRecord(node, null, evidence)));
      }
    }
  }

  /** A method that appends an element and then removes one is taken to remove that one. */
  private boolean followsAppend(Ref title) {
    Slot from = Objects.requireNonNull(title.via());
    return from.plain().isAppendedTo
        && from.exportedStep() == null
        && !taken
            .filter(
                ref ->
                    ref.via() == from && ref.node().home() != from.plain() && ref.node().isSingle())
            .isEmpty();
  }

  private static Ref dropRecord(Node node, @Nullable Slot via, Trail evidence) {
    return new Ref(node, Ref.Hold.BORROW, via, null, null, evidence);
  }

  /**
   * Marks every borrow of these objects as dead.
   *
   * @param surely false if the drop may not happen, so that the objects keep their contents
   */
  public void kill(Death death, boolean surely) {
    for (int i = 0; i < state.size(); i++) {
      Slot slot = state.slotAt(i);
      if (slot.kind() == Slot.Kind.DROPPED || (slot.isHeap() && isDying(slot.base()))) {
        continue;
      }
      for (Ref ref : state.valueAt(i).all()) {
        if (ends(ref)) {
          String holder = slot.isHeap() ? Holders.describe(state, slot) : "";
          state.replaceAt(i, state.valueAt(i).map(each -> killed(each, death, holder)));
          break;
        }
      }
    }
    suspectAliases(death);
    boolean holdsAnything = false;
    for (Node node : members) {
      node.wasDropped = true;
      holdsAnything |= !node.slots.isEmpty();
    }
    if (surely && holdsAnything && spared.isEmpty()) {
      Refs mayLive = rivals.isEmpty() ? rivals : Memory.reachable(state, rivals, false).titled();
      state.removeIf(
          slot ->
              slot.isHeap()
                  && isDying(slot.base())
                  && slot.base().markCondition == Death.CERTAIN
                  && !mayLive.reaches(slot.base()));
    }
  }

  /** A variable that borrows the same slot of another parameter may have lost its object too. */
  private void suspectAliases(Death death) {
    for (Ref title : titles.all()) {
      Slot home = title.node().home();
      for (int i = 0; home != null && title.node().existedOnEntry() && i < state.size(); i++) {
        if (state.slotAt(i).variable() != null) {
          state.replaceAt(
              i,
              state
                  .valueAt(i)
                  .map(
                      ref ->
                          mayLieIn(ref, home)
                              ? ref.killed(death.reaching(true, Death.IF_ALIASED, ""))
                              : ref));
        }
      }
    }
  }

  private static boolean mayLieIn(Ref ref, Slot slot) {
    Node node = ref.node();
    if (ref.isTitled()
        || ref.death() != null
        || !node.existedOnEntry()
        || node.root() == slot.base().root()) {
      return false;
    }
    Slot home = node.home();
    while (home != null && !home.step().equals(slot.step())) {
      home = home.base().home();
    }
    return home != null;
  }

  private boolean ends(Ref ref) {
    if (ref.isTitled() || ref.isDead()) {
      return false;
    }
    if (ref.via() != null || ref.within() != null) {
      for (Ref title : taken.all()) {
        if (ref.isMarked(Objects.requireNonNull(title.via()))) {
          return true;
        }
      }
      for (Slot survivor : spared) {
        if (ref.isMarked(survivor)) {
          return false;
        }
      }
    }
    return isDying(ref.node())
        && (ref.death() == null
            || ref.death().ifTitled() == Death.IF_ALIASED
            || ref.node().markCondition == Death.CERTAIN);
  }

  private Ref killed(Ref ref, Death death, String holder) {
    if (!ends(ref)) {
      return ref;
    }
    int condition = isDying(ref.node()) ? ref.node().markCondition : Death.CERTAIN;
    return nodes.kill(ref, death.reaching(titles.reaches(ref.node()), condition, holder));
  }
}
