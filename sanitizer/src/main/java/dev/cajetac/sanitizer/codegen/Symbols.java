package dev.cajetac.sanitizer.codegen;

import dev.cajetac.sanitizer.llvm.Names;
import dev.cajetac.sanitizer.llvm.Value;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The names by which the parts of a program know each other's definitions. */
final class Symbols {
  record Named(String wish, Value symbol) {}

  final Names names;
  private final @Nullable Symbols fixed;
  private final Map<Object, Named> byKey = new LinkedHashMap<>();

  Symbols() {
    names = Names.none();
    fixed = null;
  }

  /** Starts with the names of another, which must give out no more. */
  Symbols(Symbols fixed) {
    names = fixed.names.continued();
    this.fixed = fixed;
  }

  /** The wish should hold nothing that an edit elsewhere changes. */
  Value of(Object key, Supplier<String> wish) {
    Named named = fixed == null ? null : fixed.byKey.get(key);
    if (named == null) {
      named = byKey.get(key);
    }
    if (named == null) {
      String text = wish.get();
      named = new Named(text, names.fresh(text));
      byKey.put(key, named);
    }
    return named.symbol();
  }

  /** In the order of naming, without the fixed ones. */
  Map<Object, Named> added() {
    return byKey;
  }

  /** Names what a draft has named, as long as the names agree. */
  boolean admit(Map<Object, Named> draft) {
    for (Map.Entry<Object, Named> entry : draft.entrySet()) {
      if (!of(entry.getKey(), entry.getValue()::wish).equals(entry.getValue().symbol())) {
        return false;
      }
    }
    return true;
  }
}
