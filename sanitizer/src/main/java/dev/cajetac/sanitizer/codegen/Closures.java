package dev.cajetac.sanitizer.codegen;

import dev.cajetac.frontend.ir.Body;
import dev.cajetac.sanitizer.llvm.Value;
import dev.cajetac.sanitizer.reach.HeapType;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A closure is an object that holds its code pointer and then its captures. */
final class Closures {
  static final String CODE_MEMORY = Abi.blockMemory("code");

  private record Bare(Body lambda) {}

  private Closures() {}

  static Datum make(
      Emitter e, Body lambda, List<Argument> captures, @Nullable Value place, Site site) {
    HeapType type = e.unit.program.closureType(lambda);
    Value code = Calls.symbol(e.unit, Objects.requireNonNull(type.lambda()));
    if (captures.isEmpty()) {
      // It has no record, so it outlives whatever holds it.
      int number = e.unit.typeNumbers.of(type);
      return Datum.plain(
          type.type(),
          StaticObjects.of(
              e.unit,
              new Bare(lambda),
              ".closure." + TypeNumbers.nameOf(type),
              number,
              () -> List.of(code)));
    }
    Datum closure = FrameObjects.allocate(e, type, place, site);
    e.out.store(code, Heap.address(e, closure.value()), CODE_MEMORY);
    List<Layout.Slot> slots = captureSlots(e, lambda);
    for (int index = 0; index < captures.size(); index++) {
      Argument capture = captures.get(index);
      Heap.initialize(
          e,
          closure,
          slots.get(index),
          capture.datum(),
          new Site(site.span(), slots.get(index).name()));
    }
    return closure;
  }

  /** The captures of the running closure, which its caller has checked. All are lent. */
  static List<Datum> captures(Emitter e, Body lambda, Datum closure) {
    Value address = Heap.address(e, closure.value());
    List<Datum> captures = new ArrayList<>();
    for (Layout.Slot slot : captureSlots(e, lambda)) {
      Value word =
          e.out.load(
              e.unit.layouts.llvmType(slot.type()),
              e.out.offset(address, slot.offset()),
              slot.memory());
      captures.add(Datum.plain(slot.type(), Datum.unpacked(e.out, slot.type(), word).value()));
    }
    return captures;
  }

  private static List<Layout.Slot> captureSlots(Emitter e, Body lambda) {
    List<Layout.Slot> slots = e.unit.layouts.ofClosure(lambda).slots();
    return slots.subList(1, slots.size());
  }
}
