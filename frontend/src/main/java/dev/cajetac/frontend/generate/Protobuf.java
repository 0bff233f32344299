package dev.cajetac.frontend.generate;

import dev.cajetac.frontend.model.Annotation;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Code;
import org.jspecify.annotations.Nullable;

/**
 * Protocol Buffers: fields with {@code @ProtoField(n)} count, and each message of an array follows
 * its length.
 */
final class Protobuf extends BinaryFormat {
  private static final String LEN = "Len";

  /**
   * How a field, or each element of a repeated one, travels.
   *
   * @param wire the word in the names of the reader's and the writer's methods
   */
  private record Field(String number, Type type, String wire, boolean repeats, boolean packs) {
    /** The type that those methods give and take. */
    String raw() {
      return wire.equals("Fixed32") ? "int32" : "int64";
    }
  }

  Protobuf() {
    super("dev.cajeta.codec.protobuf.Protobuf", "Cursor", "Writer");
  }

  @Override
  String framing() {
    return """
    private static #T parseOne$<T>(int8[] bytes, int64 length) {
        ProtobufCursor from = heap ProtobufCursor(bytes, length);
        return read$<T>(from);
    }
    private static #T[] parseAll$<T>(int8[] bytes, int64 length) {
        cajeta.aot.Gathered<T> all = heap cajeta.aot.Gathered<T>();
        int64 at = 0;
        while (at < length) {
            int64 start = at;
            int64 size = 0;
            boolean more = true;
            for (int64 shift = 0; more && at < length && shift < 56; shift += 7) {
                size |= (((int64) bytes[at]) & 127L) << shift;
                more = bytes[at++] < 0;
            }
            if (more || size > length - at) {
                throw heap ProtobufParseException("a message of the stream is truncated", start);
            }
            int8[] message = heap int8[size];
            for (int64 i = 0; i < size; i++) { message[i] = bytes[at++]; }
            all.add(#parseOne$<T>(message, size));
        }
        return all.toArray();
    }
    private static #int8[] bytesOfOne$<T>(T value) {
        ProtobufWriter to = heap ProtobufWriter();
        write$<T>(to, value);
        return to.toBytes();
    }
    private static #int8[] bytesOfAll$<T>(T[] values) {
        ProtobufWriter to = heap ProtobufWriter();
        for (T value : values) {
            int8[] message #= bytesOfOne$<T>(value);
            to.writeDelimited(message, (int32) message.count());
        }
        return to.toBytes();
    }
    """;
  }

  /** Null for a field that is not serialized, or cannot be. */
  private static @Nullable Field fieldOf(Property property, Code code) {
    Annotation mark = property.annotation("ProtoField");
    if (mark == null) {
      return null;
    }
    boolean repeats = property.shape() == Shape.ARRAY;
    Type type = repeats ? ((Type.Array) property.type()).element() : property.type();
    String number = mark.argument("value");
    String encoding = mark.argument("encoding");
    String wire = wireOf(type, encoding);
    if (number.isEmpty() || !number.chars().allMatch(digit -> digit >= '0' && digit <= '9')) {
      code.refuse(mark.span(), "@ProtoField needs the number of the field");
      return null;
    }
    if (wire == null) {
      String how = encoding.isEmpty() ? "" : " in the encoding `" + encoding + "`";
      code.refuse(mark.span(), "Protobuf cannot carry a `" + property.type() + "`" + how);
      return null;
    }
    boolean packs = repeats && !wire.equals(LEN) && !mark.argument("packed").equals("false");
    return new Field(number, type, wire, repeats, packs);
  }

  private static @Nullable String wireOf(Type type, String encoding) {
    Shape shape = Shape.of(type);
    String fixed =
        type instanceof Type.Primitive number && number.bits() == 64 ? "Fixed64" : "Fixed32";
    if (encoding.equals("zigzag") && shape == Shape.INTEGER) {
      return ((Type.Primitive) type).isSigned() ? "Zigzag" : null;
    }
    if (!encoding.isEmpty()) {
      return encoding.equals("fixed") && shape == Shape.INTEGER ? fixed : null;
    }
    return switch (shape) {
      case BOOLEAN, INTEGER -> "Varint";
      case FLOAT -> fixed;
      case STRING, BYTES, MESSAGE -> LEN;
      case ARRAY, OTHER -> null;
    };
  }

