format: 1
classes:
  cajeta.codec.json.Json:
    declaration: final class Json
    commit: "14d37f43"
    methods:
      "static #cajeta.codec.json.JsonValue parse(int8[] bytes, int64 length)":
        - throws
      "static #cajeta.codec.json.JsonValue parse(cajeta.lang.String s)":
        - throws
      "static T parse<T>(int8[] bytes, int64 length)":
        - throws
        - moves new1 to result
      "static T parse<T>(cajeta.lang.String s)":
        - throws
        - moves new1 to result
      "static T parseObjectFromReader<T>(cajeta.codec.json.JsonReader r)":
        - throws
        - moves new1 to result
      "static #int8[] toBytes(cajeta.codec.json.JsonValue value)":
        - reads value.**
      "static int8[] toBytes<T>(T value)":
        - reads value.**
        - moves new1 to result
      "static void toBytesObjectInto<T>(cajeta.codec.json.JsonWriter w, T value)":
        - reads value.**
  cajeta.codec.json.JsonArray:
    declaration: class JsonArray
    commit: "00cd596c"
    methods:
      "JsonArray()": []
      "int32 count()": []
      "cajeta.codec.json.JsonValue get(int32 i)":
        - lends this.items[i] to result
      "void add(#cajeta.codec.json.JsonValue v)":
        - moves v to this.items[?]
  cajeta.codec.json.JsonObject:
    declaration: class JsonObject
    commit: "e08ff50a"
    methods:
      "JsonObject()": []
      "int32 count()": []
      "int32 keyLenAt(int32 i)": []
      "boolean containsKey(cajeta.lang.String key)": []
      "#cajeta.collection.ArrayList<cajeta.lang.String> keys()": []
      "#cajeta.collection.ArrayList<cajeta.lang.String> getStringArray(cajeta.lang.String key)": []
      "void put(#int8[] key, int32 keyLen, #cajeta.codec.json.JsonValue v)":
        - moves key to this.keys[?]
        - moves v to this.values[?]
      "cajeta.codec.json.JsonValue get(cajeta.lang.String key)":
        - lends this.values[?] to result
      "cajeta.codec.json.JsonValue get(int8[] key, int32 keyLen)":
        - lends this.values[?] to result
      "cajeta.codec.json.JsonValue valueAt(int32 i)":
        - lends this.values[i] to result
      "int8[] keyAt(int32 i)":
        - lends this.keys[i] to result
      "cajeta.lang.Optional<cajeta.codec.json.JsonArray> getArray(cajeta.lang.String key)":
        - moves new1 to result
        - lends this.values[?].array to new1.value
      "cajeta.lang.Optional<cajeta.codec.json.JsonObject> getObject(cajeta.lang.String key)":
        - moves new1 to result
        - lends this.values[?].object to new1.value
      "cajeta.lang.Optional<cajeta.lang.String> getString(cajeta.lang.String key)":
        - moves new1 to result
        - moves new2 to new1.value
      "cajeta.lang.Optional<int32> getInt(cajeta.lang.String key)":
        - moves new1 to result
      "cajeta.lang.Optional<int64> getLong(cajeta.lang.String key)":
        - moves new1 to result
      "cajeta.lang.Optional<boolean> getBoolean(cajeta.lang.String key)":
        - moves new1 to result
  cajeta.codec.json.JsonReader:
    declaration: class JsonReader
    commit: "1e94a8da"
    methods:
      "JsonReader(^int8[] input, int64 byteCount)":
        - lends input to this.input
      "cajeta.codec.json.JsonToken current()": []
      "boolean currentBoolean()": []
      "cajeta.codec.json.JsonToken next()":
        - throws
        - reads this.input
      "cajeta.codec.json.JsonToken peek()":
        - throws
        - reads this.input
      "void skipValue()":
        - throws
        - reads this.input
      "#cajeta.codec.json.JsonValue readValue()":
        - throws
        - reads this.input
      "int64 currentNumberAsInt64()":
        - reads this.input
      "#cajeta.lang.String currentString()":
        - reads this.input
      "#cajeta.lang.String currentDecodedString()":
        - reads this.input
      "#int8[] currentRawBytes()":
        - reads this.input
      "#int8[] currentDecodedBytes()":
        - reads this.input
  cajeta.codec.json.JsonToken:
    declaration: enum JsonToken
    commit: "14d37f43"
    constants:
      - START_OBJECT
      - END_OBJECT
      - START_ARRAY
      - END_ARRAY
      - KEY
      - STRING
      - NUMBER
      - BOOLEAN
      - NULL
      - END
  cajeta.codec.json.JsonValue:
    declaration: class JsonValue
    commit: "1e94a8da"
    fields:
      - static int32 NULL
      - static int32 BOOLEAN
      - static int32 NUMBER
      - static int32 STRING
      - static int32 ARRAY
      - static int32 OBJECT
    methods:
      "JsonValue()": []
      "int32 kind()": []
      "int32 asInt32()": []
      "int32 asBytesLength()": []
      "boolean isNull()": []
      "boolean asBoolean()": []
      "boolean isFloat()": []
      "int64 asInt64()": []
      "float64 asFloat64()": []
      "#cajeta.lang.String asString()":
        - reads this.bytes
      "int8[] asBytes()":
        - lends this.bytes to result
      "cajeta.codec.json.JsonArray array()":
        - lends this.array to result
      "cajeta.codec.json.JsonArray asArray()":
        - lends this.array to result
      "cajeta.codec.json.JsonObject object()":
        - lends this.object to result
      "cajeta.codec.json.JsonObject asObject()":
        - lends this.object to result
      "cajeta.codec.json.JsonValue setNull()":
        - lends this to result
      "cajeta.codec.json.JsonValue setBoolean(boolean v)":
        - lends this to result
      "cajeta.codec.json.JsonValue setNumber(int64 v)":
        - lends this to result
      "cajeta.codec.json.JsonValue setFloat(float64 v)":
        - lends this to result
      "cajeta.codec.json.JsonValue setString(cajeta.lang.String s)":
        - drops this.bytes
        - clears this.bytes
        - moves new1 to this.bytes
        - lends this to result
      "cajeta.codec.json.JsonValue setString(^int8[] bytes, int32 len)":
        - drops this.bytes
        - clears this.bytes
        - lends bytes to this.bytes
        - lends this to result
      "cajeta.codec.json.JsonValue setStringBorrowed(cajeta.lang.String s)":
        - drops this.bytes
        - clears this.bytes
        - lends s to this.bytes
        - lends this to result
      "cajeta.codec.json.JsonValue setStringOwned(#int8[] bytes, int32 len)":
        - drops this.bytes
        - clears this.bytes
        - moves bytes to this.bytes
        - lends this to result
      "cajeta.codec.json.JsonValue setArray(#cajeta.codec.json.JsonArray a)":
        - drops this.array
        - clears this.array
        - moves a to this.array
        - lends this to result
      "cajeta.codec.json.JsonValue setObject(#cajeta.codec.json.JsonObject o)":
        - drops this.object
        - clears this.object
        - moves o to this.object
        - lends this to result
  cajeta.codec.json.JsonWriter:
    declaration: class JsonWriter
    commit: "e08ff50a"
    methods:
      "JsonWriter()": []
      "int32 size()": []
      "#int8[] toBytes()": []
      "void writeTo(cajeta.io.file.FileWriter sink)": []
      "void writeLineTo(cajeta.io.file.FileWriter sink)": []
      "cajeta.codec.json.JsonWriter beginObject()":
        - lends this to result
      "cajeta.codec.json.JsonWriter endObject()":
        - lends this to result
      "cajeta.codec.json.JsonWriter beginArray()":
        - lends this to result
      "cajeta.codec.json.JsonWriter endArray()":
        - lends this to result
      "cajeta.codec.json.JsonWriter writeNull()":
        - lends this to result
      "cajeta.codec.json.JsonWriter writeBoolean(boolean v)":
        - lends this to result
      "cajeta.codec.json.JsonWriter writeNumber(int64 v)":
        - lends this to result
      "cajeta.codec.json.JsonWriter writeNumber(float64 v)":
        - lends this to result
      "cajeta.codec.json.JsonWriter key(cajeta.lang.String name)":
        - lends this to result
      "cajeta.codec.json.JsonWriter key(int8[] name, int32 n)":
        - lends this to result
      "cajeta.codec.json.JsonWriter writeString(cajeta.lang.String s)":
        - lends this to result
      "cajeta.codec.json.JsonWriter writeString(int8[] s, int32 n)":
        - lends this to result
      "cajeta.codec.json.JsonWriter writeRaw(int8[] bytes, int32 n)":
        - lends this to result
      "cajeta.codec.json.JsonWriter writeValue(cajeta.codec.json.JsonValue v)":
        - reads v.**
        - lends this to result
