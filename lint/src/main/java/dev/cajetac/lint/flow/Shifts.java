package dev.cajetac.lint.flow;

import dev.cajetac.frontend.ir.Block;
import dev.cajetac.frontend.ir.Footprint;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.ir.Operator;
import dev.cajetac.frontend.ir.Place;
import dev.cajetac.frontend.source.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Recognises {@code a[i] = a[i + 1]} in a loop that counts towards the source. With {@code =} the
 * next pass overwrites the slot that still owns the element, and with {@code #=} the loop opens a
 * gap. The states cannot show either, because an index is forgotten when its variable changes.
 */
final class Shifts {
  /** A variable plus a constant. */
  private record Offset(Local variable, long amount) {}

  private final Frame frame;
  private final Map<Local, Instruction> temporaries = new HashMap<>();
  private final Map<Local, Instruction> variables = new HashMap<>();
  private final Map<Local, Long> strides = new HashMap<>();
  private final Set<Span> fillers = new HashSet<>();

  Shifts(Frame frame) {
    this.frame = frame;
    List<Instruction.Store> elementStores = new ArrayList<>();
    for (Block block : frame.body.blocks()) {
      for (int i = 0; i < block.instructions().size(); i++) {
        Instruction definition = block.instructions().get(i);
        Local target = Footprint.written(definition);
        if (definition instanceof Instruction.Store store
            && store.target() instanceof Place.Element) {
          elementStores.add(store);
        }
        if (target != null && target.kind() == Local.Kind.TEMPORARY) {
          temporaries.putIfAbsent(target, definition);
        } else if (target != null && !(definition instanceof Instruction.Drop)) {
          variables.put(target, definition);
          Offset next = offsetOf(definition);
          if (next != null && next.variable().equals(target)) {
            strides.put(target, next.amount());
          }
        }
      }
    }
    elementStores.sort((a, b) -> a.span().compareTo(b.span()));
    Map<Object, Instruction.Store> last = new HashMap<>();
    for (Instruction.Store store : elementStores) {
      Instruction.Store before = last.put(arrayOf(store), store);
      if (before != null && movesTitlesUp(before)) {
        fillers.add(store.span());
      }
    }
  }

  /** Whether this is the next store into an array after a loop that made room in it. */
  boolean fillsGap(Instruction.Store store) {
    return fillers.contains(store.span());
  }

  private boolean movesTitlesUp(Instruction.Store store) {
    Local value = store.value().source();
    Offset to = offsetOf(((Place.Element) store.target()).index());
    return value != null
        && to != null
        && strides.getOrDefault(to.variable(), 0L) < 0
        && originOf(value) instanceof Instruction.Load load
        && load.move()
        && overtakesItsSource(store);
  }

  private Object arrayOf(Instruction.Store store) {
    Local array = ((Place.Element) store.target()).array();
    return temporaries.get(array) instanceof Instruction.Load load
            && load.source() instanceof Place.Field field
        ? field.field()
        : array;
  }

  /** Whether a later pass stores into the slot from which this store's value was read. */
  boolean overtakesItsSource(Instruction.Store store) {
    Local value = store.value().source();
    if (value == null
        || !(store.target() instanceof Place.Element target)
        || !(originOf(value) instanceof Instruction.Load load)
        || !(load.source() instanceof Place.Element source)) {
      return false;
    }
    Offset to = offsetOf(target.index());
    Offset from = offsetOf(source.index());
    return to != null
        && from != null
        && to.variable().equals(from.variable())
        && (from.amount() - to.amount()) * strides.getOrDefault(to.variable(), 0L) > 0;
  }

  private @Nullable Instruction originOf(Local value) {
    Instruction definition = temporaries.getOrDefault(value, variables.get(value));
    return definition instanceof Instruction.Assign assign
        ? temporaries.get(assign.value().source())
        : definition;
  }

  private @Nullable Offset offsetOf(Operand operand) {
    Local local = operand.source();
    if (local == null || local.kind() != Local.Kind.TEMPORARY) {
      return local == null ? null : new Offset(local, 0);
    }
    return offsetOf(temporaries.get(local));
  }

  private @Nullable Offset offsetOf(@Nullable Instruction definition) {
    if (definition instanceof Instruction.Assign assign) {
      return offsetOf(assign.value());
    }
    if (!(definition instanceof Instruction.Compute compute)) {
      return null;
    }
    Operator operator = compute.operator();
    if (operator == Operator.CONVERT) {
      return offsetOf(compute.operands().getFirst());
    }
    if (operator != Operator.ADD && operator != Operator.SUBTRACT) {
      return null;
    }
    Long constant = frame.conditions.constant(compute.operands().get(1));
    Offset base = offsetOf(compute.operands().getFirst());
    if (constant == null && operator == Operator.ADD) {
      constant = frame.conditions.constant(compute.operands().getFirst());
      base = offsetOf(compute.operands().get(1));
    }
    return constant == null || base == null
        ? null
        : new Offset(
            base.variable(), base.amount() + (operator == Operator.ADD ? constant : -constant));
  }
}
