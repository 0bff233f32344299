package dev.cajetac.sanitizer.llvm;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gives out global names, each once. */
public final class Names {
  private final @Nullable Names reserved;
  private final Map<String, Integer> earlierUses;
  private final Map<String, Integer> uses = new HashMap<>();

  private Names(@Nullable Names reserved, Map<String, Integer> earlierUses) {
    this.reserved = reserved;
    this.earlierUses = earlierUses;
  }

  public static Names none() {
    return new Names(null, Map.of());
  }

  /** Names for one module, none of which this has given out. */
  Names forModule() {
    return new Names(this, Map.of());
  }

  /** Goes on where this one has ended, and leaves it unchanged. */
  public Names continued() {
    return new Names(reserved, uses);
  }

  private int usesOf(String name) {
    return earlierUses.getOrDefault(name, 0) + uses.getOrDefault(name, 0);
  }

  /** As close to the wish as possible. */
  public Value fresh(String wish) {
    // A linker reads what follows an @ as a symbol version.
    String name = wish.replace('@', '_');
    if (reserved != null && reserved.usesOf(name) > 0) {
      name += " copy";
    }
    uses.merge(name, 1, Integer::sum);
    int count = usesOf(name);
    return Value.pointer("@" + Text.quote(count == 1 ? name : name + " " + count));
  }
}
