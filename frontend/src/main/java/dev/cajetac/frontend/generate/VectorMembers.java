package dev.cajetac.frontend.generate;

import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Code;
import dev.cajetac.frontend.resolve.Draft;
import dev.cajetac.frontend.resolve.Generator;
import org.jspecify.annotations.Nullable;

/** The methods of a {@code Vector<T, N>} whose types are computed from {@code T} and {@code N}. */
final class VectorMembers implements Generator {
  @Override
  public void declare(Draft type) {
    if (type.name().equals("cajeta.math.Vector")) {
      type.specialize(this);
    }
  }

  @Override
  public @Nullable Code specialize(Type.Named vector) {
    if (vector.arguments().size() != 2) {
      return null;
    }
    Code code = new Code(vector.symbol().span());
    Type lane = vector.arguments().getFirst();
    if (lane == Type.Primitive.INT8 || lane == Type.Primitive.UINT8) {
      code.add("public final int32 dot<U>(Vector<U, N> other, int32 sum = 0) {")
          .add("return (int64) sum + (this.toI32() * other.toI32()).lanes.sum(); }");
    } else {
      code.add("public T dot(Vector<T, N> other) { return (this * other).lanes.sum(); }");
    }
    if (lane instanceof Type.Primitive integer
        && integer.isInteger()
        && vector.arguments().getLast() instanceof Type.Constant count) {
      addResizing(code, integer, count.value());
    }
    return code;
  }

  private static void addResizing(Code code, Type.Primitive lane, long count) {
    String family = lane.isSigned() ? "int" : "uint";
    addConversion(code, "asSigned", "int" + lane.bits() + ", N", 0);
    addConversion(code, "asUnsigned", "uint" + lane.bits() + ", N", 0);
    if (lane.bits() < Long.SIZE && count % 2 == 0) {
      String wider = family + lane.bits() * 2 + ", " + count / 2;
      addConversion(code, "widenLo", wider, 0);
      addConversion(code, "widenHi", wider, count / 2);
    }
    if (lane.bits() == Byte.SIZE && count % Integer.BYTES == 0) {
      addRegrouping(code, "asWords", "int32, " + count / Integer.BYTES, "packed");
    } else if (lane.bits() == Integer.SIZE) {
      addRegrouping(code, "asBytes", "int8, " + count * Integer.BYTES, "unpacked");
    }
    if (lane.bits() > Byte.SIZE) {
      String narrower = family + lane.bits() / 2 + ", " + count * 2;
      code.add("public Vector<%s> narrow(Vector<T, N> high) {", narrower)
          .add("return this.joined<%s>(high); }", narrower);
    }
  }

  private static void addRegrouping(Code code, String name, String shape, String worker) {
    code.add("public Vector<%s> %s() { return this.%s<%s>(); }", shape, name, worker, shape);
  }

  private static void addConversion(Code code, String name, String shape, long first) {
    code.add(
        "public Vector<%s> %s() { return this.converted<%s>(%s); }", shape, name, shape, first);
  }
}
