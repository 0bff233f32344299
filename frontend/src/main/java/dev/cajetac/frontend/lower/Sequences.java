package dev.cajetac.frontend.lower;

import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.ir.Operator;
import dev.cajetac.frontend.ir.Place;
import dev.cajetac.frontend.model.LanguageRule;
import dev.cajetac.frontend.model.QualifiedNames;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.syntax.Expression;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes arrays, slices and the collections that bracket literals stand for. */
final class Sequences {
  private final Frame frame;
  private final Set<@Nullable Local> windowsOnArrays = new HashSet<>();

  Sequences(Frame frame) {
    this.frame = frame;
  }

  Operand array(Expression.NewArray creation) {
    return allocate(frame.scope.resolve(creation.type()), creation.lengths(), creation.span());
  }

  Operand allocate(Type type, List<Expression> lengths, Span span) {
    if (lengths.isEmpty()) {
      return frame.emit.unsupported(type, "a new array needs a length", List.of(), span);
    }
    List<Operand> counts = new ArrayList<>(lengths.size());
    for (Expression length : lengths) {
      counts.add(frame.expressions.converted(length, Type.Primitive.INT64, Use.PLAIN));
    }
    return withRows(type, counts, span);
  }

  private Operand withRows(Type type, List<Operand> counts, Span span) {
    Operand array = newArray(type, counts.get(0), span);
    if (counts.size() > 1) {
      Loops.Counter counter = frame.loops.startCounting(counts.get(0), span);
      Type rowType = Places.elementType(type);
      Operand row = withRows(rowType, counts.subList(1, counts.size()), span);
      frame.emit.store(
          new Place.Element(frame.emit.local(array), counter.index()),
          rowType,
          row,
          true,
          span,
          span);
      frame.loops.endCounting(counter);
    }
    return array;
  }

  private Operand newArray(Type type, Operand length, Span span) {
    Local array = frame.ir.newTemporary(type, span);
    frame.ir.add(frame.emit.guarded(new Instruction.NewArray(array, length, span)));
    return frame.emit.fresh(array, span);
  }

  /** A fresh array of the given elements. */
  Operand pack(Type element, List<Actual> elements, Span span) {
    Operand array = newArray(new Type.Array(element), Emitter.int64(elements.size(), span), span);
    for (int i = 0; i < elements.size(); i++) {
      Operand value = frame.conversions.convert(elements.get(i).lower(frame, element), element);
      Place slot = new Place.Element(frame.emit.local(array), Emitter.int64(i, value.span()));
      frame.emit.store(
          slot, element, value, elements.get(i).transfers(), value.span(), value.span());
    }
    return array;
  }

  Operand list(List<Expression> written, @Nullable Type expected, Span span) {
    List<Actual> elements = new ArrayList<>(written.size());
    Use use = frame.has(LanguageRule.BRACKET_LITERAL_LENDS) ? Use.PLAIN : Use.RESULT;
    for (Expression element : written) {
      elements.add(Actual.of(element, use));
    }
    if (expected instanceof Type.Array array && !Types.mentionsUnknown(array)) {
      return pack(array.element(), elements, span);
    }
    if (expected instanceof Type.Named collection && !expected.isObject() && !expected.isString()) {
      return collection(collection, elements, span);
    }
    return pack(evaluate(elements), elements, span);
  }

  /** Evaluates elements in place, and gives the type that they share. */
  private Type evaluate(List<Actual> elements) {
    List<Builder.Pin> pins = new ArrayList<>();
    Type shared = Types.UNKNOWN;
    for (Actual element : elements) {
      Operand value = element.lower(frame, null);
      if (value.type() != Type.Null.INSTANCE) {
        shared = frame.conversions.common(shared, frame.conversions.nominal(value));
      }
      pins.add(frame.ir.pin(value));
    }
    for (int i = 0; i < elements.size(); i++) {
      elements.set(
          i,
          new Actual(
              null,
              null,
              frame.emit.settle(pins.get(i)),
              Assignments.useOf(elements.get(i).transfers())));
    }
    return shared;
  }

  private Operand collection(Type.Named type, List<Actual> elements, Span span) {
    String adder = frame.calls.has(type, "add") ? "add" : "push";
    if (!frame.calls.has(type, adder) || !Initializers.hasDefaultConstructor(type)) {
      Type element = type.arguments().size() == 1 ? type.arguments().get(0) : evaluate(elements);
      return frame.creations.construct(
          type, false, List.of(Actual.of(pack(element, elements, span))), span);
    }
    Operand collection = frame.creations.construct(type, false, List.of(), span);
    for (Actual element : elements) {
      frame.calls.method(collection, adder, List.of(element), span);
    }
    return collection;
  }

  Operand map(Expression.MapLiteral literal, @Nullable Type expected) {
    Span span = literal.span();
    List<Actual> keys = new ArrayList<>();
    List<Actual> values = new ArrayList<>();
    for (Expression.Entry entry : literal.entries()) {
      keys.add(Actual.of(entry.key(), Use.PLAIN));
      values.add(Actual.of(entry.value(), Use.PLAIN));
    }
    Type type =
        expected == null || expected.isObject() || Types.mentionsUnknown(expected)
            ? frame.table.standard(
                "cajeta.collection.HashMap", List.of(evaluate(keys), evaluate(values)))
            : expected;
    Operand map = frame.creations.construct(type, false, List.of(), span);
    for (int i = 0; i < keys.size(); i++) {
      frame.calls.method(map, "put", List.of(keys.get(i), values.get(i)), span);
    }
    return map;
  }

  Operand slice(Expression.Slice slice) {
    Span span = slice.span();
    Operand source = frame.expressions.read(slice.receiver(), null);
    Type type = source.type();
    List<Actual> bounds =
        List.of(Actual.of(slice.from(), Use.PLAIN), Actual.of(slice.to(), Use.PLAIN));
    if (type.isString()) {
      return frame.calls.method(source, "substring", bounds, span);
    }
    List<Operand> operands = frame.arguments.untyped(source, bounds);
    for (int i = 1; i < operands.size(); i++) {
      operands.set(i, frame.conversions.convert(operands.get(i), Type.Primitive.INT64));
    }
    List<Type> parts = Types.parts(type);
    Type result =
        frame.table.standard(
            QualifiedNames.SLICE, parts.size() == 1 ? parts : List.of(Types.UNKNOWN));
    if (!(type instanceof Type.Array || type.equals(result) || Types.isOpen(type))) {
      return frame.emit.unsupported(result, "`" + type + "` cannot be sliced", operands, span);
    }
    Operand window = frame.emit.compute(result, Operator.WINDOW, operands, span);
    if (type instanceof Type.Array) {
      windowsOnArrays.add(window.source());
    }
    return window;
  }

  /** A value as it is stored or returned. A slice then gets its own copy of the elements. */
  Operand escaping(Operand value) {
    return resolve(value, "escaping");
  }

  /** A value as a variable holds it. A slice there must not depend on any other slice. */
  Operand bound(Operand value) {
    return windowsOnArrays.contains(value.source()) ? value : resolve(value, "bound");
  }

  private Operand resolve(Operand value, String method) {
    Type type = value.type();
    return type.isSlice() && value.source() != null && !frame.scope.self().isSlice()
        ? frame.calls.supplied(type, method, List.of(value), type, value.span())
        : value;
  }
}
