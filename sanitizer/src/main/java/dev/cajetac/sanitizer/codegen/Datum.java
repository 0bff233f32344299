package dev.cajetac.sanitizer.codegen;

import dev.cajetac.frontend.model.Type;
import dev.cajetac.sanitizer.llvm.FunctionWriter;
import dev.cajetac.sanitizer.llvm.Value;

/**
 * A Cajeta value in registers. A reference travels apart from its title bit here, so that LLVM sees
 * where the bit is constant. Fields, slots, arguments and results hold the two in one word.
 *
 * @param title the bit that the value delivers
 * @param held whether it cannot be stale, such as where this frame has its title
 */
record Datum(Type type, Value value, Value title, Value held) {
  static final Datum VOID = plain(Type.Primitive.VOID, Value.NONE);

  /** A value without a title. */
  static Datum plain(Type type, Value value) {
    return new Datum(type, value, Value.FALSE, Value.FALSE);
  }

  static Datum titled(Type type, Value value, Value title) {
    return new Datum(type, value, title, title);
  }

  /** Reads the form that {@link #packed} gives. */
  static Datum unpacked(FunctionWriter out, Type type, Value word) {
    return type.isReference()
        ? titled(type, untitled(out, word), out.convert("trunc", word, "i1"))
        : plain(type, word);
  }

  static Value untitled(FunctionWriter out, Value word) {
    return out.binary("and", word, ~Abi.TITLE);
  }

  Value packed(FunctionWriter out) {
    return title.equals(Value.FALSE)
        ? value
        : out.binary("or", value, out.convert("zext", title, Abi.REFERENCE));
  }

  Datum as(Type other) {
    return new Datum(other, value, title, held);
  }
}
