package dev.cajetac.proof.model;

import java.util.LinkedHashMap;
import java.util.SequencedMap;
import org.jspecify.annotations.Nullable;

/** The names of one block, in the order of declaration. */
record Scope(@Nullable Scope outer, SequencedMap<String, Slot> names) {
  Scope(@Nullable Scope outer) {
    this(outer, new LinkedHashMap<>());
  }

  @Nullable Slot find(String name) {
    Slot slot = names.get(name);
    return slot != null || outer == null ? slot : outer.find(name);
  }
}
