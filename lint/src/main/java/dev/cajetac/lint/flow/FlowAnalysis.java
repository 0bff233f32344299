package dev.cajetac.lint.flow;

import dev.cajetac.contracts.model.Outcomes;
import dev.cajetac.frontend.ir.Block;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Exit;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operator;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.lint.graph.Conditions;
import dev.cajetac.lint.graph.Liveness;
import dev.cajetac.lint.heap.Memory;
import dev.cajetac.lint.heap.Origin;
import dev.cajetac.lint.heap.Ref;
import dev.cajetac.lint.heap.Refs;
import dev.cajetac.lint.heap.Slot;
import dev.cajetac.lint.heap.State;
import dev.cajetac.lint.heap.TooComplex;
import dev.cajetac.lint.story.Fault;
import dev.cajetac.lint.story.Limit;
import dev.cajetac.lint.story.Trail;
import dev.cajetac.lint.summary.Assumptions;
import dev.cajetac.lint.summary.Summary;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The forward analysis of one body: runs its blocks until their states no longer change. */
public final class FlowAnalysis {
  // Within one run of a block, after which a call's outcomes are no longer kept apart.
  private static final int MAX_FORKS = 8;

  /**
   * What a body does to its callers, and what is wrong with it.
   *
   * @param limit the reason why there may be more to either, if there is one
   */
  public record Result(Summary summary, List<Fault> faults, @Nullable Limit limit) {}

  private final Frame frame;
  private final Interpreter interpreter;
  private final Liveness liveness;
  private final Worklist worklist;
  private final Exits exits;
  private int forks;

  private FlowAnalysis(Frame frame) {
    this.frame = frame;
    interpreter = frame.interpreter;
    liveness = frame.liveness;
    worklist = new Worklist(frame.flow, frame.nodes);
    exits = new Exits(frame);
  }

  /** The states in which a body ends, by outcome. */
  static Map<Integer, State> exitsOf(Frame frame, State entry) {
    FlowAnalysis analysis = new FlowAnalysis(frame);
    analysis.goTo(0, entry);
    for (Worklist.Item item = analysis.worklist.next();
        item != null;
        item = analysis.worklist.next()) {
      analysis.forks = 0;
      frame.nodes.spend(item.state().weight());
      analysis.runFrom(frame.body.blocks().get(item.block()), 0, item.state());
    }
    return analysis.exits.byOutcome();
  }

  public static Result analyse(Body body, Callees callees) {
    Frame frame = new Frame(body, callees);
    try {
      Summary summary = new SummaryWriter(frame).write(exitsOf(frame, EntryState.of(frame)));
      Limit limit = summary.lacks(Limit.CHANGES) ? Limit.CHANGES : frame.nodes.limit();
      return new Result(summary, frame.seen.faults(), limit);
    } catch (TooComplex gaveUp) {
      Summary assumed =
          frame.body.isLambda()
              ? Assumptions.ofUnknownClosure(frame.body.parameters().size() + 1)
              : Assumptions.ofDeclaration(frame.body.method());
      return new Result(assumed, frame.seen.faults(), Limit.STATES);
    }
  }

  private void goTo(int block, State state) {
    state.keepLocals(frame.locals, liveness.atEntry(block));
    worklist.add(block, state);
  }

  private void runFrom(Block block, int start, State state) {
    List<Instruction> code = block.instructions();
    for (int at = start; at < code.size(); at++) {
      Instruction instruction = code.get(at);
      frame.keys.moveTo(block, at);
      if (instruction instanceof Instruction.Call call) {
        if (!call(block, at, call, state)) {
          return;
        }
      } else {
        interpreter.run(state, instruction);
        if (instruction instanceof Instruction.Await await && frame.isCaught(await.unwind())) {
          failUnseen(state.copy(), await);
        }
      }
      // A branch may still want the operands of the test before it.
      if (at < code.size() - 1) {
        forgetDead(state, block, at);
      }
    }
    leave(block, state);
  }

  private void forgetDead(State state, Block block, int at) {
    for (int local : liveness.deadAfter(block.index(), at)) {
      state.remove(frame.locals.slot(local));
      state.setFacts(state.facts().forget(local));
    }
  }

  private void failUnseen(State state, Instruction.Await await) {
    Site site = new Site(frame.identify(await), await, 1);
    raise(
        state,
        frame.allocate(state, site, Origin.of(Origin.Shape.OBJECT, await.span())),
        await.unwind(),
        await.span());
  }

