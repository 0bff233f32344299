format: 1
classes:
  cajeta.codec.json.Json:
    declaration: final class Json
    methods:
      "Json()": []
      "static #cajeta.codec.json.JsonValue parse(cajeta.lang.String s)":
        - throws
      "static #cajeta.codec.json.JsonValue parse(int8[] bytes, int64 length)":
        - throws
      "static T parse<T>(cajeta.lang.String s)":
        - moves new1 to result
      "static T parse<T>(int8[] bytes, int64 length)":
        - moves new1 to result
      "static T parseObjectFromReader<T>(cajeta.codec.json.JsonReader r)":
        - moves new1 to result
      "static #int8[] toBytes(cajeta.codec.json.JsonValue value)":
        - reads value.array.items[?].bytes
        - reads value.array.items[?].lender
        - reads value.array.items[?].object.keys[?]
        - reads value.array.items[?].object.lengths
        - reads value.array.items[?].object.values[?].bytes
        - reads value.array.items[?].object.values[?].lender
        - reads value.bytes
        - reads value.lender
        - reads value.object.keys[?]
        - reads value.object.lengths
        - reads value.object.values[?].array.items[?].bytes
        - reads value.object.values[?].array.items[?].lender
        - reads value.object.values[?].bytes
        - reads value.object.values[?].lender
      "static int8[] toBytes<T>(T value)":
        - moves new1 to result
      "static void toBytesObjectInto<T>(cajeta.codec.json.JsonWriter w, T value)": []
  cajeta.codec.json.JsonArray:
    declaration: final class JsonArray
    methods:
      "JsonArray()": []
      "int32 count()": []
      "cajeta.codec.json.JsonValue get(int32 i)":
        - lends this.items[i] to result
        - reads this.items
  cajeta.codec.json.JsonBinding:
    declaration: final class JsonBinding
    methods:
      "JsonBinding()": []
      "static void expect(cajeta.codec.json.JsonReader from, cajeta.codec.json.JsonToken token, cajeta.lang.String what)":
        - throws
        - reads from.^input
        - reads from.inObject
      "static #T read<T>(cajeta.codec.json.JsonReader from)": []
      "static #E[] readArray<E>(cajeta.codec.json.JsonReader from)":
        - throws
        - reads from.^input
        - reads from.inObject
      "static boolean readBoolean(cajeta.codec.json.JsonReader from)":
        - throws
        - reads from.^input
        - reads from.inObject
      "static float64 readFloat(cajeta.codec.json.JsonReader from)":
        - throws
        - reads from.^input
        - reads from.inObject
      "static int64 readInteger(cajeta.codec.json.JsonReader from)":
        - throws
        - reads from.^input
        - reads from.inObject
      "static #cajeta.lang.Optional<E> readOptional<E>(cajeta.codec.json.JsonReader from)":
        - throws
        - reads from.^input
        - reads from.inObject
      "static #int8[] readRaw(cajeta.codec.json.JsonReader from)":
        - throws
        - reads from.^input
        - reads from.inObject
      "static #cajeta.lang.String readString(cajeta.codec.json.JsonReader from)":
        - throws
        - reads from.^input
        - reads from.inObject
      "static #cajeta.codec.json.JsonValue readTree(cajeta.codec.json.JsonReader from)":
        - throws
        - reads from.^input
        - reads from.inObject
      "static void refuseKey(cajeta.codec.json.JsonReader from, cajeta.lang.String key)":
        - returns never
        - throws
      "static void require(cajeta.codec.json.JsonReader from, boolean isPresent, cajeta.lang.String key)":
        - throws
      "static boolean skipsNull(cajeta.codec.json.JsonReader from)":
        - throws
        - reads from.^input
        - reads from.inObject
      "static void write<T>(cajeta.codec.json.JsonWriter to, T value)": []
      "static void writeArray<E>(cajeta.codec.json.JsonWriter to, E[] values)":
        - drops to.text.bytes
        - moves new1 to to.text.bytes
        - reads to.text.bytes
        - rereads to
        - rereads values
      "static void writeBoolean(cajeta.codec.json.JsonWriter to, boolean value)":
        - drops to.text.bytes
        - moves new1 to to.text.bytes
        - reads to.text.bytes
      "static void writeFloat(cajeta.codec.json.JsonWriter to, float64 value)":
        - drops to.text.bytes
        - moves new1 to to.text.bytes
        - reads to.text.bytes
      "static void writeInteger(cajeta.codec.json.JsonWriter to, int64 value)":
        - drops to.text.bytes
        - moves new1 to to.text.bytes
        - reads to.text.bytes
      "static void writeOptional<E>(cajeta.codec.json.JsonWriter to, cajeta.lang.Optional<E> value)":
        - throws
        - drops to.text.bytes
        - moves new1 to to.text.bytes
        - reads to.text.bytes
      "static void writeRaw(cajeta.codec.json.JsonWriter to, int8[] value)":
        - drops to.text.bytes
        - moves new1 to to.text.bytes
        - reads to.text.bytes
        - rereads value
      "static void writeString(cajeta.codec.json.JsonWriter to, cajeta.lang.String value)":
        - drops to.text.bytes
        - moves new1 to to.text.bytes
        - reads to.text.bytes
      "static void writeTree(cajeta.codec.json.JsonWriter to, cajeta.codec.json.JsonValue value)":
        - drops to.text.bytes
        - moves new1 to to.text.bytes
        - reads to.text.bytes
        - reads value.array.items[?].bytes
        - reads value.array.items[?].lender
        - reads value.array.items[?].object.keys[?]
        - reads value.array.items[?].object.lengths
        - reads value.array.items[?].object.values[?].bytes
        - reads value.array.items[?].object.values[?].lender
        - reads value.bytes
        - reads value.lender
        - reads value.object.keys[?]
        - reads value.object.lengths
        - reads value.object.values[?].array.items[?].bytes
        - reads value.object.values[?].array.items[?].lender
        - reads value.object.values[?].bytes
        - reads value.object.values[?].lender
  cajeta.codec.json.JsonCursor:
    declaration: final class JsonCursor
    methods:
      "JsonCursor(int8[] b, int64 length)":
        - moves b to this.b
  cajeta.codec.json.JsonHandler:
    declaration: class JsonHandler
    methods:
      "JsonHandler()": []
      "void onBoolean(boolean v)": []
      "void onEndArray()": []
      "void onEndObject()": []
      "void onKey(cajeta.codec.json.JsonReader r)": []
      "void onNull()": []
      "void onNumber(cajeta.codec.json.JsonReader r)": []
      "void onStartArray()": []
      "void onStartObject()": []
      "void onString(cajeta.codec.json.JsonReader r)": []
  cajeta.codec.json.JsonIndex:
    declaration: final class JsonIndex
    methods:
      "JsonIndex()": []
      "static int32 build(int8[] b, int64 n, int32[] idx)":
        - throws
      "static boolean decodeBool(int8[] b, int64 pos)": []
      "static float64 decodeF64(int8[] b, int64 pos)":
        - throws
      "static int32 decodeI32(int8[] b, int64 pos)":
        - throws
      "static int64 decodeI64(int8[] b, int64 pos)":
        - throws
      "static #int8[] decodeStrBytes(int8[] b, int64 openQuotePos)":
        - throws
      "static boolean keyEq(int8[] b, int64 keyPos, cajeta.lang.String name)": []
      "static int32 skipValue(int8[] b, int32[] idx, int32 ci)": []
      "static #int8[] valueWireBytes(int8[] b, int32[] idx, int32 ci)":
        - throws
  cajeta.codec.json.JsonLinesWriter:
    declaration: final class JsonLinesWriter
    methods:
      "JsonLinesWriter(cajeta.io.file.FileWriter sink)":
        - moves sink to this.sink
      "cajeta.codec.json.JsonLinesWriter beginArray()":
        - drops this.line.text.bytes
        - lends this to result
        - moves new1 to this.line.text.bytes
        - reads this.line.text.bytes
      "cajeta.codec.json.JsonLinesWriter beginObject()":
        - drops this.line.text.bytes
        - lends this to result
        - moves new1 to this.line.text.bytes
        - reads this.line.text.bytes
      "cajeta.codec.json.JsonLinesWriter endArray()":
        - drops this.line.text.bytes
        - lends this to result
        - moves new1 to this.line.text.bytes
        - reads this.line.text.bytes
      "cajeta.codec.json.JsonLinesWriter endLine()":
        - throws
        - clears this.line.text when returned or threw
        - drops this.line.text when returned or threw
        - lends this to result
        - moves new1 to this.line.text when returned or threw
        - reads this.line.text.bytes
        - reads this.sink.file.path
        - reads this.sink.pipe
      "cajeta.codec.json.JsonLinesWriter endObject()":
        - drops this.line.text.bytes
        - lends this to result
        - moves new1 to this.line.text.bytes
        - reads this.line.text.bytes
      "void flush()":
        - reads this.sink
      "cajeta.codec.json.JsonLinesWriter key(cajeta.lang.String name)":
        - drops this.line.text.bytes
        - lends this to result
        - moves new1 to this.line.text.bytes
        - reads this.line.text.bytes
      "cajeta.codec.json.JsonLinesWriter writeBoolean(boolean v)":
        - drops this.line.text.bytes
        - lends this to result
        - moves new1 to this.line.text.bytes
        - reads this.line.text.bytes
      "cajeta.codec.json.JsonLinesWriter writeNull()":
        - drops this.line.text.bytes
        - lends this to result
        - moves new1 to this.line.text.bytes
        - reads this.line.text.bytes
      "cajeta.codec.json.JsonLinesWriter writeNumber(float64 v)":
        - drops this.line.text.bytes
        - lends this to result
        - moves new1 to this.line.text.bytes
        - reads this.line.text.bytes
      "cajeta.codec.json.JsonLinesWriter writeNumber(int64 v)":
        - drops this.line.text.bytes
        - lends this to result
        - moves new1 to this.line.text.bytes
        - reads this.line.text.bytes
      "cajeta.codec.json.JsonLinesWriter writeString(cajeta.lang.String s)":
        - drops this.line.text.bytes
        - lends this to result
        - moves new1 to this.line.text.bytes
        - reads this.line.text.bytes
      "cajeta.codec.json.JsonLinesWriter writeValue(cajeta.codec.json.JsonValue v)":
        - drops this.line.text.bytes
        - lends this to result
        - moves new1 to this.line.text.bytes
        - reads this.line.text.bytes
        - reads v.array.items[?].bytes
        - reads v.array.items[?].lender
        - reads v.array.items[?].object.keys[?]
        - reads v.array.items[?].object.lengths
        - reads v.array.items[?].object.values[?].bytes
        - reads v.array.items[?].object.values[?].lender
        - reads v.bytes
        - reads v.lender
        - reads v.object.keys[?]
        - reads v.object.lengths
        - reads v.object.values[?].array.items[?].bytes
        - reads v.object.values[?].array.items[?].lender
        - reads v.object.values[?].bytes
        - reads v.object.values[?].lender
  cajeta.codec.json.JsonObject:
    declaration: final class JsonObject
    methods:
      "JsonObject()": []
      "boolean containsKey(cajeta.lang.String key)":
        - reads this.keys[?]
        - reads this.lengths
        - reads this.places
        - reads this.values
      "int32 count()": []
      "cajeta.codec.json.JsonValue get(cajeta.lang.String key)":
        - lends this.values[?] to result
        - reads this.keys[?]
        - reads this.lengths
        - reads this.places
        - reads this.values
      "cajeta.codec.json.JsonValue get(int8[] key, int32 keyLen)":
        - lends this.values[?] to result
        - reads this.keys[?]
        - reads this.lengths
        - reads this.places
        - reads this.values
      "cajeta.lang.Optional<cajeta.codec.json.JsonArray> getArray(cajeta.lang.String key)":
        - lends this.values[?].array to new1.value
        - moves new1 to result
        - reads this.keys[?]
        - reads this.lengths
        - reads this.places
        - reads this.values[?]
      "cajeta.lang.Optional<boolean> getBoolean(cajeta.lang.String key)":
        - moves new1 to result
        - reads this.keys[?]
        - reads this.lengths
        - reads this.places
        - reads this.values[?]
      "cajeta.lang.Optional<int32> getInt(cajeta.lang.String key)":
        - moves new1 to result
        - reads this.keys[?]
        - reads this.lengths
        - reads this.places
        - reads this.values[?]
      "cajeta.lang.Optional<int64> getLong(cajeta.lang.String key)":
        - moves new1 to result
        - reads this.keys[?]
        - reads this.lengths
        - reads this.places
        - reads this.values[?]
      "cajeta.lang.Optional<cajeta.codec.json.JsonObject> getObject(cajeta.lang.String key)":
        - lends this.values[?].object to new1.value
        - moves new1 to result
        - reads this.keys[?]
        - reads this.lengths
        - reads this.places
        - reads this.values[?]
      "cajeta.lang.Optional<cajeta.lang.String> getString(cajeta.lang.String key)":
        - moves new1 to result
        - reads this.keys[?]
        - reads this.lengths
        - reads this.places
        - reads this.values[?].bytes
        - reads this.values[?].lender
      "#cajeta.collection.ArrayList<cajeta.lang.String> getStringArray(cajeta.lang.String key)":
        - reads this.keys[?]
        - reads this.lengths
        - reads this.places
        - reads this.values[?].array.items[?].bytes
        - reads this.values[?].array.items[?].lender
      "int8[] keyAt(int32 i)":
        - lends this.keys[i] to result
        - reads this.keys
      "int32 keyLenAt(int32 i)":
        - reads this.lengths
      "#cajeta.collection.ArrayList<cajeta.lang.String> keys()":
        - reads this.keys[?]
        - reads this.lengths
      "cajeta.codec.json.JsonValue valueAt(int32 i)":
        - lends this.values[i] to result
        - reads this.values
  cajeta.codec.json.JsonParseException:
    declaration: class JsonParseException extends cajeta.error.RecoverableException
    methods:
      "JsonParseException(#cajeta.lang.String message, int64 position)":
        - moves message to this.message
  cajeta.codec.json.JsonReader:
    declaration: final class JsonReader
    methods:
      "JsonReader(^int8[] input, int64 byteCount)":
        - lends input to this.^input
      "cajeta.codec.json.JsonToken current()": []
      "boolean currentBoolean()": []
      "#int8[] currentBytes()":
        - reads this.^input
      "#int8[] currentDecodedBytes()":
        - throws
        - reads this.^input
      "#cajeta.lang.String currentDecodedString()":
        - throws
        - reads this.^input
      "float64 currentNumberAsFloat64()":
        - throws
        - reads this.^input
      "int32 currentNumberAsInt32()":
        - throws
        - reads this.^input
      "int64 currentNumberAsInt64()":
        - throws
        - reads this.^input
      "boolean currentNumberFitsInt64()":
        - reads this.^input
      "boolean currentNumberIsFloat()":
        - reads this.^input
      "#int8[] currentRawBytes()":
        - reads this.^input
      "#cajeta.lang.String currentString()":
        - reads this.^input
      "cajeta.codec.json.JsonToken next()":
        - throws
        - reads this.^input
        - reads this.inObject
      "cajeta.codec.json.JsonToken peek()":
        - throws
        - reads this.^input
        - reads this.inObject
      "int64 position()": []
      "#cajeta.codec.json.JsonValue readValue()":
        - throws
        - reads this.^input
        - reads this.inObject
      "#cajeta.codec.json.JsonValue readValueAfter(cajeta.codec.json.JsonToken t)":
        - throws
        - reads this.^input
        - reads this.inObject
      "void skipValue()":
        - throws
        - reads this.^input
        - reads this.inObject
      "int64 tokenEnd()": []
      "int64 tokenStart()": []
  cajeta.codec.json.JsonSax:
    declaration: final class JsonSax
    methods:
      "JsonSax()": []
      "static void parse(int8[] bytes, int64 byteCount, cajeta.codec.json.JsonHandler handler)":
        - throws
  cajeta.codec.json.JsonScalars:
    declaration: final class JsonScalars
    methods:
      "JsonScalars()": []
      "static int64 closingQuote(int8[] text, int64 quote, int64 limit)":
        - throws
      "static boolean fitsInt64(int8[] text, int64 start, int64 end)": []
      "static boolean isDigit(int8 c)": []
      "static boolean isFloat(int8[] text, int64 start, int64 end)": []
      "static boolean isSpace(int8 c)": []
      "static int64 numberEnd(int8[] text, int64 start, int64 limit)": []
      "static boolean spells(int8[] text, int64 start, int64 limit, cajeta.lang.String word)": []
      "static float64 toFloat64(int8[] text, int64 start, int64 end)":
        - throws
      "static int64 toInt64(int8[] text, int64 start, int64 end)":
        - throws
      "static #int8[] unescape(int8[] text, int64 start, int64 end)":
        - throws
  cajeta.codec.json.JsonTrees:
    declaration: final class JsonTrees
    methods:
      "JsonTrees()": []
      "static #cajeta.codec.json.JsonValue read(cajeta.codec.json.JsonReader reader, cajeta.codec.json.JsonToken first)":
        - throws
        - reads reader.^input
        - reads reader.inObject
      "static void write(cajeta.codec.json.JsonWriter writer, cajeta.codec.json.JsonValue value)":
        - drops writer.text.bytes
        - moves new1 to writer.text.bytes
        - reads value.array.items[?].bytes
        - reads value.array.items[?].lender
        - reads value.array.items[?].object.keys[?]
        - reads value.array.items[?].object.lengths
        - reads value.array.items[?].object.values
        - reads value.array.items[?].object.values[?].bytes
        - reads value.array.items[?].object.values[?].lender
        - reads value.bytes
        - reads value.lender
        - reads value.object.keys[?]
        - reads value.object.lengths
        - reads value.object.values[?].array.items
        - reads value.object.values[?].array.items[?].bytes
        - reads value.object.values[?].array.items[?].lender
        - reads value.object.values[?].bytes
        - reads value.object.values[?].lender
        - reads writer.text.bytes
        - rereads writer
  cajeta.codec.json.JsonValue:
    declaration: final class JsonValue
    methods:
      "JsonValue()": []
      "cajeta.codec.json.JsonArray array()":
        - lends this.array to result
      "cajeta.codec.json.JsonArray asArray()":
        - lends this.array to result
      "boolean asBoolean()": []
      "int8[] asBytes()":
        - lends this.bytes to result
        - reads this.lender
      "int32 asBytesLength()": []
      "float64 asFloat64()": []
      "int32 asInt32()": []
      "int64 asInt64()": []
      "cajeta.codec.json.JsonObject asObject()":
        - lends this.object to result
      "#cajeta.lang.String asString()":
        - reads this.bytes
        - reads this.lender
      "boolean isFloat()": []
      "boolean isNull()": []
      "int32 kind()": []
      "cajeta.codec.json.JsonObject object()":
        - lends this.object to result
      "cajeta.codec.json.JsonValue setArray(#cajeta.codec.json.JsonArray a)":
        - clears this.array
        - drops this.array
        - lends this to result
        - moves a to this.array
      "cajeta.codec.json.JsonValue setBoolean(boolean v)":
        - lends this to result
      "cajeta.codec.json.JsonValue setFloat(float64 v)":
        - lends this to result
      "cajeta.codec.json.JsonValue setNull()":
        - lends this to result
      "cajeta.codec.json.JsonValue setNumber(int64 v)":
        - lends this to result
      "cajeta.codec.json.JsonValue setObject(#cajeta.codec.json.JsonObject o)":
        - clears this.object
        - drops this.object
        - lends this to result
        - moves o to this.object
  cajeta.codec.json.JsonWriter:
    declaration: class JsonWriter
    methods:
      "JsonWriter()": []
      "cajeta.codec.json.JsonWriter beginArray()":
        - drops this.text.bytes
        - lends this to result
        - moves new1 to this.text.bytes
        - reads this.text.bytes
      "cajeta.codec.json.JsonWriter beginObject()":
        - drops this.text.bytes
        - lends this to result
        - moves new1 to this.text.bytes
        - reads this.text.bytes
      "cajeta.codec.json.JsonWriter endArray()":
        - drops this.text.bytes
        - lends this to result
        - moves new1 to this.text.bytes
        - reads this.text.bytes
      "cajeta.codec.json.JsonWriter endObject()":
        - drops this.text.bytes
        - lends this to result
        - moves new1 to this.text.bytes
        - reads this.text.bytes
      "cajeta.codec.json.JsonWriter key(cajeta.lang.String name)":
        - drops this.text.bytes
        - lends this to result
        - moves new1 to this.text.bytes
        - reads this.text.bytes
      "cajeta.codec.json.JsonWriter key(int8[] name, int32 n)":
        - drops this.text.bytes
        - lends this to result
        - moves new1 to this.text.bytes
        - reads this.text.bytes
        - rereads name
      "int32 size()":
        - reads this.text
      "#int8[] toBytes()":
        - clears this.text
        - drops this.text
        - moves new2 to this.text
        - reads this.text.bytes
      "cajeta.codec.json.JsonWriter writeBoolean(boolean v)":
        - drops this.text.bytes
        - lends this to result
        - moves new1 to this.text.bytes
        - reads this.text.bytes
      "void writeLineTo(cajeta.io.file.FileWriter sink)":
        - throws
        - clears this.text when returned or threw
        - drops this.text when returned or threw
        - moves new1 to this.text when returned or threw
        - reads sink.file.path
        - reads sink.pipe
        - reads this.text.bytes
        - rereads sink
      "cajeta.codec.json.JsonWriter writeNull()":
        - drops this.text.bytes
        - lends this to result
        - moves new1 to this.text.bytes
        - reads this.text.bytes
      "cajeta.codec.json.JsonWriter writeNumber(float64 v)":
        - drops this.text.bytes
        - lends this to result
        - moves new1 to this.text.bytes
        - reads this.text.bytes
      "cajeta.codec.json.JsonWriter writeNumber(int64 v)":
        - drops this.text.bytes
        - lends this to result
        - moves new1 to this.text.bytes
        - reads this.text.bytes
      "cajeta.codec.json.JsonWriter writeRaw(int8[] bytes, int32 n)":
        - drops this.text.bytes
        - lends this to result
        - moves new1 to this.text.bytes
        - reads this.text.bytes
        - rereads bytes
      "cajeta.codec.json.JsonWriter writeString(cajeta.lang.String s)":
        - drops this.text.bytes
        - lends this to result
        - moves new1 to this.text.bytes
        - reads this.text.bytes
      "cajeta.codec.json.JsonWriter writeString(int8[] s, int32 n)":
        - drops this.text.bytes
        - lends this to result
        - moves new1 to this.text.bytes
        - reads this.text.bytes
        - rereads s
      "void writeTo(cajeta.io.file.FileWriter sink)":
        - throws
        - clears this.text when returned or threw
        - drops this.text when returned or threw
        - moves new1 to this.text when returned or threw
        - reads sink.file.path
        - reads sink.pipe
        - reads this.text.bytes
        - rereads sink
      "cajeta.codec.json.JsonWriter writeValue(cajeta.codec.json.JsonValue v)":
        - drops this.text.bytes
        - lends this to result
        - moves new1 to this.text.bytes
        - reads this.text.bytes
        - reads v.array.items[?].bytes
        - reads v.array.items[?].lender
        - reads v.array.items[?].object.keys[?]
        - reads v.array.items[?].object.lengths
        - reads v.array.items[?].object.values[?].bytes
        - reads v.array.items[?].object.values[?].lender
        - reads v.bytes
        - reads v.lender
        - reads v.object.keys[?]
        - reads v.object.lengths
        - reads v.object.values[?].array.items[?].bytes
        - reads v.object.values[?].array.items[?].lender
        - reads v.object.values[?].bytes
        - reads v.object.values[?].lender
