package dev.cajetac.sanitizer.reach;

import dev.cajetac.frontend.bind.Subtyping;
import dev.cajetac.frontend.ir.Block;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Exit;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.ir.Operator;
import dev.cajetac.frontend.ir.Place;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.ir.Unbuildable;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.sanitizer.options.BuildException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the code and the types that some roots can reach. A virtual call reaches the overrides of
 * those classes alone of which reachable code makes an object.
 */
final class Reachability {
  private static final Set<String> HEAP_PROBES =
      Set.of(
          "Cajeta.liveCount",
          "Cajeta.allocatedBytes",
          "Cajeta.dropCount",
          "Cajeta.sharedPopulation");

  private record Selector(MethodSymbol method, Type receiver) {}

  final Program program;
  final Subtyping subtyping;
  final Routines routines;
  final Gaps gaps = new Gaps();
  final Map<Type, HeapType> types = new LinkedHashMap<>();
  final Map<Body, HeapType> closures = new LinkedHashMap<>();
  final IdentityHashMap<Instruction, Target> targets = new IdentityHashMap<>();
  final IdentityHashMap<Instruction, String> refusals = new IdentityHashMap<>();
  final Map<Failure, Routine> failureConstructors = new EnumMap<>(Failure.class);
  final Map<ClassSymbol, Routine> initializers = new LinkedHashMap<>();
  final Set<Exit> doubtfulReturns = Collections.newSetFromMap(new IdentityHashMap<>());
  final Type.Named string;
  final Type.Named object;
  final Map<ClassSymbol, List<HeapType>> descendants = new HashMap<>();
  boolean spawnsTasks;
  boolean throwsIntegers;
  boolean inspectsHeap;
  boolean countsDrops;

  private final boolean allowMissing;
  private final Deque<Routine> unscanned = new ArrayDeque<>();
  private final Map<Selector, Dispatch> dispatches = new HashMap<>();
  private final Map<ClassSymbol, List<Dispatch>> dispatchesOn = new HashMap<>();

  Reachability(Program program, boolean allowMissing, Set<String> unlinked) {
    this.program = program;
    this.allowMissing = allowMissing;
    subtyping = new Subtyping(program);
    routines = new Routines(program, allowMissing, unlinked, unscanned::push);
    object = coreType("cajeta.lang.Object");
    string = coreType("cajeta.lang.String");
    instantiate(string, null);
  }

  private Type.Named coreType(String name) {
    ClassSymbol symbol = program.findClass(name);
    if (symbol == null) {
      throw new BuildException("the core library has no class `" + name + "`");
    }
    return new Type.Named(symbol, List.of());
  }

  /** Adds a static method and all that it reaches. */
  Routine addRoot(MethodSymbol method) {
    Routine root = routines.of(method, erased(method.owner()), List.of(), null);
    root.parameters().forEach(parameter -> instantiate(parameter, null));
    requireCode(root);
    // Depth first, so that a template that expands without end is noticed before it fans out.
    while (!unscanned.isEmpty()) {
      scan(unscanned.pop());
    }
    return root;
  }

  private Type.Named erased(ClassSymbol type) {
    return new Type.Named(
        type, Collections.nCopies(type.typeParameters().size(), new Type.Wildcard(object)));
  }

  private void scan(Routine routine) {
    initialize(routine.method().owner());
    if (!(routine.code() instanceof Routine.Source(Body body))) {
      return;
    }
    for (Local local : body.locals()) {
      if (!local.name().isEmpty()) {
        requireKnown(local.type(), local.span(), routine);
      }
    }
    for (Block block : body.blocks()) {
      for (Instruction instruction : block.instructions()) {
        String refusal = Limits.of(instruction);
        if (refusal == null) {
          scan(instruction, routine);
        } else {
          refusals.put(instruction, refusal);
          refuse(refusal, instruction.span(), routine);
        }
      }
      if (block.exit() instanceof Exit.Throw thrown && !thrown.exception().type().isReference()) {
        throwsIntegers = true;
      }
      if (TitleClaims.mayFail(body, block.exit())) {
        doubtfulReturns.add(block.exit());
        prepare(Failure.TITLE_MISS);
      }
    }
  }

