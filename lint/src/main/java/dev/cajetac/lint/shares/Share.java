package dev.cajetac.lint.shares;

import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.source.Span;
import org.jspecify.annotations.Nullable;

/**
 * A share that the method under analysis holds.
 *
 * @param name what it was taken of, as written
 * @param isInitial whether it is the one that a new object starts with
 * @param via the callee that took it, if any
 */
record Share(Span span, String name, boolean isInitial, @Nullable MethodSymbol via) {}
