package dev.cajetac.frontend.lower;

import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.SourceClass;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.syntax.BinaryOperator;
import dev.cajetac.frontend.syntax.Expression;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Equality and order. */
final class Comparisons {
  private final Frame frame;

  Comparisons(Frame frame) {
    this.frame = frame;
  }

  static boolean isComparison(BinaryOperator operator) {
    return operator.precedence() == BinaryOperator.LESS.precedence() || isEquality(operator);
  }

  private static boolean isEquality(BinaryOperator operator) {
    return operator == BinaryOperator.EQUAL || operator == BinaryOperator.NOT_EQUAL;
  }

  Operand lower(Expression.Binary binary) {
    Builder.Pin left = frame.ir.pin(operand(binary.left(), null));
    Type type = left.operand().type();
    Type hint = type instanceof Type.Primitive ? frame.conversions.nominal(left.operand()) : null;
    Operand right = operand(binary.right(), hint);
    return compare(binary.operator(), frame.emit.settle(left), right, binary.span());
  }

  /**
   * A title that it comes with is in a temporary, so that it can still be either lent or passed on.
   */
  private Operand operand(Expression syntax, @Nullable Type hint) {
    Operand value = frame.expressions.lower(syntax, hint, Use.PLAIN);
    return value instanceof Operand.Move move && move.local().kind() != Local.Kind.TEMPORARY
        ? frame.emit.copy(value)
        : value;
  }

  /** The operands are only read, unless a declared operator has a {@code #} formal. */
  Operand compare(BinaryOperator operator, Operand first, Operand second, Span span) {
    Operand left = frame.emit.lend(first);
    Operand right = frame.emit.lend(second);
    Type.Primitive a = Types.scalar(left.type());
    Type.Primitive b = Types.scalar(right.type());
    if (a != null && b != null) {
      Type type =
          Constants.fitsIn(right, a) ? a : Constants.fitsIn(left, b) ? b : Types.promote(a, b);
      boolean isOneEnum = left.type() instanceof Type.Named && left.type().equals(right.type());
      return both(operator, left, right, isOneEnum ? left.type() : type, span);
    }
    if (isEquality(operator) && (standsForNull(left, right) || standsForNull(right, left))) {
      return againstNull(operator, left, right, span);
    }
    Operand declared = declared(operator, first, second, span);
    if (declared != null) {
      return declared;
    }
    if (Types.isOpen(left.type()) || Types.isOpen(right.type())) {
      return builtIn(operator, left, right, span);
    }
    if (isEquality(operator) && left.type().isReference() && right.type().isReference()) {
      return references(operator, left, right, span);
    }
    if (isEquality(operator) && Types.isKind(left.type(), ClassSymbol.Kind.RECORD)) {
      return both(operator, left, right, left.type(), span);
    }
    if (left.type().isString() && right.type().isString()) {
      Operand order = frame.calls.method(left, "compareTo", List.of(Actual.of(right)), span);
      return compare(operator, frame.emit.lend(order), Emitter.int64(0, span), span);
    }
    return frame.arithmetic.undefined(
        operator.symbol(), Type.Primitive.BOOLEAN, List.of(left, right), span);
  }

  private static boolean standsForNull(Operand operand, Operand other) {
    return operand.type() == Type.Null.INSTANCE
        || (Conversions.isZero(operand)
            && other.type().isReference()
            && !Types.isOpen(other.type()));
  }

  /** A template may test its argument against null, which no value of a value type is. */
  private Operand againstNull(BinaryOperator operator, Operand left, Operand right, Span span) {
    Type type = (standsForNull(left, right) ? right : left).type();
    if (type == Type.Null.INSTANCE || (!type.isReference() && type != Type.Primitive.POINTER)) {
      return Emitter.bool((type == Type.Null.INSTANCE) == (operator == BinaryOperator.EQUAL), span);
    }
    return both(operator, left, right, type, span);
  }

  private Operand both(BinaryOperator operator, Operand left, Operand right, Type type, Span span) {
    return builtIn(
        operator,
        frame.conversions.convert(left, type),
        frame.conversions.convert(right, type),
        span);
  }

  private Operand builtIn(BinaryOperator operator, Operand left, Operand right, Span span) {
    return frame.emit.compute(
        Type.Primitive.BOOLEAN, Arithmetic.builtIn(operator), List.of(left, right), span);
  }

  /** {@code !=} derives from {@code ==}, and the other orders from {@code <}. */
  private @Nullable Operand declared(
      BinaryOperator operator, Operand left, Operand right, Span span) {
    if (left.type().isString() && !right.type().isString()) {
      return null;
    }
    Operand direct = frame.arithmetic.declared(operator.symbol(), List.of(left, right), span);
    if (direct != null || operator == BinaryOperator.EQUAL || operator == BinaryOperator.LESS) {
      return direct;
    }
    boolean swaps = operator == BinaryOperator.GREATER || operator == BinaryOperator.LESS_EQUAL;
    List<Operand> operands = swaps ? List.of(right, left) : List.of(left, right);
    Operand base = frame.arithmetic.declared(isEquality(operator) ? "==" : "<", operands, span);
    return base == null || operator == BinaryOperator.GREATER
        ? base
        : frame.conditions.negate(base, span);
  }

  private Operand references(BinaryOperator operator, Operand left, Operand right, Span span) {
    SourceClass type = SourceClass.of(left.type());
    if (type == null
        || SourceClass.of(right.type()) == null
        || !(left.type().isString() || frame.lowerer.hierarchy.mayOverrideHash(type))) {
      return builtIn(operator, left, right, span);
    }
    Local equal = frame.ir.newTemporary(Type.Primitive.BOOLEAN, span);
    int done = frame.ir.newBlock();
    Operand none = new Operand.Constant(null, Type.Null.INSTANCE, span);
    settleIf(builtIn(BinaryOperator.EQUAL, left, right, span), equal, true, done);
    settleIf(builtIn(BinaryOperator.EQUAL, left, none, span), equal, false, done);
    settleIf(builtIn(BinaryOperator.EQUAL, right, none, span), equal, false, done);
    int mark = frame.cleanups.height();
    frame.emit.assign(
        equal, frame.conversions.convert(sameContent(left, right, span), equal.type()), span);
    frame.cleanups.release(mark, span);
    frame.ir.fallInto(done);
    Operand result = new Operand.Lend(equal, span);
    return operator == BinaryOperator.EQUAL ? result : frame.conditions.negate(result, span);
  }

  private Operand sameContent(Operand left, Operand right, Span span) {
    if (left.type().isString() && right.type().isString()) {
      return frame.calls.method(left, "equals", List.of(Actual.of(right)), span);
    }
    Operand first = frame.emit.lend(frame.calls.method(left, "hash", List.of(), span));
    Operand second = frame.emit.lend(frame.calls.method(right, "hash", List.of(), span));
    return both(BinaryOperator.EQUAL, first, second, Type.Primitive.INT64, span);
  }

  private void settleIf(Operand condition, Local result, boolean value, int done) {
    int settled = frame.ir.newBlock();
    int open = frame.ir.newBlock();
    frame.ir.branch(condition, settled, open);
    frame.ir.enter(settled);
    frame.emit.assign(result, Emitter.bool(value, condition.span()), condition.span());
    frame.ir.jump(done);
    frame.ir.enter(open);
  }
}
