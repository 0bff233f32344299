package dev.cajetac.lint.flow;

import dev.cajetac.contracts.model.Effect.Verb;
import dev.cajetac.contracts.model.Outcomes;
import dev.cajetac.contracts.model.Path;
import dev.cajetac.contracts.model.Step;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.model.Mark;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.lint.heap.Memory;
import dev.cajetac.lint.heap.Node;
import dev.cajetac.lint.heap.Origin;
import dev.cajetac.lint.heap.Ref;
import dev.cajetac.lint.heap.Refs;
import dev.cajetac.lint.heap.Slot;
import dev.cajetac.lint.heap.State;
import dev.cajetac.lint.story.Death;
import dev.cajetac.lint.story.Fault;
import dev.cajetac.lint.story.Limit;
import dev.cajetac.lint.story.Trail;
import dev.cajetac.lint.summary.Assumptions;
import dev.cajetac.lint.summary.Summary;
import dev.cajetac.lint.summary.Summary.Entry;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The first half of a call: which summary applies, and what the callee reads and calls. */
final class Calls {
  // Closures that call closures, and destructors that drop objects with destructors.
  private static final int MAX_NESTING = 12;
  // From this depth on, one that is running already is taken to add nothing.
  private static final int MAX_RECURSION = 3;

  private static final int MAX_DEPTH = 8;
  private static final int MAX_SPECIALISATIONS = 400;

  /** A call whose arguments are held. Each state that goes on needs one {@link #finish}. */
  record Started(CallSite site, Summary summary, List<Slot> arguments) {}

  private final Frame frame;

  Calls(Frame frame) {
    this.frame = frame;
  }

  Started start(
      State state,
      Object instruction,
      Span span,
      Callee callee,
      List<Operand> operands,
      Type result) {
    List<Slot> arguments = new ArrayList<>(operands.size());
    for (Operand operand : operands) {
      arguments.add(frame.hold(state, frame.evaluate(state, operand)));
    }
    String name = "";
    Mark mark = Mark.PLAIN;
    Summary summary = Assumptions.INTRINSIC;
    Callee.Method method = null;
    switch (callee) {
      case Callee.Method resolved -> {
        method = resolved;
        name = resolved.symbol().name();
        mark = resolved.symbol().resultMark();
        summary =
            Clones.isShallow(resolved, operands)
                ? Clones.summaryOf(operands.getFirst().type(), frame.callees)
                : frame.dispatch.summaryOf(resolved, first(state, arguments));
      }
      case Callee.Intrinsic intrinsic -> name = intrinsic.name();
      case Callee.Unresolved unresolved -> {
        name = unresolved.name();
        summary = Assumptions.ofUnresolved(unresolved, operands);
      }
      case Callee.Closure closure -> {
        Operand function = operands.getFirst();
        name = function.span().text();
        mark = function.type() instanceof Type.Function type ? type.resultMark() : Mark.PLAIN;
        summary = summaryOfClosure(state, frame.identify(instruction), span, arguments);
      }
    }
    Started call =
        new Started(
            new CallSite(frame.identify(instruction), span, name, operands, method, result, mark),
            summary,
            arguments);
    frame.seen.callsUnknownCode |= summary.callsUnknownCode();
    boolean hasReceiver = method == null || !method.symbol().isStatic();
    for (int i = 0; i < operands.size(); i++) {
      if (summary.readsAllArguments() || (i == 0 && hasReceiver) || call.site().demandsTitle(i)) {
        frame.seen.use(state, state.get(arguments.get(i)), operands.get(i).span(), null);
      }
    }
    return call;
  }

  private static Refs first(State state, List<Slot> arguments) {
    return arguments.isEmpty() ? Refs.NONE : state.get(arguments.getFirst());
  }

  /**
   * Runs the callee in this state if its summary cannot stand for the call, and then uses the state
   * up. Otherwise it gives null, and {@link #enter} comes next.
   */
  @Nullable Map<Integer, State> specialise(
      State state, Started call, Callee callee, boolean isCaught) {
    Refs first = first(state, call.arguments());
    Body lambda =
        callee instanceof Callee.Closure && first.all().length == 1
            ? lambdaOf(first.all()[0])
            : null;
    boolean isOwn =
        callee instanceof Callee.Method method
            && (method.virtual() || method.symbol().span().isInProject());
    Entanglement.Reason reason =
        lambda != null || isOwn ? Entanglement.of(frame, state, call) : null;
    if (reason == null) {
      return null;
    }
    List<Body> bodies =
        lambda != null ? List.of(lambda) : frame.dispatch.bodiesOf((Callee.Method) callee, first);
    // An object of no known class holds what all overrides store, and one of them would misread
    // that.
    return bodies.size() > 1 && reason == Entanglement.Reason.FIELD
        ? null
        : specialise(state, call, bodies, reason, isCaught);
  }

