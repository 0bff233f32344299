package dev.cajetac.frontend.syntax;

import dev.cajetac.frontend.source.Span;
import java.util.List;

/**
 * {@code @Name(arguments)}. A key, written with {@code =} or {@code :}, is the argument's label. An
 * array value is an {@link Expression.Aggregate} without a type.
 */
public record AnnotationUse(Name name, List<Argument> arguments, Span span) {}
