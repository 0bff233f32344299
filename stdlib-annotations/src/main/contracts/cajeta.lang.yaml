format: 1
classes:
  cajeta.lang.Boolean:
    declaration: class Boolean
    commit: "36f23b4a"
    methods:
      "Boolean(boolean value)": []
      "static #cajeta.lang.Boolean of(boolean value)": []
      "boolean value()": []
      "int64 hash()": []
      "#cajeta.lang.String toString()": []
  cajeta.lang.Float32:
    declaration: final class Float32 extends cajeta.lang.Number
    methods:
      "Float32(float32 value)": []
      "static #cajeta.lang.Float32 of(float32 value)": []
      "#cajeta.lang.String toString()": []
      "float32 value()": []
      "int64 asInt64()": []
      "int64 hash()": []
      "float64 asFloat64()": []
  cajeta.lang.Float64:
    declaration: final class Float64 extends cajeta.lang.Number
    commit: "0a670e12"
    methods:
      "Float64(float64 value)": []
      "static #cajeta.lang.Float64 of(float64 value)": []
      "static int64 toBits(float64 value)": []
      "static float64 fromBits(int64 bits)": []
      "#cajeta.lang.String toString()": []
      "int64 asInt64()": []
      "int64 hash()": []
      "float64 value()": []
      "float64 asFloat64()": []
  cajeta.lang.Int16:
    declaration: final class Int16 extends cajeta.lang.Number
    methods:
      "Int16(int16 value)": []
      "static #cajeta.lang.Int16 of(int16 value)": []
      "#cajeta.lang.String toString()": []
      "int16 value()": []
      "int64 asInt64()": []
      "int64 hash()": []
      "float64 asFloat64()": []
  cajeta.lang.Int32:
    declaration: final class Int32 extends cajeta.lang.Number
    commit: "9bb52475"
    methods:
      "Int32(int32 value)": []
      "static #cajeta.lang.Int32 of(int32 value)": []
      "#cajeta.lang.String toString()": []
      "int32 value()": []
      "int64 asInt64()": []
      "int64 hash()": []
      "float64 asFloat64()": []
  cajeta.lang.Int64:
    declaration: final class Int64 extends cajeta.lang.Number
    commit: "268f9fbc"
    methods:
      "Int64(int64 value)": []
      "static #cajeta.lang.Int64 of(int64 value)": []
      "#cajeta.lang.String toString()": []
      "int64 value()": []
      "int64 asInt64()": []
      "int64 hash()": []
      "float64 asFloat64()": []
  cajeta.lang.Int8:
    declaration: final class Int8 extends cajeta.lang.Number
    methods:
      "Int8(int8 value)": []
      "static #cajeta.lang.Int8 of(int8 value)": []
      "#cajeta.lang.String toString()": []
      "int8 value()": []
      "int64 asInt64()": []
      "int64 hash()": []
      "float64 asFloat64()": []
  cajeta.lang.Number:
    declaration: class Number
    commit: "36f23b4a"
    methods:
      "int64 asInt64()": []
      "float64 asFloat64()": []
  cajeta.lang.Object:
    declaration: class Object
    commit: "14d37f43"
    methods:
      "Object()": []
      "int64 hash()": []
      "cajeta.lang.String toString()": []
      "cajeta.lang.Object clone()": []
      "static boolean operator==(cajeta.lang.Object a, cajeta.lang.Object b)": []
  cajeta.lang.Optional:
    declaration: final class Optional<T>
    commit: "b162cb26"
    methods:
      "Optional(boolean present, T value)":
        - moves value to this.value
      "Optional(boolean present)": []
      "boolean isPresent()": []
      "boolean isEmpty()": []
      "T get()":
        - lends this.value to result
      "#T take()":
        - moves this.value to result
        - clears this.value
      "T orElse(T fallback)":
        - lends this.value to result
        - moves fallback to result
  cajeta.lang.Pair:
    declaration: final class Pair<K, V>
    commit: "ef1b3708"
    methods:
      "Pair(K first, V second)":
        - moves first to this.first
        - moves second to this.second
      "Pair(K first, V second, boolean lent)":
        - moves first to this.first
        - moves second to this.second
      "K first()":
        - lends this.first to result
      "V second()":
        - lends this.second to result
      "#K takeFirst()":
        - moves this.first to result
      "#V takeSecond()":
        - moves this.second to result
  cajeta.lang.Slice:
    declaration: final class Slice<T>
    commit: "a043b02d"
    methods:
      "int64 count()": []
      "boolean isEmpty()": []
      "T operator[](int64 idx)":
        - reads this.buffer
        - lends this.buffer[?] to result
  cajeta.lang.String:
    declaration: final class String
    commit: "e08ff50a"
    fields:
      - int32 cachedCpLength
    methods:
      "String()": []
      "String(#int8[] bytes, int32 byteLength)": []
      "int32 byteLength()": []
      "int64 size()": []
      "boolean isEmpty()": []
      "int64 count()": []
      "int8 charAt(int32 idx)": []
      "int8 byteAt(int32 index)": []
      "char codepointAt(int32 cpIdx)": []
      "int64 hash()": []
      "boolean equals(cajeta.lang.String other)": []
      "static boolean operator==(cajeta.lang.String a, cajeta.lang.String b)": []
      "int32 compareTo(cajeta.lang.String other)": []
      "int64 indexOf(cajeta.lang.String needle)": []
      "int64 indexOfFrom(cajeta.lang.String needle, int64 start)": []
      "boolean contains(cajeta.lang.String needle)": []
      "boolean startsWith(cajeta.lang.String prefix)": []
      "boolean endsWith(cajeta.lang.String suffix)": []
      "#cajeta.lang.String substring(int32 begin, int32 end)": []
      "#cajeta.lang.String trim()": []
      "#cajeta.lang.String toUpperCase()": []
      "#cajeta.lang.String toLowerCase()": []
      "#cajeta.lang.String clone()": []
      "#cajeta.lang.String substringView(int32 begin, int32 end)":
        - moves new1 to result
        - lends this to new1.source
      "#cajeta.lang.String trimView()":
        - moves new1 to result
        - lends this to new1.source
      "#cajeta.lang.String replace(cajeta.lang.String from, cajeta.lang.String repl)":
        - moves new1 to result
        - lends this to new1.source
      "#cajeta.lang.String nfc()":
        - throws
        - moves new1 to result
        - lends this to new1.source
      "#cajeta.lang.String nfd()":
        - throws
        - moves new1 to result
        - lends this to new1.source
      "#cajeta.lang.String nfkc()":
        - throws
        - moves new1 to result
        - lends this to new1.source
      "#cajeta.lang.String nfkd()":
        - throws
        - moves new1 to result
        - lends this to new1.source
      "#cajeta.lang.String caseFold()":
        - throws
        - moves new1 to result
        - lends this to new1.source
      "#cajeta.lang.String stripDefaultIgnorables()":
        - throws
        - moves new1 to result
        - lends this to new1.source
      "boolean isNfc()": []
      "boolean isNfd()": []
      "#int8[] toBytes()": []
      "int64 byteOffset()": []
      "int8[] root()":
        - lends this.buffer to result
  cajeta.lang.StringBuilder:
    declaration: final class StringBuilder
    commit: "e08ff50a"
    methods:
      "StringBuilder()": []
      "int32 count()": []
      "boolean isEmpty()": []
      "void append(cajeta.lang.String s)": []
      "void appendBytes(int8[] src, int32 off, int32 len)": []
      "#cajeta.lang.String toString()": []
  cajeta.lang.UInt16:
    declaration: final class UInt16 extends cajeta.lang.Number
    methods:
      "UInt16(uint16 value)": []
      "static #cajeta.lang.UInt16 of(uint16 value)": []
      "#cajeta.lang.String toString()": []
      "uint16 value()": []
      "int64 asInt64()": []
      "int64 hash()": []
      "float64 asFloat64()": []
  cajeta.lang.UInt32:
    declaration: final class UInt32 extends cajeta.lang.Number
    methods:
      "UInt32(uint32 value)": []
      "static #cajeta.lang.UInt32 of(uint32 value)": []
      "#cajeta.lang.String toString()": []
      "uint32 value()": []
      "int64 asInt64()": []
      "int64 hash()": []
      "float64 asFloat64()": []
  cajeta.lang.UInt64:
    declaration: final class UInt64 extends cajeta.lang.Number
    methods:
      "UInt64(uint64 value)": []
      "static #cajeta.lang.UInt64 of(uint64 value)": []
      "#cajeta.lang.String toString()": []
      "uint64 value()": []
      "int64 asInt64()": []
      "int64 hash()": []
      "float64 asFloat64()": []
  cajeta.lang.UInt8:
    declaration: final class UInt8 extends cajeta.lang.Number
    methods:
      "UInt8(uint8 value)": []
      "static #cajeta.lang.UInt8 of(uint8 value)": []
      "#cajeta.lang.String toString()": []
      "uint8 value()": []
      "int64 asInt64()": []
      "int64 hash()": []
      "float64 asFloat64()": []
  cajeta.lang.Ucd:
    declaration: final class Ucd
    commit: "138b4808"
    fields:
      - static int32 JOIN_U
      - static int32 JOIN_T
      - static int32 JOIN_R
      - static int32 JOIN_L
      - static int32 JOIN_D
      - static int32 JOIN_C
    methods:
      "static int32 combiningClass(int32 cp)": []
      "static int32 script(int32 cp)": []
      "static int32 joiningType(int32 cp)": []
      "static int32 bidiClass(int32 cp)": []
      "static int32 isDefaultIgnorable(int32 cp)": []
      "static int32 isLetter(int32 cp)": []
      "static int32 isNumber(int32 cp)": []
      "static int32 isWhiteSpace(int32 cp)": []
  cajeta.lang.Utf8:
    declaration: record Utf8
    commit: "575a7658"
    methods:
      "static cajeta.lang.Utf8 of(cajeta.lang.String s)": []
      "int64 size()": []
      "int64 hash()": []
      "boolean isEmpty()": []
      "int8 charAt(int32 idx)": []
      "boolean equals(cajeta.lang.Utf8 other)": []
      "boolean equalsString(cajeta.lang.String s)": []
      "#cajeta.lang.String toString()": []
