package dev.cajetac.lint.heap;

import dev.cajetac.contracts.model.Outcomes;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What each slot may hold at one point of a method. A heap slot that is absent has not been
 * written; any other absent slot is null. Mutable: copy it before a path forks.
 */
public final class State {
  private Slot[] slots;
  private Refs[] values;
  private int size;
  private Facts facts;

  public State() {
    this(new Slot[8], new Refs[8], 0, Facts.NONE);
  }

  private State(Slot[] slots, Refs[] values, int size, Facts facts) {
    this.slots = slots;
    this.values = values;
    this.size = size;
    this.facts = facts;
  }

  public State copy() {
    State copy = new State(slots, values, size, facts);
    copy.moveTo(size + 4);
    return copy;
  }

  private void moveTo(int capacity) {
    Slot[] newSlots = new Slot[capacity];
    Refs[] newValues = new Refs[capacity];
    System.arraycopy(slots, 0, newSlots, 0, size);
    System.arraycopy(values, 0, newValues, 0, size);
    slots = newSlots;
    values = newValues;
  }

  public Facts facts() {
    return facts;
  }

  public void setFacts(Facts newFacts) {
    facts = newFacts;
  }

  public int size() {
    return size;
  }

  /** About how much work it is to join this state with another. */
  public long weight() {
    long weight = 0;
    for (int i = 0; i < size; i++) {
      long count = values[i].all().length;
      weight += count + count * count / 8;
    }
    return weight;
  }

  public Slot slotAt(int index) {
    return slots[index];
  }

  public Refs valueAt(int index) {
    return values[index];
  }

  void replaceAt(int index, Refs value) {
    values[index] = value;
  }

  /** Null if the slot is absent. */
  public @Nullable Refs find(Slot slot) {
    int at = indexOf(slot);
    return at < 0 ? null : values[at];
  }

  public Refs get(Slot slot) {
    int at = indexOf(slot);
    return at < 0 ? Refs.NONE : values[at];
  }

  public void set(Slot slot, Refs value) {
    if (value.isEmpty() && !slot.isHeap()) {
      remove(slot);
      return;
    }
    int at = indexOf(slot);
    if (at < 0) {
      at = -at - 1;
      if (size == slots.length) {
        moveTo(size * 2);
      }
      if (at < size) {
        System.arraycopy(slots, at, slots, at + 1, size - at);
        System.arraycopy(values, at, values, at + 1, size - at);
      }
      slots[at] = slot;
      size++;
    }
    values[at] = value;
  }

  /** Adds to what a slot may hold. */
  public void add(Slot slot, Refs value) {
    if (!value.isEmpty()) {
      Refs old = find(slot);
      set(slot, (old == null ? slot.baseline() : old).union(value));
    }
  }

  public void remove(Slot slot) {
    take(slot);
  }

  /** Removes a slot, and gives what it held. */
  public Refs take(Slot slot) {
    int at = indexOf(slot);
    if (at < 0) {
      return Refs.NONE;
    }
    Refs value = values[at];
    removeAt(at);
    return value;
  }

  private void removeAt(int at) {
    if (at < --size) {
      System.arraycopy(slots, at + 1, slots, at, size - at);
      System.arraycopy(values, at + 1, values, at, size - at);
    }
  }

  void removeIf(Predicate<Slot> doomed) {
    int kept = 0;
    for (int i = 0; i < size; i++) {
      if (!doomed.test(slots[i])) {
        slots[kept] = slots[i];
        values[kept++] = values[i];
      }
    }
    size = kept;
  }

  /** Forgets the locals that are not in the set. */
  public void keepLocals(Locals locals, BitSet live) {
    for (int i = size - 1; i >= 0; i--) {
      if (locals.isDead(slots[i], live)) {
        removeAt(i);
      }
    }
    facts = facts.restrictedTo(live);
  }

  public void mapSlots(BiFunction<Slot, Refs, Refs> change) {
    for (int i = 0; i < size; i++) {
      values[i] = change.apply(slots[i], values[i]);
    }
  }

  /** Takes over the contents of another state, which is then spoiled. */
  public void become(State other) {
    slots = other.slots;
    values = other.values;
    size = other.size;
    facts = other.facts;
  }

  void mapRefs(UnaryOperator<Ref> change) {
    for (int i = 0; i < size; i++) {
      if (slots[i].kind() != Slot.Kind.DROPPED) {
        values[i] = values[i].map(change);
      }
    }
  }

  /** Merges the chosen named slots into their plain ones, because their keys no longer hold. */
  public void forgetNames(Predicate<Slot> stale) {
    forgetSlots(stale);
    mapRefs(ref -> ref.marked(unless(stale, ref.via()), unless(stale, ref.within())));
  }

  /** The same after an index has changed: what it named before is another element than its next. */
  public void moveOn(Predicate<Slot> stale) {
    forgetSlots(stale);
    mapRefs(ref -> ref.marked(passed(stale, ref.via()), unless(stale, ref.within())));
  }

  private static @Nullable Slot passed(Predicate<Slot> stale, @Nullable Slot mark) {
    return mark != null && mark.isHeap() && stale.test(mark)
        ? mark.step().isElement() ? mark.passed() : null
        : mark;
  }

  /** The same, but references still say through which key they were read. */
  public void forgetSlots(Predicate<Slot> stale) {
    List<Slot> named = new ArrayList<>();
    for (int i = 0; i < size; i++) {
      if (slots[i].key() != null && stale.test(slots[i])) {
        named.add(slots[i]);
      }
    }
    for (Slot slot : named) {
      unname(slot);
    }
  }

