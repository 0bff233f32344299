format: 1
classes:
  cajeta.lang.BFloat16:
    declaration: final class BFloat16 extends cajeta.lang.Number
    methods:
      "BFloat16(bfloat16 value)": []
      "float64 asFloat64()": []
      "int64 asInt64()": []
      "int64 hash()": []
      "static #cajeta.lang.BFloat16 of(bfloat16 value)":
        - creates new1 as cajeta.lang.BFloat16
        - moves new1 to result
      "static boolean operator<(cajeta.lang.BFloat16 a, cajeta.lang.BFloat16 b)": []
      "#cajeta.lang.String toString()": []
      "bfloat16 value()": []
  cajeta.lang.Boolean:
    declaration: final class Boolean
    methods:
      "Boolean(boolean value)": []
      "int64 hash()": []
      "static #cajeta.lang.Boolean of(boolean value)": []
      "#cajeta.lang.String toString()": []
      "boolean value()": []
  cajeta.lang.Char:
    declaration: final class Char
    methods:
      "Char(char value)": []
      "int64 hash()": []
      "static #cajeta.lang.Char of(char value)": []
      "char value()": []
  cajeta.lang.Comparable:
    declaration: interface Comparable<T>
    methods:
      "int32 compareTo(T other)": []
  cajeta.lang.EncodingException:
    declaration: class EncodingException extends cajeta.error.RecoverableException
    methods:
      "EncodingException(#cajeta.lang.String message, int64 offset, int32 codepoint, int32 sourceEncoding, int32 targetEncoding, #cajeta.lang.String reason)":
        - moves message to this.message
        - moves reason to this.reason
  cajeta.lang.Float128:
    declaration: final class Float128 extends cajeta.lang.Number
    methods:
      "Float128(float128 value)": []
      "float64 asFloat64()": []
      "int64 asInt64()": []
      "int64 hash()": []
      "static #cajeta.lang.Float128 of(float128 value)":
        - creates new1 as cajeta.lang.Float128
        - moves new1 to result
      "#cajeta.lang.String toString()": []
      "float128 value()": []
  cajeta.lang.Float16:
    declaration: final class Float16 extends cajeta.lang.Number
    methods:
      "Float16(float16 value)": []
      "float64 asFloat64()": []
      "int64 asInt64()": []
      "int64 hash()": []
      "static #cajeta.lang.Float16 of(float16 value)":
        - creates new1 as cajeta.lang.Float16
        - moves new1 to result
      "static boolean operator<(cajeta.lang.Float16 a, cajeta.lang.Float16 b)": []
      "#cajeta.lang.String toString()": []
      "float16 value()": []
  cajeta.lang.Float32:
    declaration: final class Float32 extends cajeta.lang.Number
    methods:
      "Float32(float32 value)": []
      "float64 asFloat64()": []
      "int64 asInt64()": []
      "static float32 fromBits(int32 bits)": []
      "int64 hash()": []
      "static #cajeta.lang.Float32 of(float32 value)":
        - creates new1 as cajeta.lang.Float32
        - moves new1 to result
      "static boolean operator<(cajeta.lang.Float32 a, cajeta.lang.Float32 b)": []
      "static int32 toBits(float32 value)": []
      "#cajeta.lang.String toString()": []
      "float32 value()": []
  cajeta.lang.Float64:
    declaration: final class Float64 extends cajeta.lang.Number
    methods:
      "Float64(float64 value)": []
      "float64 asFloat64()": []
      "int64 asInt64()": []
      "static float64 fromBits(int64 bits)": []
      "int64 hash()": []
      "static #cajeta.lang.Float64 of(float64 value)":
        - creates new1 as cajeta.lang.Float64
        - moves new1 to result
      "static boolean operator<(cajeta.lang.Float64 a, cajeta.lang.Float64 b)": []
      "static int64 toBits(float64 value)": []
      "#cajeta.lang.String toString()": []
      "float64 value()": []
  cajeta.lang.Guid:
    declaration: final class Guid
    methods:
      "Guid(uint128 value)": []
      "boolean equals(cajeta.lang.Guid other)": []
      "static #cajeta.lang.Guid fromHalves(uint64 hi, uint64 lo)": []
      "int64 hash()": []
      "uint64 high()": []
      "uint64 low()": []
      "static #cajeta.lang.Guid of(uint128 value)": []
      "static #cajeta.lang.Guid parse(cajeta.lang.String s)":
        - throws
      "static #cajeta.lang.Guid random()": []
      "#cajeta.lang.String toString()": []
      "uint128 value()": []
  cajeta.lang.GuidFormatException:
    declaration: class GuidFormatException extends cajeta.error.RecoverableException
    methods:
      "GuidFormatException(#cajeta.lang.String message)":
        - moves message to this.message
  cajeta.lang.Int16:
    declaration: final class Int16 extends cajeta.lang.Number
    methods:
      "Int16(int16 value)": []
      "float64 asFloat64()": []
      "int64 asInt64()": []
      "int64 hash()": []
      "static #cajeta.lang.Int16 of(int16 value)":
        - creates new1 as cajeta.lang.Int16
        - moves new1 to result
      "static boolean operator<(cajeta.lang.Int16 a, cajeta.lang.Int16 b)": []
      "#cajeta.lang.String toString()": []
      "int16 value()": []
  cajeta.lang.Int32:
    declaration: final class Int32 extends cajeta.lang.Number
    methods:
      "Int32(int32 value)": []
      "float64 asFloat64()": []
      "int64 asInt64()": []
      "int64 hash()": []
      "static #cajeta.lang.Int32 of(int32 value)":
        - creates new1 as cajeta.lang.Int32
        - moves new1 to result
      "static boolean operator<(cajeta.lang.Int32 a, cajeta.lang.Int32 b)": []
      "#cajeta.lang.String toString()": []
      "int32 value()": []
  cajeta.lang.Int64:
    declaration: final class Int64 extends cajeta.lang.Number
    methods:
      "Int64(int64 value)": []
      "float64 asFloat64()": []
      "int64 asInt64()": []
      "int64 hash()": []
      "static #cajeta.lang.Int64 of(int64 value)":
        - creates new1 as cajeta.lang.Int64
        - moves new1 to result
      "static boolean operator<(cajeta.lang.Int64 a, cajeta.lang.Int64 b)": []
      "#cajeta.lang.String toString()": []
      "int64 value()": []
  cajeta.lang.Int8:
    declaration: final class Int8 extends cajeta.lang.Number
    methods:
      "Int8(int8 value)": []
      "float64 asFloat64()": []
      "int64 asInt64()": []
      "int64 hash()": []
      "static #cajeta.lang.Int8 of(int8 value)":
        - creates new1 as cajeta.lang.Int8
        - moves new1 to result
      "static boolean operator<(cajeta.lang.Int8 a, cajeta.lang.Int8 b)": []
      "#cajeta.lang.String toString()": []
      "int8 value()": []
  cajeta.lang.Math:
    declaration: final class Math
    methods:
      "Math()": []
      "static T clamp<T>(T x, T lo, T hi)":
        - dangles hi
        - dangles lo
        - dangles x
        - lends hi to result
        - lends lo to result
        - lends x to result
      "static T max<T>(T a, T b)":
        - drops a
        - drops b
        - moves a to result
        - moves b to result
      "static T min<T>(T a, T b)":
        - drops a
        - drops b
        - moves a to result
        - moves b to result
  cajeta.lang.Number:
    declaration: abstract class Number
    methods:
      "Number()": []
      "float64 asFloat64()": []
      "int64 asInt64()": []
  cajeta.lang.Optional:
    declaration: final class Optional<T>
    methods:
      "Optional(boolean present)": []
      "Optional(boolean present, T value)":
        - moves value to this.value
      "T get()":
        - throws
        - lends this.value to result
      "boolean isEmpty()": []
      "boolean isPresent()": []
      "T orElse(T fallback)":
        - returns non-null or null
        - drops fallback
        - lends this.value to result
        - moves fallback to result when non-null
      "#T take()":
        - throws
        - clears this.value
        - moves this.value to result
  cajeta.lang.Pair:
    declaration: final class Pair<K, V>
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
        - clears this.first
        - lends this.first to this.first
        - moves this.first to result
      "#V takeSecond()":
        - clears this.second
        - lends this.second to this.second
        - moves this.second to result
  cajeta.lang.Runtime:
    declaration: final class Runtime
    methods:
      "Runtime()": []
      "static #int8[] bytesOf(int8[] source, int64 start, int64 length)": []
      "static void copyBytes(int8[] source, int64 start, int8[] target, int64 offset, int64 length)": []
      "static void copyString(cajeta.lang.String source, int8[] target, int64 offset)": []
      "static void countShared(int64 change)": []
      "static int32 encodeUtf8(int32 codePoint, int8[] target, int64 offset)": []
      "static #int8[] enlarge(int8[] bytes, int64 used, int64 needed)": []
      "static void failBounds(int64 index, int64 count)": []
      "static #cajeta.lang.String formatDecimal(float64 value)": []
      "static int32 hexValue(int8 digit)": []
      "static float64 parseDecimal(int8[] source, int64 start, int64 length)": []
      "static #cajeta.lang.String stringOf(int8[] source, int64 start, int64 length)": []
      "static #cajeta.lang.String typeNameOf(cajeta.lang.Object object)": []
  cajeta.lang.Slice:
    declaration: final class Slice<T>
    methods:
      "Slice()": []
      "int64 count()": []
      "boolean isEmpty()": []
  cajeta.lang.SliceBuffer:
    declaration: final class SliceBuffer<T>
    methods:
      "SliceBuffer(#T[] items)":
        - moves items to this.items
      "~SliceBuffer()":
        - reads this.items
  cajeta.lang.Slots:
    declaration: final class Slots
    methods:
      "Slots()": []
      "static #T[] doubled<T>(T[] slots)":
        - moves new1 to result
        - moves slots[?] to new1[?]
      "static void fill<T>(T[] slots, int64 index, T value)":
        - clears slots[index]
        - drops slots[index]
        - moves value to slots[index]
      "static void move<T>(T[] source, int64 from, T[] target, int64 to)":
        - clears target[to]
        - drops target[to]
        - moves source[from] to target[to]
      "static T take<T>(T[] slots, int64 index)":
        - moves slots[index] to result
  cajeta.lang.String:
    declaration: final class String
    methods:
      "int8 byteAt(int32 index)": []
      "int32 byteLength()": []
      "int64 byteOffset()": []
      "int8 charAt(int32 idx)": []
      "cajeta.lang.String clone()":
        - moves new1 to result
      "char codepointAt(int32 cpIdx)": []
      "int32 compareTo(cajeta.lang.String other)": []
      "boolean contains(cajeta.lang.String needle)": []
      "int64 count()": []
      "boolean endsWith(cajeta.lang.String suffix)": []
      "boolean equals(cajeta.lang.String other)": []
      "int64 hash()": []
      "int64 indexOf(cajeta.lang.String needle)": []
      "int64 indexOfFrom(cajeta.lang.String needle, int64 start)": []
      "boolean isEmpty()": []
      "boolean isNfc()":
        - throws
      "boolean isNfd()":
        - throws
      "static boolean operator<(cajeta.lang.String a, cajeta.lang.String b)": []
      "static boolean operator==(cajeta.lang.String a, cajeta.lang.String b)": []
      "int64 size()": []
      "boolean startsWith(cajeta.lang.String prefix)": []
      "#cajeta.lang.String substring(int32 begin, int32 end)": []
      "#int8[] toBytes()": []
      "#cajeta.lang.String toLowerCase()": []
      "cajeta.lang.String toString()":
        - moves new1 to result
      "#cajeta.lang.String toUpperCase()": []
      "#cajeta.lang.String trim()": []
  cajeta.lang.StringBuilder:
    declaration: final class StringBuilder
    methods:
      "StringBuilder()": []
      "void append(cajeta.lang.String s)":
        - drops this.bytes
        - moves new1 to this.bytes
        - reads this.bytes
        - rereads s
      "void appendBytes(int8[] src, int32 off, int32 len)":
        - drops this.bytes
        - moves new1 to this.bytes
        - reads this.bytes
        - rereads src
      "int32 count()": []
      "boolean isEmpty()": []
      "#cajeta.lang.String toString()":
        - reads this.bytes
  cajeta.lang.UInt16:
    declaration: final class UInt16 extends cajeta.lang.Number
    methods:
      "UInt16(uint16 value)": []
      "float64 asFloat64()": []
      "int64 asInt64()": []
      "int64 hash()": []
      "static #cajeta.lang.UInt16 of(uint16 value)":
        - creates new1 as cajeta.lang.UInt16
        - moves new1 to result
      "static boolean operator<(cajeta.lang.UInt16 a, cajeta.lang.UInt16 b)": []
      "#cajeta.lang.String toString()": []
      "uint16 value()": []
  cajeta.lang.UInt32:
    declaration: final class UInt32 extends cajeta.lang.Number
    methods:
      "UInt32(uint32 value)": []
      "float64 asFloat64()": []
      "int64 asInt64()": []
      "int64 hash()": []
      "static #cajeta.lang.UInt32 of(uint32 value)":
        - creates new1 as cajeta.lang.UInt32
        - moves new1 to result
      "static boolean operator<(cajeta.lang.UInt32 a, cajeta.lang.UInt32 b)": []
      "#cajeta.lang.String toString()": []
      "uint32 value()": []
  cajeta.lang.UInt64:
    declaration: final class UInt64 extends cajeta.lang.Number
    methods:
      "UInt64(uint64 value)": []
      "float64 asFloat64()": []
      "int64 asInt64()": []
      "int64 hash()": []
      "static #cajeta.lang.UInt64 of(uint64 value)":
        - creates new1 as cajeta.lang.UInt64
        - moves new1 to result
      "static boolean operator<(cajeta.lang.UInt64 a, cajeta.lang.UInt64 b)": []
      "#cajeta.lang.String toString()": []
      "uint64 value()": []
  cajeta.lang.UInt8:
    declaration: final class UInt8 extends cajeta.lang.Number
    methods:
      "UInt8(uint8 value)": []
      "float64 asFloat64()": []
      "int64 asInt64()": []
      "int64 hash()": []
      "static #cajeta.lang.UInt8 of(uint8 value)":
        - creates new1 as cajeta.lang.UInt8
        - moves new1 to result
      "static boolean operator<(cajeta.lang.UInt8 a, cajeta.lang.UInt8 b)": []
      "#cajeta.lang.String toString()": []
      "uint8 value()": []
  cajeta.lang.Ucd:
    declaration: final class Ucd
    methods:
      "Ucd()": []
      "static int32 bidiClass(int32 cp)": []
      "static int32 combiningClass(int32 cp)": []
      "static int32 isDefaultIgnorable(int32 cp)": []
      "static int32 isLetter(int32 cp)": []
      "static int32 isNumber(int32 cp)": []
      "static int32 isWhiteSpace(int32 cp)": []
      "static int32 joiningType(int32 cp)": []
      "static int32 script(int32 cp)": []
  cajeta.lang.Unicode:
    declaration: final class Unicode
    methods:
      "Unicode()": []
      "static #cajeta.lang.String map(cajeta.lang.String text, cajeta.lang.Unicode.Mapping mapping)":
        - throws
        - dangles text
        - lends text to new1.source
        - moves new1 to result
  cajeta.lang.Utf8:
    declaration: record Utf8
    methods:
      "Utf8()": []
      "int8 charAt(int32 idx)": []
      "boolean equals(cajeta.lang.Utf8 other)": []
      "boolean equalsString(cajeta.lang.String s)": []
      "int64 hash()": []
      "boolean isEmpty()": []
      "static cajeta.lang.Utf8 of(cajeta.lang.String s)": []
      "int64 size()": []
      "#cajeta.lang.String toString()": []
