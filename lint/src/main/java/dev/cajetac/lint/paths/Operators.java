package dev.cajetac.lint.paths;

import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.ir.Operator;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.lint.story.Trail;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The built-in operations, on values of any kind. */
final class Operators {
  private final Machine machine;

  Operators(Machine machine) {
    this.machine = machine;
  }

  @Nullable Object constant(Operand.Constant constant) {
    Object value = constant.value();
    if (value instanceof String text) {
      return machine.strings.literal(text);
    }
    if (value instanceof Boolean truth) {
      return truth ? 1L : 0L;
    }
    Type.Primitive type = Types.scalar(constant.type());
    if (!(value instanceof Number number) || type == null) {
      return null;
    }
    return type.isFloat()
        ? (Object) Arithmetic.rounded(number.doubleValue(), type)
        : (Object) Arithmetic.wrapped(number.longValue(), type);
  }

  @Nullable Object compute(Instruction.Compute compute, Activation frame) {
    List<Operand> operands = compute.operands();
    Operator operator = compute.operator();
    if (operator == Operator.IS_OWNED) {
      Local local = operands.getFirst().source();
      return local != null && Pointer.hasTitle(frame.locals[local.index()]) ? 1L : 0L;
    }
    if (operator.compareTo(Operator.GREATER_EQUAL) <= 0) {
      Operand left = operands.getFirst();
      return binary(
          operator,
          left.type(),
          machine.executor.read(left, frame),
          machine.executor.read(operands.get(1), frame));
    }
    @Nullable Object[] values = machine.calls.values(operands, frame);
    Type result = compute.target().type();
    if (operator == Operator.AGGREGATE) {
      return aggregate(result, values);
    }
    if (operator == Operator.CONCAT) {
      String text = String.join("", machine.strings.spell(operands, values, frame));
      return machine.strings.make(text, Executor.making(compute, frame));
    }
    Type type = operands.getFirst().type();
    return switch (operator) {
      case LENGTH -> length(machine.heap.use(values[0], frame, operands.getFirst().span()));
      case WINDOW -> slice(compute, values, frame);
      case CONVERT -> convert(values[0], Types.scalar(type), scalar(result));
      case NOT -> machine.path.apply(Operator.EQUAL, Type.Primitive.BOOLEAN, values[0], 0L);
      case COMPLEMENT -> machine.path.apply(Operator.XOR, scalar(type), values[0], -1L);
      case NEGATE -> binary(Operator.MULTIPLY, type, values[0], -1L);
      default -> throw new IllegalArgumentException(operator.name());
    };
  }

  private static Type.Primitive scalar(Type type) {
    Type.Primitive scalar = Types.scalar(type);
    if (scalar == null) {
      throw new PathEnd("arithmetic on an unknown type");
    }
    return scalar;
  }

  private Object binary(
      Operator operator, Type type, @Nullable Object left, @Nullable Object right) {
    Type.Primitive scalar = Types.scalar(type);
    if (scalar == null || scalar == Type.Primitive.POINTER) {
      if (operator != Operator.EQUAL && operator != Operator.NOT_EQUAL) {
        throw new PathEnd("arithmetic on an unknown type");
      }
      return (areEqual(left, right) == (operator == Operator.EQUAL)) ? 1L : 0L;
    }
    return scalar.isFloat()
        ? Arithmetic.floating(
            operator, scalar, machine.path.floatOf(left), machine.path.floatOf(right))
        : machine.path.apply(operator, scalar, left, right);
  }

  private boolean areEqual(@Nullable Object left, @Nullable Object right) {
    if (left instanceof Pointer || right instanceof Pointer) {
      Cell first = Pointer.targetOf(left);
      Cell second = Pointer.targetOf(right);
      if (Calls.isUnknown(first) || Calls.isUnknown(second)) {
        throw new PathEnd("an unknown object");
      }
      return first == second;
    }
    Object some = left == null ? right : left;
    if (!(some instanceof Cell record)) {
      return (some instanceof Number || some instanceof Symbol)
          ? machine.path.decide(
              binary(
                  Operator.EQUAL,
                  some instanceof Double ? Type.Primitive.FLOAT64 : Type.Primitive.INT64,
                  left,
                  right))
          : Objects.equals(left, right);
    }
    for (int i = 0; i < record.slots.length; i++) {
      if (!areEqual(memberOf(left, i), memberOf(right, i))) {
        return false;
      }
    }
    return true;
  }

  private static @Nullable Object memberOf(@Nullable Object value, int index) {
    return value instanceof Cell record ? record.slots[index] : null;
  }

  private Object convert(@Nullable Object value, Type.@Nullable Primitive from, Type.Primitive to) {
    if (value instanceof Pointer || from == Type.Primitive.POINTER) {
      throw new PathEnd("an address");
    }
    if (to == Type.Primitive.BOOLEAN) {
      return binary(Operator.NOT_EQUAL, from == null ? Type.Primitive.INT64 : from, value, 0L);
    }
    if (to.isFloat()) {
      double number = machine.path.floatOf(value);
      return Arithmetic.rounded(
          from == Type.Primitive.UINT64 && number < 0 ? number + 0x1p64 : number, to);
    }
    return value instanceof Double number
        ? Arithmetic.truncated(number, to)
        : machine.path.convert(value, to);
  }

  private @Nullable Object aggregate(Type type, @Nullable Object[] members) {
    if (members.length == 0) {
      return null;
    }
    Cell record = new Cell(machine.image.layout(type), members.length, null);
    for (int i = 0; i < members.length; i++) {
      record.slots[i] = Cell.lent(members[i]);
    }
    return record;
  }

  /** The program's arguments are an array of which only the length is modelled. */
  private static Object length(Cell array) {
    if (!(array.layout.type instanceof Type.Array)) {
      throw new PathEnd("an unknown object");
    }
    return array.attachment instanceof Symbol count ? count : (Object) (long) array.slots.length;
  }

  private Pointer slice(Instruction.Compute window, @Nullable Object[] values, Activation frame) {
    if (!window.target().type().isSlice()) {
      throw new PathEnd("a view");
    }
    Operand operand = window.operands().getFirst();
    Cell source = machine.heap.use(values[0], frame, operand.span());
    boolean isArray = source.layout.type instanceof Type.Array;
    long begin = machine.path.valueOf(values[1]);
    long end = machine.path.valueOf(values[2]);
    long count = isArray ? source.slots.length : machine.path.valueOf(source.get("length"));
    if (begin < 0 || begin > end || end > count) {
      throw new PathEnd("an index out of bounds");
    }
    Cell slice = machine.heap.allocate(window.target().type(), Executor.making(window, frame));
    Object array = isArray ? values[0] : Cell.lent(source.get("array"));
    Event hop = new Event(Trail.Kind.KEEP_BORROW, frame, window.span(), operand, "");
    slice.set("array", array instanceof Pointer pointer ? pointer.after(hop) : null);
    slice.set("offset", begin + (isArray ? 0 : machine.path.valueOf(source.get("offset"))));
    slice.set("length", end - begin);
    slice.set("isOnCopy", isArray ? null : source.get("isOnCopy"));
    return slice.owner;
  }
}
