package dev.cajetac.frontend.syntax;

import dev.cajetac.frontend.source.Span;
import org.jspecify.annotations.Nullable;

/**
 * A formal of a method or a lambda.
 *
 * @param type null only in a lambda; for varargs, the type of one element
 * @param span the whole formal, from its first annotation, mark or type
 */
public record Parameter(
    Modifiers modifiers,
    @Nullable MarkedType type,
    boolean isVarargs,
    Name name,
    @Nullable Expression defaultValue,
    Span span) {}
