format: 1
classes:
  cajeta.io.Buffer:
    declaration: final class Buffer<T>
    methods:
      "Buffer(#int8[] data, int64 byteLength)":
        - moves data to this.data
      "int8 byteAt(int64 off)":
        - reads this.data
      "int64 byteCount()": []
      "int64 loadU64(int64 off)":
        - reads this.data
