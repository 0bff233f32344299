package dev.cajetac.sanitizer.codegen;

import dev.cajetac.frontend.model.Annotation;
import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.runtime.RuntimeMode;
import dev.cajetac.sanitizer.llvm.Value;
import dev.cajetac.sanitizer.options.BuildOptions;
import dev.cajetac.sanitizer.reach.HeapType;
import dev.cajetac.sanitizer.reach.Routine;
import java.util.Collection;
import java.util.List;
import java.util.function.Supplier;

/** What the runtime is told of an exception, which itself travels in registers. */
final class Throws {
  private static final Value UNWINDING = Abi.thread(Abi.THREAD_UNWINDING);

  private Throws() {}

  /** They make it cheap to save a stack, and slow all other code by a few percent. */
  static boolean keepsFramePointers(BuildOptions options) {
    return !options.optimise() || options.recover() || options.mode() == RuntimeMode.ADDRESS;
  }

  /** Records the place and the stack of a throw. */
  static void begin(Emitter e, Value exception, Site site) {
    e.out.callExternal("void", "cj_note_throw", exception, e.address(site));
  }

  /** The value of an integer that was thrown. */
  static Datum integerOf(Emitter e, Datum exception, Site site) {
    e.out.whenRarely(
        e.out.not(Heap.isThrownInteger(e.out, exception.value())),
        () -> e.fault("what was thrown is an exception object, not an integer", e.address(site)));
    return Datum.plain(
        Type.Primitive.INT64, e.out.binary("ashr", exception.value(), Abi.THROWN_INTEGER_SHIFT));
  }

  /** Remembers the user's line if the library throws, since a plain build has no stack. */
  static void noteFailedCall(Emitter e, Collection<Routine> callees, Outcome outcome, Site site) {
    Value exception = outcome.exception();
    if (exception == null || e.isInLibrary() || callees.stream().noneMatch(Routine::isLibrary)) {
      return;
    }
    e.sequence(
        "failed.call",
        "void",
        List.of(exception, e.address(site)),
        (s, arguments) -> {
          s.out.whenRarely(
              s.out.compare("ne", arguments.get(0), 0), () -> noteFirstCall(s, arguments.get(1)));
          return Value.NONE;
        });
  }

  private static void noteFirstCall(Emitter e, Value site) {
    Value slot = Abi.thread(Abi.THREAD_CALLED_AT);
    e.out.when(
        e.out.compare("eq", e.out.load("ptr", slot, Abi.THREAD_MEMORY), Value.NULL),
        () -> e.out.store(site, slot, Abi.THREAD_MEMORY));
  }

  /** While this is set, the drop of a task or a scope cancels before it waits. */
  static void setUnwinding(Emitter e, boolean unwinding) {
    if (e.unit.program.spawnsTasks()) {
      e.out.store(Value.i64(unwinding ? 1 : 0), UNWINDING, Abi.THREAD_MEMORY);
    }
  }

  /** Runs a destructor, whose own tasks and exceptions are no part of the unwinding around it. */
  static Outcome apartFromUnwinding(Emitter e, Supplier<Outcome> destructor) {
    if (!e.unit.program.spawnsTasks()) {
      return destructor.get();
    }
    Value outside = e.out.load("i64", UNWINDING, Abi.THREAD_MEMORY);
    setUnwinding(e, false);
    Outcome outcome = destructor.get();
    e.out.store(outside, UNWINDING, Abi.THREAD_MEMORY);
    return outcome;
  }

  /** The text of a class's {@code DiagnosticCode}, or null. */
  static Value diagnosticCode(Unit unit, HeapType type) {
    Annotation code =
        type.type() instanceof Type.Named named
            ? named.symbol().annotation("DiagnosticCode")
            : null;
    return code == null || code.values().isEmpty()
        ? Value.NULL
        : unit.module.cString(code.values().getFirst());
  }

  /** Where the fields of Throwable start in an object; -1 if it is none. */
  static int throwableOffset(Unit unit, HeapType type) {
    for (Layout.Slot slot : unit.layouts.of(type).slots()) {
      FieldSymbol field = slot.field();
      if (field != null && field.owner() != null && field.owner().name().equals(Heap.THROWABLE)) {
        return slot.offset();
      }
    }
    return -1;
  }
}