  private void scan(Instruction instruction, Routine routine) {
    Span span = instruction.span();
    switch (instruction) {
      case Instruction.Call call -> link(call, call.callee(), call.arguments(), routine);
      case Instruction.Spawn spawn -> {
        spawnsTasks = true;
        link(spawn, spawn.callee(), spawn.arguments(), routine);
        if (spawn.target() != null) {
          instantiate(spawn.target().type(), routine);
        }
      }
      case Instruction.NewObject made -> instantiate(made.target().type(), routine);
      case Instruction.NewArray made -> {
        requireKnown(made.target().type(), span, routine);
        instantiate(made.target().type(), routine);
      }
      case Instruction.NewClosure made -> addClosure(made, routine);
      case Instruction.Compute compute when compute.operator() == Operator.WINDOW ->
          instantiate(compute.target().type(), routine);
      case Instruction.Load load -> useStatic(load.source(), routine);
      case Instruction.Store store -> useStatic(store.target(), routine);
      case Instruction.InstanceOf test -> requireKnown(test.tested(), span, routine);
      case Instruction.Cast cast when subtyping.mayThrow(cast) -> prepare(Failure.BAD_CAST);
      default -> {}
    }
  }

  private void link(Instruction call, Callee callee, List<Operand> arguments, Routine caller) {
    Target target =
        switch (callee) {
          case Callee.Method method -> methodTarget(method, arguments, call.span(), caller);
          case Callee.Intrinsic intrinsic ->
              intrinsicTarget(intrinsic, arguments, call.span(), caller);
          case Callee.Closure closure -> new Target.Closure();
          case Callee.Unresolved unresolved -> new Target.Missing(Limits.of(unresolved));
        };
    targets.put(call, target);
    if (target instanceof Target.Missing(String reason)) {
      refuse(reason, call.span(), caller);
    }
  }

  private Target methodTarget(
      Callee.Method callee, List<Operand> arguments, Span call, Routine caller) {
    MethodSymbol method = callee.symbol();
    boolean isOrdinary = method.kind() == MethodSymbol.Kind.METHOD && !method.isStatic();
    boolean dependsOnReceiver =
        callee.virtual()
            || (isOrdinary && callee.typeArguments().isEmpty() && callee.owner().hasWildcard());
    if (dependsOnReceiver && callee.owner().isReference()) {
      Type receiver = arguments.getFirst().type();
      boolean isNarrower = subtyping.conforms(receiver, callee.owner());
      return new Target.Virtual(dispatch(method, isNarrower ? receiver : callee.owner(), caller));
    }
    Routine routine = routines.of(method, callee.owner(), callee.typeArguments(), call);
    if (routine.code() instanceof Routine.Absent(String reason)) {
      return new Target.Missing(reason);
    }
    if (caller.callees.add(routine)) {
      routine.callers.add(caller);
    }
    return new Target.Direct(routine);
  }

  private Target intrinsicTarget(
      Callee.Intrinsic callee, List<Operand> arguments, Span call, Routine caller) {
    inspectsHeap |= HEAP_PROBES.contains(callee.name());
    countsDrops |= callee.name().equals("Cajeta.dropCount");
    Callee.Method declaration = callee.declaration();
    if (declaration != null && declaration.symbol().annotation("Intrinsic") == null) {
      return methodTarget(declaration, arguments, call, caller);
    }
    Intrinsic intrinsic = Intrinsic.of(callee);
    if (intrinsic == null) {
      return new Target.Missing("builds do not support `" + callee.name() + "`");
    }
    String refusal = Limits.of(intrinsic, callee, arguments);
    if (refusal != null) {
      return new Target.Missing(refusal);
    }
    if (intrinsic == Intrinsic.HASH && arguments.getFirst().type().isReference()) {
      MethodSymbol hash =
          object.symbol().methods().stream()
              .filter(m -> m.name().equals("hash"))
              .findFirst()
              .orElseThrow();
      return new Target.HashOrZero(dispatch(hash, arguments.getFirst().type(), caller));
    }
    if (intrinsic == Intrinsic.CHECK_VIEW) {
      prepare(Failure.SHORT_BUFFER);
    }
    return new Target.Builtin(intrinsic, callee);
  }

  private Dispatch dispatch(MethodSymbol method, Type receiver, Routine caller) {
    Selector selector = new Selector(method, receiver);
    Dispatch dispatch = dispatches.get(selector);
    if (dispatch == null) {
      dispatch = new Dispatch(method, receiver);
      dispatches.put(selector, dispatch);
      ClassSymbol root = receiver instanceof Type.Named named ? named.symbol() : object.symbol();
      dispatchesOn.computeIfAbsent(root, key -> new ArrayList<>()).add(dispatch);
      for (HeapType type : List.copyOf(descendants.getOrDefault(root, List.of()))) {
        extend(dispatch, type);
      }
    }
    if (caller.dispatches.add(dispatch)) {
      dispatch.callers.add(caller);
    }
    return dispatch;
  }

