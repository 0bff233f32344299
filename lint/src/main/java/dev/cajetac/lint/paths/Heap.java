package dev.cajetac.lint.paths;

import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Place;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.lint.story.Death;
import dev.cajetac.lint.story.Trail;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes, reads, writes and drops objects, and notices each access to a dropped one. */
final class Heap {
  private static final int MAX_ELEMENTS = 1 << 20;
  private static final int ELEMENTS_PER_STEP = 16;
  private static final int MAX_DROP_DEPTH = 10_000;

  /**
   * A slot of an object, a record or an activation.
   *
   * @param holder the object in which it lies, if any
   */
  @SuppressWarnings("ArrayRecordComponent") // It names the slots of another, and is never compared.
  record Location(@Nullable Object[] slots, int index, Type type, @Nullable Cell holder) {
    @Nullable Object get() {
      return slots[index];
    }
  }

  private final Machine machine;
  private final Map<ClassSymbol, Cell> statics = new LinkedHashMap<>();

  Heap(Machine machine) {
    this.machine = machine;
  }

  Cell allocate(Type type, Event made) {
    Layout layout = machine.image.layout(type);
    return new Cell(layout, layout.members.size(), made);
  }

  Cell allocate(Type type, long count, Event made) {
    if (count < 0 || count > MAX_ELEMENTS) {
      throw new PathEnd("a large array");
    }
    machine.budget.spend(count / ELEMENTS_PER_STEP);
    return new Cell(machine.image.layout(type), (int) count, made);
  }

  /** Dereferences a value. */
  Cell use(@Nullable Object value, Activation frame, Span span) {
    if (!(value instanceof Pointer pointer)) {
      throw new PathEnd("a null");
    }
    Cell target = pointer.target();
    if (target.kill != null) {
      machine.seen.used(pointer, Event.of(Trail.Kind.READ, frame, span), machine.path.isFeasible());
    } else if (target.attachment instanceof Pointer lender) {
      use(lender, frame, span);
    } else {
      machine.races.noteUse(pointer, frame, span);
    }
    return target;
  }

  Location locate(Place place, Activation frame, Span span) {
    if (place instanceof Place.Field field) {
      if (field.base() instanceof Local base && base.type().isReference()) {
        Cell object = use(frame.locals[base.index()], frame, span);
        return slotOf(object, object.layout.indexOf(field.field()), object);
      }
      Location whole = locate(field.base(), frame, span);
      Cell record = recordAt(whole);
      return slotOf(record, record.layout.indexOf(field.field()), whole.holder);
    }
    if (place instanceof Place.Element element) {
      Cell array = use(frame.locals[element.array().index()], frame, span);
      long index = machine.path.valueOf(machine.executor.read(element.index(), frame));
      if (index < 0 || index >= array.slots.length) {
        throw new PathEnd("an index out of bounds");
      }
      return slotOf(array, (int) index, array);
    }
    if (place instanceof Local local) {
      return new Location(frame.locals, local.index(), local.type(), null);
    }
    FieldSymbol field = ((Place.Static) place).field();
    Cell all = staticsOf(field.owner(), Event.of(Trail.Kind.CALL, frame, span));
    return slotOf(all, all.layout.indexOf(field), all);
  }

  private static Location slotOf(Cell cell, int index, @Nullable Cell holder) {
    return new Location(cell.slots, index, cell.layout.typeAt(index), holder);
  }

  /** The record itself, and no copy. A slot that was never written holds a zero of any type. */
  Cell recordAt(Location place) {
    if (place.get() instanceof Cell record) {
      return record;
    }
    Layout layout = machine.image.layout(place.type);
    Cell zero = new Cell(layout, layout.members.size(), null);
    place.slots[place.index] = zero;
    return zero;
  }

  /** The statics of a class, whose initializer runs at their first use. */
  Cell staticsOf(@Nullable ClassSymbol owner, Event use) {
    if (owner == null) {
      throw new PathEnd("an unknown field");
    }
    Cell all = statics.get(owner);
    if (all == null) {
      Layout layout = Image.ofStatics(owner);
      all = new Cell(layout, layout.members.size(), null);
      statics.put(owner, all);
      MethodSymbol initializer = owner.staticInitializer();
      if (initializer != null) {
        machine.calls.implicit(machine.image.of(initializer), use);
      }
    }
    return all;
  }

