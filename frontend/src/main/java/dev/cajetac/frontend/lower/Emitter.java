package dev.cajetac.frontend.lower;

import dev.cajetac.frontend.diag.TypeError;
import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.ir.Operator;
import dev.cajetac.frontend.ir.Place;
import dev.cajetac.frontend.ir.Unbuildable;
import dev.cajetac.frontend.model.LanguageRule;
import dev.cajetac.frontend.model.Mark;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.frontend.source.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes single instructions, and keeps track of the titles that temporaries hold. */
final class Emitter {
  private final Frame frame;
  private final Set<Local> freshStrings = new HashSet<>();

  Emitter(Frame frame) {
    this.frame = frame;
  }

  /** Stands for the result of something that has none. */
  static Operand nothing(Span span) {
    return new Operand.Constant(null, Type.Primitive.VOID, span);
  }

  static Operand int64(long value, Span span) {
    return new Operand.Constant(value, Type.Primitive.INT64, span);
  }

  static Operand bool(boolean value, Span span) {
    return new Operand.Constant(value, Type.Primitive.BOOLEAN, span);
  }

  /** The same value without its title; use it once the title has gone elsewhere. */
  static Operand alias(Operand operand) {
    return operand instanceof Operand.Move move
        ? new Operand.Lend(move.local(), move.span())
        : operand;
  }

  /** A temporary for a result, or null if there is none. */
  @Nullable Local target(Type type, Span span) {
    return type == Type.Primitive.VOID ? null : frame.ir.newTemporary(type, span);
  }

  /** The value of a temporary that was just written and may hold a title. */
  Operand fresh(@Nullable Local temporary, Span span) {
    if (temporary == null) {
      return nothing(span);
    }
    if (!temporary.type().isReference()) {
      return new Operand.Lend(temporary, span);
    }
    frame.cleanups.push(new Cleanups.Duty.Temporary(temporary));
    return new Operand.Move(temporary, span);
  }

  /** The value without a title. A title that it came with drops when the statement ends. */
  Operand lend(Operand operand) {
    boolean leavesVariable =
        operand instanceof Operand.Move move && move.local().kind() != Local.Kind.TEMPORARY;
    return alias(leavesVariable ? copy(operand) : operand);
  }

  /** A local that holds the value, which is lent. */
  Local local(Operand operand) {
    Local source = lend(operand).source();
    return source != null ? source : Objects.requireNonNull(copy(operand).source());
  }

  /** The value and its title in a new temporary. */
  Operand copy(Operand operand) {
    Local copy = frame.ir.newTemporary(Types.storable(operand.type()), operand.span());
    assign(copy, frame.conversions.convert(operand, copy.type()), operand.span());
    return like(operand, copy, operand.span());
  }

  /** The value of a temporary that has just received this operand. */
  Operand like(Operand operand, Local temporary, Span span) {
    return operand instanceof Operand.Move
        ? fresh(temporary, span)
        : new Operand.Lend(temporary, span);
  }

  /** The value that a pinned operand had when it was evaluated. */
  Operand settle(Builder.Pin pin) {
    Local copy = frame.ir.rescue(pin);
    if (copy != null && pin.operand() instanceof Operand.Move move) {
      // The throw edges since the pin were written before the copy was known of.
      frame.cleanups.dropWith(move.local(), copy);
    }
    return copy == null ? pin.operand() : like(pin.operand(), copy, pin.operand().span());
  }

  void assign(Local target, Operand value, Span span) {
    if (target.type() == Type.Primitive.VOID) {
      return;
    }
    Instruction assign = guarded(new Instruction.Assign(target, value, span));
    frame.cleanups.consume(value);
    Local source = value.source();
    if (source == null || source.type().isReference() || !frame.ir.retarget(source, target)) {
      frame.ir.add(assign);
    }
  }

  Operand load(Place source, Type type, boolean move, Span span) {
    Local target = frame.ir.newTemporary(type, span);
    boolean takesTitle = move && type.isReference();
    frame.ir.add(guarded(new Instruction.Load(target, source, takesTitle, span)));
    if (type.isReference()) {
      frame.leaks.loaded(source);
    }
    return takesTitle ? fresh(target, span) : new Operand.Lend(target, span);
  }

  void store(Place target, Type type, Operand value, boolean transfers, Span operator, Span span) {
    boolean resolves =
        transfers || (type.isString() && !frame.has(LanguageRule.STRING_STORE_BORROWS));
    Operand kept = frame.sequences.escaping(transfers ? value : frame.leaks.stored(value));
    Instruction store =
        guarded(new Instruction.Store(target, kept, resolves, type, operator, span));
    frame.cleanups.consume(kept);
    frame.ir.add(store);
  }

  /** The operands must be lent already. */
  Operand compute(Type type, Operator operator, List<Operand> operands, Span span) {
    Local target = frame.ir.newTemporary(type, span);
    frame.ir.add(guarded(new Instruction.Compute(target, operator, operands, span)));
    if (operator == Operator.CONCAT) {
      freshStrings.add(target);
    }
    boolean isTitled = operator == Operator.CONCAT || operator == Operator.WINDOW;
    return isTitled ? fresh(target, span) : new Operand.Lend(target, span);
  }

  Operand zero(Type type, Span span) {
    return compute(type, Operator.AGGREGATE, List.of(), span);
  }

  Operand call(Call call) {
    List<Operand> arguments = frame.leaks.arguments(call);
    for (Operand argument : arguments) {
      frame.cleanups.consume(argument);
    }
    Local target = target(call.result(), call.span());
    Instruction.Call made =
        new Instruction.Call(
            target, call.callee(), arguments, frame.cleanups.unwind(), call.span());
    frame.ir.add(made);
    frame.notes.calls(made);
    if (target != null
        && target.type().isString()
        && call.callee() instanceof Callee.Method method
        && method.symbol().resultMark() == Mark.OWNED) {
      freshStrings.add(target);
    }
    if (target != null) {
      frame.leaks.called(call, target);
    }
    return fresh(target, call.span());
  }

  /** Whether it is a concatenation, or the result of a {@code #String} method. */
  boolean isFreshString(Operand operand) {
    return operand instanceof Operand.Move move && freshStrings.contains(move.local());
  }

  /** An unknown value of a type, in place of something that has no meaning. */
  Operand unsupported(Type type, String reason, List<Operand> operands, Span span) {
    List<Operand> read = new ArrayList<>();
    for (Operand operand : operands) {
      if (operand.type() != Type.Primitive.VOID) {
        read.add(lend(operand));
      }
    }
    Local target = target(type, span);
    frame.ir.add(new Instruction.Unsupported(target, reason, read, frame.cleanups.unwind(), span));
    return target == null ? nothing(span) : new Operand.Lend(target, span);
  }

  Operand unsupported(String reason, Span span) {
    return unsupported(Types.UNKNOWN, reason, List.of(), span);
  }

  /** Marks a fault that only a build reports. Lowering goes on as if the code were right. */
  void error(String reason, Span span) {
    unsupported(Type.Primitive.VOID, reason, List.of(), span);
  }

  /** The same for a fault of the language's own, which the check of types reports too. */
  void error(TypeError kind, String reason, Span span, Type... types) {
    error(frame.notes.fault(kind, reason, span, types), span);
  }

  /**
   * Prepares for an instruction that has no throw edge: if a build cannot run it, it throws first.
   */
  Instruction guarded(Instruction next) {
    String reason = Unbuildable.reason(next);
    if (reason != null) {
      error(reason, next.span());
    }
    return next;
  }
}
