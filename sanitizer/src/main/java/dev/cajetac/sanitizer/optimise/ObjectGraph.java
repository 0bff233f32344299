package dev.cajetac.sanitizer.optimise;

import dev.cajetac.sanitizer.reach.HeapType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Sets of objects, and rules by which one set flows into others. An object is known by its source.
 * One that is lost to sight, as in C code, is also known as {@link #unknown}, and so is all that it
 * holds.
 */
final class ObjectGraph {
  /** Further sources that reach a set are lost, which keeps the work linear. */
  private static final int MAX_SOURCES = 100;

  /** All the objects that one place makes. */
  static final class Source {
    final int number;

    /** Null for a String, and where it is not known. */
    final @Nullable HeapType type;

    /** Whether its drop may run code. */
    final boolean isWatched;

    final Map<Object, Holder> slots = new LinkedHashMap<>();
    boolean isLost;

    /** Whether each slot counts as read. */
    boolean isReadWhole;

    private Source(int number, @Nullable HeapType type, boolean isWatched) {
      this.isWatched = isWatched;
      this.number = number;
      this.type = type;
    }
  }

  /** A set that only grows. */
  final class Sources {
    private final List<Source> members = new ArrayList<>(0);
    private final List<Consumer<Source>> rules = new ArrayList<>(0);

    /** So many members have been given to the rules. */
    private int applied;

    void add(Source source) {
      if (members.contains(source)) {
        return;
      }
      if (members.size() >= MAX_SOURCES && !source.equals(unknown)) {
        lose(source);
        add(unknown);
      } else {
        members.add(source);
        unapplied.add(this);
      }
    }

    /** Applies a rule to each member, also to those that come later. */
    void always(Consumer<Source> rule) {
      rules.add(rule);
      for (int index = 0; index < applied; index++) {
        rule.accept(members.get(index));
      }
    }

    void flowTo(Sources other) {
      always(other::add);
    }

    private void applyNext() {
      Source next = members.get(applied++);
      for (int index = 0, count = rules.size(); index < count; index++) {
        rules.get(index).accept(next);
      }
    }

    List<Source> members() {
      return members;
    }

    boolean isEmpty() {
      return members.isEmpty();
    }

    boolean intersects(BitSet numbers) {
      return members.stream().anyMatch(member -> numbers.get(member.number));
    }

    BitSet numbers() {
      BitSet numbers = new BitSet();
      members.forEach(member -> numbers.set(member.number));
      return numbers;
    }
  }

  /** What a local, a slot or a result holds with the title, and what without. */
  final class Holder {
    final Sources titled = new Sources();
    final Sources lent = new Sources();

    /** Of a slot: whether any code looks at it. */
    boolean isRead;

    void always(Consumer<Source> rule) {
      titled.always(rule);
      lent.always(rule);
    }

    void moveTo(Holder other) {
      titled.flowTo(other.titled);
      lent.flowTo(other.lent);
    }

    void lendTo(Holder other) {
      always(other.lent::add);
    }

    void addUnknown() {
      titled.add(unknown);
      lent.add(unknown);
    }

    void loseAll() {
      always(ObjectGraph.this::lose);
    }

    BitSet numbers() {
      BitSet numbers = titled.numbers();
      numbers.or(lent.numbers());
      return numbers;
    }
  }

  /** By number. */
  final List<Source> sources = new ArrayList<>();

  final Source unknown;

  private final Plan.Types types;
  private final Deque<Sources> unapplied = new ArrayDeque<>();
  private final Deque<Source> newlyLost = new ArrayDeque<>();

  ObjectGraph(Plan.Types types) {
    this.types = types;
    unknown = newSource(null);
    unknown.isLost = true;
  }

  Source newSource(@Nullable HeapType type) {
    sources.add(new Source(sources.size(), type, type != null && types.dropIsWatched(type)));
    return sources.getLast();
  }

  Holder newHolder() {
    return new Holder();
  }

  Holder slot(Source owner, Object name) {
    Holder slot = owner.slots.get(name);
    if (slot == null) {
      slot = new Holder();
      owner.slots.put(name, slot);
      if (owner.isLost) {
        expose(slot);
      } else if (owner.isWatched) {
        // Half way through the drop, it points at what has gone.
        slot.titled.flowTo(slot.lent);
      }
    }
    return slot;
  }

  void lose(Source source) {
    if (!source.isLost) {
      source.isLost = true;
      newlyLost.add(source);
    }
  }

  private static void expose(Holder slot) {
    slot.addUnknown();
    slot.loseAll();
  }

  /** Applies the rules until nothing changes. {@code onLoss} may add more. */
  void solve(Consumer<Source> onLoss) {
    while (!unapplied.isEmpty() || !newlyLost.isEmpty()) {
      if (newlyLost.isEmpty()) {
        unapplied.remove().applyNext();
      } else {
        Source lost = newlyLost.remove();
        lost.slots.values().forEach(ObjectGraph::expose);
        onLoss.accept(lost);
      }
    }
  }
}
