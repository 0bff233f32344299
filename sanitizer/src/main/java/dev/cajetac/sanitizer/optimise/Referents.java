package dev.cajetac.sanitizer.optimise;

import dev.cajetac.frontend.ir.Block;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Exit;
import dev.cajetac.frontend.ir.Footprint;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.ir.Operator;
import dev.cajetac.frontend.ir.Place;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.sanitizer.optimise.ObjectGraph.Holder;
import dev.cajetac.sanitizer.optimise.ObjectGraph.Source;
import dev.cajetac.sanitizer.reach.Dispatch;
import dev.cajetac.sanitizer.reach.HeapType;
import dev.cajetac.sanitizer.reach.Intrinsic;
import dev.cajetac.sanitizer.reach.Routine;
import dev.cajetac.sanitizer.reach.Target;
import dev.cajetac.sanitizer.reach.WholeProgram;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Finds the objects that each local and slot can hold, regardless of order and of callers. What
 * goes into a record, a view, a slice, another task or most C functions is lost to sight.
 */
final class Referents {
  private enum Slot {
    ELEMENTS,
    THROWN
  }

  final ObjectGraph graph;

  /** Its slots are the statics, and the exception in flight. */
  final Source globals;

  /** The routines that code out of sight may call. */
  final Set<Routine> calledUnseen = new LinkedHashSet<>();

  /** The sources for which no instruction stands, by number. */
  final BitSet madeUnseen = new BitSet();

  private final WholeProgram program;
  private final Holder thrown;
  private final Map<Routine, Moves> moves = new LinkedHashMap<>();
  private final Map<Local, Holder> locals = new HashMap<>();
  private final Map<Routine, Holder> results = new HashMap<>();
  private final IdentityHashMap<Instruction, Source> made = new IdentityHashMap<>();
  private final IdentityHashMap<Instruction, Set<Routine>> callees = new IdentityHashMap<>();
  private final Set<Instruction> unseen = Collections.newSetFromMap(new IdentityHashMap<>());

  Referents(WholeProgram program, Plan plan, Plan.Types types) {
    this.program = program;
    graph = new ObjectGraph(types);
    globals = graph.newSource(null);
    thrown = graph.slot(globals, Slot.THROWN);
    for (Routine routine : program.routines()) {
      Body body = Callees.bodyOf(routine);
      if (body != null) {
        moves.put(routine, new Moves(program, plan, body));
        follow(routine, body);
      }
    }
    followRuntime();
    graph.solve(this::noteLoss);
  }

  /** What happens with no instruction to show it. */
  private void followRuntime() {
    callUnseen(program.entry());
    for (Routine constructor : program.failureConstructors()) {
      Source failure = graph.newSource(program.heapType(constructor.parameters().getFirst()));
      madeUnseen.set(failure.number);
      thrown.titled.add(failure);
      of(parametersOf(constructor).getFirst()).lent.add(failure);
      of(parametersOf(constructor).getLast()).lent.add(graph.unknown);
    }
    for (Source source : graph.sources) {
      if (source.type != null) {
        for (Routine destructor : source.type.destructors().values()) {
          callUnseen(destructor);
          parametersOf(destructor).forEach(receiver -> of(receiver).lent.add(source));
        }
      }
    }
    thrown.addUnknown();
    thrown.lent.always(graph::lose);
    // The runtime shows the message of one that nothing catches.
    thrown.titled.always(exception -> exception.isReadWhole = true);
    if (program.spawnsTasks()) {
      graph.lose(globals);
    }
  }

  private void noteLoss(Source lost) {
    Routine lambda = lost.type == null ? null : lost.type.lambda();
    if (lambda != null) {
      callUnseen(lambda);
    }
  }

  private void callUnseen(Routine routine) {
    if (calledUnseen.add(routine)) {
      parametersOf(routine).forEach(parameter -> of(parameter).addUnknown());
      resultOf(routine).loseAll();
    }
  }

  private static List<Local> parametersOf(Routine routine) {
    Body body = Callees.bodyOf(routine);
    return body == null ? List.of() : body.parameters();
  }

  /** Those with a body. */
  List<Routine> routines() {
    return List.copyOf(moves.keySet());
  }

  Moves movesOf(Routine routine) {
    return Objects.requireNonNull(moves.get(routine));
  }

  boolean mayReturnBorrow(Routine routine) {
    return !resultOf(routine).lent.isEmpty();
  }

  Holder of(Local local) {
    return locals.computeIfAbsent(local, key -> graph.newHolder());
  }

  private Holder resultOf(Routine routine) {
    return results.computeIfAbsent(routine, key -> graph.newHolder());
  }

  @Nullable Source madeBy(Instruction instruction) {
    return made.get(instruction);
  }

  /** The routines with a body that it can call. */
  Set<Routine> calleesOf(Instruction instruction) {
    return callees.getOrDefault(instruction, Set.of());
  }

  /** Whether it can run code that is out of sight. */
  boolean runsUnseen(Instruction instruction) {
    return unseen.contains(instruction);
  }

