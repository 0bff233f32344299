package dev.cajetac.frontend.lower;

import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.ir.Operator;
import dev.cajetac.frontend.ir.Place;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.frontend.source.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes views, and reaches their Strings, arrays and inner views, which lie in the buffer. */
final class Views {
  private final Frame frame;

  Views(Frame frame) {
    this.frame = frame;
  }

  private static boolean is(Type type) {
    return Types.isKind(type, ClassSymbol.Kind.VIEW);
  }

  /** Whether it is a view's field that is no number. */
  static boolean isField(Places.Target target) {
    return target instanceof Places.Target.Memory memory
        && memory.type().isReference()
        && memory.place() instanceof Place.Field field
        && field.base() instanceof Local view
        && is(view.type());
  }

  static boolean isArray(Places.Target target) {
    return isField(target) && Places.typeOf(target) instanceof Type.Array;
  }

  Operand make(Type type, List<Actual> actuals, Span span) {
    if (actuals.size() != 1) {
      return frame.calls.refuse("a view is made from one array", null, actuals, span);
    }
    Operand buffer = actuals.get(0).lower(frame, null);
    if (!mayBeNumbers(buffer.type())) {
      return frame.emit.unsupported(
          type, "a view is made from an array of numbers", List.of(buffer), span);
    }
    buffer = actuals.get(0).transfers() ? frame.emit.copy(buffer) : frame.emit.lend(buffer);
    Callee check = new Callee.Intrinsic(Callee.Intrinsic.CHECK_VIEW, List.of(type));
    frame.calls.finish(new Call(check, List.of(Emitter.alias(buffer)), Type.Primitive.VOID, span));
    frame.cleanups.consume(buffer);
    return frame.emit.compute(type, Operator.WINDOW, List.of(buffer), span);
  }

  private static boolean mayBeNumbers(Type type) {
    return type instanceof Type.Array array
        ? Types.scalar(array.element()) != null || Types.isOpen(array.element())
        : Types.isOpen(type);
  }

  /**
   * A field, or one element of it. The buffer may have changed, so a String or an array is copied.
   */
  Operand read(Places.Target field, @Nullable Operand index, Span span) {
    Places.Target.Memory memory = (Places.Target.Memory) field;
    Type type = index == null ? memory.type() : Places.elementType(memory.type());
    if (type instanceof Type.Array array && array.element().isReference()) {
      String reason = "a view's `" + type + "` has only `count()` and its elements";
      return frame.emit.unsupported(type, reason, List.of(), span);
    }
    List<Operand> rest = index == null ? List.of() : List.of(index);
    if (!is(type)) {
      return call(Callee.Intrinsic.READ_IN_VIEW, memory, rest, type, span);
    }
    Operand start = call(Callee.Intrinsic.READ_IN_VIEW, memory, rest, Type.Primitive.INT64, span);
    return frame.emit.compute(type, Operator.WINDOW, List.of(viewOf(memory, span), start), span);
  }

  Operand count(Places.Target field, Span span) {
    return call(
        Callee.Intrinsic.COUNT_IN_VIEW,
        (Places.Target.Memory) field,
        List.of(),
        Type.Primitive.INT64,
        span);
  }

  void write(Places.Target.Part element, Operand value, Span span) {
    if (element.type().isReference()) {
      frame.emit.unsupported(
          Type.Primitive.VOID, "only the numbers of a view can be assigned", List.of(value), span);
    } else {
      List<Operand> rest = List.of(element.index(), value);
      call(
          Callee.Intrinsic.STORE_IN_VIEW,
          (Places.Target.Memory) element.whole(),
          rest,
          Type.Primitive.VOID,
          span);
    }
  }

  private static Operand viewOf(Places.Target.Memory field, Span span) {
    return new Operand.Lend((Local) ((Place.Field) field.place()).base(), span);
  }

  private Operand call(
      String name, Places.Target.Memory field, List<Operand> rest, Type result, Span span) {
    // The load gives nothing in a build. It shows the analyses that the buffer is used.
    frame.emit.load(field.place(), field.type(), false, span);
    Operand view = viewOf(field, span);
    int position =
        ((Type.Named) view.type()).symbol().fields().indexOf(((Place.Field) field.place()).field());
    List<Operand> arguments = new ArrayList<>(rest);
    arguments.addFirst(view);
    Callee callee =
        new Callee.Intrinsic(name, List.of(view.type(), new Type.Constant(position), field.type()));
    return frame.emit.call(new Call(callee, arguments, result, span));
  }
}
