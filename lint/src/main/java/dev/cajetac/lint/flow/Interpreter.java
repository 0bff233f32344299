package dev.cajetac.lint.flow;

import dev.cajetac.contracts.model.Outcomes;
import dev.cajetac.contracts.model.Step;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.ir.Operator;
import dev.cajetac.frontend.ir.Place;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.lint.heap.Access;
import dev.cajetac.lint.heap.Key;
import dev.cajetac.lint.heap.Memory;
import dev.cajetac.lint.heap.Memory.Reach;
import dev.cajetac.lint.heap.Node;
import dev.cajetac.lint.heap.Nodes;
import dev.cajetac.lint.heap.Origin;
import dev.cajetac.lint.heap.Origin.Shape;
import dev.cajetac.lint.heap.Ref;
import dev.cajetac.lint.heap.Refs;
import dev.cajetac.lint.heap.Removal;
import dev.cajetac.lint.heap.Slot;
import dev.cajetac.lint.heap.State;
import dev.cajetac.lint.story.Death;
import dev.cajetac.lint.story.Trail;
import dev.cajetac.lint.summary.Selection;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What each instruction does to a state. Calls fork the state, so {@link FlowAnalysis} runs them.
 */
final class Interpreter {
  static final Step BUFFER = Step.field("buffer", Step.HIDDEN);

  private final Frame frame;
  private final Nodes nodes;
  private @Nullable Shifts shifts;

  Interpreter(Frame frame) {
    this.frame = frame;
    this.nodes = frame.nodes;
  }

  void run(State state, Instruction instruction) {
    switch (instruction) {
      case Instruction.Compute compute -> compute(state, compute);
      case Instruction.Load load -> load(state, load);
      case Instruction.Assign assign ->
          assign(state, assign.target(), assign.value(), assign.span());
      case Instruction.Drop drop -> drop(state, drop);
      case Instruction.Store store -> store(state, store);
      case Instruction.NewObject made -> {
        ClassSymbol type = made.target().type() instanceof Type.Named named ? named.symbol() : null;
        make(state, made, made.target(), new Origin(Shape.EXACT_OBJECT, made.span(), type, null));
      }
      case Instruction.NewArray made -> {
        make(state, made, made.target(), Origin.of(Shape.ARRAY, made.span()));
        Columns.make(frame, state, made);
      }
      case Instruction.Rebind rebind -> rebind(state, rebind);
      case Instruction.Cast cast -> assign(state, cast.target(), cast.value(), cast.span());
      case Instruction.InstanceOf test -> {
        frame.use(state, test.value());
        define(state, test.target(), Refs.NONE, Outcomes.RETURNED);
      }
      case Instruction.NewClosure closure -> closure(state, closure);
      case Instruction.Catch caught ->
          define(state, caught.target(), state.take(nodes.thrown), Outcomes.POSITIVE);
      case Instruction.NewGroup group ->
          make(state, group, group.target(), Origin.of(Shape.TASK, group.span()));
      case Instruction.Spawn spawn ->
          define(state, spawn.target(), frame.tasks.spawn(state, spawn), Outcomes.POSITIVE);
      case Instruction.Await await ->
          define(state, await.target(), frame.tasks.await(state, await), Outcomes.RETURNED);
      case Instruction.Unsupported unsupported -> {
        for (Operand operand : unsupported.operands()) {
          frame.use(state, operand);
          frame.evaluate(state, operand);
        }
        define(state, unsupported.target(), nodes.constantRefs(), Outcomes.RETURNED);
      }
      case Instruction.Call call -> throw new IllegalArgumentException("a call may fork the state");
    }
  }

  /** Gives a local its new value. */
  void define(State state, @Nullable Local target, Refs value, int classes) {
    if (target == null) {
      return;
    }
    if (target.type().isReference()) {
      state.set(frame.local(target), value);
    }
    int known = frame.conditions.isDecisive(target) ? classes : Outcomes.RETURNED;
    state.setFacts(state.facts().assign(target.index(), known));
    int id = frame.locals.idOf(target);
    if (nodes.isInSomeKey(id)) {
      state.moveOn(slot -> slot.key() != null && slot.key().variables().get(id));
    }
  }

  /** Forgets the indexes that are read from fields, which a callee may have changed. */
  void forgetFieldKeys(State state, Selection effects) {
    if (nodes.hasFieldKeys()) {
      Set<String> written = effects.writtenFields();
      forgetKeys(state, key -> key.mayChangeInCall(written));
    }
  }

  private static void forgetKeys(State state, Predicate<Key> stale) {
    state.forgetNames(slot -> slot.key() != null && stale.test(slot.key()));
  }

  int classesOf(State state, Operand operand) {
    return frame.conditions.classesOf(operand, state.facts());
  }

  private void make(State state, Instruction site, Local target, Origin origin) {
    define(state, target, frame.allocate(state, frame.site(site), origin), Outcomes.POSITIVE);
  }

