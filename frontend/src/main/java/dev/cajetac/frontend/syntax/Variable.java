package dev.cajetac.frontend.syntax;

import dev.cajetac.frontend.source.Span;
import org.jspecify.annotations.Nullable;

/**
 * One declared field or local. Dimensions written after the name are part of its type.
 *
 * @param span from the name to the end of the initializer
 */
public record Variable(TypeSyntax type, Name name, @Nullable Initializer initializer, Span span) {
  /** {@code = value}, or {@code #= value} if it transfers. */
  public record Initializer(boolean transfers, Span operator, Expression value) {}
}
