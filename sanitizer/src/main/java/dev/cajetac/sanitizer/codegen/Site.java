package dev.cajetac.sanitizer.codegen;

import dev.cajetac.frontend.source.Span;
import org.jspecify.annotations.Nullable;

/**
 * A place that a fault or a report may name.
 *
 * @param label the reference or place as written
 * @param declared the field or local that an accessed reference was read from
 */
record Site(Span span, @Nullable String label, @Nullable Span declared) {
  static Site at(Span span) {
    return new Site(span, null, null);
  }
}
