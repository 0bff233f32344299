package dev.cajetac.sanitizer.codegen;

import dev.cajetac.frontend.model.Type;
import dev.cajetac.sanitizer.llvm.FunctionWriter;
import dev.cajetac.sanitizer.llvm.Value;
import dev.cajetac.sanitizer.options.Optimisation;
import dev.cajetac.sanitizer.reach.HeapType;
import java.util.List;
import java.util.Objects;

/** Reaching, making and filling objects. */
final class Heap {
  static final String THROWABLE = "cajeta.error.Throwable";

  private Heap() {}

  /** Where an untitled reference points, unchecked. */
  static Value address(Emitter e, Value reference) {
    Value inFrame = e.frameAddressOf(reference);
    if (inFrame != null) {
      return inFrame;
    }
    Value bare =
        e.mayBeTracked(reference) ? e.out.binary("and", reference, Abi.ADDRESS_MASK) : reference;
    return e.out.convert("inttoptr", bare, "ptr");
  }

  static Value header(FunctionWriter out, Value address, int member) {
    return out.compute("ptr", "getelementptr i8, " + address + ", i64 " + member);
  }

  /** The address of an object that is about to be used: not null, and not dropped (R1). */
  static Value access(Emitter e, Datum reference, Abi.Access access, Site site) {
    if (e.frameAddressOf(reference.value()) != null || StaticObjects.isOne(reference.value())) {
      return address(e, reference.value());
    }
    Value where = e.address(site);
    if (e.unit.program.throwsIntegers()
        && e.unit.program.subtyping().inheritsFrom(reference.type(), THROWABLE)) {
      e.out.whenRarely(
          isThrownInteger(e.out, reference.value()),
          () -> e.fault("what was thrown is an integer, not an exception object", where));
    }
    Value held = held(e, reference);
    return e.sequence(
        "access." + access,
        "ptr",
        List.of(reference.value(), where),
        (s, arguments) -> {
          s.faultWhen(s.out.compare("eq", arguments.get(0), 0), Abi.Fault.NULL, arguments.get(1));
          checkAlive(s, arguments.get(0), held, access, arguments.get(1));
          return address(s, arguments.get(0));
        });
  }

  /** Checks a reference that may be null, before the runtime or native code uses it. */
  static void checkUnlessNull(Emitter e, Datum reference, Abi.Access access, Site site) {
    if (e.mayBeTracked(reference.value())) {
      Value held = held(e, reference);
      e.sequence(
          "check." + access,
          "void",
          List.of(reference.value(), e.address(site)),
          (s, arguments) -> {
            s.out.when(
                s.out.compare("ne", arguments.get(0), 0),
                () -> checkAlive(s, arguments.get(0), held, access, arguments.get(1)));
            return Value.NONE;
          });
    }
  }

  private static Value held(Emitter e, Datum reference) {
    return e.inlines() && Optimisation.PROVED_CHECKS.isOn() ? reference.held() : Value.FALSE;
  }

  private static void checkAlive(
      Emitter e, Value reference, Value held, Abi.Access access, Value site) {
    if (e.mayBeTracked(reference) && !held.equals(Value.TRUE)) {
      // The title is tested on the cold path: where it is known to be set, the whole check goes.
      e.out.whenRarely(
          isStale(e, reference),
          () -> e.out.when(e.out.not(held), () -> reportStale(e, reference, access, site)));
    }
  }

  static Value isStale(Emitter e, Value reference) {
    Value slot = header(e.out, address(e, reference), Abi.HEADER_GENERATION);
    return e.out.compare(
        "ne", e.out.load("i16", slot, Abi.HEADER_MEMORY), generation(e.out, reference));
  }

  static Value generation(FunctionWriter out, Value reference) {
    return out.convert("trunc", out.binary("lshr", reference, Abi.GENERATION_SHIFT), "i16");
  }

  static void reportStale(Emitter e, Value reference, Abi.Access access, Value site) {
    if (e.unit.options.checksAreFatal()) {
      e.out.callFatal("cj_report_stale", reference, Value.i32(access.code), site);
      return;
    }
    Value report =
        e.unit.module.declare(
            "cj_report_stale",
            "void",
            List.of(Abi.REFERENCE, "i32", "ptr"),
            "cold nomerge nounwind memory(read, inaccessiblemem: readwrite)");
    e.out.call("void", report, List.of(reference, Value.i32(access.code), site));
  }