  /** Writes a slot, and drops what it owned. */
  void store(Location place, @Nullable Object value, Event store) {
    Object old = place.get();
    if (old instanceof Cell record && value instanceof Cell copy) {
      storeMembers(record, copy);
      return;
    }
    if (!(old instanceof Pointer before)) {
      place.slots[place.index] = value;
    } else if (before.target() == Pointer.targetOf(value)) {
      place.slots[place.index] = before.isTitled() ? before : value;
    } else {
      place.slots[place.index] = value;
      machine.seen.leftBehind(before, false);
      if (place.holder != null && place.holder.kill == null) {
        drop(before, Death.Cause.OVERWRITE, Event.of(Trail.Kind.DROP, store.frame(), store.span()));
      }
    }
  }

  /** Nothing drops, and a member that stays keeps its title. */
  private static void storeMembers(Cell record, Cell copy) {
    for (int i = 0; i < record.slots.length; i++) {
      if (!Pointer.hasTitle(record.slots[i])
          || Pointer.targetOf(record.slots[i]) != Pointer.targetOf(copy.slots[i])) {
        record.slots[i] = copy.slots[i];
      }
    }
  }

  /** Drops a value if it has its title. */
  void drop(@Nullable Object value, Death.Cause cause, Event drop) {
    if (value instanceof Pointer pointer && pointer.isTitled()) {
      destroy(pointer.target(), new Kill(cause, drop, pointer.target()), 0);
    }
  }

  private void destroy(Cell object, Kill kill, int depth) {
    if (object.kill != null) {
      return;
    }
    if (depth > MAX_DROP_DEPTH) {
      throw new PathEnd("a long chain of owners");
    }
    if (machine.tasks.join(object) instanceof Pointer result && result.isTitled()) {
      destroy(result.target(), kill, depth + 1);
    }
    if (object.layout.type instanceof Type.Named) {
      for (Layout.DropStep step : object.layout.dropSteps) {
        MethodSymbol destructor = step.destructor();
        if (destructor == null) {
          dropSlot(object, step.slot(), kill, depth);
        } else {
          Routine routine = machine.image.of(destructor, step.owner(), List.of());
          machine.calls.implicit(routine, kill.drop(), object.borrow);
        }
      }
    } else if (!(object.layout.type instanceof Type.Array(Type.Primitive number))) {
      boolean isArray = object.layout.type instanceof Type.Array;
      for (int i = 0; i < object.slots.length; i++) {
        dropSlot(object, isArray ? i : object.slots.length - 1 - i, kill, depth);
      }
    }
    object.kill = kill;
    machine.races.checkDrop(object);
  }

  private void dropSlot(Cell holder, int slot, Kill kill, int depth) {
    if (holder.slots[slot] instanceof Cell record) {
      for (int i = record.slots.length - 1; i >= 0; i--) {
        dropSlot(record, i, kill, depth);
      }
    } else if (holder.slots[slot] instanceof Pointer pointer) {
      if (pointer.isTitled()) {
        holder.slots[slot] = pointer.target().borrow;
        destroy(pointer.target(), kill, depth + 1);
      } else if (!kill.equals(pointer.target().kill)) {
        machine.seen.leftBehind(pointer, true);
      }
    }
  }

  /** Notes the dead values that the statics still reach when the program ends. */
  void inspectStatics() {
    Deque<Cell> waiting = new ArrayDeque<>(statics.values());
    Set<Cell> visited = new HashSet<>();
    while (!waiting.isEmpty()) {
      for (Object value : waiting.pop().slots) {
        Cell next = value instanceof Cell record ? record : Pointer.targetOf(value);
        if (value instanceof Pointer pointer && pointer.target().kill != null) {
          machine.seen.leftBehind(pointer, true);
        } else if (next != null && visited.add(next)) {
          waiting.add(next);
        }
      }
    }
  }
}
