package dev.cajetac.frontend.syntax;

import dev.cajetac.frontend.source.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A statement. Its span includes its semicolon. A lone {@code ;} is an empty block. */
public sealed interface Statement extends Node {

  record Block(List<Statement> statements, Span span) implements Statement {
    public Span closingBrace() {
      return new Span(span.file(), span.end() - 1, span.end());
    }
  }

  record Declaration(Modifiers modifiers, List<Variable> variables, Span span)
      implements Statement {}

  record LocalType(Member.TypeDeclaration declaration, Span span) implements Statement {}

  /** An expression whose value is discarded. */
  record Evaluate(Expression expression, Span span) implements Statement {}

  record If(Expression condition, Statement then, @Nullable Statement otherwise, Span span)
      implements Statement {}

  record While(Expression condition, Statement body, Span span) implements Statement {}

  record DoWhile(Statement body, Expression condition, Span span) implements Statement {}

  /** The initializers are one declaration or any number of evaluations. */
  record For(
      List<Statement> initializers,
      @Nullable Expression condition,
      List<Expression> updates,
      Statement body,
      Span span)
      implements Statement {}

  /** {@code for (T element : source)} or {@code for (int32 index, T element : source)}. */
  record ForEach(
      @Nullable Variable index, Variable element, Expression source, Statement body, Span span)
      implements Statement {}

  record Switch(Expression subject, List<SwitchCase> cases, Span span) implements Statement {}

  /** {@code transfer} is the {@code #=} of {@code return #= x}. */
  record Return(@Nullable Expression value, @Nullable Span transfer, Span span)
      implements Statement {}

  record Throw(Expression value, Span span) implements Statement {}

  record Break(@Nullable Name label, Span span) implements Statement {}

  record Continue(@Nullable Name label, Span span) implements Statement {}

  record Yield(Expression value, Span span) implements Statement {}

  record Try(Block body, List<Catch> catches, @Nullable Block finalizer, Span span)
      implements Statement {}

  record Catch(List<TypeSyntax> types, Name name, Block body, Span span) {}

  record Scope(Block body, Span span) implements Statement {}

  record Labeled(Name label, Statement body, Span span) implements Statement {}
}
