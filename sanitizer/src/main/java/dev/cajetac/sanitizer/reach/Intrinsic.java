package dev.cajetac.sanitizer.reach;

import static dev.cajetac.frontend.model.Type.Primitive.FLOAT32;
import static dev.cajetac.frontend.model.Type.Primitive.FLOAT64;
import static dev.cajetac.frontend.model.Type.Primitive.INT32;
import static dev.cajetac.frontend.model.Type.Primitive.INT64;
import static dev.cajetac.frontend.model.Type.Primitive.POINTER;
import static dev.cajetac.frontend.model.Type.Primitive.VOID;

import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.model.Type;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A function that the compiler supplies. */
public sealed interface Intrinsic {
  /** The number of arguments; -1 for any. */
  int arity();

  static @Nullable Intrinsic named(String name) {
    return Catalogue.BY_NAME.get(name);
  }

  /** A function of the C runtime, called as a {@code @Native} is. */
  record RuntimeCall(String symbol, Type result, List<Type> parameters) implements Intrinsic {
    @Override
    public int arity() {
      return parameters.size();
    }
  }

  /** Writes to the file descriptor {@code stream}. */
  record Print(int stream, boolean endsLine) implements Intrinsic {
    @Override
    public int arity() {
      return -1;
    }
  }

  /** A function of the C math library, by its name for doubles. */
  record MathCall(String symbol, int arity) implements Intrinsic {}

  /** Reads the bits of a number as another of the same width. */
  record Reinterpret(Type.Primitive from, Type.Primitive to) implements Intrinsic {
    @Override
    public int arity() {
      return 1;
    }
  }

  /** One with code of its own. */
  enum Inline implements Intrinsic {
    ABS("Math.abs", 1),
    MIN("Math.min", 2),
    MAX("Math.max", 2),
    CLAMP("Math.clamp", 3),
    RSQRT("Math.rsqrt", 1),
    LOAD_U64("Cajeta.loadU64", 2),
    STORE_U64("Cajeta.storeU64", 3),
    LOAD_BYTE("Cajeta.loadByte", 2),
    TRAILING_ZEROS("Cajeta.ctz64", 1),
    HASH("Cajeta.hashOf", 1),

    CHECK_VIEW(Callee.Intrinsic.CHECK_VIEW, 1);

    private final String spelling;
    private final int arity;

    Inline(String spelling, int arity) {
      this.spelling = spelling;
      this.arity = arity;
    }

    @Override
    public int arity() {
      return arity;
    }
  }

  /** Every intrinsic by its written name. */
  final class Catalogue {
    static final String ALLOCATED_BYTES = "Cajeta.allocatedBytes";
    static final String LIVE_COUNT = "Cajeta.liveCount";

    private static final Type REFERENCE = Type.Null.INSTANCE;
    private static final Map<String, Intrinsic> BY_NAME = new HashMap<>();

    static {
      for (Inline inline : Inline.values()) {
        BY_NAME.put(inline.spelling, inline);
      }
      printer("System.stdout", 1);
      printer("System.stderr", 2);
      math(1, "sqrt cbrt exp exp2 expm1 log log2 log10 log1p floor ceil trunc round");
      math(1, "sin cos tan asin acos atan sinh cosh tanh");
      math(2, "pow atan2 hypot");
      math(3, "fma");
      BY_NAME.put("Cajeta.f32ToBits", new Reinterpret(FLOAT32, INT32));
      BY_NAME.put("Cajeta.bitsToF32", new Reinterpret(INT32, FLOAT32));
      BY_NAME.put("Cajeta.f64ToBits", new Reinterpret(FLOAT64, INT64));
      BY_NAME.put("Cajeta.bitsToF64", new Reinterpret(INT64, FLOAT64));
      call("Cajeta.hashBytes", "cj_hash_bytes", INT64, REFERENCE, INT64);
      call(ALLOCATED_BYTES, "cj_allocated_bytes", INT64);
      call(LIVE_COUNT, "cj_live_count", INT64);
      call("Cajeta.currentTimeNanos", "cj_current_time_nanos", INT64);
      call("Cajeta.lockNew", "cj_lock_new", POINTER);
      call("Cajeta.lockAcquire", "cj_lock_acquire", VOID, POINTER);
      call("Cajeta.lockTryAcquire", "cj_lock_try_acquire", INT32, POINTER);
      call("Cajeta.lockRelease", "cj_lock_release", VOID, POINTER);
      call("Cajeta.lockDestroy", "cj_lock_destroy", VOID, POINTER);
      call("Cajeta.condvarNew", "cj_condvar_new", POINTER);
      call("Cajeta.condvarWait", "cj_condvar_wait", VOID, POINTER, POINTER);
      call("Cajeta.condvarNotifyAll", "cj_condvar_notify_all", VOID, POINTER);
      call("Cajeta.condvarDestroy", "cj_condvar_destroy", VOID, POINTER);
      call("System.exit", "cj_exit", VOID, INT32);
      call("System.currentTimeMillis", "cj_current_time_millis", INT64);
      call("System.args.count", "cj_args_count", INT64);
      call("System.args.get", "cj_args_get", REFERENCE, INT64);
      call("System.env.get", "cj_env_get", REFERENCE, REFERENCE);
      call("System.env.set", "cj_env_set", VOID, REFERENCE, REFERENCE);
      call("System.property.get", "cj_property_get", REFERENCE, REFERENCE);
      call("System.property.set", "cj_property_set", VOID, REFERENCE, REFERENCE);
      call("System.stdin.readLine", "cj_stdin_read_line", REFERENCE);
    }

    private Catalogue() {}

    private static void printer(String name, int stream) {
      BY_NAME.put(name + ".print", new Print(stream, false));
      BY_NAME.put(name + ".printf", new Print(stream, false));
      BY_NAME.put(name + ".println", new Print(stream, true));
    }

    private static void math(int arity, String names) {
      for (String name : names.split(" ", -1)) {
        BY_NAME.put("Math." + name, new MathCall(name, arity));
      }
    }

    private static void call(String name, String symbol, Type result, Type... parameters) {
      BY_NAME.put(name, new RuntimeCall(symbol, result, List.of(parameters)));
    }
  }
}
