# Growth moves the elements and drops none.
format: 1
classes:
  cajeta.codec.json.JsonArray:
    declaration: final class JsonArray
    methods:
      "void add(#cajeta.codec.json.JsonValue v)":
        - moves v to this.items[?]
  cajeta.codec.json.JsonObject:
    declaration: final class JsonObject
    methods:
      "void put(#int8[] key, int32 keyLen, #cajeta.codec.json.JsonValue v)":
        - moves key to this.keys[?]
        - moves v to this.values[?]
  cajeta.codec.json.JsonValue:
    declaration: final class JsonValue
    methods:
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
