package dev.cajetac.lint.heap;

import dev.cajetac.contracts.model.Step;
import dev.cajetac.lint.story.Trail;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads, moves and writes of heap slots. None of them drops anything. */
public final class Memory {
  /** Which borrows may be of an element that is taken out of a slot. */
  public enum Reach {
    /** Only those read through the same key: a store to another index is no reason for alarm. */
    SAME_KEY,
    /** Also any that a variable holds, unless its index is known to differ. */
    ANY_VARIABLE
  }

  // With more possible holders than this, the marks of what is read would multiply.
  private static final int MAX_MARKED_BASES = 8;

  private static final int ACCESS_COST = 16;

  private Memory() {}

  /** Borrows of what the access may yield. */
  public static Refs load(State state, Access access) {
    Refs loaded = Refs.NONE;
    boolean isVague = access.bases().all().length > MAX_MARKED_BASES;
    for (Ref base : access.bases().all()) {
      Node node = base.node();
      if (node.isConstant()) {
        loaded = loaded.union(node.owner.constantRefs());
      } else if (!base.isDead()) {
        Slot slot = access.slotIn(node);
        Refs content = content(state, slot);
        loaded =
            loaded.union(
                isVague ? content.lent().map(Ref::unmarked) : borrowsFrom(base, slot, content));
      }
    }
    return loaded;
  }

  private static Refs borrowsFrom(Ref base, Slot slot, Refs content) {
    // This is by far the usual case, and a closure for the others is dear on a cold JVM.
    return content.all().length == 1
        ? Refs.of(borrowFrom(base, slot, content.all()[0]))
        : content.map(ref -> borrowFrom(base, slot, ref));
  }

  private static Ref borrowFrom(Ref base, Slot slot, Ref ref) {
    if (!ref.isTitled()) {
      return ref.lent();
    }
    Slot via = slot.key() == null ? ref.via() : slot;
    return ref.lent().marked(via, base.via() == null ? base.within() : base.via());
  }

  /** What the slots of an access may hold, titles included. */
  public static Refs heldIn(State state, Access access) {
    Refs held = Refs.NONE;
    for (Ref base : access.bases().all()) {
      if (!base.isDead() && !base.node().isConstant()) {
        held = held.union(content(state, access.slotIn(base.node())));
      }
    }
    return held;
  }

  /** The same for a plain slot, without what the method has never looked at. */
  public static Refs knownIn(State state, Slot slot) {
    return slot.part == null && state.find(slot) == null && !slot.hasNamedSlots()
        ? Refs.NONE
        : content(state, slot);
  }

  /** What a slot may hold, titles included. */
  public static Refs content(State state, Slot slot) {
    return content(state, slot, true);
  }

  private static Refs content(State state, Slot slot, boolean mayGuess) {
    Refs own = state.find(slot);
    slot.base().owner.spend(own == null ? ACCESS_COST : (long) ACCESS_COST * own.all().length);
    Key key = slot.key();
    Slot plain = slot.plain();
    if (own != null && (key != null || !plain.hasNamedSlots())) {
      return own;
    }
    Refs named = plain.hasNamedSlots() ? inNamedSlots(state, plain, key) : Refs.NONE;
    Refs rest = key == null ? own : state.find(plain);
    if (rest == null) {
      rest = mayGuess && named.isEmpty() ? plain.initial() : plain.baseline();
    }
    return rest.union(named);
  }

  private static Refs inNamedSlots(State state, Slot plain, @Nullable Key key) {
    Refs named = Refs.NONE;
    for (Slot other : plain.namedSlots()) {
      if (key == null || !key.differsFrom(other.key())) {
        named = named.union(state.get(other).occupants());
      }
    }
    return named;
  }

