package dev.cajetac.sanitizer.codegen;

import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.sanitizer.llvm.Value;
import dev.cajetac.sanitizer.options.BuildException;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * The shape of a {@code cajeta.intrinsic.Simd}. It is an LLVM vector in a packed structure, so that
 * it needs no more alignment than a block has.
 */
record Lanes(Type.Primitive lane, int count) {
  private static final int MAX_COUNT = 4096;

  /** Null for any other type. */
  static @Nullable Lanes of(Type type) {
    if (!(type instanceof Type.Named named
        && named.symbol().name().equals("cajeta.intrinsic.Simd"))) {
      return null;
    }
    List<Type> shape = named.arguments();
    Type.Primitive lane = shape.size() == 3 ? Types.scalar(shape.get(0)) : null;
    if (lane != null
        && shape.get(1) instanceof Type.Constant(long rows)
        && shape.get(2) instanceof Type.Constant(long columns)
        && Math.min(rows, columns) > 0
        && (double) rows * columns <= MAX_COUNT) {
      return new Lanes(lane, (int) (rows * columns));
    }
    String message = "a vector or a matrix holds from 1 to " + MAX_COUNT + " numbers, not " + shape;
    throw new BuildException(message, named.symbol().span());
  }

  String llvmType() {
    return "<{" + vectorType() + "}>";
  }

  private String vectorType() {
    return "<" + count + " x " + Layouts.llvmType(lane) + ">";
  }

  /** LLVM rounds a vector's size up to a power of two. */
  int size() {
    return Integer.highestOneBit(2 * Math.ceilDiv(count * lane.bits(), Byte.SIZE) - 1);
  }

  void check(Emitter e, Value index, Site site) {
    Heap.checkIndex(e, index, Value.i64(count), site);
  }

  Datum get(Emitter e, Value lanes, Value index) {
    Value vector = e.out.extract(vectorType(), lanes, 0);
    return Datum.plain(
        lane, e.out.compute(Layouts.llvmType(lane), "extractelement " + vector + ", " + index));
  }

  List<Datum> all(Emitter e, Value lanes) {
    return LongStream.range(0, count).mapToObj(index -> get(e, lanes, Value.i64(index))).toList();
  }

  Value with(Emitter e, Value lanes, Value index, Value value) {
    Value vector = e.out.extract(vectorType(), lanes, 0);
    String insertion = "insertelement " + vector + ", " + value + ", " + index;
    return e.out.insert(lanes, e.out.compute(vectorType(), insertion), 0);
  }
}
