package dev.cajetac.sanitizer.llvm;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gives out global names, each once. */
public final class Names {
  private final @Nullable Names reserved;
  private final Map<String, Integer> uses = new HashMap<>();

  /** None of them is a name that {@code reserved} has given out. */
  public Names(@Nullable Names reserved) {
    this.reserved = reserved;
  }

  /** As close to the wish as possible. */
  public Value fresh(String wish) {
    // A linker reads what follows an @ as a symbol version.
    String name = wish.replace('@', '_');
    if (reserved != null && reserved.uses.containsKey(name)) {
      name += " copy";
    }
    int count = uses.merge(name, 1, Integer::sum);
    return Value.pointer("@" + Text.quote(count == 1 ? name : name + " " + count));
  }
}