  private @Nullable Map<Integer, State> specialise(
      State state, Started call, List<Body> bodies, Entanglement.Reason reason, boolean isCaught) {
    for (Body body : bodies) {
      if (frame.isInside(body) || !body.span().isInProject()) {
        return null;
      }
    }
    if (bodies.isEmpty()) {
      return null;
    }
    if (frame.depth == MAX_DEPTH || ++frame.seen.specialisations > MAX_SPECIALISATIONS) {
      frame.nodes.reach(Limit.CALLS);
      return null;
    }
    handOver(state, call);
    Map<Integer, State> all = new TreeMap<>();
    for (Body body : bodies) {
      Map<Integer, State> exits =
          new Specialisation(frame, call, body, reason, isCaught).run(state.copy());
      for (Map.Entry<Integer, State> exit : exits.entrySet()) {
        all.merge(exit.getKey(), exit.getValue(), State::joinedWith);
      }
    }
    return all;
  }

  /** Gives the result, or the exception if the outcome is a throw. */
  Refs finish(State state, Started call, int outcomes) {
    return new Replay(frame, state, call, outcomes).run();
  }

  void end(Started call) {
    frame.release(call.arguments().size());
  }

  private Summary summaryOfClosure(State state, Object instruction, Span span, List<Slot> held) {
    Refs closures = state.get(held.getFirst());
    Body only = closures.all().length == 1 ? lambdaOf(closures.all()[0]) : null;
    if (only != null) {
      return frame.callees.ofLambda(only);
    }
    List<Refs> arguments = new ArrayList<>();
    for (Slot argument : held.subList(1, held.size())) {
      arguments.add(state.get(argument).lent());
    }
    callEach(state, CallSite.implicit(instruction, span, ""), closures, arguments, null);
    return Assumptions.ofUnknownClosure(held.size());
  }

  static @Nullable Body lambdaOf(Ref closure) {
    Origin origin = closure.node().origin();
    return origin == null || closure.isDead() ? null : origin.lambda();
  }

  /** What a callee does whatever its outcome. */
  void enter(State state, Started call) {
    read(state, call);
    handOver(state, call);
    for (Entry calls : call.summary().entries(Verb.CALLS)) {
      callForCallee(state, call, calls);
    }
  }

  /** Reports the titles that the callee must not be given. */
  private void handOver(State state, Started call) {
    for (Entry dangles : call.summary().entries(Verb.DANGLES)) {
      int parameter = dangles.effect().subject().index();
      if (parameter < call.arguments().size() && !call.site().takesStringAsTemplate(parameter)) {
        handOver(
            state.get(call.arguments().get(parameter)), call.site(), parameter, dangles.fault());
      }
    }
  }

  /** Dereferences what the callee does. */
  void read(State state, Started call) {
    List<Entry> reads = call.summary().entries(Verb.READS);
    if (!reads.isEmpty()) {
      Binding binding = new Binding(frame, state, call.site(), call.arguments());
      for (Entry read : reads) {
        read(state, binding, call.site().span(), read.effect().subject(), read.evidence());
      }
    }
  }

  private void read(State state, Binding binding, Span span, Path path, @Nullable Trail inner) {
    Path parent = path.parent();
    if (parent == null) {
      if (path.isParameter()) {
        frame.seen.use(state, binding.value(path), span, inner);
      }
      return;
    }
    if (!binding.knows(parent)) {
      read(state, binding, span, parent, inner);
    }
    if (Step.DEEP.equals(path.last())) {
      for (Ref ref : Memory.reachable(state, binding.value(parent), true).all()) {
        frame.seen.use(state, Refs.of(ref), span, inner);
        frame.seen.useBelow(ref.node(), span, inner);
      }
    } else {
      frame.seen.use(state, binding.value(path), span, inner);
    }
  }

  private void handOver(
      Refs argument, CallSite site, int parameter, Fault.@Nullable Dangling fault) {
    Span span = site.spanOf(parameter);
    for (Ref title : argument.titled().all()) {
      int condition = title.node().titleCondition();
      if (fault != null) {
        frame.seen.dangling(
            fault.causedBy(Trail.of(Trail.Kind.HAND_OVER, span, "", null)), condition);
      } else {
        // The library's own statements are out of sight, so the story is told at the call.
        Death death = Death.of(Death.Cause.CALL, site.span(), site.name(), null);
        Trail kept =
            new Trail(
                Trail.Kind.HAND_OVER,
                site.span(),
                site.operand(parameter),
                site.name(),
                null,
                null);
        Trail end = Trail.of(Trail.Kind.CALL, site.span(), site.name(), null);
        frame.seen.dangling(
            new Fault.Dangling(
                Fault.Ending.RETURNED, title.node().source(), kept, death, end, "", List.of()),
            condition);
      }
    }
  }

