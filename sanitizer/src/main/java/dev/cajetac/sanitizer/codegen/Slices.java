package dev.cajetac.sanitizer.codegen;

import dev.cajetac.frontend.model.Type;
import dev.cajetac.sanitizer.llvm.FunctionWriter;
import dev.cajetac.sanitizer.llvm.Value;
import dev.cajetac.sanitizer.reach.HeapType;

/** {@code a[begin:end]}, which fills the core library's {@code Slice}. */
final class Slices {
  private Slices() {}

  static Datum make(Emitter e, HeapType type, Argument source, Value begin, Value end, Site site) {
    FunctionWriter out = e.out;
    Layout layout = e.unit.layouts.of(type);
    Layout.Slot arraySlot = layout.named("array");
    Value address = Heap.access(e, source.datum(), Abi.Access.READ, source.site());
    Datum array = source.datum();
    Value start = begin;
    Value count;
    Value isOnCopy = Value.FALSE;
    Layout.Slot onCopy = layout.named("isOnCopy");
    if (array.type() instanceof Type.Array) {
      count = Heap.count(out, address);
    } else {
      array = Datum.plain(arraySlot.type(), Datum.untitled(out, read(out, address, arraySlot)));
      start = out.binary("add", read(out, address, layout.named("offset")), begin);
      count = read(out, address, layout.named("length"));
      isOnCopy = out.load("i1", out.offset(address, onCopy.offset()), onCopy.memory());
    }
    out.whenRarely(
        out.compare("ugt", end, count),
        () -> out.callFatal("cj_fault_bounds", end, count, e.address(site)));
    out.whenRarely(
        out.compare("ugt", begin, end),
        () -> out.callFatal("cj_fault_bounds", begin, end, e.address(site)));
    Datum slice = Heap.allocate(e, type, site);
    Heap.initialize(e, slice, arraySlot, array, site);
    Heap.initialize(
        e, slice, layout.named("offset"), Datum.plain(Type.Primitive.INT64, start), site);
    Heap.initialize(
        e,
        slice,
        layout.named("length"),
        Datum.plain(Type.Primitive.INT64, out.binary("sub", end, begin)),
        site);
    Heap.initialize(e, slice, onCopy, Datum.plain(Type.Primitive.BOOLEAN, isOnCopy), site);
    return slice;
  }

  private static Value read(FunctionWriter out, Value address, Layout.Slot slot) {
    return out.load("i64", out.offset(address, slot.offset()), slot.memory());
  }
}