  /** The slots that a place can be. */
  List<Holder> slotsAt(Place place) {
    Local holder = holderOf(place);
    List<Source> owners = new ArrayList<>();
    if (holder == null) {
      owners.add(ownerOf(place));
    } else {
      owners.addAll(of(holder).titled.members());
      owners.addAll(of(holder).lent.members());
    }
    return owners.stream().map(owner -> graph.slot(owner, nameOf(place))).toList();
  }

  private void forSlotsAt(Place place, Consumer<Holder> rule) {
    Consumer<Source> inOwner = owner -> rule.accept(graph.slot(owner, nameOf(place)));
    Local holder = holderOf(place);
    if (holder == null) {
      inOwner.accept(ownerOf(place));
    } else {
      of(holder).always(inOwner);
    }
  }

  /** The object or array of which a place is a slot; null for a static and in a record. */
  static @Nullable Local holderOf(Place place) {
    return switch (place) {
      case Place.Field(Local holder, FieldSymbol field) when holder.type().isReference() -> holder;
      case Place.Element element -> element.array();
      default -> null;
    };
  }

  static @Nullable Local holderIn(Instruction instruction) {
    return switch (instruction) {
      case Instruction.Load load -> holderOf(load.source());
      case Instruction.Store store -> holderOf(store.target());
      default -> null;
    };
  }

  private Source ownerOf(Place withoutHolder) {
    return withoutHolder instanceof Place.Static ? globals : graph.unknown;
  }

  private static Object nameOf(Place place) {
    return Objects.requireNonNullElse(Titles.fieldOf(place), Slot.ELEMENTS);
  }

  private void follow(Routine routine, Body body) {
    Moves own = movesOf(routine);
    for (Block block : program.liveBlocks(body)) {
      for (Instruction instruction : block.instructions()) {
        List<Holder> given = new ArrayList<>();
        for (Operand operand : own.operandsOf(instruction)) {
          given.add(
              delivered(
                  operand,
                  operand instanceof Operand.Move move
                      && own.isUnmovedIn(instruction, move.local())));
        }
        if (program.refusal(instruction) == null) {
          follow(routine, instruction, given);
        } else {
          leaveSight(instruction);
        }
      }
      Exit exit = block.exit();
      Operand value =
          switch (exit) {
            case Exit.Return returned -> returned.value();
            case Exit.Throw raised -> raised.exception();
            default -> null;
          };
      if (value != null) {
        delivered(value, value instanceof Operand.Move move && own.isUnmovedIn(exit, move.local()))
            .moveTo(exit instanceof Exit.Throw ? thrown : resultOf(routine));
      }
    }
  }

  private Holder delivered(Operand operand, boolean movesWhole) {
    Local local = operand.source();
    if (local != null && movesWhole) {
      return of(local);
    }
    Holder value = graph.newHolder();
    if (local != null && local.type().isReference()) {
      of(local).lendTo(value);
      if (operand instanceof Operand.Move) {
        of(local).titled.flowTo(value.titled);
      }
    }
    return value;
  }

  private void follow(Routine routine, Instruction instruction, List<Holder> given) {
    switch (instruction) {
      case Instruction.Assign assign -> given.getFirst().moveTo(of(assign.target()));
      case Instruction.Cast cast -> given.getFirst().moveTo(of(cast.target()));
      case Instruction.Rebind rebind -> {
        given.getFirst().moveTo(of(rebind.target()));
        of(rebind.target()).titled.flowTo(of(rebind.parked()).titled);
      }
      case Instruction.Load load -> followLoad(load, Callees.shiftsSlots(routine));
      case Instruction.Store store -> followStore(store, given.getFirst());
      case Instruction.Compute compute -> followCompute(compute);
      case Instruction.NewObject object -> followNew(object, object.target());
      case Instruction.NewArray array -> followNew(array, array.target());
      case Instruction.NewClosure closure -> followClosure(closure, given);
      case Instruction.Call call -> followCall(call, given);
      case Instruction.Catch caught -> thrown.moveTo(of(caught.target()));
      case Instruction.Drop drop -> {}
      case Instruction.InstanceOf test -> {}
      case Instruction.Spawn spawn -> {
        Callees.of(program.target(spawn)).forEach(this::callUnseen);
        leaveSight(spawn);
      }
      case Instruction.NewGroup group -> leaveSight(group);
      case Instruction.Await await -> leaveSight(await);
      case Instruction.Unsupported unsupported -> leaveSight(unsupported);
    }
  }

  private void leaveSight(Instruction instruction) {
    if (unseen.add(instruction)) {
      Footprint footprint = Footprint.of(instruction);
      footprint.read().forEach(local -> of(local).loseAll());
      Local written = footprint.written();
      if (written != null && written.type().isReference()) {
        of(written).addUnknown();
      }
    }
  }

  private Source make(Instruction instruction, @Nullable HeapType type) {
    Source source = graph.newSource(type);
    made.put(instruction, source);
    return source;
  }

  private void followNew(Instruction instruction, Local target) {
    if (Types.isKind(target.type(), ClassSymbol.Kind.VIEW)) {
      leaveSight(instruction);
    } else {
      of(target).titled.add(make(instruction, program.heapType(target.type())));
    }
  }