  static Value isThrownInteger(FunctionWriter out, Value reference) {
    return out.compare("ne", out.binary("and", reference, Abi.THROWN_INTEGER), 0);
  }

  static Value count(FunctionWriter out, Value array) {
    return out.load("i64", array, Abi.COUNT_MEMORY);
  }

  /** Ends the program unless the index is below the count. */
  static void checkIndex(Emitter e, Value index, Value count, Site site) {
    e.sequence(
        "bounds",
        "void",
        List.of(index, count, e.address(site)),
        (s, arguments) -> {
          s.out.whenRarely(
              s.out.compare("uge", arguments.get(0), arguments.get(1)),
              () -> s.out.callFatal("cj_fault_bounds", arguments.toArray(Value[]::new)));
          return Value.NONE;
        });
  }

  /** Ends the program unless {@code size} elements from {@code start} on lie in the array. */
  static void checkRange(Emitter e, Value array, Value start, long size, Site site) {
    Value count = count(e.out, array);
    checkIndex(e, start, count, site);
    checkIndex(e, e.out.binary("add", start, size - 1), count, site);
  }

  static Value element(FunctionWriter out, String type, Value array, Value index) {
    return out.index(type, out.offset(array, Abi.ARRAY_DATA), index);
  }

  static int sizeOf(Unit unit, HeapType type) {
    return type.type().isString() ? Abi.STRING_SIZE : unit.layouts.of(type).size();
  }

  /** A titled, zero-filled object. */
  static Datum allocate(Emitter e, HeapType type, Site site) {
    int size = sizeOf(e.unit, type);
    Value number = e.unit.typeNumbers.of(e.out, type);
    Value reference =
        e.inlines() && Blocks.hasFastPath(e.unit, size)
            ? Blocks.takeFree(e, size, number, e.mark(site))
            : Blocks.callAllocator(e, size, number, e.allocationMark(site));
    if (e.inlines()) {
      assumeAlive(e, reference);
    }
    return Datum.titled(type.type(), reference, Value.TRUE);
  }

  /** Rewrites the history of a value, if it delivers a title. */
  static void markAsAllocated(Emitter e, Datum value, Site site) {
    if (e.mayBeTracked(value.value())) {
      e.out.when(
          value.title(),
          () -> e.out.callExternal("void", "cj_move_allocation", value.value(), e.mark(site)));
    }
  }

  /** A titled, zero-filled array. */
  static Datum allocateArray(Emitter e, Type type, Value count, Site site) {
    Value number =
        e.unit.typeNumbers.of(e.out, Objects.requireNonNull(e.unit.program.heapType(type)));
    Value word =
        e.out.callExternal(
            Abi.REFERENCE,
            "cj_alloc_array",
            count,
            number,
            e.allocationMark(site),
            e.address(site));
    Value reference = made(e, Datum.untitled(e.out, word));
    if (e.inlines()) {
      assumeAlive(e, reference);
      e.assume(e.out.compare("eq", count(e.out, address(e, reference)), count));
    }
    return Datum.titled(type, reference, Value.TRUE);
  }

  /** The reference to the object that is being made. */
  static Value made(Emitter e, Value reference) {
    if (!e.makesTracked()) {
      e.noteUntracked(reference);
    }
    return reference;
  }

  private static void assumeAlive(Emitter e, Value reference) {
    e.assume(e.out.compare("ne", reference, 0));
    if (e.mayBeTracked(reference)) {
      e.assume(e.out.not(isStale(e, reference)));
    }
  }

  /** Writes a value, with its title, to a field, an element, a static or a capture. */
  static void write(Emitter e, Datum value, Location slot, Site site) {
    if (e.unit.hasRegistry() && value.type().isReference() && e.unit.plan.mayBorrow(slot.field())) {
      Registry.store(e, slot, value, site);
    } else {
      e.out.store(value.packed(e.out), slot.address(), slot.memory());
    }
  }

  /** Gives a slot of a fresh object its first value. */
  static void initialize(Emitter e, Datum object, Layout.Slot slot, Datum value, Site site) {
    Value target = e.out.offset(address(e, object.value()), slot.offset());
    write(
        e,
        Conversions.convert(e, value, slot.type()),
        Location.inObject(object.value(), slot, target),
        site);
  }
}