  /**
   * Moves the value out, with its title. Where the slot stands for many, the others keep theirs,
   * and the value and its known borrows get a mark, so that dropping it kills just those.
   *
   * @param site tells this move from others
   */
  public static Refs take(State state, Access access, Object site, Reach reach, Trail transfer) {
    Refs taken = Refs.NONE;
    for (Ref base : access.bases().all()) {
      Node node = base.node();
      if (node.isConstant()) {
        taken = taken.union(node.owner.constantRefs());
      } else if (!base.isDead()) {
        Slot slot = access.slotIn(node);
        Refs content = content(state, slot);
        if (!access.isExact() && content.hasTitle()) {
          boolean anyVariable =
              access.step().isElement() ? reach == Reach.ANY_VARIABLE : access.hasSingleBases();
          boolean mustHit =
              access.step().isElement()
                  && (anyVariable || Objects.equals(slot.exportedStep(), Step.elementAt(0)));
          if (mustHit && node.isSingle() && isSoleElement(state.get(slot.plain()), content)) {
            state.set(slot.plain(), Refs.NONE);
          }
          content = Marks.markTaken(state, slot, content, slot.takenBy(site), anyVariable);
        }
        if (access.isExact() || slot.key() != null) {
          write(state, slot, content.vacated(transfer));
        }
        taken = taken.union(content);
      }
    }
    // What an earlier move left, beside a real value, comes from a join of unrelated paths.
    return taken.occupants().isEmpty() ? taken : taken.occupants();
  }

  // In a container of one object, that object is the first and the one that is removed.
  private static boolean isSoleElement(Refs elements, Refs content) {
    Ref[] all = elements.all();
    return all.length == 1
        && all[0].node().isSingle()
        && all[0].node().home() == null
        && content.sameAs(elements);
  }

  /** The elements that some arrays are known to have, with titles that the arrays keep as well. */
  public static Refs peekAll(State state, Access access) {
    Refs all = Refs.NONE;
    for (Slot elements : elementSlots(access)) {
      all = all.union(content(state, elements, false).occupants().map(Ref::unmarked));
    }
    return all;
  }

  /** Takes all the elements of some arrays. */
  public static Refs takeAll(State state, Access access) {
    Refs all = Refs.NONE;
    for (Slot elements : elementSlots(access)) {
      all = all.union(content(state, elements).occupants().map(Ref::unmarked));
      write(state, elements, Refs.NONE);
    }
    return all;
  }

  private static List<Slot> elementSlots(Access access) {
    List<Slot> slots = new ArrayList<>();
    for (Ref base : access.bases().all()) {
      if (!base.isDead() && !base.node().isConstant()) {
        slots.add(base.node().owner.slot(base.node(), Step.SOME_ELEMENT));
      }
    }
    return slots;
  }

  /**
   * Writes a value.
   *
   * @param replaces whether the write surely happens, so that a slot known exactly forgets its past
   */
  public static void put(State state, Access access, Refs value, boolean replaces) {
    for (Ref base : access.bases().all()) {
      if (base.isDead() || base.node().isConstant()) {
        continue;
      }
      Slot slot = access.slotIn(base.node());
      boolean isNamed = slot.key() != null;
      if (slot.step().isElement()) {
        value.forEachNode(node -> node.root().isElement = true);
      }
      if (replaces && (isNamed || access.isExact())) {
        write(state, slot, value);
      } else if (!value.isEmpty()) {
        settle(state, base.node());
        Refs known = state.find(slot);
        Slot into = isNamed && known == null ? slot.plain() : slot;
        // Where a slot has many values, the combinations of their marks would multiply.
        boolean isSole = known == null ? access.isExact() : known.isEmpty();
        state.add(into, isSole ? value : value.map(Ref::amongOthers));
        Recency.thinOut(state, into);
      }
    }
  }

  private static void write(State state, Slot slot, Refs value) {
    settle(state, slot.base());
    if (slot.key() == null) {
      for (Slot named : slot.namedSlots()) {
        state.remove(named);
      }
    }
    state.set(slot, value);
  }

  /** Adds an element at a place that was free. */
  public static void append(State state, Access access, Refs value) {
    for (Slot elements : elementSlots(access)) {
      elements.isAppendedTo = true;
    }
    put(state, access, value, false);
  }

  /** Says that a field of a new object is null, unless some value is seen to go there. */
  public static void initializeToNull(State state, Access access) {
    for (Ref base : access.isExact() ? access.bases().all() : Refs.NONE.all()) {
      Slot slot = access.slotIn(base.node());
      if (!base.node().existedOnEntry() && state.find(slot) == null) {
        write(state, slot, Refs.NONE);
      }
    }
  }

  /** Turns the guess that an object made here has this part into a fact, which joins preserve. */
  public static void settle(State state, Node part) {
    Slot home = part.home();
    if (home != null && !part.existedOnEntry() && state.find(home) == null) {
      state.set(home, home.initial());
      settle(state, home.base());
    }
  }

