format: 1
classes:
  cajeta.math.DType:
    declaration: class DType
    commit: "318792db"
    fields:
      - static int32 KIND_BOOL
      - static int32 KIND_INT
      - static int32 KIND_UINT
      - static int32 KIND_FLOAT
      - static int32 KIND_COMPLEX
    methods:
      "DType(int32 kindCode, int32 bitWidth, int32 variantCode)": []
      "int32 kind()": []
      "int32 bits()": []
      "int32 variant()": []
      "int32 bytes()": []
      "boolean isBool()": []
      "boolean isSignedInt()": []
      "boolean isUnsignedInt()": []
      "boolean isIntegral()": []
      "boolean isFloating()": []
      "boolean isComplex()": []
      "boolean isNumeric()": []
      "boolean isSigned()": []
      "boolean equals(cajeta.math.DType other)": []
      "static #cajeta.math.DType boolType()": []
      "static #cajeta.math.DType i8()": []
      "static #cajeta.math.DType i16()": []
      "static #cajeta.math.DType i32()": []
      "static #cajeta.math.DType i64()": []
      "static #cajeta.math.DType u8()": []
      "static #cajeta.math.DType u16()": []
      "static #cajeta.math.DType u32()": []
      "static #cajeta.math.DType u64()": []
      "static #cajeta.math.DType f16()": []
      "static #cajeta.math.DType f32()": []
      "static #cajeta.math.DType f64()": []
      "static #cajeta.math.DType bf16()": []
      "static #cajeta.math.DType of<E>()": []
      "static #cajeta.math.DType promote(cajeta.math.DType a, cajeta.math.DType b)": []
  cajeta.math.Placement:
    declaration: final class Placement
    commit: "23034dec"
    methods:
      "static boolean pair(cajeta.lang.String op, cajeta.lang.String aName, boolean aOnGpu, cajeta.lang.String bName, boolean bOnGpu)":
        - throws
      "static boolean single(boolean tOnGpu)": []
  cajeta.math.PlacementException:
    declaration: class PlacementException extends cajeta.error.RecoverableException
    commit: "1e94a8da"
    methods:
      "PlacementException(#cajeta.lang.String message)":
        - moves message to this.message
  cajeta.math.Storage:
    declaration: class Storage<T>
    commit: "1e94a8da"
    methods:
      "Storage(int64 length)": []
      "int64 size()": []
      "int64 hostOffset()": []
      "boolean isOnDevice()": []
      "void toHost()": []
      "Storage(^cajeta.math.Storage<T> parent, int64 offset, int64 length)":
        - lends parent.host to this.host
      "T get(int64 i)":
        - reads this.host
      "void set(int64 i, T v)":
        - reads this.host
      "int64 hostAddress()":
        - reads this.host
      "void toDevice()":
        - drops this.host
        - clears this.host
      "T[] hostBuffer()":
        - lends this.host to result
      "cajeta.xpu.KernelBuffer<T> deviceBuffer()":
        - lends this.device to result
  cajeta.math.Tensor:
    declaration: class Tensor<T>
    commit: "1e94a8da"
    methods:
      "Tensor(cajeta.math.Storage<T> store, int64 offset, int64[] shape, int64[] strides)":
        - moves store to this.store
      "static #cajeta.math.Tensor<E> zeros<E>(int64[] shape)": []
      "static #cajeta.math.Tensor<E> ones<E>(int64[] shape)": []
      "static #cajeta.math.Tensor<E> empty<E>(int64[] shape)": []
      "static #cajeta.math.Tensor<E> full<E>(int64[] shape, E value)": []
      "static #cajeta.math.Tensor<E> of<E>(E[] data, int64[] shape)": []
      "static #cajeta.math.Tensor<E> zerosLike<E>(cajeta.math.Tensor<E> src)": []
      "static #cajeta.math.Tensor<E> onesLike<E>(cajeta.math.Tensor<E> src)": []
      "static #cajeta.math.Tensor<E> matmul<E>(cajeta.math.Tensor<E> a, cajeta.math.Tensor<E> b)":
        - reads a.store
        - reads b.store
      "static #cajeta.math.Tensor<E> add<E>(cajeta.math.Tensor<E> a, cajeta.math.Tensor<E> b)":
        - reads a.store
        - reads b.store
      "static #cajeta.math.Tensor<?> fromProtocol(TensorProtocol p)":
        - moves new1 to result
        - lends p.store to new1.store
      "static #cajeta.math.Tensor<?> fromProtocolContiguous(TensorProtocol p)":
        - moves new1 to result
        - lends p.store to new1.store
      "#int64[] shape()": []
      "#cajeta.math.DType dtype()": []
      "int32 ndim()": []
      "int32 itemsize()": []
      "int64 size()": []
      "int64 nbytes()": []
      "int64 shapeAt(int32 axis)": []
      "int64 strideAt(int32 axis)": []
      "boolean isView()": []
      "boolean isContiguous()": []
      "#cajeta.math.Tensor<T> alias()":
        - moves new1 to result
        - lends this.store to new1.store
      "#cajeta.math.Tensor<T> transpose()":
        - moves new1 to result
        - lends this.store to new1.store
      "#cajeta.math.Tensor<T> squeeze()":
        - moves new1 to result
        - lends this.store to new1.store
      "#cajeta.math.Tensor<T> flipAll()":
        - moves new1 to result
        - lends this.store to new1.store
      "#cajeta.math.Tensor<T> ravel()":
        - moves new1 to result
        - lends this.store to new1.store
      "#cajeta.math.Tensor<T> slice(int32 axis, int64 start, int64 stop)":
        - moves new1 to result
        - lends this.store to new1.store
      "#cajeta.math.Tensor<T> expandDims(int32 axis)":
        - moves new1 to result
        - lends this.store to new1.store
      "#cajeta.math.Tensor<T> broadcastTo(int64[] targetShape)":
        - moves new1 to result
        - lends this.store to new1.store
      "#cajeta.math.Tensor<T> swapaxes(int32 a, int32 b)":
        - moves new1 to result
        - lends this.store to new1.store
      "#cajeta.math.Tensor<T> moveaxis(int32 src, int32 dst)":
        - moves new1 to result
        - lends this.store to new1.store
      "#cajeta.math.Tensor<T> transposeAxes(int32[] perm)":
        - moves new1 to result
        - lends this.store to new1.store
      "#cajeta.math.Tensor<T> reshape(int64[] newShape)":
        - moves new1 to result
        - lends this.store to new1.store
      "#TensorProtocol protocol()":
        - moves new1 to result
        - lends this.store to new1.store
      "cajeta.math.Tensor<T> base()":
        - lends this.base to result
      "#cajeta.math.Tensor<T> copy()":
        - reads this.store
      "#cajeta.math.Tensor<T> flatten()":
        - reads this.store
      "void cpu()":
        - reads this.store
      "boolean isOnGpu()":
        - reads this.store
      "int32 device()":
        - reads this.store
      "int64 hostAddress()":
        - reads this.store
      "int64 hostBase()":
        - reads this.store
      "int64 exportArrow()":
        - reads this.store
      "void gpu()":
        - drops this.store.host
        - reads this.store
      "T[] hostBuffer()":
        - lends this.store.host to result
        - reads this.store
      "cajeta.xpu.KernelBuffer<T> deviceBuffer()":
        - lends this.store.device to result
        - reads this.store
      "T flatGet(int64 i)":
        - reads this.store
      "T get1(int64 i)":
        - reads this.store
      "T get2(int64 r, int64 c)":
        - reads this.store
      "T getAt(int64[] idx)":
        - reads this.store
      "void flatSet(int64 i, T v)":
        - reads this.store
      "void set1(int64 i, T v)":
        - reads this.store
      "void set2(int64 r, int64 c, T v)":
        - reads this.store
      "void setAt(int64[] idx, T v)":
        - reads this.store
