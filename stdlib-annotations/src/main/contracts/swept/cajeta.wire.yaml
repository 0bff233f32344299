format: 1
classes:
  cajeta.wire.BufferEncoder:
    declaration: interface BufferEncoder<T>
    methods:
      "int32 encodeInto(T value, int8[] dst, int32 off)":
        - moves dst to elsewhere
        - moves value to elsewhere
  cajeta.wire.CompressStream:
    declaration: interface CompressStream
    methods:
      "#int8[] finish()": []
      "#int8[] flush()": []
      "void write(int8[] src, int64 len)":
        - moves src to elsewhere
  cajeta.wire.Compressor:
    declaration: interface Compressor
    methods:
      "#int8[] compress(int8[] src)":
        - moves src to elsewhere
      "#int8[] compress(int8[] src, int64 len, int32 level)": []
      "#cajeta.wire.CompressStream stream(int32 level)":
        - throws
  cajeta.wire.DecompressionLimitException:
    declaration: class DecompressionLimitException extends cajeta.error.RecoverableException
    methods:
      "DecompressionLimitException(#cajeta.lang.String message, int64 limit)":
        - moves message to this.message
  cajeta.wire.Decompressor:
    declaration: interface Decompressor
    methods:
      "#int8[] decompress(int8[] src, int64 expandedLen)":
        - moves src to elsewhere
      "#int8[] decompress(int8[] src, int64 len, int64 maxOut)":
        - throws
  cajeta.wire.Encoder:
    declaration: interface Encoder<T>
    methods:
      "#T decode(int8[] bytes)":
        - moves bytes to elsewhere
      "#int8[] encode(T value)":
        - moves value to elsewhere
  cajeta.wire.Schema:
    declaration: final class Schema
    methods:
      "Schema(#int8[] definition)":
        - moves definition to this.definition
      "int8[] definition()":
        - lends this.definition to result
  cajeta.wire.SchemaEncoder:
    declaration: interface SchemaEncoder<T>
    methods:
      "#T decode(int8[] bytes, cajeta.wire.Schema schema)":
        - moves bytes to elsewhere
        - moves schema to elsewhere
      "#int8[] encode(T value, cajeta.wire.Schema schema)":
        - moves schema to elsewhere
        - moves value to elsewhere
