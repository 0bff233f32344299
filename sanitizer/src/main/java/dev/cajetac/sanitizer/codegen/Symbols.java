package dev.cajetac.sanitizer.codegen;

import dev.cajetac.sanitizer.llvm.Names;
import dev.cajetac.sanitizer.llvm.Value;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/** The names by which the parts of a program know each other's definitions. */
final class Symbols {
  final Names names = new Names(null);
  private final Map<Object, Value> byKey = new HashMap<>();

  /** The wish should hold nothing that an edit elsewhere changes. */
  Value of(Object key, Supplier<String> wish) {
    return byKey.computeIfAbsent(key, unnamed -> names.fresh(wish.get()));
  }
}
