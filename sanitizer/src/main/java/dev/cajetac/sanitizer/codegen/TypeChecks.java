package dev.cajetac.sanitizer.codegen;

import dev.cajetac.frontend.bind.Subtyping;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.sanitizer.llvm.FunctionWriter;
import dev.cajetac.sanitizer.llvm.Value;
import dev.cajetac.sanitizer.reach.HeapType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Keeps every reference pointing to an object of its static type. A check is left out where the
 * program makes no object that could fail it.
 */
final class TypeChecks {
  private record Narrowing(Type given, Map<Type, List<HeapType>> holders) {}

  private TypeChecks() {}

  /** The value as the given type. It is a fault if it is an object of another. */
  static Datum narrow(Emitter e, Datum value, Type type, Site site) {
    if (!value.type().isReference() || !type.isReference()) {
      return value;
    }
    if (canFail(e.unit, value.type(), type)) {
      check(e, value, type, e.address(site));
    }
    return value.as(type);
  }

  static Argument narrow(Emitter e, Argument argument, Type type) {
    return new Argument(narrow(e, argument.datum(), type, argument.site()), argument.site());
  }

  /**
   * Narrows a value whose type depends on the object that it came from, and may be any of {@code
   * sources}.
   */
  static Datum narrowFrom(Emitter e, Datum value, Collection<Type> sources, Type type, Site site) {
    for (Type source : sources) {
      if (type.isReference() && canFail(e.unit, source, type)) {
        return narrow(e, value.as(source), type, site);
      }
    }
    return value.type().isReference() && type.isReference() ? value.as(type) : value;
  }

  /**
   * Checks a value that goes to an object whose dynamic type says what it takes: a covariant array,
   * an erased template, or the receiver of an override.
   */
  static void requireTakenBy(
      Emitter e, Value holder, Map<HeapType, Type> takes, Datum value, Site site) {
    Map<Type, List<HeapType>> holders = new LinkedHashMap<>();
    List<HeapType> narrower = new ArrayList<>();
    takes.forEach(
        (type, taken) -> {
          if (canFail(e.unit, value.type(), taken)) {
            holders.computeIfAbsent(taken, key -> new ArrayList<>()).add(type);
            narrower.add(type);
          }
        });
    if (narrower.isEmpty()) {
      return;
    }
    Value function =
        e.unit.function(
            new Narrowing(value.type(), holders),
            "cj.narrow",
            "void",
            shared -> writeChecks(shared, value.type(), holders));
    e.out.when(
        isOneOf(e, holder, narrower),
        () -> e.out.call("void", function, List.of(holder, value.value(), e.address(site))));
  }

  private static void writeChecks(Emitter e, Type given, Map<Type, List<HeapType>> holders) {
    Value holder = e.out.addParameter("ptr");
    Datum value = Datum.plain(given, e.out.addParameter(Abi.REFERENCE));
    Value site = e.out.addParameter("ptr");
    holders.forEach(
        (taken, types) ->
            e.out.when(isOneOf(e, holder, types), () -> check(e, value, taken, site)));
    e.out.ret(Value.NONE);
  }

  static Value isOneOf(Emitter e, Value address, List<HeapType> types) {
    Map<HeapType, Value> matches = new HashMap<>();
    types.forEach(type -> matches.put(type, Value.TRUE));
    return e.unit.typeNumbers.lookUp(e.out, address, matches, Value.FALSE);
  }

  private static boolean canFail(Unit unit, Type given, Type taken) {
    Subtyping subtyping = unit.program.subtyping();
    return given.isReference()
        && taken.isReference()
        && given != Type.Null.INSTANCE
        && !subtyping.isPassedAs(given, taken)
        && instancesOf(unit, given).stream()
            .anyMatch(type -> !subtyping.conforms(type.type(), taken));
  }

  /** A type without source may hold any object. */
  private static List<HeapType> instancesOf(Unit unit, Type type) {
    return Types.isOpen(type) ? unit.program.heapTypes() : unit.program.instancesOf(type);
  }

  private static void check(Emitter e, Datum value, Type type, Value site) {
    FunctionWriter out = e.out;
    Value reference = value.value();
    Value isObject = out.compare("ne", reference, 0);
    if (e.unit.program.throwsIntegers()) {
      isObject = out.binary("and", isObject, out.not(Heap.isThrownInteger(out, reference)));
    }
    out.when(
        isObject,
        () -> {
          Value address = Heap.address(e, reference);
          out.whenRarely(
              out.not(isOneOf(e, address, e.unit.program.instancesOf(type))),
              // The header of a dropped object says nothing, and any use of it is reported.
              () ->
                  out.when(
                      e.unit.checksGenerations() ? out.not(Heap.isStale(e, reference)) : Value.TRUE,
                      () -> fault(e, address, type, site)));
          excludeOtherTasks(e, value.type(), address, type, site);
        });
  }

  /** All tasks have one type number. */
  private static void excludeOtherTasks(
      Emitter e, Type given, Value address, Type type, Value site) {
    List<HeapType> others =
        instancesOf(e.unit, given).stream()
            .filter(
                each ->
                    TypeNumbers.isTask(each.type())
                        && !e.unit.program.subtyping().conforms(each.type(), type))
            .toList();
    e.out.whenRarely(
        isOneOf(e, address, others),
        () ->
            e.fault(
                "builds cannot tell a `" + type + "` from a `" + others.getFirst() + "`", site));
  }

  private static void fault(Emitter e, Value address, Type wanted, Value site) {
    Value actual = e.out.convert("trunc", TypeNumbers.load(e.out, address), "i32");
    e.out.callFatal("cj_fault_cast", actual, e.unit.module.cString(wanted.toString()), site);
  }
}
