package dev.cajetac.lint.flow;

import dev.cajetac.frontend.ir.Block;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.ir.Operator;
import dev.cajetac.frontend.ir.Place;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Recognises {@code a[i] = a[i + 1]} in a loop that counts towards the source. The next pass
 * overwrites the slot that still owns the element, which the states cannot show, because an index
 * is forgotten when its variable changes.
 */
final class Shifts {
  /** A variable plus a constant. */
  private record Offset(Local variable, long amount) {}

  private final Frame frame;
  private final Map<Local, Instruction> temporaries = new HashMap<>();
  private final Map<Local, Instruction> variables = new HashMap<>();
  private final Map<Local, Long> strides = new HashMap<>();

  Shifts(Frame frame) {
    this.frame = frame;
    for (Block block : frame.body.blocks()) {
      for (int i = 0; i < block.instructions().size(); i++) {
        Local target = frame.flow.footprints(block.index())[i].written();
        Instruction definition = block.instructions().get(i);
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
