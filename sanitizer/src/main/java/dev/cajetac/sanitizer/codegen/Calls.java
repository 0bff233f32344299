package dev.cajetac.sanitizer.codegen;

import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.sanitizer.llvm.Value;
import dev.cajetac.sanitizer.optimise.Callees;
import dev.cajetac.sanitizer.options.Optimisation;
import dev.cajetac.sanitizer.reach.Dispatch;
import dev.cajetac.sanitizer.reach.Failure;
import dev.cajetac.sanitizer.reach.FieldQuery;
import dev.cajetac.sanitizer.reach.HeapType;
import dev.cajetac.sanitizer.reach.Routine;
import dev.cajetac.sanitizer.reach.Target;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Calls of every kind of target. Each argument's title passes to the callee. */
final class Calls {

  private record Function(Routine routine, Variant variant) {}

  private Calls() {}

  /** The function that runs a routine. */
  static Value symbol(Unit unit, Routine routine) {
    return symbol(unit, routine, Variant.ON_HEAP, false);
  }

  private static Value symbol(Unit unit, Routine routine, Variant variant, boolean mayInline) {
    Signature signature = Signature.of(routine, variant);
    Function key = new Function(routine, variant);
    String result = signature.returnType(unit.layouts);
    Consumer<Emitter> body = e -> define(e, routine, signature);
    if (mayInline && unit.isWriting(key) && Recursion.unrolls(unit, routine)) {
      return unit.copy(key, routine.name(), result, body);
    }
    Common common = unit.common;
    if (!common.isSplit()
        || !(routine.code() instanceof Routine.Source)
        || !variant.closures().isEmpty()) {
      return unit.function(key, routine.name(), result, body);
    }
    if (mayInline && common.partition.isSmall(routine)) {
      return unit.copy(key, routine.name(), result, body);
    }
    if (!variant.equals(Variant.ON_HEAP)) {
      Value symbol = unit.claims.symbols.of(key, () -> routine.name() + variant.suffix());
      // The first part that needs it defines it; a copy in each would multiply the program.
      return unit.sharedFunction(key, symbol, unit.claims.variants.add(key), result, body);
    }
    Value symbol = unit.claims.symbols.of(routine, routine::name);
    return unit.sharedFunction(key, symbol, unit.defines(routine), result, body);
  }

  private static void define(Emitter e, Routine routine, Signature signature) {
    e.unit.quote(routine);
    Site site = Site.at(routine.span());
    switch (routine.code()) {
      case Routine.Source(Body body) -> new BodyWriter(e, routine, body, signature).write();
      case Routine.Native(String symbol) -> {
        if (Callees.isTextFunction(routine)) {
          e.inheritMarks();
        }
        List<Argument> arguments =
            signature.receive(e).stream().map(datum -> new Argument(datum, site)).toList();
        signature.returnValue(e, Natives.call(e, routine, symbol, arguments, site));
      }
      case Routine.FieldWalk(FieldQuery query) ->
          signature.returnValue(
              e, new FieldWalk(e, site).answer(query, signature.receive(e), routine.result()));
      case Routine.Absent(String reason) ->
          signature.returnException(e, refuse(e, reason, signature.receive(e), site));
    }
  }

  /**
   * Calls a target whose result the caller takes as the given type.
   *
   * @param destination the place in the frame for the result, which is then not in the outcome
   */
  static Outcome invoke(
      Emitter e,
      Target target,
      List<Argument> arguments,
      Type result,
      @Nullable Value destination,
      Site site) {
    return switch (target) {
      case Target.Direct(Routine routine) -> method(e, routine, arguments, destination, site);
      case Target.Virtual(Dispatch dispatch) ->
          virtual(e, dispatch, arguments, result, destination, site);
      case Target.Closure() -> closure(e, arguments, site);
      case Target.Builtin builtin -> new Intrinsics(e, arguments, result, site).call(builtin);
      case Target.HashOrZero(Dispatch dispatch) -> hashOrZero(e, dispatch, arguments, site);
      case Target.Missing(String reason) ->
          new Outcome(
              Conversions.zero(e.unit, result), refuse(e, reason, Argument.data(arguments), site));
    };
  }

  static Outcome direct(Emitter e, Routine routine, List<Datum> arguments) {
    return direct(e, routine, arguments, null);
  }

