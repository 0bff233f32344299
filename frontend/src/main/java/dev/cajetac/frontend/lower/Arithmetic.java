package dev.cajetac.frontend.lower;

import dev.cajetac.frontend.diag.TypeError;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.ir.Operator;
import dev.cajetac.frontend.model.Mark;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Candidate;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.syntax.BinaryOperator;
import dev.cajetac.frontend.syntax.Expression;
import dev.cajetac.frontend.syntax.UnaryOperator;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Arithmetic, bitwise and concatenating operators, built in or declared. */
final class Arithmetic {
  private static final Set<String> COMPARISONS = Set.of("==", "!=", "<", "<=", ">", ">=");

  private final Frame frame;

  Arithmetic(Frame frame) {
    this.frame = frame;
  }

  private static boolean isAdditive(BinaryOperator operator) {
    return operator == BinaryOperator.ADD || operator == BinaryOperator.SUBTRACT;
  }

  static Operator builtIn(BinaryOperator operator) {
    return Operator.valueOf(operator.name());
  }

  Operand binary(Expression.Binary binary, @Nullable Type expected) {
    BinaryOperator operator = binary.operator();
    if (Conditions.isLogical(operator)) {
      return frame.conditions.asValue(binary);
    }
    if (Comparisons.isComparison(operator)) {
      return frame.comparisons.lower(binary);
    }
    if (operator == BinaryOperator.ADD) {
      return sum(binary, expected);
    }
    Type hint = operandHint(operator, expected);
    Builder.Pin left = frame.ir.pin(frame.expressions.lower(binary.left(), hint, Use.PLAIN));
    Operand right = frame.expressions.lower(binary.right(), hint, Use.PLAIN);
    return combine(operator, frame.emit.settle(left), right, binary.span());
  }

  /** What an operand is taken for if it has no type of its own, as an unknown call has not. */
  private static @Nullable Type operandHint(BinaryOperator operator, @Nullable Type expected) {
    if (!(expected instanceof Type.Primitive primitive)) {
      return isAdditive(operator) ? null : Type.Primitive.INT64;
    }
    return isAdditive(operator) || !primitive.isInteger() ? primitive : Type.Primitive.INT64;
  }

  /** A chain of {@code +}. From its first String on it is one concatenation. */
  private Operand sum(Expression.Binary last, @Nullable Type expected) {
    List<Expression.Binary> chain = new ArrayList<>(2);
    Expression first = last;
    while (first instanceof Expression.Binary link && link.operator() == BinaryOperator.ADD) {
      chain.add(link);
      first = link.left();
    }
    Type hint = operandHint(BinaryOperator.ADD, expected);
    Operand total = frame.expressions.lower(first, hint, Use.PLAIN);
    for (int i = chain.size() - 1; i >= 0; i--) {
      Builder.Pin left = frame.ir.pin(total);
      Operand right = frame.expressions.lower(chain.get(i).right(), hint, Use.PLAIN);
      total = frame.emit.settle(left);
      if (concatenates(total, right)) {
        return concatenate(total, right, chain.subList(0, i).reversed(), last.span());
      }
      total = combine(BinaryOperator.ADD, total, right, chain.get(i).span());
    }
    return total;
  }

  private boolean concatenates(Operand left, Operand right) {
    return left.type().isString()
        || (right.type().isString() && !frame.calls.has(left.type(), "operator+"));
  }

  private Operand concatenate(
      Operand first, Operand second, List<Expression.Binary> rest, Span span) {
    List<Builder.Pin> pins = new ArrayList<>();
    pins.add(frame.ir.pin(printable(first)));
    pins.add(frame.ir.pin(printable(second)));
    for (Expression.Binary link : rest) {
      pins.add(frame.ir.pin(printable(frame.expressions.lower(link.right(), null, Use.PLAIN))));
    }
    List<Operand> parts = new ArrayList<>(pins.size());
    for (Builder.Pin pin : pins) {
      parts.add(frame.emit.settle(pin));
    }
    return frame.emit.compute(frame.table.string(), Operator.CONCAT, parts, span);
  }

