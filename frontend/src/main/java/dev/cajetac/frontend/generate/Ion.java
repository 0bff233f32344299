package dev.cajetac.frontend.generate;

import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Code;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Set;

/** Binary Ion: a struct binds by the names of its fields, and an array is a run of structs. */
final class Ion extends BinaryFormat {
  Ion() {
    super("dev.cajeta.codec.ion.Ion", "Cursor", "Writer");
  }

  @Override
  String framing() {
    return """
    private static #T parseOne$<T>(int8[] bytes, int64 length) {
        IonCursor from = heap IonCursor(bytes, length);
        return read$<T>(from);
    }
    private static #T[] parseAll$<T>(int8[] bytes, int64 length) {
        IonCursor from = heap IonCursor(bytes, length);
        cajeta.aot.Gathered<T> all = heap cajeta.aot.Gathered<T>();
        do { all.add(#read$<T>(from)); } while (from.nextTopLevel());
        return all.toArray();
    }
    private static #int8[] bytesOfOne$<T>(T value) {
        IonWriter to #= start$<T>();
        struct$<T>(to, value);
        return to.toBytes();
    }
    private static #int8[] bytesOfAll$<T>(T[] values) {
        IonWriter to #= start$<T>();
        for (T value : values) { struct$<T>(to, value); }
        return to.toBytes();
    }
    private static #IonWriter start$<T>() {
        IonWriter to = heap IonWriter();
        intern$<T>(to);
        to.writeBvm();
        to.writeLocalSymbolTable();
        return #to;
    }
    private static void struct$<T>(IonWriter to, T value) {
        int32 structCode = 13;
        to.beginContainer();
        write$<T>(to, value);
        to.endContainer(structCode);
    }
    private static void intern$<T>(IonWriter to) { }
    """;
  }

  private static boolean isCarried(Property property) {
    return !EnumSet.of(Shape.FLOAT, Shape.ARRAY, Shape.OTHER).contains(property.shape());
  }

  @Override
  void read(Property property, Code code) {
    if (!isCarried(property)) {
      return;
    }
    code.add("{ int32 slot = from.slotOf(%s);", Code.literal(property.name()));
    code.add("if (slot >= 0 && !from.isNull(slot)) {");
    switch (property.shape()) {
      case INTEGER -> code.add(property.store("(%s) from.readInt(slot)"), property.type());
      case BOOLEAN -> code.add(property.store("from.readBool(slot)"));
      case STRING -> code.add(property.store("from.readString(slot)"));
      case BYTES -> code.add(property.store("from.readBytes(slot)"));
      default ->
          code.add("from.stepIn(slot);")
              .add(property.store("read$<%s>(from)"), property.type())
              .add("from.stepOut();");
    }
    code.add("} }");
  }

  @Override
  void write(Property property, Code code) {
    if (!isCarried(property)) {
      return;
    }
    String value = property.read();
    code.add(property.type().isReference() ? "if (" + value + " != null) {" : "{");
    code.add("to.writeFieldSid(to.intern(%s));", Code.literal(property.name()));
    switch (property.shape()) {
      case INTEGER -> code.add("to.writeIntValue((int64) %s);", value);
      case BOOLEAN -> code.add("to.writeBoolValue(%s);", value);
      case STRING ->
          code.add("int8[] text #= %s.toBytes();", value)
              .add("to.writeStringValue(text, (int32) text.count());");
      case BYTES -> code.add("to.writeBytesValue(%s, (int32) %s.count());", value, value);
      default -> code.add("struct$<%s>(to, %s);", property.type(), value);
    }
    code.add("}");
  }

  @Override
  void describe(String method, Type.Named message, Code code) {
    if (method.equals("intern$")) {
      intern(message, new HashSet<>(), code);
    }
  }

  /** The table of symbols comes before the data, so it needs the names of nested structs too. */
  private static void intern(Type.Named message, Set<ClassSymbol> enclosing, Code code) {
    if (!enclosing.add(message.symbol())) {
      return;
    }
    for (Property property : Property.of(message)) {
      if (isCarried(property)) {
        code.add("to.intern(%s);", Code.literal(property.name()));
      }
      if (property.shape() == Shape.MESSAGE) {
        intern((Type.Named) property.type(), enclosing, code);
      }
    }
    enclosing.remove(message.symbol());
  }
}
