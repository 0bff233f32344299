package dev.cajetac.frontend.lower;

import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.ir.Operator;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.syntax.BinaryOperator;
import dev.cajetac.frontend.syntax.Expression;
import dev.cajetac.frontend.syntax.Name;
import dev.cajetac.frontend.syntax.UnaryOperator;
import java.util.List;

/** Boolean expressions as control flow. */
final class Conditions {
  private final Frame frame;

  Conditions(Frame frame) {
    this.frame = frame;
  }

  /** Branches on a statement's condition, and drops its temporaries on both edges. */
  void test(Expression condition, int ifTrue, int ifFalse) {
    int mark = frame.cleanups.height();
    int first = frame.ir.blockCount();
    Builder.Draft start = frame.ir.current();
    branch(condition, ifTrue, ifFalse);
    if (frame.cleanups.height() > mark) {
      for (int target : new int[] {ifTrue, ifFalse}) {
        frame.ir.enter(frame.ir.intercept(start, first, target));
        frame.cleanups.leave(mark, null, condition.span());
        frame.ir.jump(target);
      }
      frame.cleanups.forget(mark);
    }
  }

  /** Branches inside an expression, whose temporaries live on. */
  void branch(Expression condition, int ifTrue, int ifFalse) {
    frame.depth.enter();
    Expression inner = condition.unparenthesized();
    Expression outer = frame.notes.enter(inner);
    Type type = Type.Primitive.BOOLEAN;
    if (inner instanceof Expression.Unary unary && unary.operator() == UnaryOperator.NOT) {
      branch(unary.operand(), ifFalse, ifTrue);
    } else if (inner instanceof Expression.Binary binary && isLogical(binary.operator())) {
      boolean isAnd = binary.operator() == BinaryOperator.LOGICAL_AND;
      int second = frame.ir.newBlock();
      branch(binary.left(), isAnd ? second : ifTrue, isAnd ? ifFalse : second);
      frame.ir.enter(second);
      branch(binary.right(), ifTrue, ifFalse);
    } else if (inner instanceof Expression.InstanceOf test) {
      instanceOf(test, ifTrue, ifFalse);
    } else {
      type = null;
      frame.ir.branch(
          frame.expressions.converted(inner, Type.Primitive.BOOLEAN, Use.PLAIN), ifTrue, ifFalse);
    }
    frame.notes.leave(outer, type);
    frame.depth.leave();
  }

  static boolean isLogical(BinaryOperator operator) {
    return operator == BinaryOperator.LOGICAL_AND || operator == BinaryOperator.LOGICAL_OR;
  }

  private void instanceOf(Expression.InstanceOf test, int ifTrue, int ifFalse) {
    Operand value = frame.expressions.read(test.operand(), null);
    Type type = frame.scope.resolve(test.type());
    Name binding = test.binding();
    int matched = binding == null ? ifTrue : frame.ir.newBlock();
    frame.ir.branch(isInstance(value, type, test.span()), matched, ifFalse);
    if (binding != null) {
      frame.ir.enter(matched);
      Local local = frame.variables.create(binding, type);
      frame.emit.assign(
          local, frame.conversions.cast(value, type, test.operand().span()), test.span());
      frame.variables.declareUnowned(local.name(), local);
      frame.ir.jump(ifTrue);
    }
  }

  Operand isInstance(Operand value, Type type, Span span) {
    if (!value.type().isReference() || !type.isReference()) {
      return Emitter.bool(Types.ancestors(frame.conversions.nominal(value)).contains(type), span);
    }
    return test(value, type, span);
  }

  /** Asks at run time. */
  Operand test(Operand value, Type type, Span span) {
    Local result = frame.ir.newTemporary(Type.Primitive.BOOLEAN, span);
    frame.ir.add(new Instruction.InstanceOf(result, value, type, span));
    return new Operand.Lend(result, span);
  }

  Operand asValue(Expression condition) {
    Span span = condition.span();
    int ifTrue = frame.ir.newBlock();
    int ifFalse = frame.ir.newBlock();
    int done = frame.ir.newBlock();
    branch(condition, ifTrue, ifFalse);
    Local result = frame.ir.newTemporary(Type.Primitive.BOOLEAN, span);
    for (int outcome : new int[] {ifTrue, ifFalse}) {
      frame.ir.enter(outcome);
      frame.emit.assign(result, Emitter.bool(outcome == ifTrue, span), span);
      frame.ir.jump(done);
    }
    frame.ir.enter(done);
    return new Operand.Lend(result, span);
  }

  Operand not(Expression.Unary unary) {
    return negate(
        frame.expressions.lower(unary.operand(), Type.Primitive.BOOLEAN, Use.PLAIN), unary.span());
  }

  Operand negate(Operand value, Span span) {
    Operand truth = frame.conversions.convert(value, Type.Primitive.BOOLEAN);
    return truth instanceof Operand.Constant constant && constant.value() instanceof Boolean holds
        ? Emitter.bool(!holds, span)
        : frame.emit.compute(Type.Primitive.BOOLEAN, Operator.NOT, List.of(truth), span);
  }
}
