package dev.cajetac.sanitizer.codegen;

import dev.cajetac.sanitizer.llvm.Value;
import org.jspecify.annotations.Nullable;

/**
 * What a call gives.
 *
 * @param exception the thrown reference with its title, or 0; absent where nothing can be thrown
 */
record Outcome(Datum result, @Nullable Value exception) {
  static Outcome of(Datum result) {
    return new Outcome(result, null);
  }
}
