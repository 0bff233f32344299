package dev.cajetac.lint.paths;

import org.jspecify.annotations.Nullable;

/** An exception of the analysed program, on its way to a handler. */
final class Thrown extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** A pointer, or a thrown integer. */
  final transient @Nullable Object value;

  Thrown(@Nullable Object value) {
    super(null, null, false, false);
    this.value = value;
  }
}