  /** Says whether the given state goes on. Any other outcomes have then been run to their end. */
  private boolean call(Block block, int at, Instruction.Call call, State state) {
    List<Callee> choices = frame.dispatch.choices(state, call);
    if (choices.size() < 2 || forks + choices.size() > MAX_FORKS) {
      return call(block, at, call, call.callee(), state);
    }
    // A joined summary would let one override's store excuse another's drop.
    forks += choices.size() - 1;
    for (Callee choice : choices) {
      State chosen = state.copy();
      frame.dispatch.assume(chosen, call, choice);
      frame.keys.moveTo(block, at);
      if (call(block, at, call, choice, chosen)) {
        resumeAfter(block, at, chosen);
      }
    }
    return false;
  }

  private void resumeAfter(Block block, int at, State state) {
    forgetDead(state, block, at);
    runFrom(block, at + 1, state);
  }

  private boolean call(Block block, int at, Instruction.Call call, Callee callee, State state) {
    Local target = call.target();
    Type result = target == null ? Type.Primitive.VOID : target.type();
    Calls.Started started =
        frame.calls.start(state, call, call.span(), callee, call.arguments(), result);
    Map<Integer, State> ends =
        frame.calls.specialise(state, started, callee, frame.isCaught(call.unwind()));
    if (ends != null) {
      frame.calls.end(started);
      return resume(block, at, call, state, ends);
    }
    frame.calls.enter(state, started);
    Summary summary = started.summary();
    frame.seen.hasUnlistedReads |= summary.lacks(Limit.READS);
    if (summary.lacks(Limit.READS) && frame.nodes.hasKilled() && state.holdsDead()) {
      frame.nodes.reach(Limit.READS);
    }
    if ((summary.outcomes() & Outcomes.THREW) != 0
        || (summary.callsUnknownCode() && frame.isCaught(call.unwind()))) {
      State failed = state.copy();
      raise(
          failed, frame.calls.finish(failed, started, Outcomes.THREW), call.unwind(), call.span());
    }
    List<Integer> cases = summary.cases();
    boolean splits =
        cases.size() > 1
            && target != null
            && frame.conditions.isDecisive(target)
            && forks < MAX_FORKS;
    State[] others = new State[splits ? cases.size() - 1 : 0];
    for (int i = 0; i < others.length; i++) {
      others[i] = state.copy();
      returnFrom(others[i], started, target, cases.get(i + 1));
    }
    if (!cases.isEmpty()) {
      returnFrom(state, started, target, splits ? cases.getFirst() : Calls.returning(summary));
    }
    frame.calls.end(started);
    forks += others.length;
    for (State other : others) {
      resumeAfter(block, at, other);
    }
    return !cases.isEmpty();
  }

  /** Goes on from the ends of a specialised callee, of which the state becomes the last. */
  private boolean resume(
      Block block, int at, Instruction.Call call, State state, Map<Integer, State> ends) {
    State failed = ends.remove(Outcomes.THREW);
    if (failed != null) {
      raise(failed, failed.take(frame.nodes.thrown), call.unwind(), call.span());
    }
    Local target = call.target();
    boolean splits = target != null && frame.conditions.isDecisive(target);
    State last = null;
    for (Map.Entry<Integer, State> end : ends.entrySet()) {
      State next = end.getValue();
      interpreter.define(next, target, next.take(frame.nodes.result), end.getKey());
      if (last != null && splits && forks < MAX_FORKS && !last.holdsSameAs(next)) {
        forks++;
        resumeAfter(block, at, last);
        last = null;
      }
      last = last == null ? next : last.joinedWith(next);
    }
    if (last != null) {
      state.become(last);
    }
    return last != null;
  }

  private void returnFrom(State state, Calls.Started call, @Nullable Local target, int outcomes) {
    Refs value = frame.calls.finish(state, call, outcomes);
    interpreter.forgetFieldKeys(state, call.summary().select(outcomes));
    interpreter.define(state, target, outcomes == Outcomes.ZERO ? Refs.NONE : value, outcomes);
  }

  private void raise(State state, Refs exception, int unwind, Span span) {
    Refs value = exception.isEmpty() ? frame.nodes.constantRefs() : exception;
    Trail hop = Trail.of(Trail.Kind.THROW, span, "", null);
    state.set(frame.nodes.thrown, value.after(hop));
    goTo(unwind, state);
  }

