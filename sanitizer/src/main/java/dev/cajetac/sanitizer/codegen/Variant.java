package dev.cajetac.sanitizer.codegen;

import dev.cajetac.sanitizer.llvm.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which of a call's objects lie in a frame. A routine is written once for each variant in use, and
 * gets those objects as bare addresses that need no check.
 *
 * @param arguments a bit for each such argument
 * @param result whether the result goes to a place of the caller's, whose address comes last
 */
record Variant(long arguments, boolean result) {
  static final Variant ON_HEAP = new Variant(0, false);

  static Variant of(Emitter e, List<Datum> arguments, @Nullable Value destination) {
    long bits = 0;
    for (int index = 0; index < arguments.size(); index++) {
      if (e.frameAddressOf(arguments.get(index).value()) != null) {
        bits |= 1L << index;
      }
    }
    return new Variant(bits, destination != null);
  }

  boolean hasInFrame(int argument) {
    return argument < Long.SIZE && (arguments >>> argument & 1) != 0;
  }
}
