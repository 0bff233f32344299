package dev.cajetac.sanitizer.codegen;

import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.sanitizer.llvm.Value;
import dev.cajetac.sanitizer.optimise.Plan;
import dev.cajetac.sanitizer.reach.HeapType;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The objects that lie in one function's frame, or in a caller's. Their generation is 0. */
final class FrameObjects {
  /**
   * Where one lies.
   *
   * @param type null for a caller's, which is only ever lent
   */
  record Home(Value address, @Nullable HeapType type) {}

  private final IdentityHashMap<Instruction, Home> byOrigin = new IdentityHashMap<>();
  private final Map<Local, Home> byName = new HashMap<>();

  FrameObjects(Emitter e, List<Plan.FrameObject> objects) {
    for (Plan.FrameObject object : objects) {
      Value block = e.out.slot("[" + (1 + sizeOf(e, object.type()) / 8) + " x i64]");
      Home home = new Home(e.out.offset(block, Abi.HEADER_SIZE), object.type());
      byOrigin.put(object.origin(), home);
      object.names().forEach(name -> byName.put(name, home));
    }
  }

  void addLent(Value address, Set<Local> names) {
    names.forEach(name -> byName.put(name, new Home(address, null)));
  }

  @Nullable Home homeOf(Local local) {
    return byName.get(local);
  }

  /** Where the instruction puts the object that it makes, unless that is on the heap. */
  @Nullable Value placeFor(Instruction origin) {
    Home home = byOrigin.get(origin);
    return home == null ? null : home.address();
  }

  private static int sizeOf(Emitter e, HeapType type) {
    return Layouts.roundUp(Heap.sizeOf(e.unit, type), 8);
  }

  /** A titled, zero-filled object at a place in the frame, or else on the heap. */
  static Datum allocate(Emitter e, HeapType type, @Nullable Value place, Site site) {
    if (place == null) {
      return Heap.allocate(e, type, site);
    }
    writeHeader(e, type, place);
    e.out.fill(place, 0, Value.i64(sizeOf(e, type)), Abi.BLOCK_MEMORY);
    return Datum.titled(type.type(), e.referenceToFrame(place), Value.TRUE);
  }

  static void writeHeader(Emitter e, HeapType type, Value place) {
    e.out.store(
        Value.i64((long) e.unit.typeNumbers.of(type) << Abi.HEADER_TYPE_SHIFT),
        Heap.header(e.out, place, -Abi.HEADER_SIZE),
        Abi.HEADER_MEMORY);
  }

  /**
   * Moves a result, with the titles in its fields, to the caller's frame. It goes field by field,
   * as a load that spans several recent stores stalls the processor.
   */
  static void moveOut(Emitter e, HeapType type, Value from, Value to) {
    for (Layout.Slot slot : e.unit.layouts.of(type).slots()) {
      e.out.copy(
          e.out.offset(to, slot.offset()),
          e.out.offset(from, slot.offset()),
          e.unit.layouts.sizeOf(slot.type()));
    }
  }
}
