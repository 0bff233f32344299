package dev.cajetac.sanitizer.codegen;

import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.model.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where the parts of an object, a record or a closure lie. */
record Layout(List<Slot> slots, int size, int alignment) {
  /**
   * One part.
   *
   * @param field null for a part that no class declares, such as a capture
   */
  record Slot(String name, @Nullable FieldSymbol field, Type type, int offset) {
    /** The alias kind of its memory. */
    String memory() {
      return field == null ? Abi.blockMemory("hidden") : memoryOf(field);
    }
  }

  static String memoryOf(FieldSymbol field) {
    String owner = field.owner() == null ? "" : field.owner().name();
    return Abi.blockMemory("field " + owner + "." + field.name());
  }

  @Nullable Slot find(FieldSymbol field) {
    for (Slot slot : slots) {
      if (field.equals(slot.field())) {
        return slot;
      }
    }
    return null;
  }

  Slot named(String name) {
    return slots.stream().filter(slot -> slot.name().equals(name)).findFirst().orElseThrow();
  }
}