  private void assign(State state, Local target, Operand operand, Span span) {
    int classes = classesOf(state, operand);
    Refs value =
        target.type().isReference()
            ? aliased(frame.evaluate(state, operand), target, operand, span)
            : Refs.NONE;
    define(state, target, value, classes);
  }

  private static Refs aliased(Refs value, Local target, Operand operand, Span span) {
    if (target.kind() == Local.Kind.TEMPORARY || value.isEmpty()) {
      return value;
    }
    Trail hop = Trail.of(Trail.Kind.ALIAS, span, operand, target.name());
    return value.map(ref -> ref.isTitled() ? ref : ref.after(hop));
  }

  private void rebind(State state, Instruction.Rebind rebind) {
    Local target = rebind.target();
    int classes = classesOf(state, rebind.value());
    Refs value =
        aliased(frame.evaluate(state, rebind.value()), target, rebind.value(), rebind.span());
    Refs old = state.take(frame.local(target)).titled();
    Slot parked = frame.local(rebind.parked());
    Refs same = old.filter(ref -> ref.node().isSingle() && value.reaches(ref.node()));
    Refs displaced = old.filter(ref -> !same.reaches(ref.node()));
    define(state, target, value.filter(ref -> !same.reaches(ref.node())).union(same), classes);
    if (value.titled().filter(ref -> ref.node().titleCondition() == Death.CERTAIN).isEmpty()) {
      state.add(parked, displaced);
    } else {
      Death death = Death.of(Death.Cause.OVERWRITE, rebind.span(), target.name(), null);
      frame.drops.drop(state, displaced.union(state.take(parked)), death);
    }
  }

  private void drop(State state, Instruction.Drop drop) {
    Local local = drop.local();
    Refs value = state.take(frame.local(local));
    state.setFacts(state.facts().forget(local.index()));
    if (value.hasTitle()) {
      frame.drops.drop(
          state, value, Death.of(Death.causeOf(drop), drop.span(), local.name(), null));
    }
  }

  private void compute(State state, Instruction.Compute compute) {
    Local target = compute.target();
    Operator operator = compute.operator();
    if (operator == Operator.LENGTH || operator == Operator.CONCAT || operator == Operator.WINDOW) {
      for (Operand operand : compute.operands()) {
        frame.use(state, operand);
      }
    }
    if (operator == Operator.CONCAT) {
      make(state, compute, target, Origin.of(Shape.ARRAY, compute.span()));
    } else if (operator == Operator.WINDOW) {
      Refs window =
          frame.allocate(state, frame.site(compute), Origin.of(Shape.ARRAY, compute.span()));
      Operand buffer = compute.operands().getFirst();
      Refs kept = frame.evaluate(state, buffer);
      if (isView(buffer.type()) || buffer.type().isSlice()) {
        kept = Memory.load(state, new Access(kept, BUFFER, null, null));
      }
      Trail.Kind hop = buffer instanceof Operand.Move ? Trail.Kind.STORE : Trail.Kind.KEEP_BORROW;
      kept = kept.after(Trail.of(hop, compute.span(), buffer, ""));
      Memory.put(state, new Access(window, BUFFER, null, null), kept, true);
      define(state, target, window, Outcomes.POSITIVE);
    } else {
      boolean matters = frame.conditions.isDecisive(target);
      define(
          state,
          target,
          Refs.NONE,
          matters ? frame.conditions.evaluate(compute, state.facts()) : Outcomes.RETURNED);
    }
  }

  private void closure(State state, Instruction.NewClosure closure) {
    List<Operand> captures = closure.captures();
    Shape shape = captures.isEmpty() ? Shape.STATIC_CLOSURE : Shape.CLOSURE;
    Refs record =
        frame.allocate(
            state, frame.site(closure), new Origin(shape, closure.span(), null, closure.body()));
    Node node = record.all()[0].node();
    for (int i = 0; i < captures.size(); i++) {
      String name = closure.body().captures().get(i).name();
      Trail hop = Trail.of(Trail.Kind.CAPTURE, closure.span(), captures.get(i), name);
      Memory.put(
          state,
          Access.of(node, Step.capture(name)),
          frame.evaluate(state, captures.get(i)).after(hop),
          false);
    }
    define(state, closure.target(), captures.isEmpty() ? record.lent() : record, Outcomes.POSITIVE);
  }

  private void load(State state, Instruction.Load load) {
    Local target = load.target();
    Access access = enter(state, load.source(), load.span(), target.type().isReference());
    Refs value = Refs.NONE;
    if (target.type().isSlice()) {
      // A stored slice has its own elements, and whoever holds on to it gets a copy.
      value = nodes.constantRefs();
    } else if (access != null && load.move()) {
      Trail transfer = Trail.of(Trail.Kind.TRANSFER, load.span(), "", null);
      value = Memory.take(state, access, frame.site(load), Reach.SAME_KEY, transfer);
    } else if (access != null) {
      value = Memory.load(state, access);
    }
    if (target.kind() != Local.Kind.TEMPORARY) {
      value = aliased(value, target, new Operand.Lend(target, load.span()), load.span());
    }
    define(state, target, value, Outcomes.RETURNED);
  }

