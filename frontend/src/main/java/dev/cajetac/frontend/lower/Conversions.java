package dev.cajetac.frontend.lower;

import dev.cajetac.frontend.diag.TypeError;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.ir.Operator;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.LanguageRule;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Assignability;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.frontend.source.Span;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;

/** Implicit conversions and casts. */
final class Conversions {
  private final Frame frame;

  /** The written types of values that are computed at 64 bits because a literal took part. */
  private final IdentityHashMap<Object, Type> nominalTypes = new IdentityHashMap<>(0);

  Conversions(Frame frame) {
    this.frame = frame;
  }

  private static Object identity(Operand operand) {
    return Objects.requireNonNullElse(operand.source(), operand);
  }

  /**
   * The type that overloads and inference see: a literal is an {@code int32} with a wider value.
   */
  Type nominal(Operand operand) {
    return !nominalTypes.isEmpty() && operand.type() == Type.Primitive.INT64
        ? nominalTypes.getOrDefault(identity(operand), operand.type())
        : operand.type();
  }

  Operand withNominal(Operand operand, Type nominal) {
    if (operand.type() == Type.Primitive.INT64 && nominal != Type.Primitive.INT64) {
      nominalTypes.put(identity(operand), nominal);
    }
    return operand;
  }

  Operand narrowed(Operand operand) {
    return convert(operand, nominal(operand));
  }

  int cost(Operand operand, Type type) {
    if (isZero(operand)
        && (type.isReference() || type == Type.Primitive.POINTER)
        && !Types.isOpen(type)) {
      return Assignability.IMPOSSIBLE / 2;
    }
    if (operand.type() == Type.Primitive.BOOLEAN
        && type instanceof Type.Primitive number
        && number.isInteger()
        && !frame.has(LanguageRule.BOOLEAN_IS_NO_INTEGER)) {
      // Old compilers widen a boolean like any other integer of one bit.
      return Assignability.IMPOSSIBLE / 2;
    }
    return Assignability.cost(nominal(operand), type);
  }

  static boolean isZero(Operand operand) {
    return operand instanceof Operand.Constant constant
        && constant.value() instanceof Long value
        && value == 0
        && constant.type() instanceof Type.Primitive;
  }

  Operand convert(Operand operand, Type type) {
    Type from = operand.type();
    if (from.equals(type)) {
      return operand;
    }
    Span span = operand.span();
    if (from == Type.Primitive.VOID) {
      String reason =
          frame.notes.fault(TypeError.UNRESOLVED_EXPRESSION, "this expression has no value", span);
      return frame.emit.unsupported(type, reason, List.of(), span);
    }
    if (Types.isOpen(type)) {
      return operand;
    }
    if (type.isReference() && (from == Type.Null.INSTANCE || isZero(operand))) {
      return new Operand.Constant(null, Type.Null.INSTANCE, span);
    }
    if (from.isString() && type.toString().equals("cajeta.lang.Utf8")) {
      return frame.calls.supplied(type, "of", List.of(frame.emit.lend(operand)), type, span);
    }
    if (cost(operand, type) < Assignability.IMPOSSIBLE) {
      return type.isReference() ? operand : convertValue(operand, type, span);
    }
    if (from.isReference()
        && type.isReference()
        && Assignability.cost(type, from) < Assignability.IMPOSSIBLE) {
      return castReference(operand, type, span);
    }
    String reason = "`" + nominal(operand) + "` cannot be used as `" + type + "`";
    frame.notes.fault(TypeError.TYPE_MISMATCH, reason, span, from, type);
    if (from.isReference() && type.isReference()) {
      // The value stays in sight of the lint, since a partial contract may be what hides the link.
      frame.emit.error(reason, span);
      return operand;
    }
    return frame.emit.unsupported(type, reason, List.of(operand), span);
  }

  private Operand convertValue(Operand operand, Type type, Span span) {
    if (operand.type() == Type.Null.INSTANCE) {
      return new Operand.Constant(0L, type, span);
    }
    if (Types.isKind(type, ClassSymbol.Kind.RECORD)
        && Types.isKind(operand.type(), ClassSymbol.Kind.RECORD)) {
      return frame.records.copy(operand, (Type.Named) type, List.of(), span);
    }
    if (type == Type.Primitive.MINIFLOAT && isZero(operand)) {
      return frame.emit.zero(type, span);
    }
    Operand folded = Constants.convert(operand, type, span);
    return folded != null
        ? folded
        : frame.emit.compute(type, Operator.CONVERT, List.of(frame.emit.lend(operand)), span);
  }

  private Operand castReference(Operand operand, Type type, Span span) {
    Local target = frame.ir.newTemporary(type, span);
    // If the cast throws, a moved temporary is still there to be dropped.
    frame.ir.add(new Instruction.Cast(target, operand, frame.cleanups.unwind(), span));
    frame.cleanups.consume(operand);
    return frame.emit.like(operand, target, span);
  }

  Operand cast(Operand operand, Type type, Span span) {
    Type from = operand.type();
    if (Types.scalar(type) != null && (Types.scalar(from) != null || Types.isOpen(from))) {
      boolean isExact = from.equals(type) && nominal(operand).equals(type);
      return isExact ? Expressions.respan(operand, span) : convertValue(operand, type, span);
    }
    if (type.isReference() && from.isReference()) {
      return castReference(operand, type, span);
    }
    if ((Types.isOpen(type) && Types.scalar(from) != null)
        || (Exceptions.isInteger(type) && frame.exceptions.isThrowable(from))) {
      return frame.emit.compute(type, Operator.CONVERT, List.of(frame.emit.lend(operand)), span);
    }
    return convert(operand, type);
  }

  /** The type that serves for the values of two arms of one expression. */
  Type common(Type first, Type second) {
    if (first.equals(second) || second == Type.Null.INSTANCE || second.equals(Types.UNKNOWN)) {
      return first == Type.Null.INSTANCE ? second : first;
    }
    if (first == Type.Null.INSTANCE || first.equals(Types.UNKNOWN)) {
      return second;
    }
    Type.Primitive a = Types.scalar(first);
    Type.Primitive b = Types.scalar(second);
    if (a != null && b != null) {
      return Types.promote(a, b);
    }
    if (a != null || b != null) {
      return a != null ? second : first;
    }
    Type shared = Types.commonAncestor(first, second);
    if (shared != null) {
      return shared;
    }
    return first instanceof Type.Named && second instanceof Type.Named && first.isReference()
        ? frame.table.object()
        : first;
  }
}
