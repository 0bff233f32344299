package dev.cajetac.frontend.lower;

import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Substitution;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.syntax.Expression;
import dev.cajetac.frontend.syntax.Statement;
import dev.cajetac.frontend.syntax.UnaryOperator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code scope}, {@code spawn}, {@code detach} and {@code await}. */
final class Tasks {
  private final Frame frame;
  private final boolean hasGroup;
  private @Nullable Local bodyGroup;
  private @Nullable Local scopeGroup;
  private boolean lacksGroup;
  private boolean keepsTask;
  private boolean detaches;

  Tasks(Frame frame, boolean hasGroup) {
    this.frame = frame;
    this.hasGroup = hasGroup;
  }

  /** Whether a task was left to the body's own group, so that it must be lowered again with one. */
  boolean lacksGroup() {
    return lacksGroup;
  }

  void openBodyGroup(Span start, Span end) {
    if (hasGroup) {
      bodyGroup = newGroup(start, end);
    }
  }

  private Local newGroup(Span start, Span end) {
    Local group = frame.ir.newTemporary(frame.table.object(), start);
    frame.ir.add(new Instruction.NewGroup(group, start));
    frame.cleanups.push(new Cleanups.Duty.Group(group, end));
    return group;
  }

  @Nullable Local scopeGroup() {
    return scopeGroup;
  }

  void setScopeGroup(@Nullable Local group) {
    scopeGroup = group;
  }

  void scope(Statement.Scope scope) {
    Local outer = scopeGroup;
    Variables.Scope block = frame.variables.open(scope.body().closingBrace());
    scopeGroup = newGroup(scope.span(), block.end());
    frame.statements.all(scope.body().statements());
    scopeGroup = outer;
    frame.variables.close(block);
  }

  Operand spawn(Expression.Unary spawn, boolean needsTask) {
    Expression call = spawn.operand().unparenthesized();
    if (!(call instanceof Expression.Call || call instanceof Expression.Invoke)) {
      return frame.calls.refuse(
          "only a call can run as a task", null, List.of(Actual.of(call, Use.PLAIN)), spawn.span());
    }
    boolean outerKeeps = keepsTask;
    boolean outerDetaches = detaches;
    detaches = spawn.operator() == UnaryOperator.DETACH;
    keepsTask = needsTask && !detaches;
    Operand task = frame.calls.spawn(call);
    keepsTask = outerKeeps;
    detaches = outerDetaches;
    return Expressions.respan(task, spawn.span());
  }

  Operand start(Call call) {
    Local group = detaches ? null : scopeGroup;
    if (group == null && !detaches && !keepsTask) {
      group = bodyGroup;
      lacksGroup = group == null;
    }
    for (Operand argument : call.arguments()) {
      frame.cleanups.consume(argument);
    }
    Type type = frame.table.standard("cajeta.concurrent.Task", List.of(call.result()));
    Local task = keepsTask ? frame.ir.newTemporary(type, call.span()) : null;
    frame.ir.add(
        new Instruction.Spawn(
            task, group, call.callee(), call.arguments(), call.result(), call.span()));
    return frame.emit.fresh(task, call.span());
  }

  Operand await(Expression.Unary await, @Nullable Type expected) {
    Operand value = frame.expressions.valueOrNothing(await.operand(), null, Use.PLAIN);
    Type type = value.type();
    boolean isTask = type instanceof Type.Named named && named.symbol().simpleName().equals("Task");
    boolean isResult = !isTask && !Types.isOpen(type);
    if (isResult && await.operand().unparenthesized() instanceof Expression.Call) {
      // A call that was not spawned has finished already.
      return value;
    }
    Operand task = frame.emit.lend(value);
    if (isResult) {
      return frame.emit.unsupported(
          Types.UNKNOWN, "`" + type + "` is not a task", List.of(task), await.span());
    }
    List<Type> arguments = Types.parts(type);
    Local result =
        frame.emit.target(
            arguments.isEmpty()
                ? Calls.unknownResult(expected)
                : Substitution.NONE.apply(arguments.get(0)),
            await.span());
    frame.ir.add(
        new Instruction.Await(
            result, frame.emit.local(task), frame.cleanups.unwind(), await.span()));
    return frame.emit.fresh(result, await.span());
  }
}
