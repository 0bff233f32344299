package dev.cajetac.sanitizer.codegen;

import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.sanitizer.llvm.FunctionWriter;
import dev.cajetac.sanitizer.llvm.Value;
import org.jspecify.annotations.Nullable;

/**
 * The memory of a place.
 *
 * @param memory its alias kind; a record's fields share that of the place that holds the record
 * @param canOwn false inside a record, unless that is an element of an array
 * @param holder the object or array of which it is a slot
 */
record Location(
    Value address,
    Type type,
    @Nullable String memory,
    boolean canOwn,
    @Nullable Value holder,
    @Nullable FieldSymbol field) {
  static Location inObject(Value object, Layout.Slot slot, Value address) {
    return new Location(address, slot.type(), slot.memory(), true, object, slot.field());
  }

  /** A local that is a record, or a part of one. */
  static Location inValue(Value address, Type type, @Nullable String memory) {
    return new Location(address, type, memory, false, null, null);
  }

  boolean isInElement() {
    return holder != null && field == null;
  }

  /** A member of the record that lies here. */
  Location member(FunctionWriter out, Layout.Slot slot) {
    Value inside = out.offset(address, slot.offset());
    return isInElement()
        ? new Location(inside, slot.type(), memory, true, holder, null)
        : inValue(inside, slot.type(), memory);
  }
}
