package dev.cajetac.sanitizer.codegen;

import dev.cajetac.sanitizer.llvm.FunctionWriter;
import dev.cajetac.sanitizer.llvm.Value;
import dev.cajetac.sanitizer.reach.HeapType;

/** The fast paths of the borrow registry (R2), written in line. They mirror {@code registry.c}. */
final class Registry {
  private Registry() {}

  /** Writes a slot that may borrow. */
  static void store(Emitter e, Location slot, Datum value, Site site) {
    FunctionWriter out = e.out;
    Value holder = slot.holder();
    if (holder == null || !e.inlines()) {
      out.callExternal(
          "void", "cj_registry_store", slot.address(), value.packed(out), e.mark(site));
      return;
    }
    // An object is put in a frame only if nothing that it could borrow drops in its life.
    out.when(
        e.frameAddressOf(holder) == null ? isOnHeap(out, holder) : Value.FALSE,
        () -> {
          Value shadow = shadowOf(e, slot, holder);
          forget(e, slot, shadow);
          out.when(isHeapBorrow(out, value), () -> note(e, shadow, value.value(), site));
        });
    out.store(value.packed(out), slot.address(), slot.memory());
  }

  private static void note(Emitter e, Value shadow, Value borrow, Site site) {
    FunctionWriter out = e.out;
    out.when(
        out.not(Heap.isStale(e, borrow)),
        () -> {
          Value counted = out.binary("or", e.mark(site), Abi.SHADOW_COUNTED);
          out.store(counted, shadow, Abi.SLOT_SHADOW_MEMORY);
          count(e, borrow, 1);
        });
  }

  private static void forget(Emitter e, Location slot, Value shadow) {
    FunctionWriter out = e.out;
    Value word = out.load(Abi.REFERENCE, slot.address(), slot.memory());
    Datum old =
        slot.field() == null || e.unit.plan.mayOwn(slot.field())
            ? Datum.unpacked(out, slot.type(), word)
            : Datum.plain(slot.type(), word);
    out.when(
        isHeapBorrow(out, old),
        () ->
            out.when(
                out.compare("ne", out.load("i32", shadow, Abi.SLOT_SHADOW_MEMORY), 0),
                () -> {
                  out.store(Value.i32(0), shadow, Abi.SLOT_SHADOW_MEMORY);
                  count(e, old.value(), -1);
                }));
  }

  /** Takes back the borrows of an object that is being freed, and tells if it is still borrowed. */
  static Value release(Emitter e, HeapType type, Value reference) {
    for (Layout.Slot part : e.unit.layouts.of(type).slots()) {
      if (part.type().isReference() && e.unit.plan.mayBorrow(part.field())) {
        Value address = e.out.offset(Heap.address(e, reference), part.offset());
        Location slot = Location.inObject(reference, part, address);
        forget(e, slot, shadowOf(e, slot, reference));
      }
    }
    return e.out.compare("ne", e.out.load("i32", countOf(e, reference), Abi.BORROWS_MEMORY), 0);
  }

  /** The registry has to see where each outermost drop starts and ends. */
  static void aroundDrop(Emitter e, Runnable drop) {
    FunctionWriter out = e.out;
    if (!e.unit.hasRegistry()) {
      drop.run();
      return;
    }
    Value depth = Abi.thread(Abi.THREAD_DROP_DEPTH);
    Value outside = out.load("i64", depth, Abi.THREAD_MEMORY);
    out.store(out.binary("add", outside, 1), depth, Abi.THREAD_MEMORY);
    drop.run();
    out.store(outside, depth, Abi.THREAD_MEMORY);
    Value held = out.load("i64", Abi.thread(Abi.THREAD_HELD_BLOCKS), Abi.THREAD_MEMORY);
    out.whenRarely(
        out.compare("ne", held, 0), () -> out.callExternal("void", "cj_registry_settle"));
  }

  private static void count(Emitter e, Value borrow, int change) {
    FunctionWriter out = e.out;
    if (e.unit.program.spawnsTasks()) {
      out.callExternal("void", "cj_registry_count", borrow, Value.i32(change));
      return;
    }
    Value count = countOf(e, borrow);
    Value changed = out.binary("add", out.load("i32", count, Abi.BORROWS_MEMORY), change);
    out.store(changed, count, Abi.BORROWS_MEMORY);
  }

  private static Value countOf(Emitter e, Value reference) {
    return Heap.header(e.out, shadowOf(e.out, Heap.address(e, reference)), -Abi.HEADER_SIZE / 2);
  }

  /** The fields of an object share one look-up. A long array may reach into another region. */
  private static Value shadowOf(Emitter e, Location slot, Value holder) {
    FunctionWriter out = e.out;
    if (slot.field() == null) {
      return shadowOf(out, slot.address());
    }
    Value object = Heap.address(e, holder);
    Value offset = out.binary("sub", bitsOf(out, slot.address()), bitsOf(out, object));
    return out.index("i8", shadowOf(out, object), out.binary("lshr", offset, 1));
  }

  private static Value shadowOf(FunctionWriter out, Value word) {
    Value address = bitsOf(out, word);
    Value region = out.binary("lshr", address, Abi.SHADOW_REGION_BITS);
    Value origin =
        out.load("i64", out.index("i64", Abi.SHADOW_ORIGINS, region), Abi.SHADOW_ORIGIN_MEMORY);
    Value shadow = out.binary("add", origin, out.binary("lshr", address, 1));
    return out.convert("inttoptr", shadow, "ptr");
  }

  private static Value bitsOf(FunctionWriter out, Value address) {
    return out.convert("ptrtoint", address, "i64");
  }

  private static Value isHeapBorrow(FunctionWriter out, Datum reference) {
    return out.binary("and", out.not(reference.title()), isOnHeap(out, reference.value()));
  }

  /** There, a reference has an odd generation. Anywhere else it has 0. */
  private static Value isOnHeap(FunctionWriter out, Value reference) {
    return out.compare("ne", out.binary("and", reference, 1L << Abi.GENERATION_SHIFT), 0);
  }
}
