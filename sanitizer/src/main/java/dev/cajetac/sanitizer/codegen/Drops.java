package dev.cajetac.sanitizer.codegen;

import dev.cajetac.frontend.model.Type;
import dev.cajetac.sanitizer.llvm.FunctionWriter;
import dev.cajetac.sanitizer.llvm.Value;
import dev.cajetac.sanitizer.reach.HeapType;
import dev.cajetac.sanitizer.reach.Routine;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Dropping. An optimised build has a drop function for each type, which LLVM can inline; any other
 * lets the runtime follow the type's steps. Both need a bounded stack, whatever the structure.
 */
final class Drops {
  /** From this depth of nested drop functions on, the runtime goes on with a stack of its own. */
  private static final int MAX_DEPTH = 128;

  /** Up to this many possible types are tested in turn, so that their drops can be inlined. */
  private static final int MAX_TESTED_TYPES = 2;

  private record DropFunction(HeapType type) {}

  private record RuntimeEntry(HeapType type) {}

  private record DestructorEntry(Routine destructor) {}

  private Drops() {}

  /** Drops a value if it delivers a title. */
  static void dropIfTitled(Emitter e, Datum value, Site site) {
    if (value.title().equals(Value.FALSE)) {
      return;
    }
    e.sequence(
        "drop",
        "void",
        List.of(value.value(), value.title(), e.mark(site)),
        (s, arguments) -> {
          s.out.when(
              arguments.get(1), () -> drop(s, value.type(), arguments.get(0), arguments.get(2)));
          return Value.NONE;
        });
  }

  private static void drop(Emitter e, Type type, Value reference, Value mark) {
    // The registry has to see where each outermost drop starts and ends.
    if (e.unit.options.optimise() && !e.unit.hasRegistry()) {
      dropByType(e, type, reference, mark, Value.i32(0));
    } else {
      callRuntime(e.out, reference, mark);
    }
  }

  private static void callRuntime(FunctionWriter out, Value reference, Value mark) {
    out.callExternal("void", "cj_drop", reference, mark);
  }

  private static void dropByType(Emitter e, Type type, Value reference, Value mark, Value depth) {
    FunctionWriter out = e.out;
    if (type.isString()) {
      out.callExternal("void", "cj_string_drop", reference, mark);
      return;
    }
    Map<HeapType, Value> functions = new LinkedHashMap<>();
    for (HeapType possible : e.unit.program.instancesOf(type)) {
      if (e.unit.typeNumbers.of(possible) >= Abi.FIRST_TYPE) {
        functions.put(possible, functionOf(e.unit, possible));
      }
    }
    List<Value> arguments = List.of(reference, mark, depth);
    Value address = Heap.address(e, reference);
    if (functions.size() > MAX_TESTED_TYPES) {
      out.call(
          "void", e.unit.typeNumbers.lookUp(out, address, functions, fallback(e.unit)), arguments);
      return;
    }
    Value number = TypeNumbers.load(out, address);
    String done = out.newLabel();
    functions.forEach(
        (possible, function) ->
            out.when(
                out.compare("eq", number, e.unit.typeNumbers.of(possible)),
                () -> {
                  out.call("void", function, arguments);
                  out.jump(done);
                }));
    callRuntime(out, reference, mark);
    out.begin(done);
  }

  private static Value fallback(Unit unit) {
    return unit.function(
        "drop.other",
        "drop.other",
        "void",
        e -> {
          callRuntime(e.out, e.out.addParameter(Abi.REFERENCE), e.out.addParameter("i32"));
          e.out.addParameter("i32");
          e.out.ret(Value.NONE);
        });
  }

  private static Value functionOf(Unit unit, HeapType type) {
    return unit.function(
        new DropFunction(type), "drop." + type, "void", e -> writeFunction(e, type));
  }

