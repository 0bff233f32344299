package dev.cajetac.frontend.lower;

import dev.cajetac.frontend.diag.TypeError;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.ir.Operator;
import dev.cajetac.frontend.ir.Place;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.LanguageRule;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.SourceField;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.syntax.Expression;
import dev.cajetac.frontend.syntax.TypeSyntax;
import dev.cajetac.frontend.syntax.UnaryOperator;
import dev.cajetac.frontend.syntax.Variable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Declarations, {@code =}, {@code #=} and the operators that update their operand. */
final class Assignments {
  private final Frame frame;

  Assignments(Frame frame) {
    this.frame = frame;
  }

  static Use useOf(boolean transfers) {
    return transfers ? Use.TRANSFER : Use.PLAIN;
  }

  /** The written type of a variable, or null for {@code var}. */
  @Nullable Type declaredType(Variable variable) {
    return isVar(variable.type()) ? null : frame.scope.resolve(variable.type());
  }

  static boolean isVar(TypeSyntax type) {
    return type instanceof TypeSyntax.Named named && named.name().text().equals("var");
  }

  void declare(Variable variable, Span statement) {
    int mark = frame.cleanups.height();
    Type type = declaredType(variable);
    Operand value = initialValue(variable, type);
    if (type == null) {
      type = value == null ? Types.UNKNOWN : Types.storable(frame.conversions.nominal(value));
    }
    Local local = frame.variables.create(variable.name(), type);
    if (value != null) {
      frame.leaks.declared(local, value);
      frame.emit.assign(
          local, frame.sequences.bound(frame.conversions.convert(value, type)), statement);
    }
    frame.cleanups.release(mark, statement);
    frame.variables.declare(local);
  }

  /**
   * What a field or local starts with: its initializer, a sized array's storage or a record's zero.
   */
  @Nullable Operand initialValue(Variable variable, @Nullable Type type) {
    Variable.Initializer initializer = variable.initializer();
    if (initializer != null) {
      return frame.expressions.lower(initializer.value(), type, useOf(initializer.transfers()));
    }
    if (type != null && variable.type() instanceof TypeSyntax.Array array && array.size() != null) {
      return frame.sequences.allocate(type, List.of(array.size()), variable.span());
    }
    return type != null && Types.isKind(type, ClassSymbol.Kind.RECORD)
        ? frame.emit.zero(type, variable.span())
        : null;
  }

  Operand assign(Expression.Assign assign) {
    Places.Target target = frame.places.of(assign.target());
    Use use = useOf(assign.transfers());
    if (target instanceof Places.Target.Indexer indexer) {
      return frame.has(LanguageRule.INDEXED_STORE_LENDS)
          ? setIndex(indexer, Actual.of(assign.value(), use), assign.span())
          : setIndexWithTitles(indexer, assign);
    }
    List<Builder.Pin> pins = frame.places.pin(target, assign.target().span());
    Operand value = frame.expressions.lower(assign.value(), Places.typeOf(target), use);
    boolean transfers = assign.transfers() || Expressions.isMove(assign.value());
    return write(
        frame.places.settle(target, pins), value, transfers, assign.operator(), assign.span());
  }

  private Operand setIndex(Places.Target.Indexer indexer, Actual value, Span span) {
    return frame.calls.method(
        indexer.receiver(), "operator[]=", List.of(Actual.of(indexer.index()), value), span);
  }

  private Operand setIndexWithTitles(Places.Target.Indexer indexer, Expression.Assign assign) {
    Operand key =
        indexer.index() instanceof Operand.Lend name
                && name.local().kind() == Local.Kind.VARIABLE
                && frame.variables.canOwn(name.local())
            ? new Operand.Move(name.local(), name.span())
            : indexer.index();
    return setIndex(
        new Places.Target.Indexer(indexer.receiver(), key),
        Actual.of(assign.value(), assign.transfers() ? Use.TRANSFER : Use.RESULT),
        assign.span());
  }

  private Operand write(
      Places.Target target, Operand value, boolean transfers, Span operator, Span span) {
    if (target instanceof Places.Target.Variable variable) {
      Local local = variable.local();
      rebind(
          local,
          frame.sequences.bound(frame.conversions.convert(value, local.type())),
          operator,
          span);
      return frame.places.read(target, Use.PLAIN, span);
    }
    if (target instanceof Places.Target.Memory memory) {
      Operand converted = frame.conversions.convert(value, memory.type());
      checkRecordWrite(memory.place(), span);
      frame.emit.store(memory.place(), memory.type(), converted, transfers, operator, span);
      return Emitter.alias(converted);
    }
    if (target instanceof Places.Target.Indexer indexer) {
      setIndex(indexer, Actual.of(value), span);
      return Emitter.alias(value);
    }
    if (target instanceof Places.Target.Part part) {
      Operand converted = frame.conversions.convert(value, part.type());
      if (Views.isField(part.whole())) {
        frame.views.write(part, converted, span);
        return converted;
      }
      Operand whole = frame.places.read(part.whole(), Use.PLAIN, span);
      whole = frame.vectors.replaced(whole, part.index(), Actual.of(converted), span);
      write(part.whole(), whole, false, operator, span);
      return converted;
    }
    return frame.emit.unsupported(value.type(), "this cannot be assigned to", List.of(value), span);
  }

  private void checkRecordWrite(Place place, Span span) {
    if (!(place instanceof Place.Field field)) {
      return;
    }
    if (field.field() instanceof SourceField declared
        && declared.isImmutable()
        && frame.method.kind() != MethodSymbol.Kind.CONSTRUCTOR) {
      frame.emit.error(
          TypeError.RECORD_IMMUTABLE,
          "`" + declared.name() + "` is immutable; declare it `mut`, or use `with`",
          span);
    }
    Place root = field.base();
    while (root instanceof Place.Field outer) {
      root = outer.base();
    }
    if (root instanceof Local record && !record.type().isReference()) {
      frame.ir.noteWrite(record);
    }
  }

  private void rebind(Local local, Operand value, Span operator, Span span) {
    frame.ir.noteWrite(local);
    boolean canOwn = frame.variables.canOwn(local);
    if (local.kind() == Local.Kind.CAPTURE || (!canOwn && value instanceof Operand.Move)) {
      String kind = local.kind() == Local.Kind.CAPTURE ? "captured variable" : "pattern variable";
      String reason = "the " + kind + " `" + local.name() + "` cannot be assigned";
      frame.emit.unsupported(
          Type.Primitive.VOID,
          local.kind() == Local.Kind.CAPTURE && !local.type().isReference()
              ? frame.notes.fault(TypeError.TYPE, reason, span)
              : reason,
          List.of(value),
          span);
    } else if (!canOwn) {
      frame.emit.assign(local, value, span);
    } else if (value instanceof Operand.Move && !frame.has(LanguageRule.REBINDING_DROPS)) {
      frame.cleanups.consume(value);
      frame.leaks.displace(local, value, operator, span);
    } else if (value.type() == Type.Null.INSTANCE && frame.has(LanguageRule.REBINDING_DROPS)) {
      frame.cleanups.dropEarly(local, span);
      frame.emit.assign(local, value, span);
    } else {
      frame.cleanups.consume(value);
      frame.ir.add(
          new Instruction.Rebind(local, frame.cleanups.parkedFor(local), value, operator, span));
    }
  }

  Operand compound(Expression.CompoundAssign assign) {
    Span span = assign.span();
    Places.Target target = readTwice(frame.places.of(assign.target()));
    List<Builder.Pin> pins = frame.places.pin(target, span);
    Operand old = frame.emit.lend(frame.places.read(target, Use.PLAIN, assign.target().span()));
    String inPlace = "operator" + assign.operator().symbol() + "=";
    if (frame.calls.has(old.type(), inPlace)) {
      return updateInPlace(
          target, old, inPlace, List.of(Actual.of(assign.value(), Use.PLAIN)), span);
    }
    Operand value = frame.arithmetic.update(assign.operator(), old, assign.value(), span);
    Span operator = operatorOf(assign);
    return write(frame.places.settle(target, pins), value, false, operator, span);
  }

  private static Span operatorOf(Expression.CompoundAssign assign) {
    SourceFile file = assign.span().file();
    String symbol = assign.operator().symbol() + "=";
    int start = file.text().indexOf(symbol, assign.target().span().end());
    return new Span(file, start, start + symbol.length());
  }

  /** An index that serves both a read and a write cannot hand its title to the first. */
  private Places.Target readTwice(Places.Target target) {
    return target instanceof Places.Target.Indexer indexer
        ? new Places.Target.Indexer(indexer.receiver(), frame.emit.lend(indexer.index()))
        : target;
  }

  private Operand updateInPlace(
      Places.Target target, Operand old, String name, List<Actual> actuals, Span span) {
    frame.calls.method(old, name, actuals, span);
    writeBack(target, old, span);
    return old;
  }

  /** A method that may have changed the copy of a record changes the place that it came from. */
  void writeBack(Places.Target target, Operand copy, Span span) {
    if (target instanceof Places.Target.Memory memory
        && Types.isKind(memory.type(), ClassSymbol.Kind.RECORD)) {
      frame.emit.store(memory.place(), memory.type(), copy, false, span, span);
    }
  }

  Operand step(Expression.Unary unary, boolean needsValue) {
    Span span = unary.span();
    UnaryOperator operator = unary.operator();
    boolean isUp =
        operator == UnaryOperator.PRE_INCREMENT || operator == UnaryOperator.POST_INCREMENT;
    boolean isPost =
        operator == UnaryOperator.POST_INCREMENT || operator == UnaryOperator.POST_DECREMENT;
    Places.Target target = readTwice(frame.places.of(unary.operand()));
    Operand old = frame.emit.lend(frame.places.read(target, Use.PLAIN, unary.operand().span()));
    Type type = old.type();
    if (!(type instanceof Type.Primitive) && !Types.isOpen(type)) {
      return updateInPlace(target, old, isUp ? "operator++" : "operator--", List.of(), span);
    }
    if (isPost && needsValue && target instanceof Places.Target.Variable) {
      old = frame.emit.copy(old);
    }
    Operand one = frame.conversions.convert(Emitter.int64(1, span), type);
    Operand value =
        frame.emit.compute(type, isUp ? Operator.ADD : Operator.SUBTRACT, List.of(old, one), span);
    Operand written = write(target, value, false, span, span);
    return isPost ? old : written;
  }
}