  private void leave(Block block, State state) {
    switch (block.exit()) {
      case Exit.Jump jump -> goTo(jump.target(), state);
      case Exit.Branch branch -> {
        State other = state.copy();
        if (assume(other, block, branch, true)) {
          goTo(branch.ifTrue(), other);
        }
        if (assume(state, block, branch, false)) {
          goTo(branch.ifFalse(), state);
        }
      }
      case Exit.Return done ->
          exits.returns(
              state,
              done,
              done.value() == null
                  ? Outcomes.RETURNED
                  : interpreter.classesOf(state, done.value()));
      case Exit.Throw thrown -> {
        frame.use(state, thrown.exception());
        raise(state, frame.evaluate(state, thrown.exception()), thrown.unwind(), thrown.span());
      }
      case Exit.Unwind unwind -> exits.unwinds(state);
      case Exit.Unreachable unreachable -> {}
    }
  }

  /** Narrows a state to one side of a branch, and says whether that side can be taken. */
  private boolean assume(State state, Block block, Exit.Branch branch, boolean truth) {
    int classes = Outcomes.of(truth);
    Local condition = branch.condition().source();
    if (condition == null) {
      return (interpreter.classesOf(state, branch.condition()) & classes) != 0;
    }
    if (!narrow(state, condition, classes)) {
      return false;
    }
    List<Instruction> code = block.instructions();
    if (!code.isEmpty()
        && code.getLast() instanceof Instruction.InstanceOf test
        && test.target().equals(condition)) {
      return assumeType(state, test, truth);
    }
    if (code.isEmpty()
        || !(code.getLast() instanceof Instruction.Compute compute)
        || !compute.target().equals(condition)) {
      return true;
    }
    if (compute.operator() == Operator.IS_OWNED) {
      assumeTitle(state, compute, truth);
    }
    Conditions.Test test = frame.conditions.test(compute);
    return test == null
        || test.subject().equals(condition)
        || narrow(state, test.subject(), truth ? test.whenTrue() : test.whenFalse());
  }

  private boolean assumeType(State state, Instruction.InstanceOf test, boolean truth) {
    Local tested = test.value().source();
    if (tested == null || !(test.tested() instanceof Type.Named wanted) || wanted.isObject()) {
      return true;
    }
    Refs before = state.get(frame.local(tested));
    Refs possible =
        before.filter(
            ref -> {
              ClassSymbol exact = ref.node().exactClass();
              return exact == null
                  || exact.isOrInherits(wanted.symbol()) == truth
                  || !wanted.arguments().isEmpty();
            });
    state.set(frame.local(tested), possible);
    boolean mayBeNull = (state.facts().classesOf(tested.index()) & Outcomes.ZERO) != 0;
    return before.isEmpty() || !possible.isEmpty() || (mayBeNull && !truth);
  }

  /** A title to what this method made is certain. One to what it was given may be a borrow. */
  private void assumeTitle(State state, Instruction.Compute test, boolean titled) {
    Local tested = test.operands().getFirst().source();
    if (tested == null) {
      return;
    }
    Slot slot = frame.local(tested);
    Predicate<Ref> isGiven = ref -> ref.node().existedOnEntry();
    if (!titled) {
      state.set(slot, state.get(slot).filter(isGiven.or(ref -> !ref.isTitled())).lent());
      return;
    }
    // A summary cannot say "only with the title", so a given value becomes one of our own.
    Refs adopted =
        state.get(slot).titled().filter(isGiven).isEmpty()
            ? Refs.NONE
            : frame.allocate(state, frame.site(test), Origin.of(Origin.Shape.OBJECT, test.span()));
    state.set(slot, state.get(slot).titled().filter(isGiven.negate()).union(adopted));
  }

  private boolean narrow(State state, Local local, int classes) {
    if ((state.facts().classesOf(local.index()) & classes) == 0) {
      return false;
    }
    state.setFacts(state.facts().narrow(local.index(), classes));
    if (classes == Outcomes.ZERO && local.type().isReference()) {
      Ref[] value = state.take(frame.local(local)).all();
      // A variable may also be null because it was never given the object.
      if (value.length == 1
          && value[0].node().isSingle()
          && (local.kind() != Local.Kind.VARIABLE || value[0].node().home() != null)) {
        Memory.assumeNull(state, value[0].node());
      }
    }
    return true;
  }
}
