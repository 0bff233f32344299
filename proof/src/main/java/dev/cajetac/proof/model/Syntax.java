package dev.cajetac.proof.model;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The model's syntax tree. It keeps no types: values know their class. */
final class Syntax {
  private Syntax() {}

  record ClassDef(
      String name, @Nullable String parent, List<Variable> fields, Map<String, Method> methods) {}

  /** A field or a formal. A marked formal is declared {@code #T}. */
  record Variable(String name, @Nullable Object zero, boolean marked, boolean isStatic) {}

  record Method(List<Variable> formals, boolean promisesTitle, Statement body) {}

  /** A line of 0 lies in the model's standard library. */
  record Statement(int line, int lastLine, Action action) {
    Statement(int line, Action action) {
      this(line, line, action);
    }
  }

  sealed interface Action {}

  record Block(List<Statement> statements) implements Action {}

  /** {@code scope}: a block that waits for its tasks. */
  record Join(List<Statement> statements) implements Action {}

  record Declare(String name, Expression value) implements Action {}

  /** With {@code #=}, the value is a {@link Move}. */
  record Assign(Expression target, Expression value) implements Action {}

  record Evaluate(Expression value) implements Action {}

  record If(Expression condition, Statement then, @Nullable Statement otherwise)
      implements Action {}

  record Loop(Expression condition, Statement body, @Nullable Statement step) implements Action {}

  record ForEach(String name, Expression source, Statement body) implements Action {}

  /** It forwards if it is written {@code return #= x}. */
  record Return(@Nullable Expression value, boolean forwards) implements Action {}

  record Throw(Expression value) implements Action {}

  record Try(Statement body, String caught, @Nullable Statement handler, @Nullable Statement last)
      implements Action {}

  record Jump(boolean leavesLoop) implements Action {}

  sealed interface Expression {}

  record Literal(@Nullable Object value) implements Expression {}

  record Name(String name) implements Expression {}

  record Field(Expression target, String name) implements Expression {}

  record Index(Expression target, Expression index) implements Expression {}

  record Call(Expression callee, List<Expression> arguments) implements Expression {}

  record New(String type, List<Expression> arguments) implements Expression {}

  record NewArray(Expression size, @Nullable Object zero) implements Expression {}

  /** Each field of a view is one byte. */
  record View(String type, Expression bytes) implements Expression {}

  record Spawn(Call call) implements Expression {}

  record Await(Expression task) implements Expression {}

  record Move(Expression source) implements Expression {}

  record Binary(String operator, Expression left, Expression right) implements Expression {}

  record Choice(Expression condition, Expression then, Expression otherwise)
      implements Expression {}

  /** The sets hold the names that the body mentions, and those that it writes under {@code #}. */
  record Lambda(Method method, Set<String> mentioned, Set<String> moved) implements Expression {}
}
