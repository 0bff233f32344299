package dev.cajetac.lint.heap;

import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.source.Span;
import org.jspecify.annotations.Nullable;

/**
 * What is known of an object from the place that made it.
 *
 * @param type its class, or with {@link Shape#OBJECT} a superclass
 * @param lambda a closure's code
 */
public record Origin(Shape shape, Span span, @Nullable ClassSymbol type, @Nullable Body lambda) {
  public enum Shape {
    /** May own parts that this method has not seen. */
    OBJECT,
    /** The same, and its class is exactly known. */
    EXACT_OBJECT,
    /** Holds only what this method put there. */
    ARRAY,
    CLOSURE,
    /** A closure without captures, which has no record to drop. */
    STATIC_CLOSURE,
    TASK
  }

  public static Origin of(Shape shape, Span span) {
    return new Origin(shape, span, null, null);
  }

  public boolean isClosure() {
    return shape == Shape.CLOSURE || shape == Shape.STATIC_CLOSURE;
  }

  boolean hasUnseenParts() {
    return shape == Shape.OBJECT || shape == Shape.EXACT_OBJECT;
  }
}
