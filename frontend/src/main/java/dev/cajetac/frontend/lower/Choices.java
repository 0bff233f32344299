package dev.cajetac.frontend.lower;

import dev.cajetac.frontend.ir.Exit;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.SourceClass;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.symbols.Symbol;
import dev.cajetac.frontend.syntax.BinaryOperator;
import dev.cajetac.frontend.syntax.Expression;
import dev.cajetac.frontend.syntax.Statement;
import dev.cajetac.frontend.syntax.SwitchCase;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** {@code ?:} and both forms of {@code switch}. */
final class Choices {
  /** An arm whose value is known. Its block stays open until the type of the whole is. */
  private record Arm(Builder.Draft block, Operand value) {}

  /** An expression with several arms, while they are lowered. */
  private record Choice(List<Arm> arms, @Nullable Type expected, Use use, int mark) {}

  private final Frame frame;
  private @Nullable Choice innermostSwitch;

  Choices(Frame frame) {
    this.frame = frame;
  }

  Operand conditional(Expression.Conditional conditional, @Nullable Type expected, Use use) {
    int ifTrue = frame.ir.newBlock();
    int ifFalse = frame.ir.newBlock();
    frame.conditions.branch(conditional.condition(), ifTrue, ifFalse);
    Choice choice = new Choice(new ArrayList<>(), expected, use, frame.cleanups.height());
    frame.ir.enter(ifTrue);
    addArm(choice, conditional.ifTrue());
    frame.ir.enter(ifFalse);
    addArm(choice, conditional.ifFalse());
    return join(choice, conditional.span());
  }

  private void addArm(Choice choice, Expression expression) {
    Operand value = frame.expressions.valueOrNothing(expression, choice.expected(), choice.use());
    frame.cleanups.consume(value);
    choice.arms().add(new Arm(frame.ir.suspend(), value));
  }

  private Operand join(Choice choice, Span span) {
    Type type = null;
    Type nominal = null;
    boolean mayBeTitled = false;
    for (Arm arm : choice.arms()) {
      Type written = frame.conversions.nominal(arm.value());
      Type held = arm.value() instanceof Operand.Constant ? written : arm.value().type();
      type = type == null ? held : frame.conversions.common(type, held);
      nominal = nominal == null ? written : frame.conversions.common(nominal, written);
      mayBeTitled |= arm.value() instanceof Operand.Move;
    }
    if (type == null || nominal == null) {
      return frame.emit.unsupported("no arm of this `switch` gives a value", span);
    }
    Type expected = choice.expected();
    if (expected != null
        && expected.isReference()
        && (type.isObject() || type == Type.Null.INSTANCE)) {
      type = expected;
    }
    Local result =
        frame.emit.target(type == Type.Null.INSTANCE ? frame.table.object() : type, span);
    int done = frame.ir.newBlock();
    for (Arm arm : choice.arms()) {
      frame.ir.resume(arm.block());
      int mark = frame.cleanups.height();
      Operand value = arm.value();
      if (value instanceof Operand.Move move && move.local().kind() == Local.Kind.TEMPORARY) {
        frame.cleanups.push(new Cleanups.Duty.Temporary(move.local()));
      }
      if (result != null) {
        frame.emit.assign(result, frame.conversions.convert(value, result.type()), value.span());
      }
      frame.cleanups.release(mark, span);
      frame.ir.jump(done);
    }
    frame.ir.enter(done);
    Operand value =
        mayBeTitled || result == null
            ? frame.emit.fresh(result, span)
            : new Operand.Lend(result, span);
    return frame.conversions.withNominal(value, nominal);
  }

