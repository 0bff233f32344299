format: 1
classes:
  cajeta.intrinsic.BooleanIntrinsics:
    declaration: final class BooleanIntrinsics
    methods:
      "BooleanIntrinsics()": []
      "static boolean parseBoolean(cajeta.lang.String text)": []
      "static #cajeta.lang.String toString(boolean x)": []
  cajeta.intrinsic.CajetaIntrinsics:
    declaration: final class CajetaIntrinsics
    methods:
      "CajetaIntrinsics()": []
      "static #int8[] allocBytes(int64 count)": []
      "static int64 allocatedBytes()": []
      "static float32 bitsToF32(int32 bits)": []
      "static float64 bitsToF64(int64 bits)": []
      "static void boundsFail(int64 index, int64 count)": []
      "static void condvarDestroy(pointer condvar)": []
      "static pointer condvarNew()": []
      "static void condvarNotifyAll(pointer condvar)": []
      "static void condvarWait(pointer condvar, pointer lock)": []
      "static int32 ctz64(int64 x)": []
      "static int64 currentTimeNanos()": []
      "static int64 dropCount()": []
      "static void dropCountReset()": []
      "static void dropValue<T>(T value)": []
      "static int32 f32ToBits(float32 x)": []
      "static int64 f64ToBits(float64 x)": []
      "static void fiberSleepNanos(int64 nanos)":
        - throws
      "static int64 hashBytes(int8[] bytes, int64 length)": []
      "static int64 hashBytes(int8[] bytes, int64 offset, int64 length)": []
      "static int64 hashOf<T>(T value)":
        - moves value to elsewhere
      "static T laneOf<T, int32 R, int32 C>(cajeta.intrinsic.Simd<T, R, C> lanes, int64 lane)": []
      "static int64 liveCount()": []
      "static int8 loadByte(pointer address, int64 offset)": []
      "static int64 loadU64(int8[] bytes, int64 offset)":
        - moves bytes to elsewhere
      "static int64 loadU64(uint8[] bytes, int64 offset)":
        - moves bytes to elsewhere
      "static void lockAcquire(pointer lock)": []
      "static void lockDestroy(pointer lock)": []
      "static pointer lockNew()": []
      "static void lockRelease(pointer lock)": []
      "static int32 lockTryAcquire(pointer lock)": []
      "static int32 popcount64(int64 x)": []
      "static void runAtExit()":
        - reads static(cajeta.aot.ComponentScope.singletons).filled.items[?]
      "static int64 sharedPopulation()": []
      "static void storeU64(int8[] bytes, int64 offset, int64 word)":
        - moves bytes to elsewhere
      "static void storeU64(uint8[] bytes, int64 offset, int64 word)":
        - moves bytes to elsewhere
      "static #cajeta.lang.String stringSlice(cajeta.lang.String text, int32 begin, int32 length)": []
      "static int64 vlane(cajeta.math.Vector<int64, 8> v, int32 lane)": []
      "static cajeta.math.Vector<int8, 16> vload16(int8[] bytes, int64 offset)": []
      "static cajeta.math.Vector<float64, 8> vload8f64(float64[] source, int64 start)": []
      "static cajeta.math.Vector<int64, 8> vload8i64(int8[] bytes, int64 offset)": []
      "static void vstore8f64(cajeta.math.Vector<float64, 8> v, float64[] target, int64 start)": []
      "static void vstore8i64(cajeta.math.Vector<int64, 8> words, int8[] bytes, int64 offset)": []
      "static float64 vsum8f64(cajeta.math.Vector<float64, 8> v)": []
      "static cajeta.math.Vector<int64, 8> vswapPairs(cajeta.math.Vector<int64, 8> v)": []
      "static cajeta.intrinsic.Simd<T, R, C> withLane<T, int32 R, int32 C>(cajeta.intrinsic.Simd<T, R, C> lanes, int64 lane, T value)": []
  cajeta.intrinsic.DoubleIntrinsics:
    declaration: final class DoubleIntrinsics
    methods:
      "DoubleIntrinsics()": []
      "static float64 parseDouble(cajeta.lang.String text)": []
      "static #cajeta.lang.String toString(float64 x)": []
  cajeta.intrinsic.IntegerIntrinsics:
    declaration: final class IntegerIntrinsics
    methods:
      "IntegerIntrinsics()": []
      "static int32 bitCount(int32 x)": []
      "static int32 numberOfLeadingZeros(int32 x)": []
      "static int32 numberOfTrailingZeros(int32 x)": []
      "static int32 parseInt(cajeta.lang.String text)": []
      "static int32 reverse(int32 x)": []
      "static #cajeta.lang.String toString(int64 x)": []
  cajeta.intrinsic.LongIntrinsics:
    declaration: final class LongIntrinsics
    methods:
      "LongIntrinsics()": []
      "static int32 bitCount(int64 x)": []
      "static int32 numberOfLeadingZeros(int64 x)": []
      "static int32 numberOfTrailingZeros(int64 x)": []
      "static int64 parseLong(cajeta.lang.String text)": []
      "static int64 reverse(int64 x)": []
      "static #cajeta.lang.String toString(int64 x)": []
  cajeta.intrinsic.MathIntrinsics:
    declaration: final class MathIntrinsics
    methods:
      "MathIntrinsics()": []
      "static T abs<T>(T x)":
        - moves x to elsewhere
      "static float64 acos(float64 x)": []
      "static float64 asin(float64 x)": []
      "static float64 atan(float64 x)": []
      "static float64 atan2(float64 y, float64 x)": []
      "static float64 cbrt(float64 x)": []
      "static float64 ceil(float64 x)": []
      "static float64 cos(float64 x)": []
      "static float64 cosh(float64 x)": []
      "static float64 exp(float64 x)": []
      "static float64 exp2(float64 x)": []
      "static float64 expm1(float64 x)": []
      "static float64 floor(float64 x)": []
      "static float32 fma(float32 x, float32 y, float32 z)": []
      "static float64 fma(float64 x, float64 y, float64 z)": []
      "static float64 hypot(float64 x, float64 y)": []
      "static float64 log(float64 x)": []
      "static float64 log10(float64 x)": []
      "static float64 log1p(float64 x)": []
      "static float64 log2(float64 x)": []
      "static float64 pow(float64 x, float64 y)": []
      "static float64 random()": []
      "static int64 round(float64 x)": []
      "static float64 rsqrt(float64 x)": []
      "static float64 sin(float64 x)": []
      "static float64 sinh(float64 x)": []
      "static float64 sqrt(float64 x)": []
      "static float64 tan(float64 x)": []
      "static float64 tanh(float64 x)": []
      "static float64 trunc(float64 x)": []
  cajeta.intrinsic.ObjectIntrinsics:
    declaration: final class ObjectIntrinsics
    methods:
      "ObjectIntrinsics()": []
      "static cajeta.lang.Optional<T> tryAs<T>(cajeta.lang.Object object)":
        - dangles object
        - lends object to new1.value
        - moves new1 to result
  cajeta.intrinsic.Simd:
    declaration: record Simd<T, R, C>
    methods:
      "Simd()": []
      "int32 count()": []
      "cajeta.intrinsic.Simd<T, R, C> filled(T value)": []
      "T get(int64 lane)": []
      "cajeta.intrinsic.Simd<U, R, C> map<U>((T) -> U change)":
        - calls change(_)
      "static cajeta.intrinsic.Simd<boolean, R, C> operator!=(cajeta.intrinsic.Simd<T, R, C> a, cajeta.intrinsic.Simd<T, R, C> b)": []
      "static cajeta.intrinsic.Simd<T, R, C> operator%(cajeta.intrinsic.Simd<T, R, C> a, cajeta.intrinsic.Simd<T, R, C> b)": []
      "static cajeta.intrinsic.Simd<T, R, C> operator&(cajeta.intrinsic.Simd<T, R, C> a, cajeta.intrinsic.Simd<T, R, C> b)": []
      "static cajeta.intrinsic.Simd<T, R, C> operator*(cajeta.intrinsic.Simd<T, R, C> a, cajeta.intrinsic.Simd<T, R, C> b)": []
      "static cajeta.intrinsic.Simd<T, R, C> operator+(cajeta.intrinsic.Simd<T, R, C> a, cajeta.intrinsic.Simd<T, R, C> b)": []
      "static cajeta.intrinsic.Simd<T, R, C> operator-(cajeta.intrinsic.Simd<T, R, C> a)": []
      "static cajeta.intrinsic.Simd<T, R, C> operator-(cajeta.intrinsic.Simd<T, R, C> a, cajeta.intrinsic.Simd<T, R, C> b)": []
      "static cajeta.intrinsic.Simd<T, R, C> operator/(cajeta.intrinsic.Simd<T, R, C> a, cajeta.intrinsic.Simd<T, R, C> b)": []
      "static cajeta.intrinsic.Simd<boolean, R, C> operator<(cajeta.intrinsic.Simd<T, R, C> a, cajeta.intrinsic.Simd<T, R, C> b)": []
      "static cajeta.intrinsic.Simd<T, R, C> operator<<(cajeta.intrinsic.Simd<T, R, C> a, cajeta.intrinsic.Simd<T, R, C> b)": []
      "static cajeta.intrinsic.Simd<boolean, R, C> operator<=(cajeta.intrinsic.Simd<T, R, C> a, cajeta.intrinsic.Simd<T, R, C> b)": []
      "static cajeta.intrinsic.Simd<boolean, R, C> operator==(cajeta.intrinsic.Simd<T, R, C> a, cajeta.intrinsic.Simd<T, R, C> b)": []
      "static cajeta.intrinsic.Simd<boolean, R, C> operator>(cajeta.intrinsic.Simd<T, R, C> a, cajeta.intrinsic.Simd<T, R, C> b)": []
      "static cajeta.intrinsic.Simd<boolean, R, C> operator>=(cajeta.intrinsic.Simd<T, R, C> a, cajeta.intrinsic.Simd<T, R, C> b)": []
      "static cajeta.intrinsic.Simd<T, R, C> operator>>(cajeta.intrinsic.Simd<T, R, C> a, cajeta.intrinsic.Simd<T, R, C> b)": []
      "static cajeta.intrinsic.Simd<T, R, C> operator>>>(cajeta.intrinsic.Simd<T, R, C> a, cajeta.intrinsic.Simd<T, R, C> b)": []
      "static cajeta.intrinsic.Simd<T, R, C> operator^(cajeta.intrinsic.Simd<T, R, C> a, cajeta.intrinsic.Simd<T, R, C> b)": []
      "static cajeta.intrinsic.Simd<T, R, C> operator|(cajeta.intrinsic.Simd<T, R, C> a, cajeta.intrinsic.Simd<T, R, C> b)": []
      "static cajeta.intrinsic.Simd<T, R, C> operator~(cajeta.intrinsic.Simd<T, R, C> a)": []
      "cajeta.intrinsic.Simd<T, R, C> replaced(int64 lane, T value)": []
      "cajeta.intrinsic.Simd<U, R, C> select<U>(cajeta.intrinsic.Simd<U, R, C> ifSet, cajeta.intrinsic.Simd<U, R, C> ifClear)": []
      "T sum()": []
      "cajeta.intrinsic.Simd<U, R, C> zip<U>(cajeta.intrinsic.Simd<T, R, C> other, (T, T) -> U combine)":
        - calls combine(_, _)
  cajeta.intrinsic.StringIntrinsics:
    declaration: final class StringIntrinsics
    methods:
      "StringIntrinsics()": []
      "static #cajeta.lang.String valueOf(char x)": []
      "static #cajeta.lang.String valueOf(int8 x)": []
      "static #cajeta.lang.String valueOf<T>(T x)": []
  cajeta.intrinsic.SystemIntrinsics:
    declaration: final class SystemIntrinsics
    methods:
      "SystemIntrinsics()": []
      "static int64 argsCount()": []
      "static #cajeta.lang.String argsGet(int64 index)": []
      "static int64 currentTimeMillis()": []
      "static #cajeta.lang.String envGet(cajeta.lang.String name)": []
      "static void envSet(cajeta.lang.String name, cajeta.lang.String value)": []
      "static void exit(int32 status)": []
      "static #cajeta.lang.String propertyGet(cajeta.lang.String name)": []
      "static void propertySet(cajeta.lang.String name, cajeta.lang.String value)": []
      "static void stderrPrintf(cajeta.lang.String format, cajeta.lang.String[] args)":
        - reads args[?]
      "static #cajeta.lang.String stdinReadLine()": []
      "static void stdoutPrintf(cajeta.lang.String format, cajeta.lang.String[] args)":
        - reads args[?]
  cajeta.intrinsic.VectorIntrinsics:
    declaration: final class VectorIntrinsics
    methods:
      "VectorIntrinsics()": []
      "static cajeta.math.Vector<T, N> abs<T, int32 N>(cajeta.math.Vector<T, N> v)": []
      "static cajeta.math.Vector<T, N> acos<T, int32 N>(cajeta.math.Vector<T, N> v)": []
      "static cajeta.math.Vector<T, N> asin<T, int32 N>(cajeta.math.Vector<T, N> v)": []
      "static cajeta.math.Vector<T, N> atan2<T, int32 N>(cajeta.math.Vector<T, N> a, cajeta.math.Vector<T, N> b)": []
      "static cajeta.math.Vector<T, N> atan<T, int32 N>(cajeta.math.Vector<T, N> v)": []
      "static cajeta.math.Vector<T, N> ceil<T, int32 N>(cajeta.math.Vector<T, N> v)": []
      "static cajeta.math.Vector<T, N> cos<T, int32 N>(cajeta.math.Vector<T, N> v)": []
      "static cajeta.math.Vector<T, N> exp2<T, int32 N>(cajeta.math.Vector<T, N> v)": []
      "static cajeta.math.Vector<T, N> exp<T, int32 N>(cajeta.math.Vector<T, N> v)": []
      "static cajeta.math.Vector<T, N> floor<T, int32 N>(cajeta.math.Vector<T, N> v)": []
      "static cajeta.math.Vector<T, N> fma<T, int32 N>(cajeta.math.Vector<T, N> a, cajeta.math.Vector<T, N> b, cajeta.math.Vector<T, N> c)": []
      "static cajeta.math.Vector<T, N> log10<T, int32 N>(cajeta.math.Vector<T, N> v)": []
      "static cajeta.math.Vector<T, N> log2<T, int32 N>(cajeta.math.Vector<T, N> v)": []
      "static cajeta.math.Vector<T, N> log<T, int32 N>(cajeta.math.Vector<T, N> v)": []
      "static cajeta.math.Vector<T, N> pow<T, int32 N>(cajeta.math.Vector<T, N> a, cajeta.math.Vector<T, N> b)": []
      "static cajeta.math.Vector<T, N> round<T, int32 N>(cajeta.math.Vector<T, N> v)": []
      "static cajeta.math.Vector<T, N> rsqrt<T, int32 N>(cajeta.math.Vector<T, N> v)": []
      "static cajeta.math.Vector<T, N> sin<T, int32 N>(cajeta.math.Vector<T, N> v)": []
      "static cajeta.math.Vector<T, N> sqrt<T, int32 N>(cajeta.math.Vector<T, N> v)": []
      "static cajeta.math.Vector<T, N> tan<T, int32 N>(cajeta.math.Vector<T, N> v)": []
      "static cajeta.math.Vector<T, N> tanh<T, int32 N>(cajeta.math.Vector<T, N> v)": []
      "static cajeta.math.Vector<T, N> trunc<T, int32 N>(cajeta.math.Vector<T, N> v)": []
      "static cajeta.math.Vector<T, N> vload<int32 N, T>(T[] source, int64 start)": []
      "static void vstore<int32 N, T>(T[] target, int64 start, cajeta.math.Vector<T, N> v)": []
