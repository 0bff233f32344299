package dev.cajetac.sanitizer.llvm;

import org.jspecify.annotations.Nullable;

/** A stack slot that only its function's writer reads and writes, until its address is taken. */
public final class Variable {
  final String type;
  final Value slot;
  boolean isLoaded;
  boolean isExposed;

  /** What it holds, while the writer is in the stretch of code with the number {@link #stretch}. */
  @Nullable Value known;

  int stretch;

  Variable(String type, Value slot) {
    this.type = type;
    this.slot = slot;
  }

  /** From now on, every read and write goes to memory. */
  public Value address() {
    isExposed = true;
    return slot;
  }

  boolean needsSlot() {
    return isLoaded || isExposed;
  }
}
