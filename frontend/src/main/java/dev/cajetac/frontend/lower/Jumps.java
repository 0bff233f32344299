package dev.cajetac.frontend.lower;

import dev.cajetac.frontend.diag.TypeError;
import dev.cajetac.frontend.ir.Exit;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.model.Mark;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.syntax.Expression;
import dev.cajetac.frontend.syntax.Name;
import dev.cajetac.frontend.syntax.Statement;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code return}, {@code break} and {@code continue}, with the cleanups that they pass. */
final class Jumps {
  static final int NO_BLOCK = -1;

  /**
   * A statement that can be left.
   *
   * @param takesBareBreak false for a label, which a {@code break} must name
   * @param mark the height of the cleanups at its targets
   */
  record Target(
      @Nullable Target outer,
      List<String> labels,
      boolean takesBareBreak,
      int onBreak,
      int onContinue,
      int mark) {}

  /** The returns that callers tell apart. They share no code, which would mix their effects. */
  private enum Outcome {
    NEGATIVE,
    ZERO,
    POSITIVE,
    COMPUTED;

    static Outcome of(@Nullable Operand result) {
      if (!(result instanceof Operand.Constant constant)) {
        return COMPUTED;
      }
      return switch (constant.value()) {
        case null -> ZERO;
        case Boolean holds -> holds ? POSITIVE : ZERO;
        case Long number when number <= 0 -> number == 0 ? ZERO : NEGATIVE;
        default -> POSITIVE;
      };
    }
  }

  private final Frame frame;
  private @Nullable Target innermost;

  /** Null in a lambda until its first {@code return} shows it. */
  private @Nullable Type result;

  private Mark resultMark = Mark.PLAIN;
  private boolean returnsNull;

  Jumps(Frame frame) {
    this.frame = frame;
  }

  /** Returns the target to {@link #restore} afterwards. */
  @Nullable Target push(List<String> labels, boolean takesBareBreak, int onBreak, int onContinue) {
    Target outer = innermost;
    innermost =
        new Target(outer, labels, takesBareBreak, onBreak, onContinue, frame.cleanups.height());
    return outer;
  }

  @Nullable Target innermost() {
    return innermost;
  }

  void restore(@Nullable Target target) {
    innermost = target;
  }

  void jump(@Nullable Name label, boolean continues, Span span) {
    for (Target target = innermost; target != null; target = target.outer()) {
      int block = continues ? target.onContinue() : target.onBreak();
      if (block != NO_BLOCK
          && (label == null ? target.takesBareBreak() : target.labels().contains(label.text()))) {
        frame.cleanups.exit(target.mark(), null, span, block, () -> frame.ir.jump(block));
        return;
      }
    }
    frame.emit.error(
        TypeError.MISPLACED_JUMP,
        "there is nothing here to `" + (continues ? "continue" : "break") + "`",
        span);
  }

  void expect(@Nullable Type type, Mark mark) {
    result = type;
    resultMark = mark;
  }

  Type result() {
    return result != null ? result : returnsNull ? Types.UNKNOWN : Type.Primitive.VOID;
  }

  Mark resultMark() {
    return resultMark;
  }

  void leaveBody(Statement.Return exit) {
    Expression value = exit.value();
    if (value == null) {
      if (result() != Type.Primitive.VOID && !isScriptEntry()) {
        frame.emit.error(
            TypeError.RETURN_MISMATCH,
            "this `return` needs a value of type `" + result() + "`",
            exit.span(),
            result());
      }
      leaveWithoutValue(exit.span());
    } else {
      leaveWith(value, exit.transfer() != null, false, exit.span());
    }
  }

  private boolean isScriptEntry() {
    return frame.enclosing == null && frame.method.isScriptEntry();
  }

  void leaveWithoutValue(Span span) {
    if (isScriptEntry()) {
      leaveBy(new Exit.Return(new Operand.Constant(0L, Type.Primitive.INT32, span), false, span));
    } else if (result() == Type.Primitive.VOID) {
      leaveBy(new Exit.Return(null, false, span));
    } else {
      frame.cleanups.leave(0, null, span);
      frame.ir.end(new Exit.Unreachable(span));
    }
  }

  private void leaveBy(Exit.Return exit) {
    Operand value = exit.value();
    frame.cleanups.exit(0, value, exit.span(), Outcome.of(value), () -> frame.ir.end(exit));
  }

  /**
   * Returns a value.
   *
   * @param mayDiscard whether it is a lambda's expression, whose value need not be wanted
   */
  void leaveWith(Expression expression, boolean carriesMode, boolean mayDiscard, Span span) {
    if (mayDiscard && result == Type.Primitive.VOID) {
      frame.expressions.discard(expression, span);
      leaveWithoutValue(span);
      return;
    }
    int mark = frame.cleanups.height();
    Use use = carriesMode ? Use.TRANSFER : resultMark == Mark.BORROWED ? Use.PLAIN : Use.RESULT;
    Operand value = frame.expressions.valueOrNothing(expression, result, use);
    if (result == null && value.type() == Type.Null.INSTANCE) {
      returnsNull = true;
    } else if (result == null) {
      result = frame.conversions.nominal(value);
    }
    if (result == Type.Primitive.VOID) {
      if (value.type() != Type.Primitive.VOID && !Types.isOpen(value.type())) {
        frame.emit.error(TypeError.RETURN_MISMATCH, "a `void` method cannot return a value", span);
      }
      frame.emit.lend(value);
      leaveWithoutValue(span);
    } else {
      value = resultMark == Mark.OWNED ? frame.leaks.ownedResult(value) : value;
      value = frame.conversions.convert(value, result());
      if (resultMark == Mark.OWNED && !carriesMode && Expressions.isMove(expression)) {
        value = frame.results.moved(value);
      } else {
        value = frame.results.plain(expression, value);
      }
      value = secured(frame.sequences.escaping(value));
      leaveBy(new Exit.Return(value, carriesMode, span));
    }
    frame.cleanups.forget(mark);
  }

  /** The value where no cleanup can drop or change it. Its title is the caller's to look after. */
  Operand secured(Operand value) {
    Local source = value.source();
    boolean isSafe =
        source == null
            || (source.kind() == Local.Kind.TEMPORARY && !frame.cleanups.willDrop(value))
            || (!source.type().isReference() && !frame.cleanups.runsFinalizer());
    Operand secured = isSafe ? value : frame.emit.copy(value);
    frame.cleanups.consume(secured);
    return secured;
  }
}