  private void store(State state, Instruction.Store store) {
    Place place = store.target();
    Access access = enter(state, place, store.span(), store.type().isReference());
    if (access != null) {
      overwrite(state, access, store);
    }
    if (nodes.hasFieldKeys() && place instanceof Place.Field field) {
      forgetKeys(state, key -> key.fields().contains(field.field().name()));
    }
  }

  private void overwrite(State state, Access access, Instruction.Store store) {
    Operand operand = store.value();
    Refs value = frame.evaluate(state, operand);
    boolean lendsString = store.type().isString() && !store.resolves();
    Trail hop =
        Trail.of(
            lendsString ? Trail.Kind.STRING_STORE : Trail.Kind.STORE, store.span(), operand, "");
    frame.overwrites(access);
    Removal.forgetInEach(state, access);
    if (Memory.mayHoldAlready(state, access, value)) {
      Memory.put(state, access, value.after(hop), false);
      return;
    }
    if (store.resolves() && store.type().isString()) {
      frame.seen.use(state, value, operand.span(), null);
      value = frame.resolved(value, frame.site(store), store.span());
    }
    value = killedIfOvertaken(access, store, value);
    boolean isRemoval = operand instanceof Operand.Constant constant && constant.value() == null;
    if (!isRemoval && access.step().isElement() && shifts().fillsGap(store)) {
      Memory.put(state, access, value.after(hop), false);
      return;
    }
    // The new value waits in the state, because the old one may be its owner.
    Slot waiting = frame.hold(state, value.after(hop));
    Reach reach = isRemoval ? Reach.ANY_VARIABLE : Reach.SAME_KEY;
    Refs old = Memory.take(state, access, frame.site(store), reach, hop);
    if (isRemoval) {
      frame.seen.noteEmptied(old);
      frame.removes(
          state, access, frame.site(store), Trail.of(Trail.Kind.DROP, store.span(), "", null));
    }
    boolean concernsCaller = isRemoval || !access.step().isElement() || access.isExportable();
    Death death = Death.of(Death.Cause.OVERWRITE, store.span(), "", null);
    frame.drops.drop(state, old, death, true, concernsCaller);
    Memory.put(state, access, state.take(waiting), true);
    frame.release(1);
  }

  private Refs killedIfOvertaken(Access access, Instruction.Store store, Refs value) {
    Predicate<Ref> isSibling =
        ref ->
            ref.hold() == Ref.Hold.BORROW
                && ref.via() != null
                && ref.via().isHeap()
                && access.bases().reaches(ref.via().base());
    if (!access.step().isElement() || value.filter(isSibling).isEmpty()) {
      return value;
    }
    Death death = Death.of(Death.Cause.NEXT_PASS, store.span(), "", null);
    return shifts().overtakesItsSource(store)
        ? value.map(ref -> isSibling.test(ref) ? nodes.kill(ref, death) : ref)
        : value;
  }

  private Shifts shifts() {
    if (shifts == null) {
      shifts = new Shifts(frame);
    }
    return shifts;
  }

  /** Dereferences the holder of a place. Gives the place's slots if they are wanted. */
  private @Nullable Access enter(State state, Place place, Span span, boolean wanted) {
    return switch (place) {
      case Place.Field field when field.base() instanceof Local base -> {
        Refs bases = dereference(state, base, span);
        yield wanted
            ? new Access(bases, frame.callees.step(field.field()), baseKey(base, bases), null)
            : null;
      }
      case Place.Field(Place.Element element, FieldSymbol member) when wanted -> {
        Refs arrays = dereference(state, element.array(), span);
        yield elementOf(Columns.of(frame, state, arrays, member), element);
      }
      case Place.Field field -> enter(state, field.base(), span, false);
      case Place.Element element -> {
        Refs bases = dereference(state, element.array(), span);
        yield wanted ? elementOf(bases, element) : null;
      }
      case Place.Static field ->
          wanted
              ? new Access(nodes.statics(), frame.callees.step(field.field()), null, null)
              : null;
      case Local local -> null;
    };
  }

  private Access elementOf(Refs arrays, Place.Element element) {
    return new Access(
        arrays,
        Step.SOME_ELEMENT,
        baseKey(element.array(), arrays),
        frame.keys.of(element.index()));
  }

  private @Nullable Key baseKey(Local base, Refs bases) {
    return Access.isOneObject(bases) ? null : frame.keys.of(base);
  }

  private static boolean isView(Type type) {
    return type instanceof Type.Named named && named.symbol().kind() == ClassSymbol.Kind.VIEW;
  }

  private Refs dereference(State state, Local base, Span span) {
    Refs bases = state.get(frame.local(base));
    frame.seen.use(state, bases, span, null);
    if (isView(base.type())) {
      frame.seen.use(state, Memory.load(state, new Access(bases, BUFFER, null, null)), span, null);
    }
    return bases;
  }
}
