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
      "static int32 f32ToBits(float32 x)": []
      "static int64 f64ToBits(float64 x)": []
      "static void fiberSleepNanos(int64 nanos)":
        - throws
      "static int64 hashBytes(int8[] bytes, int64 length)": []
      "static int64 hashBytes(int8[] bytes, int64 offset, int64 length)": []
      "static int64 hashOf<T>(T value)":
        - moves value to elsewhere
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
      "static void storeU64(int8[] bytes, int64 offset, int64 word)":
        - moves bytes to elsewhere
      "static void storeU64(uint8[] bytes, int64 offset, int64 word)":
        - moves bytes to elsewhere
      "static #cajeta.lang.String stringSlice(cajeta.lang.String text, int32 begin, int32 length)": []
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
