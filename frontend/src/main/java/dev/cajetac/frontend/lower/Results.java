package dev.cajetac.frontend.lower;

import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.ir.Operator;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.LanguageRule;
import dev.cajetac.frontend.model.Mark;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.syntax.Expression;
import dev.cajetac.frontend.syntax.StackResults;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The returns that give the caller a copy of a value that the method only borrows. */
final class Results {
  private static final String CLONE = "clone";

  private final Frame frame;
  private @Nullable Boolean returnsByValue;
  private @Nullable Local lastOptional;

  Results(Frame frame) {
    this.frame = frame;
  }

  /** Notes a call's result. That of a by-value method needs no second copy. */
  void called(Call call, Local result) {
    if (call.callee() instanceof Callee.Method method && returnsOptional(method.symbol())) {
      lastOptional = result;
    }
  }

  private static boolean returnsOptional(MethodSymbol method) {
    return method.resultMark() == Mark.PLAIN && Types.isOptional(method.result());
  }

  /** The operand of {@code return #s} through {@code #String}. Any other value stays as it is. */
  Operand moved(Operand value) {
    if (!(value instanceof Operand.Move)
        || !value.type().isString()
        || !frame.has(LanguageRule.MOVED_STRING_IS_COPIED)) {
      return value;
    }
    return ownedOrCopied(
        value,
        lent -> frame.emit.compute(value.type(), Operator.CONCAT, List.of(lent), value.span()));
  }

  /** The operand of a plain {@code return}. It changes only in a method that returns by value. */
  Operand plain(Expression expression, Operand value) {
    Type type = value.type();
    Local source = value.source();
    boolean mayNeedCopy =
        frame.enclosing == null
            && source != null
            && !source.equals(lastOptional)
            && type.isReference()
            && Types.isKind(type, ClassSymbol.Kind.CLASS)
            && !type.isString()
            && !StackResults.isStackObject(expression);
    // A project may bring its own `Object`.
    return mayNeedCopy && returnsByValue() && frame.calls.has(frame.table.object(), CLONE)
        ? ownedOrCopied(value, this::shallowCopy)
        : value;
  }

  private boolean returnsByValue() {
    if (returnsByValue == null) {
      returnsByValue =
          returnsOptional(frame.method)
              || (frame.method.resultMark() == Mark.PLAIN && frame.method.returnsStack());
    }
    return returnsByValue;
  }

  /** No override of {@code clone} runs, and the editor is not told of the call. */
  private Operand shallowCopy(Operand original) {
    Span span = original.span();
    Type.Named object = frame.table.object();
    MethodSymbol clone = frame.calls.candidates(object, CLONE).getFirst().method();
    Callee callee = new Callee.Method(clone, object, List.of(), List.of(), false);
    Local copy = frame.ir.newTemporary(object, span);
    frame.ir.add(
        new Instruction.Call(copy, callee, List.of(original), frame.cleanups.unwind(), span));
    return frame.conversions.cast(frame.emit.fresh(copy, span), original.type(), span);
  }

  /** The value itself if it is null or comes with its title, or else a copy. */
  private Operand ownedOrCopied(Operand value, UnaryOperator<Operand> copier) {
    Span span = value.span();
    Operand lent = Emitter.alias(value);
    Local result = frame.ir.newTemporary(value.type(), span);
    int passes = frame.ir.newBlock();
    int copies = frame.ir.newBlock();
    int done = frame.ir.newBlock();
    if (value instanceof Operand.Move) {
      int borrows = frame.ir.newBlock();
      frame.ir.branch(test(Operator.IS_OWNED, List.of(lent), span), passes, borrows);
      frame.ir.enter(borrows);
    }
    Operand nothing = new Operand.Constant(null, value.type(), span);
    frame.ir.branch(test(Operator.EQUAL, List.of(lent, nothing), span), passes, copies);
    frame.ir.enter(copies);
    frame.emit.assign(result, copier.apply(lent), span);
    frame.ir.jump(done);
    frame.ir.enter(passes);
    frame.emit.assign(result, value, span);
    frame.ir.jump(done);
    frame.ir.enter(done);
    return frame.emit.fresh(result, span);
  }

  private Operand test(Operator operator, List<Operand> operands, Span span) {
    return frame.emit.compute(Type.Primitive.BOOLEAN, operator, operands, span);
  }
}
