package dev.cajetac.sanitizer.reach;

import dev.cajetac.frontend.ir.Callee;
import org.jspecify.annotations.Nullable;

/**
 * An operation that the code generator writes in line. Its signature is declared in {@code
 * cajeta.intrinsic}.
 */
public enum Intrinsic {
  PRINT,
  PRINT_LINE,
  /** The function of the C math library that has its name. */
  MATH,
  ABS,
  REINTERPRET,
  LOAD_U64,
  STORE_U64,
  LOAD_BYTE,
  TRAILING_ZEROS,
  BIT_COUNT,
  REVERSE_BITS,
  HASH,
  LANE,
  WITH_LANE,
  CHECK_INDEX,
  CHECK_VIEW,
  VIEW_FIELD;

  /** By the name as it is written, for one that has no body. */
  static @Nullable Intrinsic of(Callee.Intrinsic callee) {
    return switch (callee.name()) {
      case "System.stdout.print",
          "System.stdout.printf",
          "System.stderr.print",
          "System.stderr.printf" ->
          PRINT;
      case "System.stdout.println", "System.stderr.println" -> PRINT_LINE;
      case "Cajeta.hashOf" -> callee.typeArguments().isEmpty() ? null : HASH;
      case Callee.Intrinsic.CHECK_INDEX -> CHECK_INDEX;
      case Callee.Intrinsic.CHECK_VIEW -> CHECK_VIEW;
      case Callee.Intrinsic.READ_IN_VIEW,
          Callee.Intrinsic.COUNT_IN_VIEW,
          Callee.Intrinsic.STORE_IN_VIEW ->
          VIEW_FIELD;
      default -> callee.declaration() == null ? null : declared(callee.name());
    };
  }

  private static Intrinsic declared(String name) {
    return switch (name) {
      case "Math.abs" -> ABS;
      case "Cajeta.f32ToBits", "Cajeta.bitsToF32", "Cajeta.f64ToBits", "Cajeta.bitsToF64" ->
          REINTERPRET;
      case "Cajeta.loadU64" -> LOAD_U64;
      case "Cajeta.storeU64" -> STORE_U64;
      case "Cajeta.loadByte" -> LOAD_BYTE;
      case "Cajeta.ctz64" -> TRAILING_ZEROS;
      case "Cajeta.popcount64" -> BIT_COUNT;
      case "Long.reverse" -> REVERSE_BITS;
      case "Cajeta.laneOf" -> LANE;
      case "Cajeta.withLane" -> WITH_LANE;
      default -> MATH;
    };
  }

  public boolean prints() {
    return this == PRINT || this == PRINT_LINE;
  }
}