  Operand switchExpression(Expression.Switch expression, @Nullable Type expected, Use use) {
    Span span = expression.span();
    int unmatched = frame.ir.newBlock();
    int[] starts = dispatch(expression.subject(), expression.cases(), unmatched);
    Choice outer = innermostSwitch;
    Choice choice = new Choice(new ArrayList<>(), expected, use, frame.cleanups.height());
    for (int i = 0; i < starts.length; i++) {
      SwitchCase arm = expression.cases().get(i);
      frame.ir.fallInto(starts[i]);
      if (arm.isArrow() && arm.body().get(0) instanceof Statement.Evaluate value) {
        addArm(choice, value.expression());
      } else {
        innermostSwitch = new Choice(choice.arms(), expected, use, frame.cleanups.height());
        frame.statements.nested(new Statement.Block(arm.body(), arm.span()));
        if (arm.isArrow()) {
          frame.ir.jump(unmatched);
        }
      }
    }
    innermostSwitch = outer;
    frame.ir.fallInto(unmatched);
    frame.cleanups.leave(0, null, span);
    frame.ir.end(new Exit.Unreachable(span));
    return join(choice, span);
  }

  void yieldValue(Expression expression, Span span) {
    Choice choice = innermostSwitch;
    if (choice == null) {
      frame.emit.error("`yield` must be inside a `switch` expression", span);
      return;
    }
    int mark = frame.cleanups.height();
    Operand written = frame.expressions.lower(expression, choice.expected(), choice.use());
    Operand value = frame.jumps.secured(written);
    frame.cleanups.leave(choice.mark(), value, span);
    frame.cleanups.forget(mark);
    choice.arms().add(new Arm(frame.ir.suspend(), value));
  }

  void switchStatement(Statement.Switch statement) {
    Span end = Statements.endOf(statement.span());
    int mark = frame.cleanups.height();
    int done = frame.ir.newBlock();
    int[] starts = dispatch(statement.subject(), statement.cases(), done);
    Jumps.Target outer = frame.jumps.push(List.of(), true, done, Jumps.NO_BLOCK);
    Variables.Scope scope = frame.variables.open(end);
    for (int i = 0; i < starts.length; i++) {
      SwitchCase arm = statement.cases().get(i);
      frame.ir.fallInto(starts[i]);
      frame.statements.all(arm.body());
      if (arm.isArrow()) {
        frame.jumps.jump(null, false, Statements.endOf(arm.span()));
      }
    }
    frame.variables.close(scope);
    frame.jumps.restore(outer);
    frame.ir.fallInto(done);
    frame.cleanups.release(mark, end);
  }

  /** Tests the subject against every label, and gives the block at which each case starts. */
  private int[] dispatch(Expression written, List<SwitchCase> cases, int unmatched) {
    Operand subject = frame.expressions.read(written, null);
    int[] starts = new int[cases.size()];
    int fallback = unmatched;
    for (int i = 0; i < starts.length; i++) {
      starts[i] = frame.ir.newBlock();
      fallback = cases.get(i).labels().isEmpty() ? starts[i] : fallback;
      for (Expression label : cases.get(i).labels()) {
        Operand matches =
            frame.comparisons.compare(
                BinaryOperator.EQUAL, subject, label(label, subject.type()), label.span());
        int next = frame.ir.newBlock();
        frame.ir.branch(
            frame.conversions.convert(matches, Type.Primitive.BOOLEAN), starts[i], next);
        frame.ir.enter(next);
      }
    }
    frame.ir.jump(fallback);
    return starts;
  }

  private Operand label(Expression label, Type subject) {
    int ordinal =
        label instanceof Expression.Identifier name && subject instanceof Type.Named named
            ? named.symbol().enumConstants().indexOf(name.name())
            : -1;
    if (ordinal < 0) {
      return frame.expressions.read(label, subject);
    }
    SourceClass type = Objects.requireNonNull(SourceClass.of(subject));
    Expression outer = frame.notes.enter(label);
    frame.notes.refersTo(new Symbol.EnumConstant(type, type.enumConstants().get(ordinal)));
    frame.notes.leave(outer, subject);
    return new Operand.Constant((long) ordinal, subject, label.span());
  }
}