  @Override
  void read(Property property, Code code) {
    Field field = fieldOf(property, code);
    if (field == null) {
      return;
    }
    if (!field.repeats()) {
      code.add("{ int32 slot = from.slotOf(%s); if (slot >= 0) {", field.number());
      code.add(property.store(readSlot(field, code))).add("} }");
      return;
    }
    code.add("{ cajeta.aot.Gathered<%s> all =", field.type());
    code.add("heap cajeta.aot.Gathered<%s>();", field.type());
    if (field.wire().equals(LEN)) {
      code.add("for (int32 slot = 0; slot < from.fieldCount(); slot++) {");
      code.add("if (from.fieldNumberAt(slot) == %s) {", field.number());
      code.add("%s item #= %s; all.add(#item); } }", field.type(), readSlot(field, code));
    } else {
      code.add("%s[] raws #= from.readRepeated%s(%s);", field.raw(), field.wire(), field.number());
      code.add("for (%s raw : raws) { all.add(%s); }", field.raw(), decoded(field, code));
    }
    code.add(property.store("all.toArray()")).add("}");
  }

  /** Declares {@code raw}, and gives the expression for the value. */
  private static String readSlot(Field field, Code code) {
    if (field.wire().equals(LEN)) {
      code.add("int8[] raw #= from.readBytes(slot); int32 size = (int32) raw.count();");
    } else {
      code.add("%s raw = from.read%s(slot);", field.raw(), field.wire());
    }
    return decoded(field, code);
  }

  private static String decoded(Field field, Code code) {
    return switch (Shape.of(field.type())) {
      case BOOLEAN -> "raw != 0";
      case FLOAT -> "Cajeta.bitsToF" + ((Type.Primitive) field.type()).bits() + "(raw)";
      case STRING -> "heap String(#raw, size)";
      case BYTES -> "raw";
      case MESSAGE -> "parseOne$<" + code.quote(field.type()) + ">(raw, size)";
      default -> "(" + field.type() + ") raw";
    };
  }

  @Override
  void write(Property property, Code code) {
    Field field = fieldOf(property, code);
    if (field == null) {
      return;
    }
    String value = property.read();
    if (field.packs()) {
      code.add("if (%s != null) { int32 size = (int32) %s.count();", value, value);
      code.add("%s[] raws = heap %s[size];", field.raw(), field.raw());
      code.add("for (int32 i = 0; i < size; i++) { raws[i] = %s; }", raw(field, value + "[i]"));
      code.add("to.writePacked%sField(%s, raws, size); }", field.wire(), field.number());
    } else if (field.repeats()) {
      code.add("if (%s != null) { for (%s item : %s) {", value, field.type(), value);
      writeOne(field, "item", code);
      code.add("} }");
    } else {
      writeOne(field, value, code);
    }
  }

  private static void writeOne(Field field, String value, Code code) {
    if (!field.wire().equals(LEN)) {
      code.add("to.write%sField(%s, %s);", field.wire(), field.number(), raw(field, value));
      return;
    }
    code.add("if (%s != null) {", value);
    switch (Shape.of(field.type())) {
      case STRING -> code.add("int8[] raw #= %s.toBytes();", value);
      case MESSAGE -> code.add("int8[] raw #= bytesOfOne$<%s>(%s);", field.type(), value);
      default -> code.add("int8[] raw = %s;", value);
    }
    code.add("to.writeLenField(%s, raw, (int32) raw.count()); }", field.number());
  }

  private static String raw(Field field, String value) {
    String number =
        switch (Shape.of(field.type())) {
          case BOOLEAN -> value + " ? 1 : 0";
          case FLOAT ->
              "Cajeta.f" + ((Type.Primitive) field.type()).bits() + "ToBits(" + value + ")";
          default -> value;
        };
    return "(" + field.raw() + ") (" + number + ")";
  }
}
