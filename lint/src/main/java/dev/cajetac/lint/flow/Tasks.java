package dev.cajetac.lint.flow;

import dev.cajetac.contracts.model.Step;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.lint.heap.Access;
import dev.cajetac.lint.heap.Memory;
import dev.cajetac.lint.heap.Node;
import dev.cajetac.lint.heap.Origin;
import dev.cajetac.lint.heap.Ref;
import dev.cajetac.lint.heap.Refs;
import dev.cajetac.lint.heap.Slot;
import dev.cajetac.lint.heap.State;
import dev.cajetac.lint.story.Trail;
import java.util.ArrayList;
import java.util.List;

/**
 * A task may run at any time from its spawn to its join. Its effects are applied at the spawn, and
 * it holds its lent arguments until the join, where it reads them again.
 */
final class Tasks {
  private static final Step RESULT = Step.field("result", Step.HIDDEN);

  private static final Step INSIDE = Step.field("inside", Step.HIDDEN);

  private final Frame frame;

  Tasks(Frame frame) {
    this.frame = frame;
  }

  /** Gives the task. */
  Refs spawn(State state, Instruction.Spawn spawn) {
    Span span = spawn.span();
    Slot task =
        frame.hold(
            state, frame.allocate(state, frame.site(spawn), Origin.of(Origin.Shape.TASK, span)));
    Node node = state.get(task).all()[0].node();
    Calls.Started call =
        frame.calls.start(state, spawn, span, spawn.callee(), spawn.arguments(), spawn.result());
    frame.calls.enter(state, call);
    frame.seen.tasks.put(span, call);
    Local group = spawn.group();
    for (int i = 0; i < spawn.arguments().size(); i++) {
      Operand operand = spawn.arguments().get(i);
      Trail hop = Trail.of(Trail.Kind.SPAWN, span, operand, call.site().name());
      Refs lent = state.get(call.arguments().get(i)).filter(ref -> !ref.isTitled()).after(hop);
      Refs inside = borrowsInside(state, state.get(call.arguments().get(i)).titled()).after(hop);
      if (group == null && spawn.target() == null) {
        state.add(frame.nodes.elsewhere, lent.union(inside));
      } else {
        Memory.put(state, Access.of(node, argument(i)), lent, false);
        Memory.put(state, Access.of(node, INSIDE), inside, false);
      }
    }
    Refs result = frame.calls.finish(state, call, Calls.returning(call.summary()));
    frame.calls.end(call);
    Memory.put(state, Access.of(node, RESULT), result, false);
    Refs value = state.take(task);
    frame.release(1);
    if (group != null) {
      // A named task may be joined and dropped before its group is, which is no fault.
      Refs member = spawn.target() == null ? value : value.map(ref -> ref.holding(Ref.Hold.VACANT));
      for (Ref each : state.get(frame.local(group)).all()) {
        state.add(frame.nodes.slot(each.node(), Step.SOME_ELEMENT), member);
      }
    }
    return value;
  }

  /** What some closures or holders borrow, and do not own between them. */
  private static Refs borrowsInside(State state, Refs holders) {
    Refs all = Memory.reachable(state, holders, false);
    Refs owned = all.titled();
    return all.filter(ref -> ref.hold() == Ref.Hold.BORROW && !owned.reaches(ref.node()));
  }

  private static Step argument(int index) {
    return Step.field(Integer.toString(index), Step.HIDDEN);
  }

  /** Joins a task or a group, and gives the task's result. */
  Refs await(State state, Instruction.Await await) {
    Refs awaited = state.get(frame.local(await.awaited()));
    frame.seen.use(state, awaited, await.span(), null);
    for (Ref task : awaited.all()) {
      join(state, task, await.span());
    }
    if (await.target() == null) {
      return Refs.NONE;
    }
    Trail transfer = Trail.of(Trail.Kind.TRANSFER, await.span(), "", null);
    Access result = new Access(awaited, RESULT, null, null);
    Refs value = Memory.take(state, result, frame.site(await), Memory.Reach.SAME_KEY, transfer);
    Memory.put(state, result, Refs.NONE, true);
    return value.occupants();
  }

  void join(State state, Ref task, Span span) {
    Node node = task.node();
    Origin origin = node.origin();
    if (task.isDead() || origin == null || origin.shape() != Origin.Shape.TASK) {
      return;
    }
    Calls.Started call = frame.seen.tasks.get(origin.span());
    if (call == null) {
      for (Ref member : state.get(frame.nodes.slot(node, Step.SOME_ELEMENT)).all()) {
        join(state, member, span);
      }
      return;
    }
    Trail evidence = Trail.of(Trail.Kind.SPAWN, origin.span(), call.site().name(), null);
    frame.seen.use(state, state.take(frame.nodes.slot(node, INSIDE)), span, evidence);
    List<Refs> arguments = new ArrayList<>();
    for (int i = 0; i < call.arguments().size(); i++) {
      Refs lent = state.take(frame.nodes.slot(node, argument(i)));
      frame.seen.use(state, lent, span, evidence);
      arguments.add(lent);
    }
    List<Slot> held = frame.calls.hold(state, arguments);
    CallSite site = CallSite.implicit(call.site().identity(), span, call.site().name());
    Calls.Started again = new Calls.Started(site, call.summary(), held);
    frame.calls.read(state, again);
    held.forEach(state::remove);
    frame.calls.end(again);
  }
}
