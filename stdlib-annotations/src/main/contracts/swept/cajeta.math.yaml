format: 1
classes:
  cajeta.math.Aabb:
    declaration: record Aabb
    methods:
      "Aabb(cajeta.math.Vector<float32, 3> min, cajeta.math.Vector<float32, 3> max)": []
      "cajeta.math.Vector<float32, 3> center()": []
      "boolean contains(cajeta.math.Vector<float32, 3> p)": []
      "cajeta.math.Vector<float32, 3> extent()": []
      "boolean intersectsAabb(cajeta.math.Aabb other)": []
      "boolean intersectsRay(cajeta.math.Ray ray)": []
      "cajeta.math.Vector<float32, 3> max()": []
      "cajeta.math.Vector<float32, 3> min()": []
  cajeta.math.BroadcastException:
    declaration: class BroadcastException extends cajeta.error.RecoverableException
    methods:
      "BroadcastException(#cajeta.lang.String message)":
        - moves message to this.message
  cajeta.math.Camera:
    declaration: final class Camera
    methods:
      "Camera()": []
      "static cajeta.math.Matrix<float32, 4, 4> lookAt(cajeta.math.Vector<float32, 3> eye, cajeta.math.Vector<float32, 3> center, cajeta.math.Vector<float32, 3> up)": []
      "static cajeta.math.Matrix<float32, 4, 4> ortho(float32 left, float32 right, float32 bottom, float32 top, float32 near, float32 far)": []
      "static cajeta.math.Matrix<float32, 4, 4> perspective(float32 fovyRadians, float32 aspect, float32 near, float32 far)": []
  cajeta.math.Cast:
    declaration: class Cast
    methods:
      "Cast()": []
      "static I roundToInt<I>(float64 x, cajeta.math.RoundingMode mode)": []
  cajeta.math.Color:
    declaration: record Color
    methods:
      "Color(float32 r, float32 g, float32 b, float32 a)": []
      "float32 a()": []
      "float32 b()": []
      "static cajeta.math.Color fromOklab(cajeta.math.Oklab lab, float32 alpha)": []
      "float32 g()": []
      "boolean inSrgbGamut()": []
      "static float32 linearToSrgbChannel(float32 c)": []
      "float32 r()": []
      "static float32 srgbToLinearChannel(float32 c)": []
      "cajeta.math.Color toLinear()": []
      "cajeta.math.Color toSrgb()": []
  cajeta.math.Contractions:
    declaration: final class Contractions
    methods:
      "Contractions()": []
      "static E dot<E>(E[] x, int64 xAt, int64 xStep, E[] y, int64 yAt, int64 yStep, int64 length)": []
      "static E flatDot<E>(cajeta.lang.String op, cajeta.math.Tensor<E> a, cajeta.math.Tensor<E> b)":
        - throws
        - moves new1 to a.store.host when returned or threw
        - moves new2 to b.store.host when returned or threw
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.device.elements
        - reads b.store.host
        - reads b.strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<E> kron<E>(cajeta.math.Tensor<E> a, cajeta.math.Tensor<E> b)":
        - throws
        - moves new2 to a.store.host when returned or threw
        - moves new3 to b.store.host when returned or threw
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.device.elements
        - reads b.store.host
        - reads b.strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<E> matmul<E>(cajeta.lang.String op, cajeta.math.Tensor<E> a, cajeta.math.Tensor<E> b, int32 lead)":
        - throws
        - moves new2 to a.store.host when returned or threw
        - moves new3 to b.store.host when returned or threw
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.device.elements
        - reads b.store.host
        - reads b.strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<E> power<E>(cajeta.math.Tensor<E> a, int32 exponent)":
        - throws
        - moves new2 to a.store.host when returned or threw
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<E> tensordot<E>(cajeta.lang.String op, cajeta.math.Tensor<E> a, cajeta.math.Tensor<E> b, int32 count)":
        - throws
        - moves new2 to a.store.host when returned or threw
        - moves new3 to b.store.host when returned or threw
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.device.elements
        - reads b.store.host
        - reads b.strides
        - reads static(cajeta.math.Placement.noted)
  cajeta.math.DType:
    declaration: class DType
    methods:
      "DType(int32 kindCode, int32 bitWidth, int32 variantCode)": []
      "static #cajeta.math.DType bf16()": []
      "int32 bits()": []
      "static #cajeta.math.DType boolType()": []
      "int32 bytes()": []
      "boolean equals(cajeta.math.DType other)": []
      "static #cajeta.math.DType f128()": []
      "static #cajeta.math.DType f16()": []
      "static #cajeta.math.DType f32()": []
      "static #cajeta.math.DType f4e2m1()": []
      "static #cajeta.math.DType f64()": []
      "static #cajeta.math.DType f6e2m3()": []
      "static #cajeta.math.DType f6e3m2()": []
      "static #cajeta.math.DType f8e4m3()": []
      "static #cajeta.math.DType f8e4m3fnuz()": []
      "static #cajeta.math.DType f8e5m2()": []
      "static #cajeta.math.DType f8e5m2fnuz()": []
      "static #cajeta.math.DType i128()": []
      "static #cajeta.math.DType i16()": []
      "static #cajeta.math.DType i32()": []
      "static #cajeta.math.DType i64()": []
      "static #cajeta.math.DType i8()": []
      "boolean isBool()": []
      "boolean isComplex()": []
      "boolean isFloating()": []
      "boolean isIntegral()": []
      "boolean isNumeric()": []
      "boolean isSigned()": []
      "boolean isSignedInt()": []
      "boolean isUnsignedInt()": []
      "int32 kind()": []
      "static #cajeta.math.DType of<E>()":
        - throws
      "static #cajeta.math.DType promote(cajeta.math.DType a, cajeta.math.DType b)": []
      "static #cajeta.math.DType u128()": []
      "static #cajeta.math.DType u16()": []
      "static #cajeta.math.DType u32()": []
      "static #cajeta.math.DType u64()": []
      "static #cajeta.math.DType u8()": []
      "int32 variant()": []
  cajeta.math.Einsum:
    declaration: final class Einsum
    methods:
      "Einsum()": []
      "static #cajeta.math.Tensor<E> contract<E>(cajeta.lang.String spec, cajeta.math.Tensor<E>[] operands)":
        - throws
        - moves new2 to operands[?].store.host when returned or threw
        - reads operands[?].extents
        - reads operands[?].store.device.elements
        - reads operands[?].store.host
        - reads operands[?].strides
        - reads static(cajeta.math.Placement.noted)
  cajeta.math.Elementwise:
    declaration: final class Elementwise
    methods:
      "Elementwise()": []
      "static R floorDivide<R>(R a, R b)": []
      "static #cajeta.math.Tensor<R> map<E, R>(cajeta.lang.String op, cajeta.math.Tensor<E> t, (E) -> R f)":
        - throws
        - calls f(_)
        - moves new2 to t.store.host
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "static #cajeta.math.Tensor<?> promoted<A, B>(cajeta.math.Tensor<A> a, cajeta.math.Tensor<B> b, char op)":
        - throws
        - moves new2 to a.store.host when returned or threw
        - moves new3 to b.store.host when returned or threw
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.device.elements
        - reads b.store.host
        - reads b.strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<?> promotedQuotient<A, B>(cajeta.math.Tensor<A> a, cajeta.math.Tensor<B> b)":
        - throws
        - moves new2 to a.store.host when returned or threw
        - moves new3 to b.store.host when returned or threw
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.device.elements
        - reads b.store.host
        - reads b.strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<R> where<A, B, R>(cajeta.math.Tensor<boolean> cond, cajeta.math.Tensor<A> a, cajeta.math.Tensor<B> b)":
        - throws
        - moves new2 to cond.store.host when returned or threw
        - moves new3 to a.store.host when returned or threw
        - moves new4 to b.store.host when returned or threw
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.device.elements
        - reads b.store.host
        - reads b.strides
        - reads cond.extents
        - reads cond.store.device.elements
        - reads cond.store.host
        - reads cond.strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<R> zip<A, B, R>(cajeta.lang.String op, cajeta.math.Tensor<A> a, cajeta.math.Tensor<B> b, (A, B) -> R f)":
        - throws
        - calls f(_, _)
        - moves new2 to a.store.host when returned or threw
        - moves new3 to b.store.host when returned or threw
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.device.elements
        - reads b.store.host
        - reads b.strides
        - reads static(cajeta.math.Placement.noted)
  cajeta.math.Frustum:
    declaration: record Frustum
    methods:
      "Frustum(cajeta.math.Vector<float32, 4> left, cajeta.math.Vector<float32, 4> right, cajeta.math.Vector<float32, 4> bottom, cajeta.math.Vector<float32, 4> top, cajeta.math.Vector<float32, 4> near, cajeta.math.Vector<float32, 4> far)": []
      "boolean containsPoint(cajeta.math.Vector<float32, 3> p)": []
      "static cajeta.math.Frustum fromViewProjection(cajeta.math.Matrix<float32, 4, 4> m)": []
      "boolean intersectsAabb(cajeta.math.Aabb box)": []
      "boolean intersectsSphere(cajeta.math.Sphere sphere)": []
      "static cajeta.math.Vector<float32, 4> normalizePlane(cajeta.math.Vector<float32, 4> plane)": []
  cajeta.math.Lanes:
    declaration: final class Lanes
    methods:
      "Lanes(int64[] shape, int32 axis)": []
      "#int64[] reduced(int64[] shape, boolean keepsAxis)": []
      "int64 start(int64 lane)": []
      "int64 startIn(int64 lane, int64 length)": []
  cajeta.math.MathInfo:
    declaration: final class MathInfo
    methods:
      "MathInfo()": []
      "static int32 version()": []
  cajeta.math.Matrix:
    declaration: record Matrix<T, R, C>
    methods:
      "Matrix()": []
      "boolean all()": []
      "boolean any()": []
      "cajeta.math.Vector<T, R> col(int64 c)": []
      "T determinant()": []
      "cajeta.math.Matrix<T, R, C> hadamard(cajeta.math.Matrix<T, R, C> other)": []
      "cajeta.math.Matrix<T, R, C> identity()": []
      "cajeta.math.Matrix<T, R, C> inverse()": []
      "cajeta.math.Vector<T, C> operator[](int64 r)": []
      "cajeta.math.Matrix<T, R, C> replaced(int64 r, cajeta.math.Vector<T, C> row)": []
      "cajeta.math.Vector<T, C> row(int64 r)": []
      "cajeta.math.Matrix<U, R, C> select<U>(cajeta.math.Matrix<U, R, C> ifSet, cajeta.math.Matrix<U, R, C> ifClear)": []
      "cajeta.math.Vector<T, R> times(cajeta.math.Vector<T, C> vector)": []
      "cajeta.math.Matrix<T, R, K> times<int32 K>(cajeta.math.Matrix<T, C, K> other)": []
      "cajeta.math.Matrix<T, C, R> transpose()": []
  cajeta.math.Oklab:
    declaration: record Oklab
    methods:
      "Oklab(float64 l, float64 a, float64 b)": []
      "float64 a()": []
      "float64 b()": []
      "static float64 deltaE(cajeta.math.Oklab x, cajeta.math.Oklab y)": []
      "static cajeta.math.Oklab fromColor(cajeta.math.Color color)": []
      "static cajeta.math.Oklab fromLch(cajeta.math.Oklch polar)": []
      "float64 l()": []
      "cajeta.math.Vector<float64, 3> toLinear()": []
  cajeta.math.Oklch:
    declaration: record Oklch
    methods:
      "Oklch(float64 l, float64 c, float64 h)": []
      "float64 c()": []
      "static cajeta.math.Oklch fromLab(cajeta.math.Oklab lab)": []
      "float64 h()": []
      "float64 l()": []
  cajeta.math.Placement:
    declaration: final class Placement
    methods:
      "Placement()": []
      "static cajeta.lang.String dtypeName(cajeta.math.DType d)":
        - returns non-null or null
        - lends _ to result
        - moves new1 to result when non-null
      "static void guardMany<E>(cajeta.lang.String op, cajeta.math.Tensor<E>[] parts)":
        - throws
        - moves new1 to parts[?].store.host when returned or threw
        - reads parts[?].store.device.elements
        - reads static(cajeta.math.Placement.noted)
      "static void guardPair2<A, B>(cajeta.lang.String op, cajeta.math.Tensor<A> a, cajeta.math.Tensor<B> b)":
        - throws
        - moves new1 to a.store.host
        - moves new2 to b.store.host
        - reads a.store.device.elements
        - reads b.store.device.elements
        - reads static(cajeta.math.Placement.noted)
      "static void guardPair<E>(cajeta.lang.String op, cajeta.lang.String aName, cajeta.math.Tensor<E> a, cajeta.lang.String bName, cajeta.math.Tensor<E> b)":
        - throws
        - moves new1 to a.store.host
        - moves new2 to b.store.host
        - reads a.store.device.elements
        - reads b.store.device.elements
        - reads static(cajeta.math.Placement.noted)
      "static void guardPair<E>(cajeta.lang.String op, cajeta.math.Tensor<E> a, cajeta.math.Tensor<E> b)":
        - throws
        - moves new1 to a.store.host
        - moves new2 to b.store.host
        - reads a.store.device.elements
        - reads b.store.device.elements
        - reads static(cajeta.math.Placement.noted)
      "static void guardSingle<E>(cajeta.lang.String op, cajeta.math.Tensor<E> t)":
        - throws
        - moves new1 to t.store.host
        - reads static(cajeta.math.Placement.noted)
        - reads t.store.device.elements
      "static #cajeta.math.PlacementException notOnHost()":
        - creates new1 as cajeta.math.PlacementException
        - moves new1 to result
      "static boolean pair(cajeta.lang.String op, cajeta.lang.String aName, boolean aOnGpu, cajeta.lang.String bName, boolean bOnGpu)":
        - throws
      "static boolean single(boolean tOnGpu)": []
      "static void tierNote(cajeta.lang.String op, cajeta.math.DType d)":
        - reads static(cajeta.math.Placement.noted)
  cajeta.math.PlacementException:
    declaration: class PlacementException extends cajeta.error.RecoverableException
    methods:
      "PlacementException(#cajeta.lang.String message)":
        - moves message to this.message
  cajeta.math.Plane:
    declaration: record Plane
    methods:
      "Plane(cajeta.math.Vector<float32, 3> normal, float32 d)": []
      "float32 d()": []
      "static cajeta.math.Plane fromPointNormal(cajeta.math.Vector<float32, 3> point, cajeta.math.Vector<float32, 3> normal)": []
      "cajeta.math.Vector<float32, 3> normal()": []
      "float32 signedDistance(cajeta.math.Vector<float32, 3> p)": []
  cajeta.math.Quaternion:
    declaration: record Quaternion<T>
    methods:
      "Quaternion()": []
      "cajeta.math.Quaternion<T> conjugate()": []
      "T dot(cajeta.math.Quaternion<T> other)": []
      "T length()": []
      "cajeta.math.Quaternion<T> nlerp(cajeta.math.Quaternion<T> other, T share)": []
      "cajeta.math.Quaternion<T> normalize()": []
      "T operator[](int64 lane)": []
      "cajeta.math.Quaternion<T> replaced(int64 lane, T value)": []
      "cajeta.math.Quaternion<T> slerp(cajeta.math.Quaternion<T> other, T share)": []
      "cajeta.math.Quaternion<T> times(cajeta.math.Quaternion<T> other)": []
      "cajeta.math.Vector<T, 3> times(cajeta.math.Vector<T, 3> point)": []
  cajeta.math.Ray:
    declaration: record Ray
    methods:
      "Ray(cajeta.math.Vector<float32, 3> origin, cajeta.math.Vector<float32, 3> direction)": []
      "cajeta.math.Vector<float32, 3> at(float32 t)": []
      "cajeta.math.Vector<float32, 3> direction()": []
      "cajeta.math.Vector<float32, 3> origin()": []
  cajeta.math.Rearrange:
    declaration: final class Rearrange
    methods:
      "Rearrange()": []
      "static #cajeta.math.Tensor<E> choose<E>(cajeta.math.Tensor<int64> indices, cajeta.math.Tensor<E>[] choices)":
        - throws
        - moves new2 to indices.store.host when returned or threw
        - moves new3 to choices[?].store.host when returned or threw
        - reads choices[?].extents
        - reads choices[?].store.device.elements
        - reads choices[?].store.host
        - reads choices[?].strides
        - reads indices.extents
        - reads indices.store.device.elements
        - reads indices.store.host
        - reads indices.strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<E> concatenate<E>(cajeta.math.Tensor<E>[] parts, int32 axis)":
        - throws
        - moves new2 to parts[?].store.host when returned or threw
        - reads parts[?].extents
        - reads parts[?].store.device.elements
        - reads parts[?].store.host
        - reads parts[?].strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<E> diagonal<E>(cajeta.lang.String op, cajeta.math.Tensor<E> t, int64 offset)":
        - throws
        - moves new2 to t.store.host
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "static #cajeta.math.Tensor<E>[] meshgrid<E>(cajeta.math.Tensor<E> x, cajeta.math.Tensor<E> y)":
        - throws
        - moves new2 to x.store.host when returned or threw
        - moves new3 to y.store.host when returned or threw
        - reads static(cajeta.math.Placement.noted)
        - reads x.store.device.elements
        - reads x.store.host
        - reads x.strides
        - reads y.store.device.elements
        - reads y.store.host
        - reads y.strides
      "static #cajeta.math.Tensor<E> pad<E>(cajeta.math.Tensor<E> t, int64[] before, int64[] after, E value)":
        - throws
        - moves new2 to t.store.host when returned or threw
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "static #cajeta.math.Tensor<E> pick<E>(cajeta.math.Tensor<E> t, int64[] indices)":
        - throws
        - clears t.store.host when threw
        - reads t.extents
        - reads t.store.host
        - reads t.strides
      "static #cajeta.math.Tensor<E> remap<E>(cajeta.lang.String op, cajeta.math.Tensor<E> t, int32 axis, int64 length, (int64) -> int64 source)":
        - throws
        - calls source(_)
        - moves new2 to t.store.host
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "static #cajeta.math.Tensor<E>[] split<E>(cajeta.math.Tensor<E> t, int32 count, int32 axis)":
        - throws
        - moves new2 to t.store.host when returned or threw
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "static #cajeta.math.Tensor<E> stacked<E>(cajeta.math.Tensor<E>[] parts, int32 axis)":
        - throws
        - moves new2 to parts[?].store.host when returned or threw
        - reads parts[?].extents
        - reads parts[?].store.device.elements
        - reads parts[?].store.host
        - reads parts[?].strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<E> tile<E>(cajeta.math.Tensor<E> t, int64[] repeats)":
        - throws
        - moves new2 to t.store.host when returned or threw
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "static #cajeta.math.Tensor<E> triangle<E>(cajeta.lang.String op, cajeta.math.Tensor<E> t, int64 offset, boolean upper)":
        - throws
        - moves new2 to t.store.host when returned or threw
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
  cajeta.math.Reductions:
    declaration: final class Reductions
    methods:
      "Reductions()": []
      "static int64 argExtreme<E>(cajeta.lang.String op, cajeta.math.Tensor<E> t, boolean greatest)":
        - throws
        - moves new1 to t.store.host
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "static #cajeta.math.Tensor<int64> argExtremeAxis<E>(cajeta.lang.String op, cajeta.math.Tensor<E> t, int32 axis, boolean greatest)":
        - throws
        - moves new2 to t.store.host
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "static E extreme<E>(cajeta.lang.String op, cajeta.math.Tensor<E> t, boolean greatest)":
        - throws
        - moves new1 to t.store.host
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "static #cajeta.math.Tensor<E> extremeAxis<E>(cajeta.lang.String op, cajeta.math.Tensor<E> t, int32 axis, boolean keepsAxis, boolean greatest)":
        - throws
        - moves new2 to t.store.host
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "static R fold<E, R>(cajeta.lang.String op, cajeta.math.Tensor<E> t, R initial, (R, E) -> R f)":
        - throws
        - calls f(_, _)
        - moves new1 to t.store.host
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "static #cajeta.math.Tensor<R> foldAxis<E, R>(cajeta.lang.String op, cajeta.math.Tensor<E> t, int32 axis, boolean keepsAxis, R initial, (R, E) -> R f)":
        - throws
        - calls f(_, _)
        - moves new2 to t.store.host
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "static #cajeta.math.Tensor<R> scan<E, R>(cajeta.lang.String op, cajeta.math.Tensor<E> t, int64[] shape, int32 axis, R initial, (R, E) -> R f)":
        - throws
        - calls f(_, _)
        - moves new2 to t.store.host
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "static #cajeta.math.Tensor<E> sumTo<E>(cajeta.math.Tensor<E> g, cajeta.math.Tensor<E> like)":
        - throws
        - moves new2 to g.store.host when returned or threw
        - moves new3 to like.store.host when returned or threw
        - reads g.extents
        - reads g.store.device.elements
        - reads g.store.host
        - reads g.strides
        - reads like.extents
        - reads like.store.device.elements
        - reads static(cajeta.math.Placement.noted)
  cajeta.math.Rotation:
    declaration: final class Rotation
    methods:
      "Rotation()": []
      "static cajeta.math.Quaternion<float32> fromAxisAngle(cajeta.math.Vector<float32, 3> axis, float32 angleRadians)": []
      "static cajeta.math.Quaternion<float32> fromEuler(float32 pitchX, float32 yawY, float32 rollZ)": []
      "static cajeta.math.Quaternion<float32> identity()": []
  cajeta.math.Searching:
    declaration: final class Searching
    methods:
      "Searching()": []
      "static #cajeta.math.Tensor<int64> argsort<E>(cajeta.lang.String op, cajeta.math.Tensor<E> t, int32 axis)":
        - throws
        - moves new2 to t.store.host
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "static #cajeta.math.Tensor<int64>[] coordinates(int64[] indices, int64[] shape)": []
      "static #int64[] nonzero<E>(cajeta.lang.String op, cajeta.math.Tensor<E> t)":
        - throws
        - moves new2 to t.store.host
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "static #int64[] order<E>(E[] x, int64 start, int64 step, int64 length)": []
      "static int64 rank<E>(cajeta.math.Tensor<E> sorted, E value, boolean countsEqual)":
        - throws
        - clears sorted.store.host when threw
        - reads sorted.store.host
        - reads sorted.strides
      "static #cajeta.math.Tensor<E> sort<E>(cajeta.lang.String op, cajeta.math.Tensor<E> t, int32 axis)":
        - throws
        - moves new2 to t.store.host
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "static #cajeta.math.Tensor<E> unique<E>(cajeta.math.Tensor<E> t)":
        - throws
        - moves new2 to t.store.host when returned or threw
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
  cajeta.math.Shapes:
    declaration: final class Shapes
    methods:
      "Shapes()": []
      "static #int64[] broadcast(int64[] a, int64[] b)":
        - throws
      "static #int64[] copy(int64[] values)": []
      "static #int64[] inserted(int64[] values, int64 axis, int64 value)": []
      "static #int64[] join(int64[] first, int64[] second)": []
      "static #int64[] part(int64[] values, int64 begin, int64 end)": []
      "static #int64[] positions(int64 start, int64[] shape, int64[] strides, int64 begin, int64 end)": []
      "static int64 product(int64[] shape, int64 begin, int64 end)": []
      "static #int64[] range(int64 count)": []
      "static #int64[] removed(int64[] values, int64 axis)": []
      "static #int64[] replaced(int64[] values, int64 axis, int64 value)": []
      "static #int64[] rowMajor(int64[] shape)": []
      "static #cajeta.lang.String show(int64[] shape)": []
      "static #int64[] stretch(int64[] shape, int64[] strides, int64[] target)":
        - throws
      "static int64 wrap(int64 index, int64 count)": []
  cajeta.math.Sphere:
    declaration: record Sphere
    methods:
      "Sphere(cajeta.math.Vector<float32, 3> center, float32 radius)": []
      "cajeta.math.Vector<float32, 3> center()": []
      "boolean contains(cajeta.math.Vector<float32, 3> p)": []
      "boolean intersectsRay(cajeta.math.Ray ray)": []
      "boolean intersectsSphere(cajeta.math.Sphere other)": []
      "float32 radius()": []
  cajeta.math.Storage:
    declaration: class Storage<T>
    methods:
      "Storage(#T[] cells)":
        - moves cells to this.host
      "Storage(^cajeta.math.Storage<T> parent, int64 offset, int64 length)":
        - lends parent.host to this.host
      "Storage(int64 length)": []
      "cajeta.xpu.KernelBuffer<T> deviceBuffer()":
        - lends this.device to result
      "T get(int64 i)":
        - throws
        - clears this.host when threw
        - reads this.host
      "int64 hostAddress()":
        - throws
        - clears this.host when threw
        - reads this.host
      "T[] hostBuffer()":
        - throws
        - clears this.host when threw
        - lends this.host to result
      "int64 hostOffset()": []
      "boolean isOnDevice()": []
      "void set(int64 i, T v)":
        - throws
        - clears this.host when threw
        - reads this.host
      "int64 size()": []
      "void toDevice()":
        - throws
        - clears this.host
        - drops this.host
        - moves new1 to this.device
        - reads this.device.elements
        - reads this.host
      "void toHost()":
        - moves new1 to this.host
        - reads this.device.elements
  cajeta.math.Tensor:
    declaration: class Tensor<T>
    methods:
      "Tensor(#T[] cells, int64[] shape)":
        - clears this.^base+
        - moves cells to new1.host
        - moves new1 to this.store
      "Tensor(cajeta.math.Storage<T> store, int64 offset, int64[] shape, int64[] strides)":
        - clears this.^base+
        - moves store to this.store
      "static #cajeta.math.Tensor<E> abs<E>(cajeta.math.Tensor<E> a)":
        - throws
        - moves new2 to a.store.host
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<R> add<A, B, R>(cajeta.math.Tensor<A> a, cajeta.math.Tensor<B> b)":
        - throws
        - moves new2 to a.store.host when returned or threw
        - moves new3 to b.store.host when returned or threw
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.device.elements
        - reads b.store.host
        - reads b.strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<?> add<X, Y>(cajeta.math.Tensor<X> a, cajeta.math.Tensor<Y> b)":
        - throws
        - moves new2 to a.store.host when returned or threw
        - moves new3 to b.store.host when returned or threw
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.device.elements
        - reads b.store.host
        - reads b.strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<E> add<E>(cajeta.math.Tensor<E> a, cajeta.math.Tensor<E> b)":
        - throws
        - moves new2 to a.store.host when returned or threw
        - moves new3 to b.store.host when returned or threw
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.device.elements
        - reads b.store.host
        - reads b.strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<E> addScalar<E>(cajeta.math.Tensor<E> t, E s)":
        - throws
        - moves new2 to t.store.host
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "static #cajeta.math.Tensor<float64> addScalarF<E>(cajeta.math.Tensor<E> t, float64 s)":
        - throws
        - moves new2 to t.store.host
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "static boolean all<E>(cajeta.math.Tensor<E> t)":
        - throws
        - moves new1 to t.store.host
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "static boolean allTrue(cajeta.math.Tensor<boolean> t)":
        - throws
        - moves new1 to t.store.host
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "static #cajeta.math.Tensor<boolean> and(cajeta.math.Tensor<boolean> a, cajeta.math.Tensor<boolean> b)":
        - throws
        - moves new2 to a.store.host when returned or threw
        - moves new3 to b.store.host when returned or threw
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.device.elements
        - reads b.store.host
        - reads b.strides
        - reads static(cajeta.math.Placement.noted)
      "static boolean any<E>(cajeta.math.Tensor<E> t)":
        - throws
        - moves new1 to t.store.host
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "static boolean anyTrue(cajeta.math.Tensor<boolean> t)":
        - throws
        - moves new1 to t.store.host
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "static #cajeta.math.Tensor<E> arange<E>(E start, E stop, E step)": []
      "static #cajeta.math.Tensor<E> arange<E>(int64 n)": []
      "static int64 argmax<E>(cajeta.math.Tensor<E> t)":
        - throws
        - moves new1 to t.store.host
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "static #cajeta.math.Tensor<int64> argmax<E>(cajeta.math.Tensor<E> t, int32 axis)":
        - throws
        - moves new2 to t.store.host
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "static int64 argmin<E>(cajeta.math.Tensor<E> t)":
        - throws
        - moves new1 to t.store.host
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "static #cajeta.math.Tensor<int64> argmin<E>(cajeta.math.Tensor<E> t, int32 axis)":
        - throws
        - moves new2 to t.store.host
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "static #cajeta.math.Tensor<int64> argpartition<E>(cajeta.math.Tensor<E> t, int64 kth, int32 axis)":
        - throws
        - moves new2 to t.store.host
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "static #cajeta.math.Tensor<int64> argsort<E>(cajeta.math.Tensor<E> t, int32 axis)":
        - throws
        - moves new2 to t.store.host
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "cajeta.math.Tensor<T> base()":
        - lends this.^base+ to result
      "void becomeView(^cajeta.math.Tensor<T> root)":
        - clears this.^base+
        - lends root to this.^base+
      "static #cajeta.math.Tensor<R> bitAnd<A, B, R>(cajeta.math.Tensor<A> a, cajeta.math.Tensor<B> b)":
        - throws
        - moves new2 to a.store.host when returned or threw
        - moves new3 to b.store.host when returned or threw
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.device.elements
        - reads b.store.host
        - reads b.strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<E> bitAnd<E>(cajeta.math.Tensor<E> a, cajeta.math.Tensor<E> b)":
        - throws
        - moves new2 to a.store.host when returned or threw
        - moves new3 to b.store.host when returned or threw
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.device.elements
        - reads b.store.host
        - reads b.strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<R> bitOr<A, B, R>(cajeta.math.Tensor<A> a, cajeta.math.Tensor<B> b)":
        - throws
        - moves new2 to a.store.host when returned or threw
        - moves new3 to b.store.host when returned or threw
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.device.elements
        - reads b.store.host
        - reads b.strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<E> bitOr<E>(cajeta.math.Tensor<E> a, cajeta.math.Tensor<E> b)":
        - throws
        - moves new2 to a.store.host when returned or threw
        - moves new3 to b.store.host when returned or threw
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.device.elements
        - reads b.store.host
        - reads b.strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<R> bitXor<A, B, R>(cajeta.math.Tensor<A> a, cajeta.math.Tensor<B> b)":
        - throws
        - moves new2 to a.store.host when returned or threw
        - moves new3 to b.store.host when returned or threw
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.device.elements
        - reads b.store.host
        - reads b.strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<E> bitXor<E>(cajeta.math.Tensor<E> a, cajeta.math.Tensor<E> b)":
        - throws
        - moves new2 to a.store.host when returned or threw
        - moves new3 to b.store.host when returned or threw
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.device.elements
        - reads b.store.host
        - reads b.strides
        - reads static(cajeta.math.Placement.noted)
      "static #int64[] broadcastShape<E>(int64[] a, int64[] b)":
        - throws
      "static #cajeta.math.Tensor<E> ceil<E>(cajeta.math.Tensor<E> a)":
        - throws
        - moves new2 to a.store.host
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads static(cajeta.math.Placement.noted)
      "#T[] cells()":
        - throws
        - clears this.store.host when threw
        - reads this.extents
        - reads this.store.host
        - reads this.strides
      "static #cajeta.math.Tensor<E> choose<E>(cajeta.math.Tensor<int64> indices, cajeta.math.Tensor<E>[] choices)":
        - throws
        - moves new2 to choices[?].store.host when returned or threw
        - moves new3 to indices.store.host when returned or threw
        - reads choices[?].extents
        - reads choices[?].store.device.elements
        - reads choices[?].store.host
        - reads choices[?].strides
        - reads indices.extents
        - reads indices.store.device.elements
        - reads indices.store.host
        - reads indices.strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<E> clip<E>(cajeta.math.Tensor<E> t, E lo, E hi)":
        - throws
        - moves new2 to t.store.host
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "static #cajeta.math.Tensor<E> compress<E>(cajeta.math.Tensor<E> t, cajeta.math.Tensor<boolean> cond, int32 axis)":
        - throws
        - moves new2 to t.store.host when returned or threw
        - moves new3 to cond.store.host when returned or threw
        - reads cond.extents
        - reads cond.store.device.elements
        - reads cond.store.host
        - reads cond.strides
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "static #cajeta.math.Tensor<E> concatenate<E>(cajeta.math.Tensor<E>[] parts, int32 axis)":
        - throws
        - moves new2 to parts[?].store.host when returned or threw
        - reads parts[?].extents
        - reads parts[?].store.device.elements
        - reads parts[?].store.host
        - reads parts[?].strides
        - reads static(cajeta.math.Placement.noted)
      "static #int64[] contigStrides(int64[] shape)": []
      "#cajeta.math.Tensor<T> copy()":
        - throws
        - clears this.store.host when threw
        - reads this.extents
        - reads this.store.host
        - reads this.strides
      "static #cajeta.math.Tensor<E> cos<E>(cajeta.math.Tensor<E> a)":
        - throws
        - moves new2 to a.store.host
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads static(cajeta.math.Placement.noted)
      "static int64 countNonzero<E>(cajeta.math.Tensor<E> t)":
        - throws
        - moves new1 to t.store.host
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "void cpu()":
        - moves new1 to this.store.host
        - reads this.store.device.elements
      "static #cajeta.math.Tensor<R> cumprod<E, R>(cajeta.math.Tensor<E> t)":
        - throws
        - moves new2 to t.store.host
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "static #cajeta.math.Tensor<R> cumprodAxis<E, R>(cajeta.math.Tensor<E> t, int32 axis)":
        - throws
        - moves new2 to t.store.host
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "static #cajeta.math.Tensor<R> cumsum<E, R>(cajeta.math.Tensor<E> t)":
        - throws
        - moves new2 to t.store.host
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "static #cajeta.math.Tensor<R> cumsumAxis<E, R>(cajeta.math.Tensor<E> t, int32 axis)":
        - throws
        - moves new2 to t.store.host
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "T[] dense()":
        - throws
        - clears this.store.host when threw
        - lends this.store.host to result
        - moves new1 to result
        - reads this.extents
        - reads this.store.host
        - reads this.strides
      "int32 device()":
        - reads this.store
      "cajeta.xpu.KernelBuffer<T> deviceBuffer()":
        - lends this.store.device to result
        - reads this.store
      "static #cajeta.math.Tensor<E> diagonal<E>(cajeta.math.Tensor<E> t, int64 offset)":
        - throws
        - moves new2 to t.store.host
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "static #cajeta.math.Tensor<R> div<A, B, R>(cajeta.math.Tensor<A> a, cajeta.math.Tensor<B> b)":
        - throws
        - moves new2 to a.store.host when returned or threw
        - moves new3 to b.store.host when returned or threw
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.device.elements
        - reads b.store.host
        - reads b.strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<?> div<X, Y>(cajeta.math.Tensor<X> a, cajeta.math.Tensor<Y> b)":
        - throws
        - moves new2 to a.store.host when returned or threw
        - moves new3 to b.store.host when returned or threw
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.device.elements
        - reads b.store.host
        - reads b.strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<E> divScalar<E>(cajeta.math.Tensor<E> t, E s)":
        - throws
        - moves new2 to t.store.host
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "static E dot<E>(cajeta.math.Tensor<E> a, cajeta.math.Tensor<E> b)":
        - throws
        - moves new1 to a.store.host when returned or threw
        - moves new2 to b.store.host when returned or threw
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.device.elements
        - reads b.store.host
        - reads b.strides
        - reads static(cajeta.math.Placement.noted)
      "#cajeta.math.DType dtype()":
        - throws
      "static #cajeta.math.Tensor<E> einsum<E>(cajeta.lang.String spec, cajeta.math.Tensor<E>[] operands)":
        - throws
        - moves new2 to operands[?].store.host when returned or threw
        - reads operands[?].extents
        - reads operands[?].store.device.elements
        - reads operands[?].store.host
        - reads operands[?].strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<E> empty<E>(int64[] shape)": []
      "static #cajeta.math.Tensor<boolean> eq<A, B, R>(cajeta.math.Tensor<A> a, cajeta.math.Tensor<B> b)":
        - throws
        - moves new2 to a.store.host when returned or threw
        - moves new3 to b.store.host when returned or threw
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.device.elements
        - reads b.store.host
        - reads b.strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<boolean> eq<E>(cajeta.math.Tensor<E> a, cajeta.math.Tensor<E> b)":
        - throws
        - moves new2 to a.store.host when returned or threw
        - moves new3 to b.store.host when returned or threw
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.device.elements
        - reads b.store.host
        - reads b.strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<E> exp<E>(cajeta.math.Tensor<E> a)":
        - throws
        - moves new2 to a.store.host
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads static(cajeta.math.Placement.noted)
      "int64 exportArrow()":
        - throws
        - reads this.extents
        - reads this.store
        - reads this.strides
      "int64 extentOf(int32 axis)":
        - reads this.extents
      "static #cajeta.math.Tensor<E> extract<E>(cajeta.math.Tensor<E> condition, cajeta.math.Tensor<E> arr)":
        - throws
        - moves new2 to condition.store.host when returned or threw
        - moves new3 to arr.store.host when returned or threw
        - reads arr.extents
        - reads arr.store.device.elements
        - reads arr.store.host
        - reads arr.strides
        - reads condition.extents
        - reads condition.store.device.elements
        - reads condition.store.host
        - reads condition.strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<E> eye<E>(int64 n)": []
      "T flatGet(int64 i)":
        - throws
        - clears this.store.host when threw
        - reads this.store.host
      "void flatSet(int64 i, T v)":
        - throws
        - clears this.store.host when threw
        - reads this.store.host
      "static #cajeta.math.Tensor<int64> flatnonzero<E>(cajeta.math.Tensor<E> t)":
        - throws
        - moves new2 to t.store.host
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "#cajeta.math.Tensor<T> flatten()":
        - throws
        - clears this.store.host when threw
        - reads this.extents
        - reads this.store.host
        - reads this.strides
      "static #cajeta.math.Tensor<E> floor<E>(cajeta.math.Tensor<E> a)":
        - throws
        - moves new2 to a.store.host
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<R> floorDiv<A, B, R>(cajeta.math.Tensor<A> a, cajeta.math.Tensor<B> b)":
        - throws
        - moves new2 to a.store.host when returned or threw
        - moves new3 to b.store.host when returned or threw
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.device.elements
        - reads b.store.host
        - reads b.strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<E> floorDiv<E>(cajeta.math.Tensor<E> a, cajeta.math.Tensor<E> b)":
        - throws
        - moves new2 to a.store.host when returned or threw
        - moves new3 to b.store.host when returned or threw
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.device.elements
        - reads b.store.host
        - reads b.strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<?> fromProtocol(cajeta.math.TensorProtocol p)":
        - throws
        - clears p.store.host when threw
        - dangles p
        - lends p.store to new1.store
        - moves new1 to result
        - reads p.extents
        - reads p.store.host
        - reads p.strides
      "static #cajeta.math.Tensor<?> fromProtocolContiguous(cajeta.math.TensorProtocol p)":
        - throws
        - clears p.store.host when threw
        - dangles p
        - lends p.store to new1.store
        - moves new1 to result
        - reads p.extents
        - reads p.store.host
        - reads p.strides
      "static #cajeta.math.Tensor<E> full<E>(int64[] shape, E value)": []
      "static #cajeta.math.Tensor<E> fullLike<E>(cajeta.math.Tensor<E> src, E value)":
        - reads src.extents
      "#T[] gather(int64[] shape, int64[] steps)":
        - throws
        - clears this.store.host when threw
        - reads this.store.host
      "static #cajeta.math.Tensor<boolean> ge<A, B, R>(cajeta.math.Tensor<A> a, cajeta.math.Tensor<B> b)":
        - throws
        - moves new2 to a.store.host when returned or threw
        - moves new3 to b.store.host when returned or threw
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.device.elements
        - reads b.store.host
        - reads b.strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<boolean> ge<E>(cajeta.math.Tensor<E> a, cajeta.math.Tensor<E> b)":
        - throws
        - moves new2 to a.store.host when returned or threw
        - moves new3 to b.store.host when returned or threw
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.device.elements
        - reads b.store.host
        - reads b.strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<E> generate<E>(int64[] shape, (int64) -> E element)":
        - calls element(_)
      "T get1(int64 i)":
        - throws
        - clears this.store.host when threw
        - reads this.store.host
        - reads this.strides
      "T get2(int64 r, int64 c)":
        - throws
        - clears this.store.host when threw
        - reads this.store.host
        - reads this.strides
      "T getAt(int64[] idx)":
        - throws
        - clears this.store.host when threw
        - reads this.store.host
        - reads this.strides
      "void gpu()":
        - throws
        - clears this.store.host
        - drops this.store.host
        - moves new1 to this.store.device
        - reads this.store.device.elements
        - reads this.store.host
      "static #cajeta.math.Tensor<boolean> gt<A, B, R>(cajeta.math.Tensor<A> a, cajeta.math.Tensor<B> b)":
        - throws
        - moves new2 to a.store.host when returned or threw
        - moves new3 to b.store.host when returned or threw
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.device.elements
        - reads b.store.host
        - reads b.strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<boolean> gt<E>(cajeta.math.Tensor<E> a, cajeta.math.Tensor<E> b)":
        - throws
        - moves new2 to a.store.host when returned or threw
        - moves new3 to b.store.host when returned or threw
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.device.elements
        - reads b.store.host
        - reads b.strides
        - reads static(cajeta.math.Placement.noted)
      "int64 hostAddress()":
        - throws
        - reads this.store.host
      "int64 hostBase()": []
      "T[] hostBuffer()":
        - throws
        - clears this.store.host when threw
        - lends this.store.host to result
        - reads this.store
      "static #cajeta.math.Tensor<E> inner<E>(cajeta.math.Tensor<E> a, cajeta.math.Tensor<E> b)":
        - throws
        - moves new2 to a.store.host when returned or threw
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads b.store
        - reads static(cajeta.math.Placement.noted)
      "boolean isContiguous()":
        - reads this.extents
        - reads this.strides
      "boolean isOnGpu()":
        - reads this.store
      "boolean isView()": []
      "int32 itemsize()":
        - throws
      "static #cajeta.math.Tensor<E> kron<E>(cajeta.math.Tensor<E> a, cajeta.math.Tensor<E> b)":
        - throws
        - moves new2 to a.store.host when returned or threw
        - moves new3 to b.store.host when returned or threw
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.device.elements
        - reads b.store.host
        - reads b.strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<boolean> le<A, B, R>(cajeta.math.Tensor<A> a, cajeta.math.Tensor<B> b)":
        - throws
        - moves new2 to a.store.host when returned or threw
        - moves new3 to b.store.host when returned or threw
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.device.elements
        - reads b.store.host
        - reads b.strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<boolean> le<E>(cajeta.math.Tensor<E> a, cajeta.math.Tensor<E> b)":
        - throws
        - moves new2 to a.store.host when returned or threw
        - moves new3 to b.store.host when returned or threw
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.device.elements
        - reads b.store.host
        - reads b.strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<E> linspace<E>(E start, E stop, int64 num)": []
      "static #cajeta.math.Tensor<E> log<E>(cajeta.math.Tensor<E> a)":
        - throws
        - moves new2 to a.store.host
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<boolean> lt<A, B, R>(cajeta.math.Tensor<A> a, cajeta.math.Tensor<B> b)":
        - throws
        - moves new2 to a.store.host when returned or threw
        - moves new3 to b.store.host when returned or threw
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.device.elements
        - reads b.store.host
        - reads b.strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<boolean> lt<E>(cajeta.math.Tensor<E> a, cajeta.math.Tensor<E> b)":
        - throws
        - moves new2 to a.store.host when returned or threw
        - moves new3 to b.store.host when returned or threw
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.device.elements
        - reads b.store.host
        - reads b.strides
        - reads static(cajeta.math.Placement.noted)
      "void maskedAssign(cajeta.math.Tensor<boolean> mask, T value)":
        - throws
        - moves new1 to mask.store.host when returned or threw
        - reads mask.extents
        - reads mask.store.device.elements
        - reads mask.store.host
        - reads mask.strides
        - reads static(cajeta.math.Placement.noted)
        - reads this.extents
        - reads this.store.host
        - reads this.strides
      "#cajeta.math.Tensor<T> maskedSelect(cajeta.math.Tensor<boolean> mask)":
        - throws
        - moves new2 to mask.store.host when returned or threw
        - reads mask.extents
        - reads mask.store.device.elements
        - reads mask.store.host
        - reads mask.strides
        - reads static(cajeta.math.Placement.noted)
        - reads this.extents
        - reads this.store.host
        - reads this.strides
      "static #cajeta.math.Tensor<E> matmul<E>(cajeta.math.Tensor<E> a, cajeta.math.Tensor<E> b)":
        - throws
        - moves new2 to a.store.host when returned or threw
        - moves new3 to b.store.host when returned or threw
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.device.elements
        - reads b.store.host
        - reads b.strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<E> matmulBatched<E>(cajeta.math.Tensor<E> a, cajeta.math.Tensor<E> b)":
        - throws
        - moves new2 to a.store.host when returned or threw
        - moves new3 to b.store.host when returned or threw
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.device.elements
        - reads b.store.host
        - reads b.strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<E> matrixPower<E>(cajeta.math.Tensor<E> a, int32 n)":
        - throws
        - moves new2 to a.store.host when returned or threw
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads static(cajeta.math.Placement.noted)
      "static E max<E>(cajeta.math.Tensor<E> t)":
        - throws
        - moves new1 to t.store.host
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "static #cajeta.math.Tensor<E> maxAxis<E>(cajeta.math.Tensor<E> t, int32 axis, boolean keepdims)":
        - throws
        - moves new2 to t.store.host
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "static R mean<E, R>(cajeta.math.Tensor<E> t)":
        - throws
        - moves new1 to t.store.host
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "static #cajeta.math.Tensor<R> meanAxis<E, R>(cajeta.math.Tensor<E> t, int32 axis, boolean keepdims)":
        - throws
        - moves new2 to t.store.host when returned or threw
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "static #cajeta.math.Tensor<E>[] meshgrid<E>(cajeta.math.Tensor<E> x, cajeta.math.Tensor<E> y)":
        - throws
        - moves new2 to x.store.host when returned or threw
        - moves new3 to y.store.host when returned or threw
        - reads static(cajeta.math.Placement.noted)
        - reads x.store.device.elements
        - reads x.store.host
        - reads x.strides
        - reads y.store.device.elements
        - reads y.store.host
        - reads y.strides
      "static E min<E>(cajeta.math.Tensor<E> t)":
        - throws
        - moves new1 to t.store.host
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "static #cajeta.math.Tensor<E> minAxis<E>(cajeta.math.Tensor<E> t, int32 axis, boolean keepdims)":
        - throws
        - moves new2 to t.store.host
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "static #cajeta.math.Tensor<R> mod<A, B, R>(cajeta.math.Tensor<A> a, cajeta.math.Tensor<B> b)":
        - throws
        - moves new2 to a.store.host when returned or threw
        - moves new3 to b.store.host when returned or threw
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.device.elements
        - reads b.store.host
        - reads b.strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<E> mod<E>(cajeta.math.Tensor<E> a, cajeta.math.Tensor<E> b)":
        - throws
        - moves new2 to a.store.host when returned or threw
        - moves new3 to b.store.host when returned or threw
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.device.elements
        - reads b.store.host
        - reads b.strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<R> mul<A, B, R>(cajeta.math.Tensor<A> a, cajeta.math.Tensor<B> b)":
        - throws
        - moves new2 to a.store.host when returned or threw
        - moves new3 to b.store.host when returned or threw
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.device.elements
        - reads b.store.host
        - reads b.strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<?> mul<X, Y>(cajeta.math.Tensor<X> a, cajeta.math.Tensor<Y> b)":
        - throws
        - moves new2 to a.store.host when returned or threw
        - moves new3 to b.store.host when returned or threw
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.device.elements
        - reads b.store.host
        - reads b.strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<E> mul<E>(cajeta.math.Tensor<E> a, cajeta.math.Tensor<E> b)":
        - throws
        - moves new2 to a.store.host when returned or threw
        - moves new3 to b.store.host when returned or threw
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.device.elements
        - reads b.store.host
        - reads b.strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<E> mulScalar<E>(cajeta.math.Tensor<E> t, E s)":
        - throws
        - moves new2 to t.store.host
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "static #cajeta.math.Tensor<float64> mulScalarF<E>(cajeta.math.Tensor<E> t, float64 s)":
        - throws
        - moves new2 to t.store.host
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "static R nanmean<E, R>(cajeta.math.Tensor<E> t)":
        - throws
        - moves new1 to t.store.host when returned or threw
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "static R nansum<E, R>(cajeta.math.Tensor<E> t)":
        - throws
        - moves new1 to t.store.host
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "int64 nbytes()":
        - throws
      "int32 ndim()":
        - reads this.extents
      "static #cajeta.math.Tensor<boolean> ne<A, B, R>(cajeta.math.Tensor<A> a, cajeta.math.Tensor<B> b)":
        - throws
        - moves new2 to a.store.host when returned or threw
        - moves new3 to b.store.host when returned or threw
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.device.elements
        - reads b.store.host
        - reads b.strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<boolean> ne<E>(cajeta.math.Tensor<E> a, cajeta.math.Tensor<E> b)":
        - throws
        - moves new2 to a.store.host when returned or threw
        - moves new3 to b.store.host when returned or threw
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.device.elements
        - reads b.store.host
        - reads b.strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<E> neg<E>(cajeta.math.Tensor<E> a)":
        - throws
        - moves new2 to a.store.host
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<int64>[] nonzero<E>(cajeta.math.Tensor<E> t)":
        - throws
        - moves new2 to t.store.host
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "static #cajeta.math.Tensor<boolean> not(cajeta.math.Tensor<boolean> a)":
        - throws
        - moves new2 to a.store.host
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<E> of<E>(E[] data, int64[] shape)": []
      "int64 offset()":
        - reads this.store
      "static #cajeta.math.Tensor<E> ones<E>(int64[] shape)": []
      "static #cajeta.math.Tensor<E> onesLike<E>(cajeta.math.Tensor<E> src)":
        - reads src.extents
      "static #cajeta.math.Tensor<boolean> or(cajeta.math.Tensor<boolean> a, cajeta.math.Tensor<boolean> b)":
        - throws
        - moves new2 to a.store.host when returned or threw
        - moves new3 to b.store.host when returned or threw
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.device.elements
        - reads b.store.host
        - reads b.strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<E> outer<E>(cajeta.math.Tensor<E> a, cajeta.math.Tensor<E> b)":
        - throws
        - moves new2 to a.store.host when returned or threw
        - moves new3 to b.store.host when returned or threw
        - reads a.store
        - reads a.store.device.elements
        - reads b.store
        - reads b.store.device.elements
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<E> pad<E>(cajeta.math.Tensor<E> t, int64[] before, int64[] after, E value)":
        - throws
        - moves new2 to t.store.host when returned or threw
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "static #cajeta.math.Tensor<E> partition<E>(cajeta.math.Tensor<E> t, int64 kth, int32 axis)":
        - throws
        - moves new2 to t.store.host
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "int64 positionOf(int64[] index)":
        - reads this.strides
      "static R prod<E, R>(cajeta.math.Tensor<E> t)":
        - throws
        - moves new1 to t.store.host
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "static #cajeta.math.Tensor<R> prodAxis<E, R>(cajeta.math.Tensor<E> t, int32 axis, boolean keepdims)":
        - throws
        - moves new2 to t.store.host
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "static int64 productOf(int64[] shape)": []
      "#cajeta.math.TensorProtocol protocol()":
        - throws
        - lends this.store to new1.store
        - moves new1 to result
        - reads this.extents
        - reads this.store
        - reads this.strides
      "void put(int64[] indices, T[] values)":
        - throws
        - clears this.store.host when threw
        - reads this.extents
        - reads this.store.host
        - reads this.strides
      "static #cajeta.math.Tensor<E> relu<E>(cajeta.math.Tensor<E> a)":
        - throws
        - moves new2 to a.store.host
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<E> reluMask<E>(cajeta.math.Tensor<E> a)":
        - throws
        - moves new2 to a.store.host
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<E> repeat<E>(cajeta.math.Tensor<E> t, int32 n, int32 axis)":
        - throws
        - moves new2 to t.store.host
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "static #cajeta.math.Tensor<E> roll<E>(cajeta.math.Tensor<E> t, int64 shift, int32 axis)":
        - throws
        - moves new2 to t.store.host
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "static #cajeta.math.Tensor<E> round<E>(cajeta.math.Tensor<E> a)":
        - throws
        - moves new2 to a.store.host
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<int64> searchsorted<E>(cajeta.math.Tensor<E> sorted, cajeta.math.Tensor<E> values, int32 side)":
        - throws
        - moves new2 to sorted.store.host when returned or threw
        - moves new3 to values.store.host when returned or threw
        - reads sorted.store.device.elements
        - reads sorted.store.host
        - reads sorted.strides
        - reads static(cajeta.math.Placement.noted)
        - reads values.extents
        - reads values.store.device.elements
        - reads values.store.host
        - reads values.strides
      "void set1(int64 i, T v)":
        - throws
        - clears this.store.host when threw
        - reads this.store.host
        - reads this.strides
      "void set2(int64 r, int64 c, T v)":
        - throws
        - clears this.store.host when threw
        - reads this.store.host
        - reads this.strides
      "void setAt(int64[] idx, T v)":
        - throws
        - clears this.store.host when threw
        - reads this.store.host
        - reads this.strides
      "#int64[] shape()":
        - reads this.extents
      "int64 shapeAt(int32 axis)":
        - reads this.extents
      "static #int64[] shapeOf<E>(cajeta.math.Tensor<E> src)":
        - reads src.extents
      "static #cajeta.math.Tensor<R> shiftL<A, B, R>(cajeta.math.Tensor<A> a, cajeta.math.Tensor<B> b)":
        - throws
        - moves new2 to a.store.host when returned or threw
        - moves new3 to b.store.host when returned or threw
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.device.elements
        - reads b.store.host
        - reads b.strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<E> shiftL<E>(cajeta.math.Tensor<E> a, cajeta.math.Tensor<E> b)":
        - throws
        - moves new2 to a.store.host when returned or threw
        - moves new3 to b.store.host when returned or threw
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.device.elements
        - reads b.store.host
        - reads b.strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<R> shiftR<A, B, R>(cajeta.math.Tensor<A> a, cajeta.math.Tensor<B> b)":
        - throws
        - moves new2 to a.store.host when returned or threw
        - moves new3 to b.store.host when returned or threw
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.device.elements
        - reads b.store.host
        - reads b.strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<E> shiftR<E>(cajeta.math.Tensor<E> a, cajeta.math.Tensor<E> b)":
        - throws
        - moves new2 to a.store.host when returned or threw
        - moves new3 to b.store.host when returned or threw
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.device.elements
        - reads b.store.host
        - reads b.strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<E> sin<E>(cajeta.math.Tensor<E> a)":
        - throws
        - moves new2 to a.store.host
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads static(cajeta.math.Placement.noted)
      "int64 size()": []
      "static #cajeta.math.Tensor<E> sort<E>(cajeta.math.Tensor<E> t, int32 axis)":
        - throws
        - moves new2 to t.store.host
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "static #cajeta.math.Tensor<E>[] split<E>(cajeta.math.Tensor<E> t, int32 nparts, int32 axis)":
        - throws
        - moves new2 to t.store.host when returned or threw
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "T[] spread(int64[] shape)":
        - throws
        - lends this.store.host to result
        - moves new1 to result
        - reads this.extents
        - reads this.store.host
        - reads this.strides
      "static #cajeta.math.Tensor<E> sqrt<E>(cajeta.math.Tensor<E> a)":
        - throws
        - moves new2 to a.store.host
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<E> stackTensors<E>(cajeta.math.Tensor<E>[] parts, int32 axis)":
        - throws
        - moves new2 to parts[?].store.host when returned or threw
        - reads parts[?].extents
        - reads parts[?].store.device.elements
        - reads parts[?].store.host
        - reads parts[?].strides
        - reads static(cajeta.math.Placement.noted)
      "static R std<E, R>(cajeta.math.Tensor<E> t, int32 ddof)":
        - throws
        - moves new1 to t.store.host when returned or threw
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "int64 strideAt(int32 axis)":
        - reads this.strides
      "static #cajeta.math.Tensor<R> sub<A, B, R>(cajeta.math.Tensor<A> a, cajeta.math.Tensor<B> b)":
        - throws
        - moves new2 to a.store.host when returned or threw
        - moves new3 to b.store.host when returned or threw
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.device.elements
        - reads b.store.host
        - reads b.strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<?> sub<X, Y>(cajeta.math.Tensor<X> a, cajeta.math.Tensor<Y> b)":
        - throws
        - moves new2 to a.store.host when returned or threw
        - moves new3 to b.store.host when returned or threw
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.device.elements
        - reads b.store.host
        - reads b.strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<E> sub<E>(cajeta.math.Tensor<E> a, cajeta.math.Tensor<E> b)":
        - throws
        - moves new2 to a.store.host when returned or threw
        - moves new3 to b.store.host when returned or threw
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.device.elements
        - reads b.store.host
        - reads b.strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<E> subScalar<E>(cajeta.math.Tensor<E> t, E s)":
        - throws
        - moves new2 to t.store.host
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "static #cajeta.math.Tensor<float64> subScalarF<E>(cajeta.math.Tensor<E> t, float64 s)":
        - throws
        - moves new2 to t.store.host
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "static R sum<E, R>(cajeta.math.Tensor<E> t)":
        - throws
        - moves new1 to t.store.host
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "static #cajeta.math.Tensor<R> sumAxis<E, R>(cajeta.math.Tensor<E> t, int32 axis, boolean keepdims)":
        - throws
        - moves new2 to t.store.host
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "static #cajeta.math.Tensor<E> sumTo<E>(cajeta.math.Tensor<E> g, cajeta.math.Tensor<E> like)":
        - throws
        - moves new2 to g.store.host when returned or threw
        - moves new3 to like.store.host when returned or threw
        - reads g.extents
        - reads g.store.device.elements
        - reads g.store.host
        - reads g.strides
        - reads like.extents
        - reads like.store.device.elements
        - reads static(cajeta.math.Placement.noted)
      "#cajeta.math.Tensor<T> take(int64[] indices)":
        - throws
        - clears this.store.host when threw
        - reads this.extents
        - reads this.store.host
        - reads this.strides
      "static #cajeta.math.Tensor<E> tensordot<E>(cajeta.math.Tensor<E> a, cajeta.math.Tensor<E> b, int32 naxes)":
        - throws
        - moves new2 to a.store.host when returned or threw
        - moves new3 to b.store.host when returned or threw
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.device.elements
        - reads b.store.host
        - reads b.strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<E> tile<E>(cajeta.math.Tensor<E> t, int64[] reps)":
        - throws
        - moves new2 to t.store.host when returned or threw
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "static E trace<E>(cajeta.math.Tensor<E> a, int64 offset)":
        - throws
        - moves new1 to a.store.host when returned or threw
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<E> tril<E>(cajeta.math.Tensor<E> t, int64 k)":
        - throws
        - moves new2 to t.store.host when returned or threw
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "static #cajeta.math.Tensor<E> triu<E>(cajeta.math.Tensor<E> t, int64 k)":
        - throws
        - moves new2 to t.store.host when returned or threw
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "static #cajeta.math.Tensor<E> unique<E>(cajeta.math.Tensor<E> t)":
        - throws
        - moves new2 to t.store.host when returned or threw
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "static R variance<E, R>(cajeta.math.Tensor<E> t, int32 ddof)":
        - throws
        - moves new1 to t.store.host when returned or threw
        - reads static(cajeta.math.Placement.noted)
        - reads t.extents
        - reads t.store.device.elements
        - reads t.store.host
        - reads t.strides
      "static E vdot<E>(cajeta.math.Tensor<E> a, cajeta.math.Tensor<E> b)":
        - throws
        - moves new1 to a.store.host when returned or threw
        - moves new2 to b.store.host when returned or threw
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.device.elements
        - reads b.store.host
        - reads b.strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<E> vector<E>(#E[] cells)":
        - moves cells to new2.host
        - moves new1 to result
        - moves new2 to new1.store
      "static #cajeta.math.Tensor<R> where<A, B, R>(cajeta.math.Tensor<boolean> cond, cajeta.math.Tensor<A> a, cajeta.math.Tensor<B> b)":
        - throws
        - moves new2 to cond.store.host when returned or threw
        - moves new3 to a.store.host when returned or threw
        - moves new4 to b.store.host when returned or threw
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.device.elements
        - reads b.store.host
        - reads b.strides
        - reads cond.extents
        - reads cond.store.device.elements
        - reads cond.store.host
        - reads cond.strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<boolean> xor(cajeta.math.Tensor<boolean> a, cajeta.math.Tensor<boolean> b)":
        - throws
        - moves new2 to a.store.host when returned or threw
        - moves new3 to b.store.host when returned or threw
        - reads a.extents
        - reads a.store.device.elements
        - reads a.store.host
        - reads a.strides
        - reads b.extents
        - reads b.store.device.elements
        - reads b.store.host
        - reads b.strides
        - reads static(cajeta.math.Placement.noted)
      "static #cajeta.math.Tensor<E> zeros<E>(int64[] shape)": []
      "static #cajeta.math.Tensor<E> zerosLike<E>(cajeta.math.Tensor<E> src)":
        - reads src.extents
  cajeta.math.TensorProtocol:
    declaration: class TensorProtocol
    methods:
      "TensorProtocol(cajeta.lang.Object base, int64 offset, int64[] shape, int64[] strides, cajeta.math.DType dtype, int32 device, boolean readOnlyFlag)":
        - moves base to this.store
        - moves dtype to this.type
      "cajeta.lang.Object base()":
        - lends this.store to result
      "int32 device()": []
      "cajeta.math.DType dtype()":
        - lends this.type to result
      "boolean isReadOnly()": []
      "int32 ndim()":
        - reads this.extents
      "int64 offset()": []
      "#cajeta.math.Tensor<?> rebuild(boolean contiguous)":
        - throws
        - clears this.store.host when threw
        - lends this.store to new1.store
        - moves new1 to result
        - reads this.extents
        - reads this.store.host
        - reads this.strides
      "int64 shapeAt(int32 axis)":
        - reads this.extents
      "#int64[] shapeCopy()":
        - reads this.extents
      "int64 strideAt(int32 axis)":
        - reads this.strides
      "#int64[] strideCopy()":
        - reads this.strides
  cajeta.math.Transform:
    declaration: record Transform
    methods:
      "Transform(cajeta.math.Vector<float32, 3> translation, cajeta.math.Quaternion<float32> rotation, cajeta.math.Vector<float32, 3> scale)": []
      "cajeta.math.Transform compose(cajeta.math.Transform child)": []
      "static cajeta.math.Transform identity()": []
      "cajeta.math.Transform inverse()": []
      "cajeta.math.Quaternion<float32> rotation()": []
      "cajeta.math.Vector<float32, 3> scale()": []
      "cajeta.math.Vector<float32, 3> transformPoint(cajeta.math.Vector<float32, 3> p)": []
      "cajeta.math.Vector<float32, 3> transformVector(cajeta.math.Vector<float32, 3> v)": []
      "cajeta.math.Vector<float32, 3> translation()": []
  cajeta.math.Vector:
    declaration: record Vector<T, N>
    methods:
      "Vector()": []
      "boolean all()": []
      "boolean any()": []
      "cajeta.math.Vector<float32, N> bitcastF32()": []
      "cajeta.math.Vector<int32, N> bitcastI32()": []
      "cajeta.math.Vector<T, N> clamp(T least, T most)": []
      "int32 compressStore(T[] target, int64 start, cajeta.math.Vector<boolean, N> mask)": []
      "cajeta.math.Vector<T, 3> cross(cajeta.math.Vector<T, 3> other)": []
      "T distance(cajeta.math.Vector<T, N> other)": []
      "cajeta.math.Vector<int32, M> dotAccum<U, int32 M>(cajeta.math.Vector<U, N> other, cajeta.math.Vector<int32, M> sums)": []
      "int32 dotSum<U>(cajeta.math.Vector<U, N> other, int32 sum)": []
      "int32 eqMask(T needle)": []
      "T length()": []
      "cajeta.math.Vector<T, N> lerp(cajeta.math.Vector<T, N> other, T share)": []
      "cajeta.math.Vector<U, N> lut4<U>(cajeta.math.Vector<U, 16> table)": []
      "cajeta.math.Vector<U, N> map<U>((T) -> U change)":
        - calls change(_)
      "cajeta.math.Vector<T, N> max(cajeta.math.Vector<T, N> other)": []
      "cajeta.math.Vector<T, N> min(cajeta.math.Vector<T, N> other)": []
      "cajeta.math.Vector<T, N> normalize()": []
      "T operator[](int64 lane)": []
      "cajeta.math.Vector<T, N> reflect(cajeta.math.Vector<T, N> normal)": []
      "cajeta.math.Vector<T, N> refract(cajeta.math.Vector<T, N> normal, T ratio)": []
      "cajeta.math.Vector<T, N> replaced(int64 lane, T value)": []
      "cajeta.math.Vector<U, N> select<U>(cajeta.math.Vector<U, N> ifSet, cajeta.math.Vector<U, N> ifClear)": []
      "cajeta.math.Vector<T, N> tableLookup<U>(cajeta.math.Vector<U, N> indices)": []
      "cajeta.math.Vector<float16, N> toF16()": []
      "cajeta.math.Vector<float32, N> toF32()": []
      "cajeta.math.Vector<int32, N> toI32()": []
      "cajeta.math.Vector<T, N> zip(cajeta.math.Vector<T, N> other, (T, T) -> T combine)":
        - calls combine(_, _)
