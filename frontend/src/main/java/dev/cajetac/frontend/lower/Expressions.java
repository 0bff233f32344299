package dev.cajetac.frontend.lower;

import dev.cajetac.frontend.diag.TypeError;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.syntax.Argument;
import dev.cajetac.frontend.syntax.Expression;
import dev.cajetac.frontend.syntax.TypeSyntax;
import dev.cajetac.frontend.syntax.UnaryOperator;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sends each kind of expression to the part that lowers it. */
final class Expressions {
  private final Frame frame;

  Expressions(Frame frame) {
    this.frame = frame;
  }

  static boolean isMove(Expression expression) {
    return expression.unparenthesized() instanceof Expression.Move;
  }

  static Operand respan(Operand operand, Span span) {
    if (operand instanceof Operand.Move move) {
      return new Operand.Move(move.local(), span);
    }
    return operand instanceof Operand.Lend lend ? new Operand.Lend(lend.local(), span) : operand;
  }

  Operand converted(Expression expression, Type type, Use use) {
    return frame.conversions.convert(lower(expression, type, use), type);
  }

  /** A value that is only read. */
  Operand read(Expression expression, @Nullable Type expected) {
    return frame.emit.lend(lower(expression, expected, Use.PLAIN));
  }

  /** Lowers an expression whose value is thrown away, and drops its temporaries. */
  void discard(Expression expression, Span statement) {
    int mark = frame.cleanups.height();
    Expression inner = expression.unparenthesized();
    if (inner instanceof Expression.Unary unary && unary.operator().isStep()) {
      Expression outer = frame.notes.enter(unary);
      frame.notes.leave(outer, frame.assignments.step(unary, false).type());
    } else if (inner instanceof Expression.Unary unary && unary.operator() == UnaryOperator.SPAWN) {
      frame.tasks.spawn(unary, false);
    } else {
      frame.emit.lend(valueOrNothing(inner, null, Use.PLAIN));
    }
    frame.cleanups.release(mark, statement);
  }

  /**
   * The value of an expression, with the title that it delivers.
   *
   * @param expected a hint for expressions that take their type from the context; nothing is
   *     converted
   */
  Operand lower(Expression expression, @Nullable Type expected, Use use) {
    Operand value = valueOrNothing(expression, expected, use);
    return value.type() == Type.Primitive.VOID && expected != Type.Primitive.VOID
        ? frame.conversions.convert(value, Calls.unknownResult(expected))
        : value;
  }

  /** The same for a context that can do without a value. */
  Operand valueOrNothing(Expression expression, @Nullable Type expected, Use use) {
    frame.depth.enter();
    Expression outer = frame.notes.enter(expression);
    Operand value = dispatch(expression, expected, use);
    frame.notes.leave(outer, frame.conversions.nominal(value));
    frame.depth.leave();
    return value;
  }

  private Operand dispatch(Expression expression, @Nullable Type expected, Use use) {
    Span span = expression.span();
    return switch (expression) {
      case Expression.Identifier name -> frame.places.read(frame.places.of(name), use, span);
      case Expression.FieldAccess field -> frame.places.read(frame.places.of(field), use, span);
      case Expression.IntegerLiteral literal -> integer(literal);
      case Expression.Call call -> frame.calls.lower(call, expected);
      case Expression.Binary binary -> frame.arithmetic.binary(binary, expected);
      case Expression.Assign assign -> frame.assignments.assign(assign);
      case Expression.This self -> self(self.parent(), span);
      case Expression.StringLiteral text ->
          new Operand.Constant(text.value(), frame.table.string(), span);
      case Expression.Cast cast -> cast(cast, expected, use);
      case Expression.Index index -> frame.places.read(frame.places.of(index), use, span);
      case Expression.Parenthesized inner -> valueOrNothing(inner.inner(), expected, use);
      case Expression.Move move -> move(move, expected);
      case Expression.NewObject creation -> frame.creations.object(creation, expected);
      case Expression.NewArray creation -> frame.sequences.array(creation);
      case Expression.BooleanLiteral literal -> Emitter.bool(literal.value(), span);
      case Expression.NullLiteral literal ->
          new Operand.Constant(null, Type.Null.INSTANCE, literal.span());
      case Expression.Unary unary -> unary(unary, expected);
      case Expression.FloatLiteral literal ->
          Constants.real(
              literal.value(),
              literal.isFloat32() ? Type.Primitive.FLOAT32 : Type.Primitive.FLOAT64,
              span);
      case Expression.CharLiteral literal ->
          new Operand.Constant((long) literal.codePoint(), Type.Primitive.CHAR, span);
      case Expression.Lambda lambda -> frame.closures.lambda(lambda, expected);
      case Expression.MethodReference reference -> frame.closures.reference(reference, expected);
      case Expression.Conditional choice -> frame.choices.conditional(choice, expected, use);
      case Expression.Switch choice -> frame.choices.switchExpression(choice, expected, use);
      case Expression.CompoundAssign assign -> frame.assignments.compound(assign);
      case Expression.InstanceOf test -> frame.conditions.asValue(test);
      case Expression.Invoke invoke -> frame.calls.invoke(invoke, expected);
      case Expression.ListLiteral list -> frame.sequences.list(list.elements(), expected, span);
      case Expression.MapLiteral map -> frame.sequences.map(map, expected);
      case Expression.Slice slice -> frame.sequences.slice(slice);
      case Expression.Aggregate aggregate -> frame.creations.aggregate(aggregate, expected);
      case Expression.Super parent -> self(parent.parent(), span);
      case Expression.TypeName name -> frame.emit.unsupported("a type is not a value", name.span());
      case Expression.ClassLiteral literal -> frame.reflection.literal(literal);
    };
  }