  private void callForCallee(State state, Started call, Entry calls) {
    CallSite site = call.site();
    Site place = new Site(site.identity(), site.identity(), calls.effect().hashCode());
    Refs temporary = Refs.NONE;
    if (calls.effect().arguments().contains(Path.TEMPORARY)) {
      temporary = frame.allocate(state, place, Origin.of(Origin.Shape.OBJECT, site.span()));
    }
    Binding binding = new Binding(frame, state, site, call.arguments());
    Path closure = calls.effect().subject();
    read(state, binding, site.span(), closure, calls.evidence());
    List<Refs> arguments = new ArrayList<>();
    for (Path path : calls.effect().arguments()) {
      arguments.add(path.equals(Path.TEMPORARY) ? temporary.lent() : binding.value(path));
    }
    CallSite implicit = CallSite.implicit(site.identity(), site.span(), site.name());
    callEach(state, implicit, binding.value(closure), arguments, calls.evidence());
    frame.drops.drop(state, temporary, Death.of(Death.Cause.CALL, site.span(), site.name(), null));
  }

  /** Calls closures that may or may not run, and whose results are not followed. */
  private void callEach(
      State state, CallSite site, Refs closures, List<Refs> arguments, @Nullable Trail inner) {
    for (Ref closure : closures.all()) {
      Node node = closure.node();
      Body lambda = lambdaOf(closure);
      if (lambda != null) {
        List<Refs> all = new ArrayList<>(arguments);
        all.addFirst(Refs.of(closure.lent()));
        State ran = state.copy();
        runNested(ran, site, lambda, frame.callees.ofLambda(lambda), all);
        state.absorb(ran);
      } else if (node.existedOnEntry() && !closure.isDead()) {
        Trail evidence =
            frame.seen.inRoot(Trail.of(Trail.Kind.CALL, site.span(), site.name(), inner));
        frame.seen.closureCalls.put(
            new Site(site.identity(), node, 0),
            new Observations.ClosureCall(node, arguments, evidence));
      } else if (!closure.isDead()) {
        frame.seen.use(state, Memory.written(state, node), site.span(), inner);
      }
    }
  }

  void destroy(State state, Node object, MethodSymbol destructor, Span span) {
    CallSite site = CallSite.implicit(frame.identify(span), span, destructor.name());
    Summary summary = frame.callees.of(destructor, false);
    runNested(
        state,
        site,
        frame.callees.bodyOf(destructor),
        summary,
        List.of(Refs.of(Ref.borrow(object))));
  }

  private void runNested(
      State state, CallSite site, @Nullable Body body, Summary summary, List<Refs> values) {
    if (frame.seen.nested.size() >= MAX_RECURSION && frame.seen.nested.contains(summary)) {
      return;
    }
    if (frame.seen.nested.size() == MAX_NESTING) {
      frame.nodes.reach(Limit.NESTING);
      return;
    }
    frame.seen.nested.add(summary);
    Started call = new Started(site, summary, hold(state, values));
    Entanglement.Reason reason = body == null ? null : Entanglement.of(frame, state, call);
    Map<Integer, State> exits =
        body == null || reason == null
            ? null
            : specialise(state, call, List.of(body), reason, false);
    State returned = exits == null ? null : State.joinOfReturns(exits);
    if (returned != null) {
      state.become(returned);
      state.remove(frame.nodes.result);
    } else {
      enter(state, call);
      finish(state, call, returning(summary));
    }
    end(call);
    frame.seen.nested.removeLast();
  }

  List<Slot> hold(State state, List<Refs> values) {
    List<Slot> held = new ArrayList<>();
    for (Refs value : values) {
      held.add(frame.hold(state, value));
    }
    return held;
  }

  /** The outcomes to replay for a call after which this path goes on in any case. */
  static int returning(Summary summary) {
    int returned = summary.outcomes() & Outcomes.RETURNED;
    return returned == 0 ? Outcomes.RETURNED : returned;
  }

  /**
   * S1c: unknown code may keep a closure for ever. Only what this method drops is watched, or every
   * caller up to the owner of {@code this} would be blamed on a guess.
   */
  void expose(State state, Refs values, Trail hop) {
    for (Ref value : values.all()) {
      Refs exposed = Refs.of(value);
      if (value.node().isClosure()) {
        exposed =
            Memory.reachable(state, exposed, false)
                .filter(
                    ref ->
                        !ref.isTitled()
                            && ref.node() != value.node()
                            && !ref.node().existedOnEntry());
      }
      state.add(frame.nodes.elsewhere, exposed.lent().after(hop));
    }
  }
}