  private static Outcome direct(
      Emitter e, Routine routine, List<Datum> arguments, @Nullable Value destination) {
    Variant variant = Variant.of(e, arguments, destination);
    if (e.inlines()
        && e.unit.common.options.applies(Optimisation.KNOWN_CLOSURES)
        && e.unit.common.partition.isShortLoop(routine)) {
      variant = variant.knowing(arguments);
    }
    return Signature.of(routine, variant)
        .call(e, symbol(e.unit, routine, variant, e.inlines()), arguments, destination);
  }

  private static Outcome method(
      Emitter e,
      Routine routine,
      List<Argument> arguments,
      @Nullable Value destination,
      Site site) {
    MethodSymbol method = routine.method();
    if (method.kind() == MethodSymbol.Kind.METHOD
        && !method.isStatic()
        && routine.parameters().getFirst().isReference()) {
      receiver(e, arguments);
    }
    return checked(e, routine, narrowed(e, arguments, routine.parameters()), destination, site);
  }

  private static List<Argument> narrowed(
      Emitter e, List<Argument> arguments, List<Type> parameters) {
    List<Argument> narrowed = new ArrayList<>();
    arguments.forEach(
        argument -> narrowed.add(TypeChecks.narrow(e, argument, parameters.get(narrowed.size()))));
    return narrowed;
  }

  private static Value receiver(Emitter e, List<Argument> arguments) {
    return Heap.access(
        e, arguments.getFirst().datum(), Abi.Access.CALL, arguments.getFirst().site());
  }

  /** Calls a routine whose receiver, if any, has been checked. */
  private static Outcome checked(
      Emitter e,
      Routine routine,
      List<Argument> arguments,
      @Nullable Value destination,
      Site site) {
    return handingOnMark(
        e,
        List.of(routine),
        site,
        () ->
            routine.code() instanceof Routine.Native(String symbol) && !routine.returnsException()
                ? Outcome.of(Natives.call(e, routine, symbol, arguments, site))
                : direct(e, routine, Argument.data(arguments), destination));
  }

  /** Keeps the thread's mark at the user's latest call that is still inside the core library. */
  private static Outcome handingOnMark(
      Emitter e, Collection<Routine> callees, Site site, Supplier<Outcome> call) {
    if (!e.inheritsMarks() && callees.stream().anyMatch(Routine::isLibrary)) {
      e.publishMark(site);
    }
    Outcome outcome = call.get();
    Throws.noteFailedCall(e, callees, outcome, site);
    if (e.inheritsMarks() && !callees.stream().allMatch(Routine::isLibrary)) {
      e.publishMark(site);
    }
    return outcome;
  }

  private static Outcome closure(Emitter e, List<Argument> arguments, Site site) {
    Value code = e.out.load("ptr", receiver(e, arguments), Closures.CODE_MEMORY);
    Type.Function type = (Type.Function) arguments.getFirst().datum().type();
    Signature signature = Signature.of(type);
    Outcome outcome =
        signature.call(
            e, code, Argument.data(narrowed(e, arguments, signature.parameters())), null);
    if (e.inheritsMarks()) {
      e.publishMark(site);
    }
    return outcome;
  }

  private static Outcome virtual(
      Emitter e,
      Dispatch dispatch,
      List<Argument> arguments,
      Type result,
      @Nullable Value destination,
      Site site) {
    TypeChecks.narrow(e, arguments.getFirst(), dispatch.receiver());
    Value address = receiver(e, arguments);
    List<Routine> callees = callable(e.unit.layouts, dispatch, arguments, result);
    if (callees.isEmpty()) {
      e.fault(Abi.Fault.ABSTRACT_CALL, e.address(site));
      return Outcome.of(Conversions.zero(e.unit, result));
    }
    Map<HeapType, Routine> targets = new LinkedHashMap<>(dispatch.targets());
    targets.values().retainAll(new HashSet<>(callees));
    // An override, or an instantiation behind a wildcard, may take or give other types than the
    // call sees.
    for (int index = 1; index < arguments.size(); index++) {
      Map<HeapType, Type> takes = new LinkedHashMap<>();
      for (Map.Entry<HeapType, Routine> target : targets.entrySet()) {
        takes.put(target.getKey(), target.getValue().parameters().get(index));
      }
      TypeChecks.requireTakenBy(
          e, address, takes, arguments.get(index).datum(), arguments.get(index).site());
    }
    boolean hasOneTarget = callees.size() == 1 && covers(e.unit, dispatch, targets);
    Outcome outcome =
        hasOneTarget
            ? checked(e, callees.getFirst(), arguments, destination, site)
            : throughTable(e, dispatch, address, targets, arguments, destination, site);
    List<Type> results = callees.stream().map(Routine::result).toList();
    return new Outcome(
        TypeChecks.narrowFrom(e, outcome.result(), results, result, site), outcome.exception());
  }

