package dev.cajetac.sanitizer.codegen;

import static dev.cajetac.frontend.model.Type.Primitive.BOOLEAN;
import static dev.cajetac.frontend.model.Type.Primitive.INT64;

import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.sanitizer.llvm.FunctionWriter;
import dev.cajetac.sanitizer.llvm.Value;
import dev.cajetac.sanitizer.reach.Failure;
import java.util.List;
import java.util.Objects;

/**
 * The object that stands for a view, and the operations on it. A read of a String or of a whole
 * array gives a copy, because a reference needs an object to point to.
 */
final class View {
  static final String BUFFER = "buffer";
  static final String SIZE = "size";
  static final String START = "start";
  static final String IS_BIG_ENDIAN = "isBigEndian";
  static final String IS_ALIGNED = "isAligned";

  private final Emitter e;
  private final FunctionWriter out;
  private final Type.Named type;
  private final Site site;

  /** A view that is about to be used. */
  private record Opened(Datum array, Value size, Value start, ViewBuffer bytes) {}

  View(Emitter e, Type.Named type, Site site) {
    this.e = e;
    this.out = e.out;
    this.type = type;
    this.site = site;
  }

  static boolean is(Type type) {
    return Types.isKind(type, ClassSymbol.Kind.VIEW);
  }

  /** The exception to throw if the buffer is too short, else 0. */
  Value validate(Argument buffer) {
    Value array = Heap.access(e, buffer.datum(), Abi.Access.READ, buffer.site());
    Value size = sizeOf(buffer.datum(), array);
    Value exception = out.slot(Abi.REFERENCE);
    String tooShort = out.newLabel();
    String done = out.newLabel();
    ViewBuffer bytes =
        new ViewBuffer(
            e,
            array,
            Value.FALSE,
            Value.FALSE,
            end -> out.whenRarely(out.compare("ugt", end, size), () -> out.jump(tooShort)));
    bytes.require().accept(bytes.inside(type).offsetOf(type, Value.i64(0), null));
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

  private Value sizeOf(Datum array, Value address) {
    int each = e.unit.layouts.sizeOf(((Type.Array) array.type()).element());
    return out.binary("mul", Heap.count(out, address), each);
  }

  /** A titled view of an array that has been validated, or of another view from an offset on. */
  Datum make(List<Argument> operands) {
    Datum source = operands.getFirst().datum();
    if (operands.size() == 1) {
      Value size = sizeOf(source, Heap.address(e, source.value()));
      return make(source, size, Value.i64(0), Value.FALSE, Value.FALSE);
    }
    Opened outer =
        new View(e, (Type.Named) source.type(), site).open(operands.getFirst(), Abi.Access.READ);
    return make(
        outer.array(),
        outer.size(),
        operands.getLast().datum().value(),
        outer.bytes().isBigEndian(),
        outer.bytes().isAligned());
  }

  private Datum make(Datum array, Value size, Value start, Value isBigEndian, Value isAligned) {
    Layout layout = e.unit.layouts.of(type);
    Datum view = Heap.allocate(e, Objects.requireNonNull(e.unit.program.heapType(type)), site);
    Heap.initialize(e, view, layout.named(BUFFER), array, site);
    Heap.initialize(e, view, layout.named(SIZE), Datum.plain(INT64, size), site);
    Heap.initialize(e, view, layout.named(START), Datum.plain(INT64, start), site);
    Heap.initialize(e, view, layout.named(IS_BIG_ENDIAN), Datum.plain(BOOLEAN, isBigEndian), site);
    Heap.initialize(e, view, layout.named(IS_ALIGNED), Datum.plain(BOOLEAN, isAligned), site);
    return view;
  }

  /** A length in the buffer may have been overwritten since, so every range is checked again. */
  private Opened open(Argument view, Abi.Access access) {
    Value address = Heap.access(e, view.datum(), access, view.site());
    Type arrayType = e.unit.layouts.of(type).named(BUFFER).type();
    Datum array = Datum.plain(arrayType, Datum.untitled(out, slot(address, BUFFER)));
    Value size = slot(address, SIZE);
    ViewBuffer bytes =
        new ViewBuffer(
            e,
            Heap.access(e, array, access, view.site()),
            slot(address, IS_BIG_ENDIAN),
            slot(address, IS_ALIGNED),
            end -> Heap.checkIndex(e, out.binary("sub", end, 1), size, site));
    return new Opened(array, size, slot(address, START), bytes.inside(type));
  }

  private Value slot(Value view, String name) {
    Layout.Slot slot = e.unit.layouts.of(type).named(name);
    return out.load(
        e.unit.layouts.llvmType(slot.type()), out.offset(view, slot.offset()), slot.memory());
  }

  Datum load(Argument view, FieldSymbol field, Type fieldType) {
    Opened opened = open(view, Abi.Access.READ);
    return fieldType.isReference()
        ? Conversions.zero(e.unit, fieldType)
        : valueAt(opened.bytes(), offsetOf(opened, field), fieldType);
  }

  void store(Argument view, FieldSymbol field, Type fieldType, Datum value) {
    Opened opened = open(view, Abi.Access.WRITE);
    opened.bytes().write(offsetOf(opened, field), fieldType, value);
  }

  private Value offsetOf(Opened view, FieldSymbol field) {
    return view.bytes().offsetOf(type, view.start(), field);
  }

  /** One of the intrinsics on a field. The view comes first, and then an index and a value. */
  Datum call(Callee.Intrinsic callee, List<Argument> arguments) {
    int position = (int) ((Type.Constant) callee.typeArguments().get(1)).value();
    FieldSymbol field = type.symbol().fields().get(position);
    Type part = callee.typeArguments().get(2);
    boolean writes = callee.name().equals(Callee.Intrinsic.STORE_IN_VIEW);
    Opened view = open(arguments.getFirst(), writes ? Abi.Access.WRITE : Abi.Access.READ);
    ViewBuffer bytes = view.bytes();
    Value offset = offsetOf(view, field);
    if (part instanceof Type.Array(Type element)) {
      ViewBuffer.Run run = bytes.elementsAt(field, element, offset);
      if (arguments.size() == 1) {
        return callee.name().equals(Callee.Intrinsic.COUNT_IN_VIEW)
            ? Datum.plain(INT64, run.count())
            : copyOf(bytes, run, element);
      }
      Value index = Conversions.toInt64(e, arguments.get(1).datum());
      Heap.checkIndex(e, index, run.count(), site);
      offset = bytes.skip(element, run.first(), index);
      part = element;
    }
    if (writes) {
      bytes.write(offset, part, arguments.getLast().datum());
      return Datum.VOID;
    }
    return valueAt(bytes, offset, part);
  }

  /** For an inner view, only its offset. */
  private Datum valueAt(ViewBuffer bytes, Value offset, Type part) {
    if (is(part)) {
      return Datum.plain(INT64, offset);
    }
    if (!part.isString()) {
      return Datum.plain(part, bytes.read(offset, part));
    }
    ViewBuffer.Run text = bytes.prefixedAt(offset);
    bytes.require().accept(out.binary("add", text.first(), text.count()));
    return Strings.copyOf(
        e, Heap.element(out, "i8", bytes.array(), text.first()), text.count(), site);
  }

  private Datum copyOf(ViewBuffer bytes, ViewBuffer.Run run, Type element) {
    out.when(
        out.compare("ne", run.count(), 0),
        () -> bytes.require().accept(bytes.skip(element, run.first(), run.count())));
    Datum copy = Heap.allocateArray(e, new Type.Array(element), run.count(), site);
    Value elements = Heap.address(e, copy.value());
    out.repeat(
        run.count(),
        index -> {
          Value value = bytes.read(bytes.skip(element, run.first(), index), element);
          out.store(
              value,
              Heap.element(out, value.type(), elements, index),
              Abi.elementMemory(value.type()));
        });
    return copy;
  }
}
