package dev.cajetac.proof.model;

import dev.cajetac.proof.model.Syntax.Expression;
import dev.cajetac.proof.model.Syntax.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs the statements of one call. */
final class Activation {
  private enum Flow {
    NEXT,
    BREAK,
    CONTINUE,
    RETURN
  }

  private final Machine machine;
  private final Syntax.Method method;
  private final Evaluator evaluator;
  private List<Slot> tasks = new ArrayList<>();
  private Slot result = new Slot(null, false);

  Activation(Machine machine, Syntax.Method method) {
    this.machine = machine;
    this.method = method;
    this.evaluator = new Evaluator(machine);
  }

  void run(Scope formals) {
    closing(formals, method.body(), () -> execute(method.body(), formals));
  }

  Slot result() {
    return result;
  }

  /** A stale access is no {@link Thrown}: it stops the program with nothing dropped. */
  private Flow closing(Scope scope, Statement block, Supplier<Flow> body) {
    Flow flow;
    try {
      flow = body.get();
    } catch (Thrown thrown) {
      close(scope, block, true);
      throw thrown;
    }
    close(scope, block, flow != Flow.NEXT);
    return flow;
  }

  private void close(Scope scope, Statement block, boolean early) {
    evaluator.dropTemporaries();
    machine.close(scope, block.lastLine(), early);
  }

  private Flow execute(@Nullable Statement statement, Scope scope) {
    if (statement == null) {
      return Flow.NEXT;
    }
    machine.reach(statement.line());
    Flow flow = Flow.NEXT;
    switch (statement.action()) {
      case Syntax.Block(List<Statement> statements) -> {
        Scope inner = new Scope(scope);
        flow = closing(inner, statement, () -> sequence(statements, inner));
      }
      case Syntax.Join(List<Statement> statements) -> {
        Scope inner = new Scope(scope);
        flow = closing(inner, statement, () -> joining(statements, inner));
      }
      case Syntax.Declare(String name, Expression value) ->
          scope.names().put(name, evaluator.evaluate(value, scope));
      case Syntax.Assign assign -> evaluator.assign(assign, scope);
      case Syntax.Evaluate(Syntax.Spawn spawn) -> tasks.add(evaluator.evaluate(spawn, scope));
      case Syntax.Evaluate(Expression value) -> evaluator.peek(value, scope);
      case Syntax.If choice ->
          flow =
              execute(test(choice.condition(), scope) ? choice.then() : choice.otherwise(), scope);
      case Syntax.Loop loop -> flow = loop(loop, statement.line(), scope);
      case Syntax.ForEach loop -> flow = forEach(loop, statement.line(), scope);
      case Syntax.Return exit -> flow = leave(exit, scope);
      case Syntax.Throw(Expression value) -> throw new Thrown(handOn(value, scope));
      case Syntax.Try attempt -> flow = attempt(attempt, scope);
      case Syntax.Jump(boolean leavesLoop) -> flow = leavesLoop ? Flow.BREAK : Flow.CONTINUE;
    }
    evaluator.dropTemporaries();
    return flow;
  }

  private Flow sequence(List<Statement> statements, Scope scope) {
    for (Statement statement : statements) {
      Flow flow = execute(statement, scope);
      if (flow != Flow.NEXT) {
        return flow;
      }
    }
    return Flow.NEXT;
  }

  private Flow joining(List<Statement> statements, Scope scope) {
    List<Slot> outer = tasks;
    tasks = new ArrayList<>();
    Flow flow = sequence(statements, scope);
    tasks.forEach(machine::release);
    tasks = outer;
    return flow;
  }

  private boolean test(Expression condition, Scope scope) {
    boolean holds = evaluator.holds(condition, scope);
    evaluator.dropTemporaries();
    return holds;
  }

  private Flow loop(Syntax.Loop loop, int line, Scope scope) {
    while (test(loop.condition(), scope)) {
      Flow flow = execute(loop.body(), scope);
      if (flow == Flow.BREAK || flow == Flow.RETURN) {
        return flow == Flow.BREAK ? Flow.NEXT : flow;
      }
      execute(loop.step(), scope);
      machine.reach(line);
    }
    return Flow.NEXT;
  }

  /** By position: over an array, or through {@code get}. The count is read once. */
  private Flow forEach(Syntax.ForEach loop, int line, Scope scope) {
    Scope state = new Scope(scope);
    state.names().put("<source>", evaluator.evaluate(loop.source(), scope));
    state.names().put("<index>", new Slot(0, false));
    Expression source = new Syntax.Name("<source>");
    Expression index = new Syntax.Name("<index>");
    Expression counting = new Syntax.Call(new Syntax.Field(source, "count"), List.of());
    Expression count = new Syntax.Literal(evaluator.peek(counting, state));
    Expression element =
        machine.access(evaluator.peek(source, state)).type == null
            ? new Syntax.Index(source, index)
            : new Syntax.Call(new Syntax.Field(source, "get"), List.of(index));
    Statement bind = new Statement(line, new Syntax.Declare(loop.name(), element));
    Syntax.Assign step =
        new Syntax.Assign(index, new Syntax.Binary("+", index, new Syntax.Literal(1)));
    Syntax.Loop counted =
        new Syntax.Loop(
            new Syntax.Binary("<", index, count),
            new Statement(line, new Syntax.Block(List.of(bind, loop.body()))),
            new Statement(line, step));
    return closing(state, loop.body(), () -> loop(counted, line, state));
  }

  private Flow leave(Syntax.Return exit, Scope scope) {
    Expression value = exit.value();
    if (value != null) {
      result = exit.forwards() ? evaluator.move(value, scope) : handOn(value, scope);
      result = evaluator.escaping(result);
      if (method.promisesTitle() && !exit.forwards() && !result.titled && result.value != null) {
        throw new Unfit("a promised title is missing");
      }
    }
    return Flow.RETURN;
  }

  /** A name that is returned or thrown passes its title on without a {@code #}. */
  private Slot handOn(Expression value, Scope scope) {
    return value instanceof Syntax.Name
        ? evaluator.move(value, scope)
        : evaluator.evaluate(value, scope);
  }

  private Flow attempt(Syntax.Try attempt, Scope scope) {
    Flow flow;
    try {
      flow = handled(attempt, scope);
    } catch (Thrown thrown) {
      execute(attempt.last(), scope);
      throw thrown;
    }
    execute(attempt.last(), scope);
    return flow;
  }

  private Flow handled(Syntax.Try attempt, Scope scope) {
    try {
      return execute(attempt.body(), scope);
    } catch (Thrown thrown) {
      if (attempt.handler() == null) {
        throw thrown;
      }
      Scope clause = new Scope(scope);
      clause.names().put(attempt.caught(), thrown.exception);
      return closing(clause, attempt.handler(), () -> execute(attempt.handler(), clause));
    }
  }
}
