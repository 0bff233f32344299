package dev.cajetac.sanitizer.codegen;

import dev.cajetac.sanitizer.llvm.FunctionWriter;
import dev.cajetac.sanitizer.llvm.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The function that is being written, within its module. */
final class Emitter {
  private static final Value CALLER = Abi.thread(Abi.THREAD_CALLER);

  final Unit unit;
  final FunctionWriter out;

  /** In the core library, the user's call that led here. */
  private @Nullable Value callerMark;

  private boolean isInLibrary;
  private boolean isCold;
  private boolean makesUntracked;

  private final Map<Value, Value> frameAddresses = new HashMap<>();
  private final Set<Value> untracked = new HashSet<>();

  Emitter(Unit unit, FunctionWriter out) {
    this.unit = unit;
    this.out = out;
  }

  /** Makes the history of objects name the user's call, in place of this function's own lines. */
  void inheritMarks() {
    isInLibrary = true;
    if (unit.checksGenerations()) {
      callerMark =
          sequence(
              "caller",
              "i32",
              List.of(),
              (s, none) ->
                  s.out.convert("trunc", s.out.load("i64", CALLER, Abi.THREAD_MEMORY), "i32"));
    }
  }

  /** Says whether the following code runs so seldom that it had better be short than fast. */
  void setCold(boolean cold) {
    isCold = cold;
  }

  /** Whether checks, allocations, drops and small callees are written in line here. */
  boolean inlines() {
    return unit.options.optimise() && !isCold;
  }

  boolean isInLibrary() {
    return isInLibrary;
  }

  boolean inheritsMarks() {
    return callerMark != null;
  }

  Value mark(Site site) {
    return callerMark != null ? callerMark : unit.sites.mark(site);
  }

  /** Says whether the object that the following code makes is proved to need no tracking. */
  void setMakesUntracked(boolean proved) {
    makesUntracked = proved;
  }

  /** Whether the object that is being made gets a generation and a history. */
  boolean makesTracked() {
    return unit.checksGenerations() && !makesUntracked;
  }

  /** The mark for the object that is being made. */
  Value allocationMark(Site site) {
    return makesUntracked ? out.binary("or", mark(site), Abi.UNTRACKED) : mark(site);
  }

  /** Notes that a reference has generation 0 and cannot be stale. */
  void noteUntracked(Value reference) {
    untracked.add(reference);
  }

  /** Whether a reference needs its check and its mask. */
  boolean mayBeTracked(Value reference) {
    return unit.checksGenerations()
        && !StaticObjects.isOne(reference)
        && !untracked.contains(reference);
  }

  /** Leaves a mark for library code to inherit. */
  void publishMark(Site site) {
    if (unit.checksGenerations()) {
      sequence(
          "publish",
          "void",
          List.of(mark(site)),
          (s, marks) -> {
            s.out.store(s.out.convert("zext", marks.getFirst(), "i64"), CALLER, Abi.THREAD_MEMORY);
            return Value.NONE;
          });
    }
  }

  /** A reference to an object in a frame. Code that knows this uses the address in its place. */
  Value referenceToFrame(Value address) {
    Value reference = out.convert("ptrtoint", address, Abi.REFERENCE);
    frameAddresses.put(reference, address);
    return reference;
  }

  @Nullable Value frameAddressOf(Value reference) {
    return frameAddresses.get(reference);
  }

  Value address(Site site) {
    return unit.sites.address(site);
  }

  void fault(Abi.Fault fault, Value site) {
    out.callFatal("cj_fault", Value.i32(fault.code), site);
  }

  void faultWhen(Value condition, Abi.Fault fault, Value site) {
    out.whenRarely(condition, () -> fault(fault, site));
  }

  void fault(String message, Value site) {
    out.callFatal("cj_fault_message", unit.module.cString(message), site);
  }

  /** Tells the optimiser a fact. */
  void assume(Value condition) {
    out.callExternal("void", "llvm.assume", condition);
  }

  /**
   * Writes a common sequence: in line where that is wanted, else as the call of one optimised
   * function, which compiles several times faster. The body must depend on nothing but the name and
   * its arguments.
   */
  Value sequence(
      String name,
      String result,
      List<Value> arguments,
      BiFunction<Emitter, List<Value>, Value> body) {
    return inlines() ? body.apply(this, arguments) : callShared(name, result, arguments, body);
  }

  /** The same, always as a call. */
  Value callShared(
      String name,
      String result,
      List<Value> arguments,
      BiFunction<Emitter, List<Value>, Value> body) {
    Value symbol = unit.claims.symbols.of(name, () -> "cj." + name);
    Consumer<Emitter> definition =
        shared -> {
          List<Value> parameters = new ArrayList<>();
          arguments.forEach(argument -> parameters.add(shared.out.addParameter(argument.type())));
          shared.out.ret(body.apply(shared, parameters));
        };
    unit.claims.sequences.putIfAbsent(
        name, home -> home.sharedFunction(name, symbol, true, result, definition));
    return out.call(
        result, unit.sharedFunction(name, symbol, false, result, definition), arguments);
  }
}
