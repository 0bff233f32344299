package dev.cajetac.lint.paths;

import dev.cajetac.frontend.ir.Block;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Exit;
import dev.cajetac.frontend.ir.Footprint;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.ir.Place;
import dev.cajetac.frontend.model.Mark;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.lint.story.Death;
import dev.cajetac.lint.story.Trail;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Runs a body along one path. A value is a {@link Long}, a {@link Double}, a {@link Symbol}, a
 * {@link Pointer}, a record's {@link Cell}, or null for the zero of any type.
 */
final class Executor {
  private final Machine machine;

  Executor(Machine machine) {
    this.machine = machine;
  }

  /** Gives the result, or throws {@link Thrown}. */
  @Nullable Object run(Body body, Activation frame) {
    for (int next = 0; ; ) {
      Block block = body.blocks().get(next);
      if (!frame.routine.reached.get(next)) {
        frame.routine.reached.set(next);
        machine.budget.noteProgress();
      }
      machine.budget.spend(block.instructions().size() + 1L);
      next = execute(block.instructions(), frame);
      if (next != Footprint.NO_UNWIND) {
        continue;
      }
      switch (block.exit()) {
        case Exit.Jump jump -> next = jump.target();
        case Exit.Branch branch ->
            next =
                machine.path.decide(read(branch.condition(), frame))
                    ? branch.ifTrue()
                    : branch.ifFalse();
        case Exit.Return done -> {
          return result(body, done, frame);
        }
        case Exit.Throw thrown -> {
          frame.inFlight = read(thrown.exception(), frame);
          next = thrown.unwind();
        }
        case Exit.Unwind unwind -> throw new Thrown(leaving(frame.inFlight, frame));
        case Exit.Unreachable unreachable -> throw new PathEnd("a missing result");
      }
    }
  }

  /** Gives the block at which to unwind, if an instruction threw. */
  private int execute(List<Instruction> code, Activation frame) {
    for (int at = 0; at < code.size(); at++) {
      try {
        execute(code.get(at), frame);
      } catch (Thrown thrown) {
        frame.inFlight = thrown.value;
        int unwind = Footprint.unwind(code.get(at));
        if (unwind == Footprint.NO_UNWIND) {
          throw new PathEnd("a throw that nothing can catch");
        }
        return unwind;
      }
    }
    return Footprint.NO_UNWIND;
  }

  private void execute(Instruction instruction, Activation frame) {
    switch (instruction) {
      case Instruction.Compute compute ->
          frame.locals[compute.target().index()] = machine.operators.compute(compute, frame);
      case Instruction.Load load -> load(load, frame);
      case Instruction.Assign assign ->
          define(assign.target(), read(assign.value(), frame), assign.value(), assign, frame);
      case Instruction.Call call -> {
        Object result =
            machine.calls.call(
                call, machine.calls.arguments(call.callee(), call.arguments(), frame), frame);
        define(call.target(), result, null, call, frame);
      }
      case Instruction.Drop drop -> drop(drop.local(), Death.causeOf(drop), drop, frame);
      case Instruction.Store store -> store(store, frame);
      case Instruction.NewObject made ->
          frame.locals[made.target().index()] =
              machine.heap.allocate(made.target().type(), making(made, frame)).owner;
      case Instruction.NewArray made -> {
        long count = machine.path.valueOf(read(made.length(), frame));
        frame.locals[made.target().index()] =
            machine.heap.allocate(made.target().type(), count, making(made, frame)).owner;
      }
      case Instruction.Rebind rebind -> rebind(rebind, frame);
      case Instruction.Cast cast -> cast(cast, frame);
      case Instruction.InstanceOf test ->
          frame.locals[test.target().index()] = isInstance(test, frame) ? 1L : 0L;
      case Instruction.NewClosure closure -> closure(closure, frame);
      case Instruction.Catch caught -> frame.locals[caught.target().index()] = frame.inFlight;
      case Instruction.NewGroup group ->
          frame.locals[group.target().index()] = machine.tasks.newGroup(making(group, frame));
      case Instruction.Spawn spawn ->
          define(spawn.target(), machine.tasks.spawn(spawn, frame), null, spawn, frame);
      case Instruction.Await await ->
          define(await.target(), machine.tasks.await(await, frame), null, await, frame);
      case Instruction.Unsupported unsupported -> throw new PathEnd(unsupported.reason());
    }
  }

  static Event making(Instruction instruction, Activation frame) {
    return Event.of(Trail.Kind.CALL, frame, instruction.span());
  }

  /** What an operand delivers. A move clears its source's title. */
  @Nullable Object read(Operand operand, Activation frame) {
    if (operand instanceof Operand.Lend lend) {
      return Cell.lent(frame.locals[lend.local().index()]);
    }
    if (operand instanceof Operand.Move move) {
      Local source = move.local();
      boolean isNamed = source.kind() != Local.Kind.TEMPORARY && frame.routine.isProject;
      Event transfer =
          isNamed ? new Event(Trail.Kind.TRANSFER, frame, move.span(), move, source.name()) : null;
      return take(frame.locals, source.index(), transfer);
    }
    return machine.operators.constant((Operand.Constant) operand);
  }

  private static @Nullable Object take(
      @Nullable Object[] slots, int index, @Nullable Event transfer) {
    if (slots[index] instanceof Pointer pointer && pointer.isTitled()) {
      Pointer left = pointer.target().borrow;
      slots[index] = transfer == null ? left : left.after(transfer);
      return pointer;
    }
    return Cell.lent(slots[index]);
  }