  private Operand integer(Expression.IntegerLiteral literal) {
    BigInteger value = literal.value();
    if (value.bitLength() > Long.SIZE) {
      return Constants.integer(value, Type.Primitive.INT128, literal.span());
    }
    Operand constant = Emitter.int64(value.longValue(), literal.span());
    boolean isLong = literal.isLong() || value.bitLength() >= Integer.SIZE;
    return isLong ? constant : frame.conversions.withNominal(constant, Type.Primitive.INT32);
  }

  /** {@code this}, which never delivers a title; seen as a parent if one is named. */
  Operand self(@Nullable TypeSyntax parent, Span span) {
    Local self = frame.variables.find(Variables.THIS, span);
    if (self == null) {
      String reason =
          frame.notes.fault(TypeError.NEEDS_RECEIVER, "a static method has no `this`", span);
      return frame.emit.unsupported(frame.scope.self(), reason, List.of(), span);
    }
    Operand value = new Operand.Lend(self, span);
    return parent == null
        ? value
        : frame.conversions.cast(value, frame.scope.resolve(parent), span);
  }

  private Operand move(Expression.Move move, @Nullable Type expected) {
    if (frame.enclosing != null && leftmost(move.operand()) instanceof Expression.Identifier root) {
      frame.variables.moveIntoClosure(root.name(), move.span());
    }
    return respan(lower(move.operand(), expected, Use.TRANSFER), move.span());
  }

  private Expression leftmost(Expression expression) {
    Expression inner = expression.unparenthesized();
    if (inner instanceof Expression.FieldAccess access) {
      return leftmost(access.receiver());
    }
    if (inner instanceof Expression.Index index) {
      return leftmost(index.receiver());
    }
    if (inner instanceof Expression.Cast cast) {
      return leftmost(cast.operand());
    }
    if (inner instanceof Expression.Call call) {
      Expression receiver = call.receiver();
      if (receiver != null) {
        return leftmost(receiver);
      }
      if (frame.variables.typeOf(call.name().text()) instanceof Type.Function) {
        return new Expression.Identifier(call.name().text(), call.span());
      }
    }
    return inner;
  }

  private Operand cast(Expression.Cast cast, @Nullable Type expected, Use use) {
    if (cast.type() instanceof TypeSyntax.Named named
        && cast.operand() instanceof Expression.Parenthesized argument
        && frame.scope.find(named.name().text()) == null
        && frame.names.isValue(named.name().text())) {
      List<Argument> arguments = List.of(new Argument(null, argument.inner()));
      return valueOrNothing(
          new Expression.Call(null, named.name(), List.of(), arguments, cast.span()),
          expected,
          use);
    }
    Type type = frame.scope.resolve(cast.type());
    Operand operand = lower(cast.operand(), type, use);
    return frame.conversions.cast(operand, type, cast.span());
  }

  private Operand unary(Expression.Unary unary, @Nullable Type expected) {
    return switch (unary.operator()) {
      case PLUS, NEGATE, COMPLEMENT -> frame.arithmetic.unary(unary, expected);
      case NOT -> frame.conditions.not(unary);
      case PRE_INCREMENT, PRE_DECREMENT, POST_INCREMENT, POST_DECREMENT ->
          frame.assignments.step(unary, true);
      case AWAIT -> frame.tasks.await(unary, expected);
      case SPAWN, DETACH -> frame.tasks.spawn(unary, true);
    };
  }
}
