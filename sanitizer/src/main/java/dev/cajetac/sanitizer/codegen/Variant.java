package dev.cajetac.sanitizer.codegen;

import dev.cajetac.frontend.model.Type;
import dev.cajetac.sanitizer.llvm.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Which of a call's objects lie in a frame. A routine is written once for each variant in use, and
 * gets those objects as bare addresses that need no check.
 *
 * @param arguments a bit for each such argument
 * @param result whether the result goes to a place of the caller's, whose address comes last
 * @param closures by argument, the constant closures that the routine is written for
 */
record Variant(long arguments, boolean result, Map<Integer, Value> closures) {
  static final Variant ON_HEAP = new Variant(0, false, Map.of());

  static Variant of(Emitter e, List<Datum> arguments, @Nullable Value destination) {
    long bits = 0;
    for (int index = 0; index < arguments.size(); index++) {
      if (e.frameAddressOf(arguments.get(index).value()) != null) {
        bits |= 1L << index;
      }
    }
    return new Variant(bits, destination != null, Map.of());
  }

  /**
   * The same for just these closures, if they capture nothing. The routine can then inline them.
   */
  Variant knowing(List<Datum> given) {
    Map<Integer, Value> known = new HashMap<>();
    for (int index = 0; index < given.size(); index++) {
      Datum argument = given.get(index);
      if (argument.type() instanceof Type.Function && StaticObjects.isOne(argument.value())) {
        known.put(index, argument.value());
      }
    }
    return new Variant(arguments, result, known);
  }

  /** Tells its function's name from those of the routine's other variants. */
  String suffix() {
    return " in frame " + arguments + (result ? " with result" : "");
  }

  boolean hasInFrame(int argument) {
    return argument < Long.SIZE && (arguments >>> argument & 1) != 0;
  }
}
