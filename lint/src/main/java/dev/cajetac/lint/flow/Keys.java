package dev.cajetac.lint.flow;

import dev.cajetac.contracts.model.Step;
import dev.cajetac.frontend.ir.Block;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Footprint;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.ir.Operator;
import dev.cajetac.frontend.ir.Place;
import dev.cajetac.lint.heap.Key;
import dev.cajetac.lint.heap.Locals;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Recovers the expression behind an operand, so that two accesses can be seen to name one slot. */
final class Keys {
  private static final int MAX_DISTANCE = 24;

  private final Body body;

  private final Locals locals;
  private final boolean isRoot;
  private final Map<Local, Key> arguments = new HashMap<>(0);
  private @Nullable BitSet reassigned;
  private Block block;
  private int position;

  Keys(Body body, Locals locals, boolean isRoot) {
    this.locals = locals;
    this.isRoot = isRoot;
    this.body = body;

    this.block = body.blocks().getFirst();
  }

  /** Lets a parameter go by its argument's expression, if the callee can change neither. */
  void pass(Local parameter, @Nullable Key argument) {
    if (argument != null && argument.fields().isEmpty() && !reassigned().get(parameter.index())) {
      arguments.put(parameter, argument);
    }
  }

  /** Sets the instruction whose operands are asked about. */
  void moveTo(Block newBlock, int newPosition) {
    block = newBlock;
    position = newPosition;
  }

  /** Null if the expression has calls, or would give another value by now. */
  @Nullable Key of(Operand operand) {
    return of(operand, position);
  }

  @Nullable Key of(Local local) {
    return of(local, position);
  }

  private @Nullable Key of(Operand operand, int readAt) {
    if (operand instanceof Operand.Constant constant) {
      Object value = constant.value();
      return value instanceof Long index
          ? Key.constant(index.toString(), Step.elementAt(index))
          : Key.constant("'".concat(String.valueOf(value)), null);
    }
    Local source = operand.source();
    return source == null ? null : of(source, readAt);
  }

  private @Nullable Key of(Local local, int readAt) {
    List<Instruction> code = block.instructions();
    if (local.kind() != Local.Kind.TEMPORARY) {
      for (int i = readAt; i < position; i++) {
        if (local.equals(Footprint.written(code.get(i)))) {
          return null;
        }
      }
      Key argument = arguments.get(local);
      return argument != null ? argument : Key.variable(locals.idOf(local), asParameter(local));
    }
    for (int i = readAt - 1; i >= Math.max(0, position - MAX_DISTANCE); i--) {
      if (local.equals(Footprint.written(code.get(i)))) {
        return definedBy(code.get(i), i);
      }
    }
    return null;
  }

  private @Nullable Key definedBy(Instruction definition, int at) {
    if (definition instanceof Instruction.Assign assign) {
      return of(assign.value(), at);
    }
    if (definition instanceof Instruction.Load load) {
      return of(load.source(), at);
    }
    if (!(definition instanceof Instruction.Compute compute)) {
      return null;
    }
    List<Operand> operands = compute.operands();
    if (compute.operator() == Operator.CONVERT) {
      return of(operands.getFirst(), at);
    }
    if (operands.size() != 2 || compute.target().type().isReference()) {
      return null;
    }
    return combine(of(operands.get(0), at), compute.operator().name(), of(operands.get(1), at));
  }

  private @Nullable Key of(Place place, int readAt) {
    if (place instanceof Place.Element element) {
      return combine(of(element.array(), readAt), "[]", of(element.index(), readAt));
    }
    if (!(place instanceof Place.Field field) || !(field.base() instanceof Local base)) {
      return null;
    }
    String name = field.field().name();
    for (int i = readAt; i < position; i++) {
      if (block.instructions().get(i) instanceof Instruction.Store store
          && store.target() instanceof Place.Field written
          && written.field().name().equals(name)) {
        return null;
      }
    }
    Key key = of(base, readAt);
    return key == null ? null : key.field(name, field.field().type().isReference());
  }

  private static @Nullable Key combine(@Nullable Key left, String operator, @Nullable Key right) {
    return left == null || right == null ? null : left.combine(operator, right);
  }

  private @Nullable Step asParameter(Local local) {
    if (!isRoot || local.kind() != Local.Kind.FORMAL || reassigned().get(local.index())) {
      return null;
    }
    return Step.elementAtParameter(body.parameters().indexOf(local) + (body.isLambda() ? 1 : 0));
  }

  private BitSet reassigned() {
    if (reassigned == null) {
      reassigned = new BitSet();
      for (Instruction instruction : body.instructions()) {
        Local written = Footprint.written(instruction);
        if (written != null && !(instruction instanceof Instruction.Drop)) {
          reassigned.set(written.index());
        }
      }
    }
    return reassigned;
  }
}