  private void followLoad(Instruction.Load load, boolean vacates) {
    if (!load.target().type().isReference()) {
      return;
    }
    Holder target = of(load.target());
    forSlotsAt(
        load.source(),
        slot -> {
          slot.isRead = true;
          if (!load.move()) {
            slot.lendTo(target);
            return;
          }
          slot.moveTo(target);
          if (!vacates) {
            slot.titled.flowTo(slot.lent);
          }
        });
  }

  private void followStore(Instruction.Store store, Holder value) {
    if (!store.value().type().isReference()) {
      return;
    }
    Holder kept = store.resolves() && store.type().isString() ? resolved(store, value) : value;
    forSlotsAt(store.target(), kept::moveTo);
  }

  private Holder resolved(Instruction.Store store, Holder string) {
    Holder kept = graph.newHolder();
    Source copy = make(store, null);
    string.titled.flowTo(kept.titled);
    string.lent.always(any -> kept.titled.add(copy));
    return kept;
  }

  private void followCompute(Instruction.Compute compute) {
    if (compute.operator() == Operator.CONCAT) {
      of(compute.target()).titled.add(make(compute, null));
    } else if (compute.operator() == Operator.WINDOW) {
      graph.lose(graph.newSource(program.heapType(compute.target().type())));
      leaveSight(compute);
    } else if (compute.operator() == Operator.AGGREGATE && !compute.operands().isEmpty()) {
      leaveSight(compute);
    }
  }

  private void followClosure(Instruction.NewClosure closure, List<Holder> captures) {
    Source source = make(closure, program.closureType(closure.body()));
    Holder target = of(closure.target());
    (captures.isEmpty() ? target.lent : target.titled).add(source);
    for (int index = 0; index < captures.size(); index++) {
      Holder slot = graph.slot(source, index);
      slot.isRead = true;
      captures.get(index).moveTo(slot);
      slot.lendTo(of(closure.body().captures().get(index)));
    }
  }

  private void followCall(Instruction.Call call, List<Holder> arguments) {
    Local target = call.target();
    switch (program.target(call)) {
      case Target.Direct(Routine routine) when Callees.bodyOf(routine) != null ->
          enter(call, routine, arguments);
      case Target.Direct(Routine routine)
          when Callees.onlyLooks(routine) && !routine.returnsException() -> {
        if (target != null && target.type().isReference()) {
          of(target).titled.add(make(call, null));
        }
      }
      case Target.Virtual(Dispatch dispatch) -> followDispatch(call, dispatch, arguments);
      case Target.HashOrZero(Dispatch dispatch) -> followDispatch(call, dispatch, arguments);
      case Target.Closure() ->
          arguments.getFirst().always(closure -> enterClosure(call, closure, arguments));
      case Target.Builtin builtin
          when builtin.intrinsic() != Intrinsic.VIEW_FIELD
              && builtin.intrinsic() != Intrinsic.CHECK_VIEW -> {}
      default -> leaveSight(call);
    }
  }

  private void enterClosure(Instruction.Call call, Source closure, List<Holder> arguments) {
    Routine lambda = closure.type == null ? null : closure.type.lambda();
    if (closure.equals(graph.unknown)) {
      leaveSight(call);
    } else if (lambda != null && parametersOf(lambda).size() == arguments.size() - 1) {
      enter(call, lambda, arguments.subList(1, arguments.size()));
    }
  }

  private void followDispatch(Instruction.Call call, Dispatch dispatch, List<Holder> arguments) {
    Map<Routine, Holder> receivers = new LinkedHashMap<>();
    for (Routine routine : dispatch.routines()) {
      if (Callees.bodyOf(routine) != null) {
        List<Holder> narrowed = new ArrayList<>(arguments);
        narrowed.set(0, graph.newHolder());
        receivers.put(routine, narrowed.getFirst());
        enter(call, routine, narrowed);
      } else if (!Callees.onlyLooks(routine) || routine.result().isReference()) {
        leaveSight(call);
      }
    }
    Holder receiver = arguments.getFirst();
    receiver.titled.always(
        each -> choose(dispatch, each, receivers).forEach(to -> to.titled.add(each)));
    receiver.lent.always(
        each -> choose(dispatch, each, receivers).forEach(to -> to.lent.add(each)));
  }

  private List<Holder> choose(Dispatch dispatch, Source source, Map<Routine, Holder> receivers) {
    if (source.equals(graph.unknown)) {
      return List.copyOf(receivers.values());
    }
    HeapType type = source.type != null ? source.type : program.heapType(program.string());
    Holder chosen = receivers.get(dispatch.targets().get(type));
    return chosen == null ? List.of() : List.of(chosen);
  }

  private void enter(Instruction.Call call, Routine callee, List<Holder> arguments) {
    if (!callees.computeIfAbsent(call, key -> new LinkedHashSet<>()).add(callee)) {
      return;
    }
    List<Local> parameters = parametersOf(callee);
    for (int index = 0; index < parameters.size(); index++) {
      arguments.get(index).moveTo(of(parameters.get(index)));
    }
    Local target = call.target();
    if (target != null) {
      resultOf(callee).moveTo(of(target));
    }
  }
}