  /** Whether the value may be the very pointer that the access holds, so that nothing drops. */
  public static boolean mayHoldAlready(State state, Access access, Refs value) {
    for (Ref base : access.bases().all()) {
      if (base.isDead() || base.node().isConstant() || value.isEmpty()) {
        continue;
      }
      Slot slot = access.slotIn(base.node());
      Refs owned = content(state, slot).titled();
      for (Ref ref : value.all()) {
        boolean isSure =
            (access.isExact() || Access.isOneObject(value))
                && ref.node().isSingle()
                && !ref.isDead();
        if (ref.via() == slot || (isSure && !ref.isTitled() && owned.reaches(ref.node()))) {
          return true;
        }
      }
    }
    return false;
  }

  /** Forgets which element is where, after a callee may have shifted them. */
  public static void shuffle(State state, Access access) {
    state.forgetNames(slot -> slot.step().isElement() && access.bases().reaches(slot.base()));
  }

  /** Learns from a test that the one object that a value could be is in fact null. */
  public static void assumeNull(State state, Node node) {
    Slot home = node.home();
    if (home != null && state.find(home) == null) {
      write(state, home, Refs.NONE);
    }
    state.removeIf(slot -> slot.isHeap() && slot.base() == node && !node.existedOnEntry());
    for (int i = state.size() - 1; i >= 0; i--) {
      if (state.slotAt(i).kind() != Slot.Kind.DROPPED && state.valueAt(i).reaches(node)) {
        state.set(state.slotAt(i), state.valueAt(i).filter(ref -> ref.node() != node));
      }
    }
  }

  /** Notes what the slots of an access hold, and the slots of all that those own. */
  public static void collectOwned(State state, Access access, Map<Slot, Refs> contents) {
    for (Ref base : access.bases().all()) {
      if (!base.isDead() && !base.node().isConstant()) {
        collectOwned(state, base.node().owner.slot(base.node(), access.step()), contents);
      }
    }
  }

  private static void collectOwned(State state, Slot slot, Map<Slot, Refs> contents) {
    Refs content = state.find(slot);
    if (content != null && contents.putIfAbsent(slot, content) == null) {
      for (Ref ref : content.titled().all()) {
        for (int i = 0; i < ref.node().slots.size(); i++) {
          collectOwned(state, ref.node().slots.get(i), contents);
        }
      }
    }
    for (Slot named : slot.namedSlots()) {
      collectOwned(state, named, contents);
    }
  }

  /** Removes the borrows of some objects from the slots of an access. */
  public static void forgetBorrows(State state, Access access, Refs objects) {
    for (Ref base : access.bases().all()) {
      Slot slot = base.node().owner.slot(base.node(), access.step());
      Refs content = state.find(slot);
      if (content != null) {
        state.set(slot, content.filter(ref -> ref.isTitled() || !objects.reaches(ref.node())));
      }
    }
  }

  /** Brings back the borrows in a slot that have died since it held the given content. */
  public static void revive(State state, Slot slot, Refs before) {
    Refs now = state.find(slot);
    if (now != null && now != before) {
      state.set(
          slot, now.map(ref -> ref.isDead() && !ref.isVacant() ? asBefore(ref, before) : ref));
    }
  }

  private static Ref asBefore(Ref dead, Refs before) {
    for (Ref ref : before.all()) {
      if (ref.node() == dead.node()
          && ref.hold() == dead.hold()
          && (ref.isDead() || !hasDead(before, dead.node()))) {
        return ref;
      }
    }
    return dead;
  }

  private static boolean hasDead(Refs refs, Node node) {
    return !refs.filter(ref -> ref.node() == node && ref.isDead()).isEmpty();
  }

  /** What the method knows an object to hold, in any of its slots. */
  public static Refs written(State state, Node node) {
    Refs all = Refs.NONE;
    for (Slot slot : node.slots()) {
      all = all.union(state.get(slot));
      for (Slot named : slot.namedSlots()) {
        all = all.union(state.get(named));
      }
    }
    return all.occupants();
  }

  /** Some objects and all that the method knows them to hold, at any depth. */
  public static Refs reachable(State state, Refs roots, boolean throughBorrows) {
    List<Node> seen = new ArrayList<>();
    Refs found = roots;
    for (int i = 0; i < found.all().length; i++) {
      Ref ref = found.all()[i];
      boolean follows = throughBorrows || ref.isTitled() || i < roots.all().length;
      if (follows && !ref.isDead() && !seen.contains(ref.node())) {
        seen.add(ref.node());
        found = found.union(written(state, ref.node()));
      }
    }
    return found;
  }
}