  /** A lent String, primitive or enum that stands for a value in text. */
  Operand printable(Operand value) {
    Type type = value.type();
    if (type.isString() || Types.scalar(type) != null || Types.isOpen(type)) {
      return frame.emit.lend(value);
    }
    if (type == Type.Null.INSTANCE) {
      return new Operand.Constant("null", frame.table.string(), value.span());
    }
    Operand lent = frame.emit.lend(value);
    if (!type.isReference()) {
      return frame.emit.lend(textOf(lent));
    }
    Span span = value.span();
    Operand none = new Operand.Constant(null, Type.Null.INSTANCE, span);
    Local text = frame.ir.newTemporary(frame.table.string(), span);
    int absent = frame.ir.newBlock();
    int present = frame.ir.newBlock();
    int done = frame.ir.newBlock();
    frame.ir.branch(
        frame.comparisons.compare(BinaryOperator.EQUAL, lent, none, span), absent, present);
    frame.ir.enter(absent);
    frame.emit.assign(text, printable(none), span);
    frame.ir.jump(done);
    frame.ir.enter(present);
    int mark = frame.cleanups.height();
    frame.emit.assign(text, textOf(lent), span);
    frame.cleanups.release(mark, span);
    frame.ir.fallInto(done);
    return frame.emit.lend(frame.emit.fresh(text, span));
  }

  private Operand textOf(Operand value) {
    return frame.conversions.convert(
        frame.calls.method(value, "toString", List.of(), value.span()), frame.table.string());
  }

  /** The new value of a compound assignment, in which a literal widens no sum or product. */
  Operand update(BinaryOperator operator, Operand old, Expression right, Span span) {
    Builder.Pin pinned = frame.ir.pin(old);
    Operand change = frame.expressions.lower(right, operandHint(operator, old.type()), Use.PLAIN);
    if ((isAdditive(operator) || operator == BinaryOperator.MULTIPLY)
        && old.type() instanceof Type.Primitive own
        && Constants.fitsIn(change, own)) {
      change = frame.conversions.convert(change, own);
    }
    Operand first = frame.emit.settle(pinned);
    return operator == BinaryOperator.ADD && concatenates(first, change)
        ? concatenate(first, change, List.of(), span)
        : combine(operator, first, change, span);
  }

  private Operand combine(BinaryOperator operator, Operand left, Operand right, Span span) {
    Type.Primitive a = Types.scalar(left.type());
    Type.Primitive b = Types.scalar(right.type());
    if (a != null
        && b != null
        && accepts(operator, a)
        && accepts(operator, b)
        && (a == Type.Primitive.BOOLEAN) == (b == Type.Primitive.BOOLEAN)) {
      return scalars(operator, left, right, operationType(operator, left, right), span);
    }
    Operand declared = declared(operator.symbol(), List.of(left, right), span);
    if (declared != null) {
      return declared;
    }
    if (Types.isOpen(left.type()) || Types.isOpen(right.type())) {
      // An opaque left operand may be a class with operators, or a number whose type is lost.
      Type type = b != null && left.type().equals(Types.UNKNOWN) ? b : left.type();
      return frame.emit.compute(
          type, builtIn(operator), List.of(frame.emit.lend(left), frame.emit.lend(right)), span);
    }
    return undefined(operator.symbol(), left.type(), List.of(left, right), span);
  }

  private static boolean accepts(BinaryOperator operator, Type.Primitive type) {
    if (operator.precedence() >= BinaryOperator.ADD.precedence()) {
      return type.isInteger() || type.isFloat();
    }
    return type.isInteger() || (type == Type.Primitive.BOOLEAN && !isShift(operator));
  }

  private static boolean isShift(BinaryOperator operator) {
    return operator.precedence() == BinaryOperator.SHIFT_LEFT.precedence();
  }

  private static Type.Primitive operationType(
      BinaryOperator operator, Operand left, Operand right) {
    Type.Primitive a = Objects.requireNonNull(Types.scalar(left.type()));
    Type.Primitive b = Objects.requireNonNull(Types.scalar(right.type()));
    if (isShift(operator)) {
      BigInteger count = Constants.integerOf(right);
      boolean staysInside = count != null && count.compareTo(BigInteger.valueOf(a.bits())) < 0;
      if (a.bits() >= b.bits()
          || (operator == BinaryOperator.SHIFT_RIGHT_UNSIGNED && staysInside)) {
        return a;
      }
    }
    return Types.promote(a, b);
  }