  private void extend(Dispatch dispatch, HeapType type) {
    if (!subtyping.conforms(type.type(), dispatch.receiver())) {
      return;
    }
    Type.Named receiver = type.type() instanceof Type.Named named ? named : object;
    MethodSymbol method = program.implementation(receiver.symbol(), dispatch.method());
    if (method == null && dispatch.method().owner().equals(object.symbol())) {
      method = dispatch.method();
    }
    if (method != null) {
      Type.Named owner =
          Objects.requireNonNullElse(Types.asAncestor(receiver, method.owner()), object);
      Routine target = routines.of(method, owner, List.of(), null);
      requireCode(target);
      target.chosenBy.add(dispatch);
      dispatch.targets().put(type, target);
      dispatch.routines.add(target);
    }
  }

  private void instantiate(Type type, @Nullable Routine maker) {
    if (Types.isOpen(type) || !type.isReference()) {
      return;
    }
    HeapType made = types.get(type);
    if (made == null) {
      made = new HeapType(type, null);
      types.put(type, made);
      addHeapType(made);
    }
    if (maker != null) {
      maker.callees.addAll(made.destructors().values());
    }
  }

  private void addClosure(Instruction.NewClosure made, Routine maker) {
    if (!closures.containsKey(made.body())) {
      Routine lambda = routines.ofLambda(made.body(), made.target().type(), maker);
      HeapType closure = new HeapType(made.target().type(), lambda);
      closures.put(made.body(), closure);
      maker.callees.add(lambda);
      addHeapType(closure);
    }
  }

  private void addHeapType(HeapType type) {
    List<Type.Named> lineage = new ArrayList<>();
    if (type.type() instanceof Type.Named named) {
      lineage.addAll(subtyping.lineage(named));
    }
    if (!lineage.contains(object)) {
      lineage.add(object);
    }
    for (Type.Named part : lineage) {
      MethodSymbol destructor = part.symbol().destructor();
      if (destructor != null) {
        Routine routine = routines.of(destructor, part, List.of(), null);
        requireCode(routine);
        type.destructors().put(part, routine);
      }
      descendants.computeIfAbsent(part.symbol(), key -> new ArrayList<>()).add(type);
      for (Dispatch dispatch : List.copyOf(dispatchesOn.getOrDefault(part.symbol(), List.of()))) {
        extend(dispatch, type);
      }
    }
    if (Types.isKind(type.type(), ClassSymbol.Kind.VIEW)) {
      subtyping
          .members((Type.Named) type.type())
          .forEach(member -> instantiate(member.type(), null));
    }
  }

  private void useStatic(Place place, Routine user) {
    if (place instanceof Place.Field field) {
      useStatic(field.base(), user);
    } else if (place instanceof Place.Static(FieldSymbol field) && field.owner() != null) {
      user.staticOwners.add(field.owner());
      initialize(field.owner());
    }
  }

  private void initialize(ClassSymbol type) {
    MethodSymbol initializer = type.staticInitializer();
    if (initializer != null && !initializers.containsKey(type)) {
      initializers.put(type, routines.of(initializer, erased(type), List.of(), null));
    }
  }

  private void prepare(Failure failure) {
    if (!failureConstructors.containsKey(failure)) {
      Type.Named type = coreType(failure.className());
      MethodSymbol constructor =
          type.symbol().methods().stream()
              .filter(m -> m.kind() == MethodSymbol.Kind.CONSTRUCTOR && m.formals().size() == 1)
              .findFirst()
              .orElseThrow();
      failureConstructors.put(failure, routines.of(constructor, type, List.of(), null));
      instantiate(type, null);
    }
  }

  private void requireCode(Routine routine) {
    if (routine.code() instanceof Routine.Absent(String reason)) {
      refuse(reason, routine.span(), routine);
    }
  }

  /** A type without source harms nothing until it is used, but is most likely a misspelling. */
  private void requireKnown(Type type, Span span, Routine user) {
    if (type instanceof Type.Opaque && !type.equals(Types.UNKNOWN)) {
      gaps.add(Unbuildable.unknown(type), span, user);
    } else if (type instanceof Type.Array(Type element)) {
      requireKnown(element, span, user);
    }
  }

  private void refuse(String reason, Span span, Routine user) {
    gaps.add(reason, span, user);
    if (allowMissing) {
      prepare(Failure.MISSING);
    }
  }
}
