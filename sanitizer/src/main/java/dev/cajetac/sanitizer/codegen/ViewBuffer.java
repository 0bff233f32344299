package dev.cajetac.sanitizer.codegen;

import dev.cajetac.frontend.bind.Subtyping;
import dev.cajetac.frontend.model.Annotation;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.sanitizer.llvm.FunctionWriter;
import dev.cajetac.sanitizer.llvm.Value;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Where things lie in the bytes under a view. A String, or an array without a size, follows its
 * 32-bit length. The byte order and the alignment are run-time values, since an inner view inherits
 * them from whichever view holds it.
 *
 * @param require is told where each range ends before that is read
 */
record ViewBuffer(
    Emitter e, Value array, Value isBigEndian, Value isAligned, Consumer<Value> require) {
  private static final Type.Primitive PREFIX = Type.Primitive.UINT32;

  /** The elements of an array, or the bytes of a String. */
  record Run(Value first, Value count) {}

  /** The same bytes, under the annotations of a view. */
  ViewBuffer inside(Type.Named view) {
    ClassSymbol symbol = view.symbol();
    Value order = isBigEndian;
    if (symbol.annotation("BigEndian") != null) {
      order = Value.TRUE;
    } else if (symbol.annotation("LittleEndian") != null
        || symbol.annotation("HostEndian") != null) {
      order = Value.FALSE;
    }
    Value aligns = isAligned;
    Annotation alignment = symbol.annotation("Align");
    if (alignment != null) {
      aligns = alignment.values().contains("natural") ? Value.TRUE : Value.FALSE;
    }
    return new ViewBuffer(e, array, order, aligns, require);
  }

  /** Where a field starts, or for null where the last one ends. */
  Value offsetOf(Type.Named view, Value start, @Nullable FieldSymbol wanted) {
    Value offset = start;
    for (Subtyping.Member member : membersOf(view)) {
      offset = aligned(offset, alignmentOf(member));
      if (member.field().equals(wanted)) {
        break;
      }
      if (member.type() instanceof Type.Array(Type element)) {
        Run run = elementsAt(member.field(), element, offset);
        offset = skip(element, run.first(), run.count());
      } else {
        offset = endOf(member.type(), offset);
      }
    }
    return offset;
  }

  Run elementsAt(FieldSymbol field, Type element, Value offset) {
    if (field.inlineLength() >= 0) {
      return new Run(offset, Value.i64(field.inlineLength()));
    }
    Run run = prefixedAt(offset);
    return new Run(aligned(run.first(), alignmentOf(element)), run.count());
  }

  Run prefixedAt(Value offset) {
    Value count = e.out.convert("zext", read(offset, PREFIX), "i64");
    return new Run(e.out.binary("add", offset, sizeOf(PREFIX)), count);
  }

  /** Where the element after the first {@code count} starts. */
  Value skip(Type element, Value first, Value count) {
    FunctionWriter out = e.out;
    if (isFixed(element)) {
      return out.binary("add", first, out.binary("mul", count, endOf(element, Value.i64(0))));
    }
    Value next = out.slot("i64");
    out.store(first, next);
    out.repeat(
        count,
        index ->
            out.store(aligned(endOf(element, out.load("i64", next)), alignmentOf(element)), next));
    return out.load("i64", next);
  }

  private Value endOf(Type type, Value start) {
    if (type.isString()) {
      Run bytes = prefixedAt(start);
      return e.out.binary("add", bytes.first(), bytes.count());
    }
    if (View.is(type)) {
      Type.Named view = (Type.Named) type;
      ViewBuffer inner = inside(view);
      Value size = e.out.binary("sub", inner.offsetOf(view, start, null), start);
      return e.out.binary("add", start, inner.aligned(size, alignmentOf(view)));
    }
    return e.out.binary("add", start, sizeOf(type));
  }

  private boolean isFixed(Type type) {
    if (!View.is(type)) {
      return !type.isString();
    }
    return membersOf((Type.Named) type).stream()
        .allMatch(
            member ->
                member.type() instanceof Type.Array(Type element)
                    ? member.field().inlineLength() >= 0 && isFixed(element)
                    : isFixed(member.type()));
  }

  private int alignmentOf(Subtyping.Member member) {
    if (member.type() instanceof Type.Array(Type element)) {
      return member.field().inlineLength() >= 0 ? alignmentOf(element) : sizeOf(PREFIX);
    }
    return alignmentOf(member.type());
  }

  private int alignmentOf(Type type) {
    if (View.is(type)) {
      return membersOf((Type.Named) type).stream().mapToInt(this::alignmentOf).max().orElse(1);
    }
    return sizeOf(type.isString() ? PREFIX : type);
  }

  private Value aligned(Value offset, int alignment) {
    if (isAligned.equals(Value.FALSE) || alignment == 1) {
      return offset;
    }
    Value rounded = e.out.binary("and", e.out.binary("add", offset, alignment - 1L), -alignment);
    return e.out.select(isAligned, rounded, offset);
  }

  // The array may have elements of any type, so these accesses alias all that is in a block.

  Value read(Value offset, Type scalar) {
    Value bits =
        inByteOrder(e.out.loadUnaligned(bitsOf(scalar), address(offset, scalar), Abi.BLOCK_MEMORY));
    return Types.scalar(scalar) == Type.Primitive.BOOLEAN
        ? e.out.compare("ne", bits, 0)
        : e.out.convert("bitcast", bits, e.unit.layouts.llvmType(scalar));
  }

  void write(Value offset, Type scalar, Datum value) {
    Value number = Conversions.convert(e, value, scalar).value();
    Value bits =
        e.out.convert(number.type().equals("i1") ? "zext" : "bitcast", number, bitsOf(scalar));
    e.out.storeUnaligned(inByteOrder(bits), address(offset, scalar), Abi.BLOCK_MEMORY);
  }

  private Value address(Value offset, Type scalar) {
    require.accept(e.out.binary("add", offset, sizeOf(scalar)));
    return Heap.element(e.out, "i8", array, offset);
  }

  private Value inByteOrder(Value bits) {
    if (isBigEndian.equals(Value.FALSE) || bits.type().equals("i8")) {
      return bits;
    }
    Value swapped = e.out.callExternal(bits.type(), "llvm.bswap." + bits.type(), bits);
    return e.out.select(isBigEndian, swapped, bits);
  }

  private List<Subtyping.Member> membersOf(Type.Named view) {
    return e.unit.program.subtyping().members(view);
  }

  private String bitsOf(Type scalar) {
    return "i" + Byte.SIZE * sizeOf(scalar);
  }

  private int sizeOf(Type scalar) {
    return e.unit.layouts.sizeOf(scalar);
  }
}
