package dev.cajetac.lint.flow;

import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.model.LanguageRule;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.lint.graph.Conditions;
import dev.cajetac.lint.graph.ControlFlow;
import dev.cajetac.lint.graph.Graph;
import dev.cajetac.lint.graph.Liveness;
import dev.cajetac.lint.heap.Access;
import dev.cajetac.lint.heap.Locals;
import dev.cajetac.lint.heap.Node;
import dev.cajetac.lint.heap.Nodes;
import dev.cajetac.lint.heap.Origin;
import dev.cajetac.lint.heap.Ref;
import dev.cajetac.lint.heap.Refs;
import dev.cajetac.lint.heap.Removal;
import dev.cajetac.lint.heap.Slot;
import dev.cajetac.lint.heap.State;
import dev.cajetac.lint.story.Trail;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One activation of a body, and the reading of its operands. The root is the body that is being
 * analysed; the others are the callees that are specialised in it.
 */
final class Frame {
  final Body body;
  final Callees callees;
  final ControlFlow flow;
  final Conditions conditions;
  final Liveness liveness;
  final Nodes nodes;
  final Locals locals;
  final Keys keys;
  final Interpreter interpreter;
  final Observations seen;
  final Drops drops = new Drops(this);
  final Dispatch dispatch = new Dispatch(this);
  final Calls calls = new Calls(this);
  final Tasks tasks = new Tasks(this);
  final int depth;

  /** The receiver, if the root is a constructor. */
  @Nullable Node constructed;

  /** The call that a callee's frame now serves. */
  @Nullable Specialisation call;

  private final Map<Site, Frame> entered = new HashMap<>(0);
  private final Map<Site, Object> identities = new HashMap<>(0);
  private final Set<Slot> overwritten = new HashSet<>(0);

  Frame(Body body, Callees callees) {
    this(body, callees, new Observations(new Nodes()), 0);
  }

  private Frame(Body body, Callees callees, Observations seen, int depth) {
    this.body = body;
    this.callees = callees;
    this.seen = seen;
    this.depth = depth;
    Graph graph = callees.graphOf(body);
    flow = graph.flow();
    conditions = graph.conditions();
    liveness = graph.liveness();
    nodes = seen.nodes;
    locals = nodes.locals(body);
    interpreter = new Interpreter(this);
    keys = new Keys(body, locals, depth == 0);
  }

  /** A callee's frame. Each place has one for each body, which keeps the nodes finite. */
  Frame enter(Object place, Body callee, Specialisation specialisation) {
    Frame frame =
        entered.computeIfAbsent(
            new Site(place, callee, 0), unused -> new Frame(callee, callees, seen, depth + 1));
    frame.call = specialisation;
    return frame;
  }

  /** Whether this or a caller's frame runs the body. */
  boolean isInside(Body other) {
    return body.equals(other) || (call != null && call.caller.isInside(other));
  }

  /** Whether an exception that unwinds to a block meets a handler in sight. */
  boolean isCaught(int unwind) {
    return flow.isCaught(unwind) || (call != null && call.isCaught());
  }

  /** Tells an instruction from the same one in another frame. */
  Object identify(Object instruction) {
    return depth == 0
        ? instruction
        : identities.computeIfAbsent(Site.of(instruction), unused -> new Object());
  }

  Site site(Object instruction) {
    return Site.of(identify(instruction));
  }

  Slot local(Local local) {
    return locals.slot(local.index());
  }

  /** Undoes the lend of an element that is removed. */
  void removes(State state, Access access, Site site, Trail evidence) {
    if (access.step().isElement()) {
      Refs atHand = Refs.NONE;
      for (int i = 0; i < state.size(); i++) {
        Slot slot = state.slotAt(i);
        if (slot.kind() == Slot.Kind.HELD
            || (slot.kind() == Slot.Kind.LOCAL
                && locals.has(slot)
                && !state.valueAt(i).hasTitle())) {
          atHand = atHand.union(state.valueAt(i));
        }
      }
      Removal.forgetBorrow(state, access, atHand);
      Removal.record(state, access, site, evidence);
      overwrites(access);
    }
  }

  /** Notes a write to fields or elements, for this frame and its callers. */
  void overwrites(Access access) {
    if (call != null) {
      for (Ref base : access.bases().all()) {
        overwritten.add(nodes.slot(base.node(), access.step()));
      }
      call.caller.overwrites(access);
    }
  }

  boolean hasOverwritten(Slot slot) {
    return overwritten.contains(slot);
  }

  /** Whether a rule holds for the code at a place. */
  boolean has(LanguageRule rule, Span place) {
    return callees.program().dialects().has(rule, place);
  }

  /** What an operand delivers. A move clears its source's title. */
  Refs evaluate(State state, Operand operand) {
    Local source = operand.source();
    if (source == null) {
      boolean isString = operand instanceof Operand.Constant c && c.value() instanceof String;
      return isString ? nodes.constantRefs() : Refs.NONE;
    }
    Slot slot = local(source);
    Refs value = state.get(slot);
    if (!(operand instanceof Operand.Move) || !value.hasTitle()) {
      return value.lent();
    }
    if (source.kind() == Local.Kind.TEMPORARY) {
      state.set(slot, value.lent());
      return value;
    }
    Trail transfer = Trail.of(Trail.Kind.TRANSFER, operand.span(), operand, source.name());
    state.set(slot, value.vacated(transfer));
    state.setFacts(state.facts().moved(source.index()));
    // A pointer left by an earlier move, beside a title, comes from a join of unrelated paths.
    return value.occupants();
  }

  /** Dereferences an operand without taking its title. */
  void use(State state, Operand operand) {
    Local source = operand.source();
    if (source != null && source.type().isReference()) {
      seen.use(state, state.get(local(source)), operand.span(), null);
    }
  }

  /**
   * Makes an object. Older objects of the site change their node, so no {@link Refs} may be kept
   * across this outside the state.
   */
  Refs allocate(State state, Site site, Origin origin) {
    return Refs.of(Ref.owner(nodes.allocate(state, site, origin)));
  }

  /** A String as its holder keeps it: with its title, or else as a copy of its own. */
  Refs resolved(Refs value, Site site, Span span) {
    Refs kept = value.filter(ref -> ref.isTitled() || ref.node().isConstant());
    if (kept == value) {
      return value;
    }
    Node copy = nodes.allocateMany(site, Origin.of(Origin.Shape.ARRAY, span));
    return kept.with(Ref.owner(copy));
  }

  /** Keeps a value in the state, where drops see it, until {@link #release}. */
  Slot hold(State state, Refs value) {
    Slot slot = nodes.hold();
    state.set(slot, value);
    return slot;
  }

  /** Frees the newest held slots. Their values must have been taken out of every state. */
  void release(int count) {
    nodes.release(count);
  }
}