  /** Whether every possible receiver has a target. */
  private static boolean covers(Unit unit, Dispatch dispatch, Map<HeapType, Routine> targets) {
    return targets.keySet().containsAll(unit.program.instancesOf(dispatch.receiver()));
  }

  private static Outcome throughTable(
      Emitter e,
      Dispatch dispatch,
      Value address,
      Map<HeapType, Routine> targets,
      List<Argument> arguments,
      @Nullable Value destination,
      Site site) {
    List<Routine> callees = targets.values().stream().distinct().toList();
    Variant variant = Variant.of(e, Argument.data(arguments), destination);
    Map<HeapType, Value> functions = new LinkedHashMap<>();
    targets.forEach(
        (type, routine) -> functions.put(type, symbol(e.unit, routine, variant, false)));
    Value function = e.unit.typeNumbers.lookUp(e.out, address, functions, Value.NULL);
    if (!covers(e.unit, dispatch, targets)) {
      e.faultWhen(
          e.out.compare("eq", function, Value.NULL), Abi.Fault.ABSTRACT_CALL, e.address(site));
    }
    Signature signature = Signature.of(callees.getFirst(), variant);
    return handingOnMark(
        e, callees, site, () -> signature.call(e, function, Argument.data(arguments), destination));
  }

  /** Through a wildcard, instantiations over other kinds of value may not fit the call. */
  private static List<Routine> callable(
      Layouts layouts, Dispatch dispatch, List<Argument> arguments, Type result) {
    List<Type> given = arguments.stream().map(argument -> argument.datum().type()).toList();
    List<String> shape = new Signature(given, result, false, false, Variant.ON_HEAP).shape(layouts);
    return dispatch.targets().values().stream()
        .distinct()
        .filter(routine -> Signature.of(routine).shape(layouts).equals(shape))
        .toList();
  }

  private static Outcome hashOrZero(
      Emitter e, Dispatch dispatch, List<Argument> arguments, Site site) {
    Value exception = e.out.slot(Abi.REFERENCE);
    e.out.store(Value.i64(0), exception);
    Value hash =
        e.out.replaceWhen(
            e.out.compare("ne", arguments.getFirst().datum().value(), 0),
            Value.i64(0),
            () -> {
              Outcome outcome = virtual(e, dispatch, arguments, Type.Primitive.INT64, null, site);
              e.out.store(Objects.requireNonNullElse(outcome.exception(), Value.i64(0)), exception);
              return outcome.result().value();
            });
    return new Outcome(
        Datum.plain(Type.Primitive.INT64, hash),
        dispatch.returnsException() ? e.out.load(Abi.REFERENCE, exception) : null);
  }

  /** Drops the arguments of something missing, and gives the exception that says so. */
  static Value refuse(Emitter e, String reason, List<Datum> arguments, Site site) {
    arguments.reversed().forEach(argument -> Drops.dropIfTitled(e, argument, site));
    noteMissing(e, reason, site);
    return exception(e, Failure.MISSING, reason, site);
  }

  static void noteMissing(Emitter e, String reason, Site site) {
    e.out.callExternal("void", "cj_note_missing", e.unit.module.cString(reason), e.address(site));
  }

  /** A titled exception whose message starts with the place. */
  static Value exception(Emitter e, Failure failure, String message, Site site) {
    return exception(e, failure, Strings.literal(e.unit, site.span() + ": " + message), site);
  }

  static Value exception(Emitter e, Failure failure, Datum message, Site site) {
    Routine constructor = e.unit.program.constructorOf(failure);
    HeapType type =
        Objects.requireNonNull(e.unit.program.heapType(constructor.parameters().getFirst()));
    Datum made = Heap.allocate(e, type, site);
    direct(
        e,
        constructor,
        List.of(
            Datum.plain(made.type(), made.value()), Datum.plain(message.type(), message.value())));
    // The constructor has made a copy. No call in the program tells it that it may get a title.
    Drops.dropIfTitled(e, message, site);
    Value word = made.packed(e.out);
    Throws.begin(e, word, site);
    return word;
  }
}
