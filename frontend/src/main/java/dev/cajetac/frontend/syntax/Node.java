package dev.cajetac.frontend.syntax;

import dev.cajetac.frontend.source.Span;

/** A statement or an expression. */
public sealed interface Node permits Statement, Expression {
  Span span();
}
