package dev.cajetac.frontend.lower;

import dev.cajetac.frontend.resolve.Code;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.syntax.Statement;
import dev.cajetac.frontend.syntax.Variable;
import java.util.ArrayList;
import java.util.List;

/** Sends each kind of statement to the part that lowers it. */
final class Statements {
  private final Frame frame;

  Statements(Frame frame) {
    this.frame = frame;
  }

  /** The last character of a statement, where the variables that it declares drop. */
  static Span endOf(Span span) {
    return new Span(span.file(), Math.max(span.start(), span.end() - 1), span.end());
  }

  void all(List<Statement> statements) {
    for (Statement statement : statements) {
      lower(statement, List.of());
    }
  }

  /** Lowers a statement as a block of its own. */
  void nested(Statement statement) {
    Variables.Scope scope = frame.variables.open(endOf(statement.span()));
    all(statement instanceof Statement.Block block ? block.statements() : List.of(statement));
    frame.variables.close(scope);
  }

  private void lower(Statement statement, List<String> labels) {
    frame.depth.enter();
    switch (statement) {
      case Statement.Evaluate hole when Code.isBody(hole) -> frame.functions.unwrap();
      case Statement.Evaluate evaluate ->
          frame.expressions.discard(evaluate.expression(), evaluate.span());
      case Statement.Declaration declaration -> {
        for (Variable variable : declaration.variables()) {
          frame.assignments.declare(variable, declaration.span());
        }
      }
      case Statement.If choice -> ifElse(choice);
      case Statement.Return exit -> frame.jumps.leaveBody(exit);
      case Statement.While loop ->
          frame.loops.loop(loop.condition(), loop.body(), List.of(), labels);
      case Statement.Block block -> nested(block);
      case Statement.Throw exit -> frame.exceptions.raise(exit);
      case Statement.Try attempt -> frame.exceptions.attempt(attempt);
      case Statement.For loop -> frame.loops.forLoop(loop, labels);
      case Statement.ForEach loop -> frame.loops.forEach(loop, labels);
      case Statement.DoWhile loop -> frame.loops.doWhile(loop, labels);
      case Statement.Switch choice -> frame.choices.switchStatement(choice);
      case Statement.Break jump -> frame.jumps.jump(jump.label(), false, jump.span());
      case Statement.Continue jump -> frame.jumps.jump(jump.label(), true, jump.span());
      case Statement.Yield exit -> frame.choices.yieldValue(exit.value(), exit.span());
      case Statement.Scope scope -> frame.tasks.scope(scope);
      case Statement.Labeled labeled -> labeled(labeled, labels);
      case Statement.LocalType type ->
          frame.emit.error(
              "a class inside a method is not supported", type.declaration().name().span());
    }
    frame.depth.leave();
  }

  private void labeled(Statement.Labeled labeled, List<String> outerLabels) {
    List<String> labels = new ArrayList<>(outerLabels);
    labels.add(labeled.label().text());
    int done = frame.ir.newBlock();
    Variables.Scope scope = frame.variables.open(endOf(labeled.span()));
    Jumps.Target outer = frame.jumps.push(labels, false, done, Jumps.NO_BLOCK);
    lower(labeled.body(), labels);
    frame.jumps.restore(outer);
    frame.variables.close(scope);
    frame.ir.fallInto(done);
  }

  private void ifElse(Statement.If choice) {
    Variables.Visible before = frame.variables.visible();
    Statement otherwise = choice.otherwise();
    int ifTrue = frame.ir.newBlock();
    int ifFalse = frame.ir.newBlock();
    int done = otherwise == null ? ifFalse : frame.ir.newBlock();
    frame.conditions.test(choice.condition(), ifTrue, ifFalse);
    frame.ir.enter(ifTrue);
    nested(choice.then());
    // After `if (!(x instanceof T t)) return;` the pattern variable stays in sight.
    boolean fallsThrough = frame.ir.isReachable();
    frame.ir.jump(done);
    if (otherwise != null) {
      frame.ir.enter(ifFalse);
      nested(otherwise);
      fallsThrough &= frame.ir.isReachable();
      frame.ir.jump(done);
    }
    if (fallsThrough) {
      frame.variables.restore(before);
    }
    frame.ir.enter(done);
  }
}
