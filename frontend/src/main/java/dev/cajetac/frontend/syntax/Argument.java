package dev.cajetac.frontend.syntax;

import org.jspecify.annotations.Nullable;

/** An argument of a call or an annotation, or a member of an aggregate. */
public record Argument(@Nullable Name label, Expression value) {}
