package dev.cajetac.frontend.syntax;

import dev.cajetac.frontend.source.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A type as written. */
public sealed interface TypeSyntax {
  Span span();

  /** A type keyword such as {@code int32}, or {@code void}. */
  record Primitive(String keyword, Span span) implements TypeSyntax {}

  /**
   * {@code a.b.C<T>}. Also {@code var}, {@code pointer}, {@code uchar} and {@code bfloat16}, which
   * are no keywords. A diamond has no arguments.
   */
  record Named(Name name, List<TypeSyntax> arguments, Span span) implements TypeSyntax {}

  /** {@code T[]}, or {@code T[24]} for inline storage. */
  record Array(TypeSyntax element, @Nullable Expression size, Span span) implements TypeSyntax {}

  record Function(List<TypeSyntax> parameters, MarkedType result, Span span)
      implements TypeSyntax {}

  /** An integer used as a type argument. */
  record Constant(long value, Span span) implements TypeSyntax {}

  /** {@code ?}, {@code ? extends B} or {@code ? super B}. */
  record Wildcard(@Nullable TypeSyntax bound, boolean isSuper, Span span) implements TypeSyntax {}
}