  private static void writeFunction(Emitter e, HeapType type) {
    FunctionWriter out = e.out;
    Value reference = out.addParameter(Abi.REFERENCE);
    Value mark = out.addParameter("i32");
    Value depth = out.addParameter("i32");
    List<DropStep> steps = DropStep.of(e.unit, type);
    out.whenRarely(
        e.unit.checksGenerations() ? Heap.isStale(e, reference) : Value.FALSE,
        () -> {
          // The runtime reports the double drop.
          callRuntime(out, reference, mark);
          out.ret(Value.NONE);
        });
    out.whenRarely(
        holdsObjects(type, steps) ? out.compare("ugt", depth, MAX_DEPTH) : Value.FALSE,
        () -> {
          out.callExternal("void", "cj_drop_deep", reference, mark);
          out.ret(Value.NONE);
        });
    Value address = Heap.address(e, reference);
    Value deeper = out.binary("add", depth, 1);
    if (type.type() instanceof Type.Array(Type element)) {
      Value count = Heap.count(out, address);
      if (element.isReference()) {
        String memory = Abi.elementMemory(Abi.REFERENCE);
        out.repeat(
            count,
            index ->
                release(
                    e,
                    element,
                    Heap.element(out, Abi.REFERENCE, address, index),
                    memory,
                    mark,
                    deeper));
      }
      Value data = out.binary("mul", count, e.unit.layouts.sizeOf(element));
      Heap.free(out, reference, out.binary("add", data, Abi.ARRAY_DATA), mark);
    } else {
      for (DropStep step : steps) {
        switch (step) {
          case DropStep.Destroy(Routine destructor) ->
              out.call("void", destructorEntry(e.unit, destructor), List.of(reference));
          case DropStep.Release(Layout.Slot slot) ->
              release(
                  e, slot.type(), out.offset(address, slot.offset()), slot.memory(), mark, deeper);
        }
      }
      Heap.free(e, reference, Heap.sizeOf(e.unit, type), mark);
    }
    out.ret(Value.NONE);
  }

  private static boolean holdsObjects(HeapType type, List<DropStep> steps) {
    return type.type() instanceof Type.Array(Type element)
        ? element.isReference() && !element.isString()
        : steps.stream()
            .anyMatch(
                step ->
                    step instanceof DropStep.Release(Layout.Slot slot) && !slot.type().isString());
  }

  private static void release(
      Emitter e, Type type, Value slot, String memory, Value mark, Value depth) {
    Datum held = Datum.unpacked(e.out, type, e.out.load(Abi.REFERENCE, slot, memory));
    e.out.when(
        held.title(),
        () -> {
          // A later destructor may still overwrite the slot, and must not drop its value again.
          e.out.store(held.value(), slot, memory);
          dropByType(e, type, held.value(), mark, depth);
        });
  }

  /** The {@code drop} of a type's descriptor. */
  static Value runtimeEntry(Unit unit, HeapType type) {
    if (!unit.options.optimise()) {
      return Value.NULL;
    }
    return unit.function(
        new RuntimeEntry(type),
        "drop.entry." + type,
        "void",
        e -> {
          Value reference = Datum.untitled(e.out, e.out.addParameter(Abi.REFERENCE));
          Value mark = e.out.convert("zext", e.out.addParameter("i16"), "i32");
          e.out.call("void", functionOf(unit, type), List.of(reference, mark, Value.i32(0)));
          e.out.ret(Value.NONE);
        });
  }

  /** Runs a destructor, and ends the program if that throws. */
  static Value destructorEntry(Unit unit, Routine destructor) {
    return unit.function(
        new DestructorEntry(destructor),
        "destroy." + destructor.parameters().getFirst(),
        "void",
        e -> {
          Value self = Datum.untitled(e.out, e.out.addParameter(Abi.REFERENCE));
          Datum receiver = Datum.plain(destructor.parameters().getFirst(), self);
          Value exception = Calls.direct(e, destructor, List.of(receiver)).exception();
          if (exception != null) {
            Value site = e.address(Site.at(destructor.span()));
            e.faultWhen(e.out.compare("ne", exception, 0), Abi.Fault.DESTRUCTOR_THREW, site);
          }
          e.out.ret(Value.NONE);
        });
  }
}
