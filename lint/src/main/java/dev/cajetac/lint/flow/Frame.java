package dev.cajetac.lint.flow;

import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.model.LanguageRule;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.lint.graph.Conditions;
import dev.cajetac.lint.graph.ControlFlow;
import dev.cajetac.lint.heap.Node;
import dev.cajetac.lint.heap.Nodes;
import dev.cajetac.lint.heap.Origin;
import dev.cajetac.lint.heap.Ref;
import dev.cajetac.lint.heap.Refs;
import dev.cajetac.lint.heap.Slot;
import dev.cajetac.lint.heap.State;
import dev.cajetac.lint.story.Trail;
import org.jspecify.annotations.Nullable;

/** The parts that the analysis of one body shares, and the reading of its operands. */
final class Frame {
  final Body body;
  final Callees callees;
  final CallContext context;
  final ControlFlow flow;
  final Conditions conditions;
  final Nodes nodes;
  final Keys keys;
  final Observations seen;
  final Drops drops;
  final Dispatch dispatch;
  final Calls calls;
  final Tasks tasks;

  /** The receiver, if the body is a constructor. */
  @Nullable Node constructed;

  private int heldCount;

  Frame(Body body, Callees callees, CallContext context) {
    this.context = context;
    this.body = body;
    this.callees = callees;
    flow = new ControlFlow(body);
    conditions = new Conditions(body);
    nodes = new Nodes(body.locals());
    keys = new Keys(body, flow);
    seen = new Observations(nodes);
    drops = new Drops(this);
    dispatch = new Dispatch(this);
    calls = new Calls(this);
    tasks = new Tasks(this);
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
    Slot slot = nodes.local(source);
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
      seen.use(state, state.get(nodes.local(source)), operand.span(), null);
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
    Slot slot = nodes.held(heldCount++);
    state.set(slot, value);
    return slot;
  }

  /** Frees the newest held slots. Their values must have been taken out of every state. */
  void release(int count) {
    heldCount -= count;
  }
}
