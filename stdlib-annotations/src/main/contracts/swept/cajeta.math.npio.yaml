format: 1
classes:
  cajeta.math.npio.ByteSink:
    declaration: final class ByteSink
    methods:
      "ByteSink()": []
      "void bytes(int8[] more)":
        - drops this.buffer
        - moves new1 to this.buffer
        - reads this.buffer
        - rereads more
      "void number(int64 value, int32 width)":
        - drops this.buffer
        - moves new1 to this.buffer
        - reads this.buffer
      "#int8[] padded(int64 size)":
        - reads this.buffer
  cajeta.math.npio.Npy:
    declaration: final class Npy
    methods:
      "Npy()": []
      "static #cajeta.math.Tensor<float32> decodeF32(int8[] buf)":
        - throws
      "static #cajeta.math.Tensor<float64> decodeF64(int8[] buf)":
        - throws
      "static #cajeta.math.Tensor<int32> decodeI32(int8[] buf)":
        - throws
      "static #cajeta.math.Tensor<int64> decodeI64(int8[] buf)":
        - throws
      "static #int8[] encodeF32(cajeta.math.Tensor<float32> t)":
        - throws
        - reads t.extents
        - reads t.store.host
        - reads t.strides
      "static #int8[] encodeF64(cajeta.math.Tensor<float64> t)":
        - throws
        - reads t.extents
        - reads t.store.host
        - reads t.strides
      "static #int8[] encodeI32(cajeta.math.Tensor<int32> t)":
        - throws
        - reads t.extents
        - reads t.store.host
        - reads t.strides
      "static #int8[] encodeI64(cajeta.math.Tensor<int64> t)":
        - throws
        - reads t.extents
        - reads t.store.host
        - reads t.strides
      "static #cajeta.math.Tensor<float32> loadF32(cajeta.lang.String path)":
        - throws
      "static #cajeta.math.Tensor<float64> loadF64(cajeta.lang.String path)":
        - throws
      "static #cajeta.math.Tensor<int32> loadI32(cajeta.lang.String path)":
        - throws
      "static #cajeta.math.Tensor<int64> loadI64(cajeta.lang.String path)":
        - throws
      "static void saveF32(cajeta.lang.String path, cajeta.math.Tensor<float32> t)":
        - throws
        - reads t.extents
        - reads t.store.host
        - reads t.strides
      "static void saveF64(cajeta.lang.String path, cajeta.math.Tensor<float64> t)":
        - throws
        - reads t.extents
        - reads t.store.host
        - reads t.strides
      "static void saveI32(cajeta.lang.String path, cajeta.math.Tensor<int32> t)":
        - throws
        - reads t.extents
        - reads t.store.host
        - reads t.strides
      "static void saveI64(cajeta.lang.String path, cajeta.math.Tensor<int64> t)":
        - throws
        - reads t.extents
        - reads t.store.host
        - reads t.strides
      "static void write(cajeta.lang.String path, int8[] bytes)":
        - throws
  cajeta.math.npio.NpyImage:
    declaration: final class NpyImage
    methods:
      "NpyImage()": []
      "static #cajeta.math.Tensor<E> decode<E>(int8[] image)":
        - throws
      "static #int8[] encode<E>(cajeta.math.Tensor<E> t)":
        - throws
        - reads t.extents
        - reads t.store.host
        - reads t.strides
      "static #cajeta.error.IllegalArgumentException malformed(cajeta.lang.String reason)":
        - creates new1 as cajeta.error.IllegalArgumentException
        - moves new1 to result
      "static int64 number(int8[] image, int64 at, int32 width)":
        - throws
      "static void require(int8[] image, int64 at, int64 length)":
        - throws
      "static #cajeta.lang.String text(int8[] image, int64 at, int64 length)":
        - throws
  cajeta.math.npio.Npz:
    declaration: final class Npz
    methods:
      "Npz()": []
      "static #cajeta.math.Tensor<float32> loadF32(cajeta.lang.String path, cajeta.lang.String key)":
        - throws
      "static #cajeta.math.Tensor<float64> loadF64(cajeta.lang.String path, cajeta.lang.String key)":
        - throws
      "static #cajeta.math.Tensor<int32> loadI32(cajeta.lang.String path, cajeta.lang.String key)":
        - throws
      "static #cajeta.math.Tensor<int64> loadI64(cajeta.lang.String path, cajeta.lang.String key)":
        - throws
  cajeta.math.npio.NpzWriter:
    declaration: final class NpzWriter
    methods:
      "NpzWriter()": []
      "void addF32(cajeta.lang.String name, cajeta.math.Tensor<float32> t)":
        - throws
        - drops this.directory.buffer
        - drops this.members.buffer
        - moves new1 to this.directory.buffer
        - moves new1 to this.members.buffer
        - reads t.extents
        - reads t.store.host
        - reads t.strides
        - reads this.directory.buffer
        - reads this.members.buffer
      "void addF64(cajeta.lang.String name, cajeta.math.Tensor<float64> t)":
        - throws
        - drops this.directory.buffer
        - drops this.members.buffer
        - moves new1 to this.directory.buffer
        - moves new1 to this.members.buffer
        - reads t.extents
        - reads t.store.host
        - reads t.strides
        - reads this.directory.buffer
        - reads this.members.buffer
      "void addI32(cajeta.lang.String name, cajeta.math.Tensor<int32> t)":
        - throws
        - drops this.directory.buffer
        - drops this.members.buffer
        - moves new1 to this.directory.buffer
        - moves new1 to this.members.buffer
        - reads t.extents
        - reads t.store.host
        - reads t.strides
        - reads this.directory.buffer
        - reads this.members.buffer
      "void addI64(cajeta.lang.String name, cajeta.math.Tensor<int64> t)":
        - throws
        - drops this.directory.buffer
        - drops this.members.buffer
        - moves new1 to this.directory.buffer
        - moves new1 to this.members.buffer
        - reads t.extents
        - reads t.store.host
        - reads t.strides
        - reads this.directory.buffer
        - reads this.members.buffer
      "void save(cajeta.lang.String path)":
        - throws
        - reads this.directory.buffer
        - reads this.members.buffer
