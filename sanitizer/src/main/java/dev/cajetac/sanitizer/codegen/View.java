package dev.cajetac.sanitizer.codegen;

import dev.cajetac.frontend.model.Annotation;
import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.sanitizer.llvm.FunctionWriter;
import dev.cajetac.sanitizer.llvm.Value;
import dev.cajetac.sanitizer.reach.Failure;
import dev.cajetac.sanitizer.reach.Subtyping;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A view's fields in its buffer. A String or an array lies behind its 32-bit length; a read gives a
 * copy of it, because a reference needs an object to point to.
 */
final class View {
  private static final Type.Primitive PREFIX = Type.Primitive.UINT32;

  private final Emitter e;
  private final FunctionWriter out;
  private final Type.Named type;
  private final List<Subtyping.Member> members;
  private final Site site;

  View(Emitter e, Type.Named type, Site site) {
    this.e = e;
    this.out = e.out;
    this.type = type;
    this.members = e.unit.program.subtyping().members(type);
    this.site = site;
  }

  /** The exception to throw if the buffer is too short, else 0. */
  Value validate(Argument buffer) {
    Value array = Heap.access(e, buffer.datum(), Abi.Access.READ, buffer.site());
    Value exception = out.slot(Abi.REFERENCE);
    String tooShort = out.newLabel();
    String done = out.newLabel();
    BiConsumer<Value, Integer> require =
        (offset, size) ->
            out.whenRarely(
                out.compare("ugt", out.binary("add", offset, size), Heap.count(out, array)),
                () -> out.jump(tooShort));
    require.accept(offsetOf(array, null, require), 0);
    out.store(Value.i64(0), exception);
    out.jump(done);
    out.begin(tooShort);
    out.store(
        Calls.exception(
            e, Failure.SHORT_BUFFER, "the buffer is too short for the view `" + type + "`", site),
        exception);
    out.begin(done);
    return out.load(Abi.REFERENCE, exception);
  }

  /** A titled view of a buffer that has been validated. */
  Datum make(Argument buffer) {
    Datum view = Heap.allocate(e, Objects.requireNonNull(e.unit.program.heapType(type)), site);
    Heap.initialize(e, view, e.unit.layouts.of(type).slots().getFirst(), buffer.datum(), site);
    return view;
  }

  /** A titled copy of a String or an array, as it is now. */
  Datum copy(Argument view, FieldSymbol field) {
    Type fieldType = field.type();
    Value array = buffer(view, Abi.Access.READ);
    Value offset = checkedOffset(array, field);
    Value length = out.convert("zext", read(array, offset, PREFIX), "i64");
    Value start = out.binary("add", offset, sizeOf(PREFIX));
    int each = fieldType instanceof Type.Array(Type part) ? sizeOf(part) : 1;
    Value last = out.binary("sub", out.binary("add", start, out.binary("mul", length, each)), 1);
    Heap.checkIndex(e, last, Heap.count(out, array), site);
    if (!(fieldType instanceof Type.Array(Type element))) {
      return Strings.copyOf(e, Heap.element(out, "i8", array, start), length, site);
    }
    Datum copy = Heap.allocateArray(e, fieldType, length, site);
    Value elements = Heap.address(e, copy.value());
    out.repeat(
        length,
        index -> {
          Value value =
              read(
                  array,
                  out.binary("add", start, out.binary("mul", index, sizeOf(element))),
                  element);
          out.store(
              value,
              Heap.element(out, value.type(), elements, index),
              Abi.elementMemory(value.type()));
        });
    return copy;
  }

  Datum load(Argument view, FieldSymbol field) {
    Value array = buffer(view, Abi.Access.READ);
    return field.type().isReference()
        ? Conversions.zero(e.unit, field.type())
        : Datum.plain(field.type(), read(array, checkedOffset(array, field), field.type()));
  }

  void store(Argument view, FieldSymbol field, Datum value) {
    Value array = buffer(view, Abi.Access.WRITE);
    Value number = Conversions.convert(e, value, field.type()).value();
    Value bits =
        out.convert(number.type().equals("i1") ? "zext" : "bitcast", number, bitsOf(field.type()));
    out.storeUnaligned(
        inByteOrder(bits),
        Heap.element(out, "i8", array, checkedOffset(array, field)),
        Abi.BYTE_MEMORY);
  }

  private Value buffer(Argument view, Abi.Access access) {
    Layout.Slot slot = e.unit.layouts.of(type).slots().getFirst();
    Value word =
        out.load(Abi.REFERENCE, Heap.access(e, view.datum(), access, view.site()), slot.memory());
    return Heap.access(e, Datum.unpacked(out, slot.type(), word), access, view.site());
  }

  /** A length in the buffer may have been overwritten since the view was validated. */
  private Value checkedOffset(Value array, FieldSymbol field) {
    BiConsumer<Value, Integer> require =
        (offset, size) -> Heap.checkRange(e, array, offset, size, site);
    Value offset = offsetOf(array, field, require);
    require.accept(offset, sizeOf(field.type().isReference() ? PREFIX : field.type()));
    return offset;
  }

  /**
   * Where a field starts, or for null where the view ends. It asks for each range that it reads.
   */
  private Value offsetOf(
      Value array, @Nullable FieldSymbol wanted, BiConsumer<Value, Integer> require) {
    Annotation alignment = type.symbol().annotation("Align");
    boolean isAligned = alignment != null && alignment.values().contains("natural");
    Value offset = Value.i64(0);
    for (Subtyping.Member member : members) {
      int size = sizeOf(member.type().isReference() ? PREFIX : member.type());
      if (isAligned) {
        offset = out.binary("and", out.binary("add", offset, size - 1L), -size);
      }
      if (member.field().equals(wanted)) {
        break;
      }
      if (member.type().isReference()) {
        require.accept(offset, size);
        Value length = out.convert("zext", read(array, offset, PREFIX), "i64");
        int each = member.type() instanceof Type.Array(Type element) ? sizeOf(element) : 1;
        offset = out.binary("add", offset, out.binary("mul", length, each));
      }
      offset = out.binary("add", offset, size);
    }
    return offset;
  }

  private Value read(Value array, Value offset, Type scalar) {
    Value bits =
        inByteOrder(
            out.loadUnaligned(
                bitsOf(scalar), Heap.element(out, "i8", array, offset), Abi.BYTE_MEMORY));
    return Types.scalar(scalar) == Type.Primitive.BOOLEAN
        ? out.compare("ne", bits, 0)
        : out.convert("bitcast", bits, e.unit.layouts.llvmType(scalar));
  }

  private Value inByteOrder(Value bits) {
    boolean swaps = type.symbol().annotation("BigEndian") != null && !bits.type().equals("i8");
    return swaps ? out.callExternal(bits.type(), "llvm.bswap." + bits.type(), bits) : bits;
  }

  private String bitsOf(Type scalar) {
    return "i" + 8 * sizeOf(scalar);
  }

  private int sizeOf(Type scalar) {
    return e.unit.layouts.sizeOf(scalar);
  }
}