  private static void define(
      @Nullable Local target,
      @Nullable Object value,
      @Nullable Operand source,
      Instruction instruction,
      Activation frame) {
    if (target != null) {
      frame.locals[target.index()] =
          value instanceof Pointer pointer
                  && target.kind() != Local.Kind.TEMPORARY
                  && frame.routine.isProject
              ? pointer.after(
                  new Event(Trail.Kind.ALIAS, frame, instruction.span(), source, target.name()))
              : value;
    }
  }

  private void load(Instruction.Load load, Activation frame) {
    Heap.Location place = machine.heap.locate(load.source(), frame, load.span());
    Object value =
        load.move()
            ? take(place.slots(), place.index(), Event.of(Trail.Kind.TRANSFER, frame, load.span()))
            : Cell.lent(place.get());
    define(load.target(), value, null, load, frame);
  }

  private void store(Instruction.Store store, Activation frame) {
    Object value = read(store.value(), frame);
    Heap.Location place = machine.heap.locate(store.target(), frame, store.span());
    if (!(value instanceof Pointer) && !(value instanceof Cell) && !place.type().isReference()) {
      place.slots()[place.index()] = value;
      return;
    }
    boolean isString = store.type().isString();
    Trail.Kind kind = isString && !store.resolves() ? Trail.Kind.STRING_STORE : Trail.Kind.STORE;
    String field = store.target() instanceof Place.Field written ? written.field().name() : "";
    Event hop = new Event(kind, frame, store.span(), store.value(), field);
    if (value instanceof Pointer pointer && !pointer.isTitled()) {
      boolean isOwned =
          Pointer.hasTitle(place.get()) && Pointer.targetOf(place.get()) == pointer.target();
      if (isString && store.resolves() && !isOwned) {
        value = machine.strings.resolve(pointer, hop);
      } else if (frame.routine.isProject || !pointer.isVacant()) {
        value = pointer.after(hop);
      }
    }
    machine.heap.store(place, value, hop);
  }

  private void drop(Local local, Death.Cause cause, Instruction instruction, Activation frame) {
    Object value = frame.locals[local.index()];
    frame.locals[local.index()] = null;
    if (Pointer.hasTitle(value)) {
      machine.heap.drop(
          value, cause, new Event(Trail.Kind.DROP, frame, instruction.span(), null, local.name()));
    }
  }

  private void rebind(Instruction.Rebind rebind, Activation frame) {
    Local target = rebind.target();
    Object value = read(rebind.value(), frame);
    Object old = frame.locals[target.index()];
    if (Pointer.hasTitle(old) && Pointer.targetOf(old) == Pointer.targetOf(value)) {
      return;
    }
    define(target, value, rebind.value(), rebind, frame);
    if (Pointer.hasTitle(value)) {
      Event drop = new Event(Trail.Kind.DROP, frame, rebind.span(), null, target.name());
      machine.heap.drop(old, Death.Cause.OVERWRITE, drop);
      drop(rebind.parked(), Death.Cause.OVERWRITE, rebind, frame);
    } else if (Pointer.hasTitle(old)) {
      frame.locals[rebind.parked().index()] = old;
    }
  }

  private void cast(Instruction.Cast cast, Activation frame) {
    Object value = read(cast.value(), frame);
    Cell object = Pointer.targetOf(value);
    Type wanted = cast.target().type();
    if (object != null && !machine.image.subtyping.conforms(object.layout.type, wanted)) {
      throw new PathEnd("a cast that fails");
    }
    define(cast.target(), value, cast.value(), cast, frame);
  }

  private boolean isInstance(Instruction.InstanceOf test, Activation frame) {
    Object value = read(test.value(), frame);
    if (!test.value().type().isReference()) {
      return test.value().type().equals(test.tested());
    }
    if (!(value instanceof Pointer)) {
      // A thrown integer matches the first clause that it meets.
      return value != null;
    }
    Type actual = machine.heap.use(value, frame, test.value().span()).layout.type;
    if (actual instanceof Type.Opaque || test.tested() instanceof Type.Opaque) {
      throw new PathEnd("an unknown class");
    }
    return machine.image.subtyping.conforms(actual, test.tested());
  }

  private void closure(Instruction.NewClosure made, Activation frame) {
    List<Operand> captures = made.captures();
    Layout layout = machine.image.layout(made.target().type());
    // A closure without captures has no record to drop.
    Cell closure =
        new Cell(layout, captures.size(), captures.isEmpty() ? null : making(made, frame));
    closure.attachment = machine.image.ofLambda(made.body());
    for (int i = 0; i < captures.size(); i++) {
      String name = made.body().captures().get(i).name();
      Object value = read(captures.get(i), frame);
      closure.slots[i] =
          value instanceof Pointer pointer
              ? pointer.after(
                  new Event(Trail.Kind.CAPTURE, frame, made.span(), captures.get(i), name))
              : value;
    }
    frame.locals[made.target().index()] = captures.isEmpty() ? closure.borrow : closure.owner;
  }

  private @Nullable Object result(Body body, Exit.Return done, Activation frame) {
    Operand operand = done.value();
    Object value = operand == null ? null : read(operand, frame);
    if (body.resultMark() == Mark.OWNED
        && !body.isLambda()
        && !done.carriesMode()
        && value instanceof Pointer pointer
        && !pointer.isTitled()
        && !body.result().isString()) {
      throw new PathEnd("a result without its title");
    }
    return leaving(value, frame);
  }

  private @Nullable Object leaving(@Nullable Object value, Activation frame) {
    frame.isOver = true;
    if (value instanceof Pointer pointer && pointer.target().kill != null) {
      machine.seen.leftBehind(pointer.target().borrow, false);
    }
    return value;
  }
}
