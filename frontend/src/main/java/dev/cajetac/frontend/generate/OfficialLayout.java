package dev.cajetac.frontend.generate;

import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Members;
import dev.cajetac.frontend.resolve.SourceField;
import dev.cajetac.frontend.resolve.Types;
import java.util.HashMap;
import java.util.Map;

/**
 * The offsets and the size that reflection tells: those of the official compiler, whose objects
 * start with a table pointer and end with a word of title bits if they hold a reference.
 */
final class OfficialLayout {
  private static final int WORD = 8;
  private static final int INTERFACE_WORDS = 3;
  private static final int ENUM_BYTES = 4;

  /** A record that contains itself is refused elsewhere; this only ends the descent. */
  private static final int DEEPEST = 16;

  private final Map<SourceField, Integer> offsets = new HashMap<>();
  private int end;
  private int alignment = 1;

  OfficialLayout(Type.Named type) {
    this(type, 0);
  }

  private OfficialLayout(Type.Named type, int depth) {
    boolean hasTitles = false;
    if (type.isReference()) {
      place(WORD, WORD);
    }
    for (Members.FoundField found : Members.instanceFields(type)) {
      hasTitles |= found.type().isReference();
      offsets.put(found.field(), place(found.type(), depth));
    }
    if (hasTitles && type.isReference()) {
      place(WORD, WORD);
    }
  }

  private int place(Type type, int depth) {
    if (type instanceof Type.Primitive primitive) {
      int bytes = Math.max(1, primitive.bits() / Byte.SIZE);
      return place(bytes, bytes);
    }
    if (type instanceof Type.Named record
        && Types.isKind(type, ClassSymbol.Kind.RECORD)
        && depth < DEEPEST) {
      OfficialLayout inner = new OfficialLayout(record, depth + 1);
      return place(inner.size(), inner.alignment);
    }
    if (Types.isKind(type, ClassSymbol.Kind.ENUM)) {
      return place(ENUM_BYTES, ENUM_BYTES);
    }
    return place(
        Types.isKind(type, ClassSymbol.Kind.INTERFACE) ? INTERFACE_WORDS * WORD : WORD, WORD);
  }

  private int place(int size, int aligned) {
    int offset = Math.ceilDiv(end, aligned) * aligned;
    end = offset + size;
    alignment = Math.max(alignment, aligned);
    return offset;
  }

  int size() {
    return Math.ceilDiv(end, alignment) * alignment;
  }

  /** -1 for a static field. */
  int offsetOf(SourceField field) {
    return offsets.getOrDefault(field, -1);
  }
}