  private Operand scalars(
      BinaryOperator operator, Operand left, Operand right, Type.Primitive type, Span span) {
    Operand a = frame.conversions.convert(left, type);
    Operand b = frame.conversions.convert(right, type);
    Operand result = Constants.binary(builtIn(operator), a, b, type, span);
    if (result == null) {
      result = frame.emit.compute(type, builtIn(operator), List.of(a, b), span);
    }
    Type.Primitive first = Objects.requireNonNull(Types.scalar(frame.conversions.nominal(left)));
    Type.Primitive second = Objects.requireNonNull(Types.scalar(frame.conversions.nominal(right)));
    BigInteger folded = Constants.integerOf(result);
    Type.Primitive nominal = Types.promote(first, second);
    return folded != null && !Constants.fits(folded, nominal)
        ? result
        : frame.conversions.withNominal(result, nominal);
  }

  /** Calls the operator that the first operand's class declares, if it has one. */
  @Nullable Operand declared(String symbol, List<Operand> operands, Span span) {
    Type type = operands.get(0).type();
    Operand laneWise = frame.vectors.operate(symbol, operands, span);
    if (laneWise != null || type instanceof Type.Primitive) {
      return laneWise;
    }
    List<Candidate> statics = new ArrayList<>();
    boolean hasInstanceForm = false;
    for (Candidate candidate : frame.calls.candidates(type, "operator" + symbol)) {
      int formals = candidate.method().formals().size();
      if (candidate.method().isStatic()
          && formals == operands.size()
          && !candidate.owner().isObject()) {
        statics.add(candidate);
      }
      hasInstanceForm |= !candidate.method().isStatic() && formals == operands.size() - 1;
    }
    List<Actual> actuals = new ArrayList<>();
    for (Operand operand : operands) {
      // A comparison only reads, so a fresh operand lives until its statement ends.
      boolean lends = COMPARISONS.contains(symbol) && !takesTitle(statics, actuals.size());
      actuals.add(Actual.of(lends ? frame.emit.lend(operand) : operand));
    }
    if (!statics.isEmpty()) {
      return frame.calls.make(
          new Site(type, "operator" + symbol, null, List.of(), actuals, null, span), statics);
    }
    return hasInstanceForm
        ? frame.calls.method(
            operands.get(0), "operator" + symbol, actuals.subList(1, actuals.size()), span)
        : null;
  }

  private static boolean takesTitle(List<Candidate> operators, int position) {
    for (Candidate operator : operators) {
      if (operator.method().formals().get(position).mark() == Mark.OWNED) {
        return true;
      }
    }
    return false;
  }

  Operand undefined(String symbol, Type result, List<Operand> operands, Span span) {
    StringBuilder reason = new StringBuilder("`" + symbol + "` is not defined for ");
    for (int i = 0; i < operands.size(); i++) {
      reason
          .append(i == 0 ? "`" : " and `")
          .append(frame.conversions.nominal(operands.get(i)))
          .append('`');
    }

    frame.notes.fault(
        TypeError.UNDEFINED_OPERATOR,
        reason.toString(),
        span,
        operands.getFirst().type(),
        operands.getLast().type());
    return frame.emit.unsupported(Types.storable(result), reason.toString(), operands, span);
  }

  Operand unary(Expression.Unary unary, @Nullable Type expected) {
    Span span = unary.span();
    Operand operand = frame.expressions.lower(unary.operand(), expected, Use.PLAIN);
    boolean complements = unary.operator() == UnaryOperator.COMPLEMENT;
    boolean isPlus = unary.operator() == UnaryOperator.PLUS;
    Type.Primitive type = Types.scalar(operand.type());
    boolean isNumber = type != null && (type.isInteger() || (type.isFloat() && !complements));
    if (!isNumber) {
      String symbol = complements ? "~" : isPlus ? "+" : "-";
      Operand declared = declared(symbol, List.of(operand), span);
      if (declared != null) {
        return declared;
      }
      if (!Types.isOpen(operand.type())) {
        return undefined(symbol, operand.type(), List.of(operand), span);
      }
    }
    if (isPlus) {
      return operand;
    }
    Operator operator = complements ? Operator.COMPLEMENT : Operator.NEGATE;
    Operand number =
        type == null ? frame.emit.lend(operand) : frame.conversions.convert(operand, type);
    Operand result = Constants.unary(operator, number, span);
    if (result == null) {
      result = frame.emit.compute(number.type(), operator, List.of(number), span);
    }
    return frame.conversions.withNominal(result, frame.conversions.nominal(number));
  }
}
