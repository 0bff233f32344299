package dev.cajetac.sanitizer.codegen;

import dev.cajetac.frontend.model.Type;
import dev.cajetac.sanitizer.llvm.FunctionWriter;
import dev.cajetac.sanitizer.llvm.Value;
import dev.cajetac.sanitizer.options.Optimisation;
import dev.cajetac.sanitizer.reach.HeapType;
import dev.cajetac.sanitizer.reach.Routine;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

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
    if (e.inlines()) {
      e.out.when(value.title(), () -> drop(e, value.type(), value.value(), e.mark(site)));
      return;
    }
    e.sequence(
        "drop",
        "void",
        // LLVM's quick instruction selector passes no i1.
        List.of(value.value(), e.out.convert("zext", value.title(), "i32"), e.mark(site)),
        (s, arguments) -> {
          s.out.when(
              s.out.compare("ne", arguments.get(1), 0),
              () -> callRuntime(s.out, arguments.get(0), arguments.get(2)));
          return Value.NONE;
        });
  }

  /** Only {@code -O2} has one for every type. Hot code of the default level writes its own. */
  private static boolean hasFunctions(Unit unit, Type type) {
    return unit.common.options.optimise() || unit.typeFacts.hasFewParts(type);
  }

  private static void drop(Emitter e, Type type, Value reference, Value mark) {
    if (!e.unit.options.applies(Optimisation.INLINED_DROPS) || !hasFunctions(e.unit, type)) {
      callRuntime(e.out, reference, mark);
    } else if (isLeaf(e.unit, type)) {
      dropByType(e, type, reference, mark, Value.i32(0));
    } else {
      Registry.aroundDrop(e, () -> dropByType(e, type, reference, mark, Value.i32(0)));
    }
  }

  /** Whether its drop frees nothing else. */
  private static boolean isLeaf(Unit unit, Type type) {
    HeapType only = onlyTypeOf(unit, type);
    return only != null
        && unit.typeFacts.ownedTypes(only).isEmpty()
        && only.destructors().values().stream().allMatch(unit.plan::dropsNothing);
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
    List<Value> arguments = List.of(reference, mark, depth);
    HeapType only = onlyTypeOf(e.unit, type);
    if (only != null) {
      out.call("void", functionOf(e.unit, only), arguments);
      return;
    }
    Map<HeapType, Value> functions = new LinkedHashMap<>();
    for (HeapType possible : e.unit.program.instancesOf(type)) {
      if (e.unit.typeNumbers.of(possible) >= Abi.FIRST_TYPE) {
        functions.put(possible, functionOf(e.unit, possible));
      }
    }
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
                out.compare(
                    "eq", number, out.convert("zext", e.unit.typeNumbers.of(out, possible), "i64")),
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
    Common common = unit.common;
    if (common.isSplit() && common.options.optimise() && !unit.typeFacts.hasFewParts(type.type())) {
      DropFunction key = new DropFunction(type);
      Value symbol = unit.claims.symbols.of(key, () -> "drop of " + TypeNumbers.nameOf(type));
      return unit.sharedFunction(key, symbol, unit.isRoot(), "void", e -> writeFunction(e, type));
    }
    return unit.callee(
        new DropFunction(type),
        "drop." + type,
        "void",
        () -> Recursion.unrollsDrop(unit.typeFacts.stepsOf(type).size(), branchesOf(unit, type)),
        e -> writeFunction(e, type));
  }

  /** Does all of a drop but the release of the memory. */
  static void dropInFrame(Emitter e, HeapType type, Value address, Site site) {
    Value reference = e.referenceToFrame(address);
    List<DropStep> steps = e.unit.typeFacts.stepsOf(type);
    if (!steps.isEmpty()) {
      Registry.aroundDrop(e, () -> runSteps(e, type, steps, reference, e.mark(site), Value.i32(0)));
    }
  }

  private static void writeFunction(Emitter e, HeapType type) {
    FunctionWriter out = e.out;
    Value current = out.slot(Abi.REFERENCE);
    out.store(out.addParameter(Abi.REFERENCE), current);
    Value mark = out.addParameter("i32");
    Value depth = out.addParameter("i32");
    String again = out.newLabel();
    out.begin(again);
    Value reference = out.load(Abi.REFERENCE, current);
    if (e.unit.plan.isAlwaysUntracked(type)) {
      e.noteUntracked(reference);
    }
    out.whenRarely(
        e.unit.checksDrops && e.mayBeTracked(reference) ? Heap.isStale(e, reference) : Value.FALSE,
        () -> {
          // The runtime reports the double drop.
          callRuntime(out, reference, mark);
          out.ret(Value.NONE);
        });
    boolean holdsObjects = !e.unit.typeFacts.ownedTypes(type).stream().allMatch(Type::isString);
    out.whenRarely(
        holdsObjects ? out.compare("ugt", depth, MAX_DEPTH) : Value.FALSE,
        () -> {
          out.callExternal("void", "cj_drop_deep", reference, mark);
          out.ret(Value.NONE);
        });
    Value deeper = out.binary("add", depth, 1);
    List<DropStep> steps = e.unit.typeFacts.stepsOf(type);
    Layout.Slot link = linkOf(e.unit, type, steps);
    if (type.type() instanceof Type.Array(Type element)) {
      dropArray(e, type, element, reference, mark, deeper);
    } else if (link == null) {
      runSteps(e, type, steps, reference, mark, deeper);
      Blocks.free(e, type, reference, mark);
    } else {
      runSteps(e, type, steps.subList(0, steps.size() - 1), reference, mark, deeper);
      Value slot = out.offset(Heap.address(e, reference), link.offset());
      Datum next = Datum.unpacked(out, link.type(), out.load(Abi.REFERENCE, slot, link.memory()));
      Blocks.free(e, type, reference, mark);
      out.store(next.value(), current);
      out.when(next.title(), () -> out.jump(again));
    }
    out.ret(Value.NONE);
  }

  /**
   * The slot that drops last, if a loop can follow it after the holder is freed. Not in a tree,
   * which is freed bottom up, so that the next one is laid out in order again.
   */
  private static Layout.@Nullable Slot linkOf(Unit unit, HeapType type, List<DropStep> steps) {
    return !steps.isEmpty()
            && steps.getLast() instanceof DropStep.Release(Layout.Slot slot)
            && type.equals(onlyTypeOf(unit, slot.type()))
            && branchesOf(unit, type) == 1
            && !unit.typeFacts.dropIsWatched(type)
            && !unit.options.recover()
        ? slot
        : null;
  }

  /** How many objects of its own type an object can own. */
  private static long branchesOf(Unit unit, HeapType type) {
    return unit.typeFacts.ownedTypes(type).stream()
        .filter(owned -> type.equals(onlyTypeOf(unit, owned)))
        .count();
  }

  /** The class or array type, if no other object can stand in for one of it. */
  private static @Nullable HeapType onlyTypeOf(Unit unit, Type type) {
    HeapType exact = unit.program.heapType(type);
    return exact != null
            && unit.typeNumbers.of(exact) >= Abi.FIRST_TYPE
            && unit.program.instancesOf(type).equals(List.of(exact))
            && !unit.program.subtyping().conforms(unit.program.string(), type)
        ? exact
        : null;
  }

  private static void dropArray(
      Emitter e, HeapType type, Type element, Value reference, Value mark, Value depth) {
    FunctionWriter out = e.out;
    Value address = Heap.address(e, reference);
    Value count = Heap.count(out, address);
    if (!e.unit.typeFacts.ownedTypes(type).isEmpty()) {
      String llvmType = e.unit.layouts.llvmType(element);
      String memory = Abi.elementMemory(llvmType);
      boolean isWatched = e.unit.typeFacts.dropIsWatched(type);
      out.repeat(
          count,
          index -> {
            Value slot = Heap.element(out, llvmType, address, index);
            if (element.isReference()) {
              release(e, element, slot, memory, isWatched, mark, depth);
            }
            for (DropStep step : e.unit.typeFacts.stepsOf(type)) {
              Layout.Slot member = ((DropStep.Release) step).slot();
              release(
                  e,
                  member.type(),
                  out.offset(slot, member.offset()),
                  memory,
                  isWatched,
                  mark,
                  depth);
            }
          });
    }
    Value data = out.binary("mul", count, e.unit.layouts.sizeOf(element));
    Blocks.free(out, reference, out.binary("add", data, Abi.ARRAY_DATA), mark);
  }

  private static void runSteps(
      Emitter e, HeapType type, List<DropStep> steps, Value reference, Value mark, Value depth) {
    Value address = Heap.address(e, reference);
    boolean isWatched = e.unit.typeFacts.dropIsWatched(type);
    for (DropStep step : steps) {
      switch (step) {
        case DropStep.Destroy(Routine destructor) ->
            e.out.call("void", destructorEntry(e.unit, destructor), List.of(reference));
        case DropStep.Release(Layout.Slot slot) -> {
          Value place = e.out.offset(address, slot.offset());
          release(e, slot.type(), place, slot.memory(), isWatched, mark, depth);
        }
      }
    }
  }

  private static void release(
      Emitter e, Type type, Value slot, String memory, boolean isWatched, Value mark, Value depth) {
    Datum held = Datum.unpacked(e.out, type, e.out.load(Abi.REFERENCE, slot, memory));
    e.out.when(
        held.title(),
        () -> {
          if (isWatched || e.unit.options.recover()) {
            // A later destructor, or a stale store that goes ahead, must not drop the value again.
            e.out.store(held.value(), slot, memory);
          }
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
          Value given = e.out.addParameter("i32");
          // With one mark at every call, LLVM leaves the parameter out.
          Value mark = unit.checksGenerations() ? given : Value.i32(0);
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
          Value exception =
              Throws.apartFromUnwinding(e, () -> Calls.direct(e, destructor, List.of(receiver)))
                  .exception();
          if (exception != null) {
            unit.quote(destructor);
            Value site = e.address(Site.at(destructor.span()));
            e.faultWhen(e.out.compare("ne", exception, 0), Abi.Fault.DESTRUCTOR_THREW, site);
          }
          e.out.ret(Value.NONE);
        });
  }
}