  private static @Nullable Slot unless(Predicate<Slot> stale, @Nullable Slot mark) {
    return mark != null && mark.isHeap() && stale.test(mark) ? null : mark;
  }

  /** Merges one named slot into its plain one. */
  private void unname(Slot named) {
    add(named.plain(), take(named).occupants().map(Ref::unmarked));
  }

  /** This state, widened as by {@link #absorb}. */
  public State joinedWith(State other) {
    absorb(other);
    return this;
  }

  /** The join of the states whose outcome is no throw, which are spoiled; null if there is none. */
  public static @Nullable State joinOfReturns(Map<Integer, State> byOutcome) {
    State joined = null;
    for (Map.Entry<Integer, State> exit : byOutcome.entrySet()) {
      if (exit.getKey() != Outcomes.THREW) {
        joined = joined == null ? exit.getValue() : joined.joinedWith(exit.getValue());
      }
    }
    return joined;
  }

  /** Widens this state to cover another, which is spoiled. Says whether anything changed. */
  public boolean absorb(State other) {
    boolean changed = unnameAllMissingFrom(other);
    other.unnameAllMissingFrom(this);
    Slot[] joinedSlots = new Slot[size + other.size + 1];
    Refs[] joinedValues = new Refs[joinedSlots.length];
    int count = 0;
    for (int mine = 0, theirs = 0; mine < size || theirs < other.size; count++) {
      int order = compare(mine, other, theirs);
      Slot slot = order <= 0 ? slots[mine] : other.slots[theirs];
      Refs before = order <= 0 ? values[mine++] : slot.baseline();
      Refs after = before.union(order >= 0 ? other.values[theirs++] : slot.baseline());
      changed |= after != before;
      joinedSlots[count] = slot;
      joinedValues[count] = after;
    }
    slots = joinedSlots;
    values = joinedValues;
    size = count;
    Facts joined = facts.join(other.facts);
    changed |= joined != facts;
    facts = joined;
    for (int i = 0; i < size && changed; i++) {
      if (slots[i].isHeap() && values[i].all().length > Recency.MAX_DISTINCT) {
        Recency.thinOut(this, slots[i]);
      }
    }
    return changed;
  }

  private boolean unnameAllMissingFrom(State other) {
    boolean changed = false;
    for (int i = size - 1; i >= 0; i--) {
      // A plain slot precedes its named ones, so an insertion only makes the scan see a slot again.
      if (slots[i].key() != null && other.indexOf(slots[i]) < 0) {
        unname(slots[i]);
        changed = true;
        i = Math.min(i + 1, size);
      }
    }
    return changed;
  }

  /** Whether the states differ only in their facts, and in locals that are null in one of them. */
  public boolean holdsSameAs(State other) {
    for (int mine = 0, theirs = 0; mine < size || theirs < other.size; ) {
      int order = compare(mine, other, theirs);
      if (order == 0) {
        if (!values[mine++].sameAs(other.values[theirs++])) {
          return false;
        }
      } else if ((order < 0 ? slots[mine++] : other.slots[theirs++]).isHeap()) {
        return false;
      }
    }
    return true;
  }

  /** Whether the one object that some field owns here is surely another field's in the other. */
  public boolean givesOtherOwnersThan(State other) {
    for (int i = 0; i < size; i++) {
      Node owned = soleOwnedAt(i);
      if (owned != null && !other.get(slots[i]).titled().reaches(owned)) {
        for (int j = 0; j < other.size; j++) {
          if (other.soleOwnedAt(j) == owned) {
            return true;
          }
        }
      }
    }
    return false;
  }

  /** Whether an object whose title is in one slot here has it in another slot there. */
  public boolean disputesTitlesWith(State other) {
    for (int i = 0; i < size; i++) {
      for (Ref title : values[i].titled().all()) {
        if (!other.get(slots[i]).titled().reaches(title.node()) && other.owns(title.node())) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean owns(Node node) {
    for (int i = 0; i < size; i++) {
      if (values[i].titled().reaches(node)) {
        return true;
      }
    }
    return false;
  }

  /** Whether a field or an element holds a reference to a dropped object. */
  public boolean holdsDead() {
    for (int i = 0; i < size; i++) {
      for (Ref ref : values[i].all()) {
        if (slots[i].isHeap() && ref.isDead() && ref.hold() == Ref.Hold.BORROW) {
          return true;
        }
      }
    }
    return false;
  }

  private @Nullable Node soleOwnedAt(int index) {
    Ref[] refs = values[index].all();
    boolean isField =
        slots[index].isHeap() && slots[index].key() == null && !slots[index].step().isElement();
    return isField && refs.length == 1 && refs[0].isTitled() && refs[0].node().isSingle()
        ? refs[0].node()
        : null;
  }

  private int compare(int mine, State other, int theirs) {
    if (mine == size) {
      return 1;
    }
    return theirs == other.size ? -1 : slots[mine].id - other.slots[theirs].id;
  }

  private int indexOf(Slot slot) {
    int low = 0;
    int high = size - 1;
    while (low <= high) {
      int middle = (low + high) >>> 1;
      int id = slots[middle].id;
      if (id == slot.id) {
        return middle;
      }
      if (id < slot.id) {
        low = middle + 1;
      } else {
        high = middle - 1;
      }
    }
    return -low - 1;
  }
}
