package dev.cajetac.frontend.generate;

import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Code;
import java.util.HashSet;
import java.util.Set;
import java.util.StringJoiner;

/** Avro: a record is its fields in order, and an array is a container file. */
final class Avro extends BinaryFormat {
  Avro() {
    super("dev.cajeta.codec.avro.Avro", "Cursor", "Writer");
  }

  @Override
  String framing() {
    return """
    private static #T parseOne$<T>(int8[] bytes, int64 length) {
        AvroCursor from = heap AvroCursor(bytes, 0L);
        return read$<T>(from);
    }
    private static #T[] parseAll$<T>(int8[] bytes, int64 length) {
        AvroContainer file = heap AvroContainer(bytes, length);
        cajeta.aot.Gathered<T> all = heap cajeta.aot.Gathered<T>();
        while (file.nextBlock()) {
            int8[] block #= file.currentData();
            AvroCursor from = heap AvroCursor(block, 0L);
            for (int64 left = file.currentObjectCount(); left > 0; left--) {
                all.add(#read$<T>(from));
            }
        }
        return all.toArray();
    }
    private static #int8[] bytesOfOne$<T>(T value) {
        AvroWriter to = heap AvroWriter();
        write$<T>(to, value);
        return to.result();
    }
    private static #int8[] bytesOfAll$<T>(T[] values) {
        AvroWriter to = heap AvroWriter();
        for (T value : values) { write$<T>(to, value); }
        int8[] block #= to.result();
        AvroContainerWriter file =
            heap AvroContainerWriter(block, to.size(), values.count(), schema$<T>());
        return file.result();
    }
    private static String schema$<T>() { return ""; }
    """;
  }

  @Override
  void read(Property property, Code code) {
    switch (property.shape()) {
      case INTEGER -> code.add(property.store("(%s) from.readLong()"), property.type());
      case BOOLEAN -> code.add(property.store("from.readBoolean()"));
      case STRING -> code.add(property.store("from.readString()"));
      case BYTES -> code.add(property.store("from.readBytes()"));
      case MESSAGE -> code.add(property.store("read$<%s>(from)"), property.type());
      default -> {}
    }
  }

  @Override
  void write(Property property, Code code) {
    String value = property.read();
    switch (property.shape()) {
      case INTEGER -> code.add("to.writeLong((int64) %s);", value);
      case BOOLEAN -> code.add("to.writeBoolean(%s);", value);
      case STRING -> code.add("to.writeString(%s);", value);
      case BYTES -> code.add("to.writeBytes(%s, (int32) %s.count());", value, value);
      case MESSAGE -> code.add("write$<%s>(to, %s);", property.type(), value);
      default -> {}
    }
  }

  @Override
  void describe(String method, Type.Named message, Code code) {
    if (method.equals("schema$")) {
      code.add("return %s;", Code.literal(schema(message, new HashSet<>()).replace('\'', '"')));
    }
  }

  /** With single quotes. Avro defines a record once, and names it after that. */
  private static String schema(Type.Named record, Set<String> defined) {
    String name = "'" + record.symbol().simpleName() + "'";
    if (!defined.add(name)) {
      return name;
    }
    StringJoiner fields =
        new StringJoiner(",", "{'type':'record','name':" + name + ",'fields':[", "]}");
    for (Property property : Property.of(record)) {
      String type =
          switch (property.shape()) {
            case INTEGER -> "'long'";
            case BOOLEAN -> "'boolean'";
            case STRING -> "'string'";
            case BYTES -> "'bytes'";
            case MESSAGE -> schema((Type.Named) property.type(), defined);
            default -> null;
          };
      if (type != null) {
        fields.add("{'name':'" + property.name() + "','type':" + type + "}");
      }
    }
    return fields.toString();
  }
}
