package dev.cajetac.sanitizer.codegen;

import dev.cajetac.frontend.source.Span;
import org.jspecify.annotations.Nullable;

/**
 * A place that a fault or a report may name.
 *
 * @param label the reference or place as written
 */
record Site(Span span, @Nullable String label) {
  static Site at(Span span) {
    return new Site(span, null);
  }
}
