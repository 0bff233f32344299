package dev.cajetac.lint.flow;

import dev.cajetac.contracts.model.Effect.Verb;
import dev.cajetac.contracts.model.Outcomes;
import dev.cajetac.contracts.model.Path;
import dev.cajetac.contracts.model.Step;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.lint.flow.CallContext.Overlap;
import dev.cajetac.lint.heap.Holders;
import dev.cajetac.lint.heap.Memory;
import dev.cajetac.lint.heap.Node;
import dev.cajetac.lint.heap.Ref;
import dev.cajetac.lint.heap.Refs;
import dev.cajetac.lint.heap.Slot;
import dev.cajetac.lint.heap.State;
import dev.cajetac.lint.story.Death;
import dev.cajetac.lint.story.Fault;
import dev.cajetac.lint.story.Limit;
import dev.cajetac.lint.story.Trail;
import dev.cajetac.lint.summary.Summary;
import dev.cajetac.lint.summary.Summary.Entry;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Checks a call in which the callee reads, through a borrow, an object that it may drop under
 * another name. A summary does not say which comes first, so the body is analysed with that
 * overlap.
 */
final class Overlaps {
  // Keeps the contexts of a recursive method finite. A deeper object goes by its owner's path.
  private static final int MAX_STEPS = 4;
  private static final int MAX_PER_CALL = 16;

  /** Where the callee finds an object that it may drop, and the title that the drop rests on. */
  private record Doomed(Path path, boolean isHandedOver, int condition) {}

  private final Frame frame;
  private final State state;
  private final Calls.Started call;
  private final Binding binding;
  private final MethodSymbol method;
  private final CallContext context;
  private final Map<Node, Doomed> doomed = new HashMap<>();
  private int checked;

  private Overlaps(
      Frame frame, State state, Calls.Started call, MethodSymbol method, CallContext context) {
    this.frame = frame;
    this.state = state;
    this.call = call;
    this.binding = new Binding(frame, state, call.site(), call.arguments());
    this.method = method;
    this.context = context;
  }

  static void check(Frame frame, State state, Calls.Started call, Dispatch.Target target) {
    MethodSymbol method = target.own();
    if (method == null || call.summary().entries(Verb.READS).isEmpty()) {
      return;
    }
    Overlaps overlaps = new Overlaps(frame, state, call, method, target.context());
    if (overlaps.findDoomed()) {
      overlaps.checkReads();
      overlaps.checkClosures();
    }
  }

  private void checkReads() {
    Set<Path> visited = new HashSet<>();
    for (Entry read : call.summary().entries(Verb.READS)) {
      Path at = read.effect().subject();
      for (; at != null && visited.add(at); at = at.parent()) {
        for (Ref borrow : borrowsAt(at).all()) {
          check(at, borrow);
        }
      }
    }
  }

  // To call a closure is to read its captures, so the closure stands in for them.
  private void checkClosures() {
    for (Entry calls : call.summary().entries(Verb.CALLS)) {
      Path closure = calls.effect().subject();
      for (Ref record : binding.value(closure).all()) {
        for (Ref capture : Memory.written(state, record.node()).filter(this::isAtRisk).all()) {
          check(closure, capture);
        }
      }
    }
  }

  /** Says whether anything that the callee may drop is borrowed. */
  private boolean findDoomed() {
    Summary summary = call.summary();
    List<Entry> drops = summary.entries(Verb.DROPS);
    // Looking up every dropped path at every call would be slow.
    Set<Step> owners = drops.isEmpty() ? Set.of() : Holders.stepsOwning(state, borrowed());
    for (Entry drop : drops) {
      Path slot = drop.effect().subject();
      Step last = slot.last();
      if (last != null && owners.contains(last.isElement() ? Step.SOME_ELEMENT : last)) {
        doom(Memory.heldIn(state, binding.access(slot)), slot, false, Death.CERTAIN);
      }
    }
    for (int i = 0; i < call.arguments().size(); i++) {
      Refs argument = binding.argument(i);
      if (argument.hasTitle() && mayDrop(summary, Path.parameter(i))) {
        doom(argument, Path.parameter(i), true, Death.CERTAIN);
      }
    }
    return !doomed.isEmpty() && !Collections.disjoint(doomed.keySet(), borrowed());
  }

  private static boolean mayDrop(Summary summary, Path parameter) {
    return !summary.select(Outcomes.RETURNED).isMoved(parameter)
        || summary.select(Outcomes.RETURNED).isDropped(parameter)
        || summary.select(Outcomes.THREW).isDropped(parameter);
  }

  private void doom(Refs content, Path path, boolean isHandedOver, int inherited) {
    for (Ref title : content.titled().all()) {
      Node node = title.node();
      int condition = inherited == Death.CERTAIN ? node.titleCondition() : inherited;
      if (doomed.putIfAbsent(node, new Doomed(path, isHandedOver, condition)) == null) {
        for (int i = 0; i < node.slots().size(); i++) {
          Slot slot = node.slots().get(i);
          Path part = path.length() < MAX_STEPS ? path.then(slot.step()) : path;
          doom(Memory.knownIn(state, slot), part, isHandedOver, condition);
        }
      }
    }
  }

  /** The objects that an argument or a slot borrows. */
  private Set<Node> borrowed() {
    Set<Node> borrowed = new HashSet<>();
    for (int i = 0; i < state.size(); i++) {
      Slot slot = state.slotAt(i);
      if (slot.isHeap() || slot.kind() == Slot.Kind.HELD) {
        for (Ref ref : state.valueAt(i).all()) {
          if (borrowsOneObject(ref)) {
            borrowed.add(ref.node());
          }
        }
      }
    }
    return borrowed;
  }

  private static boolean borrowsOneObject(Ref ref) {
    return ref.hold() == Ref.Hold.BORROW && !ref.isDead() && ref.node().isSingle();
  }

  private boolean isAtRisk(Ref ref) {
    return borrowsOneObject(ref) && doomed.containsKey(ref.node());
  }

  private Refs borrowsAt(Path path) {
    Step step = path.last();
    if (step == null) {
      boolean isOwnObject = path.isParameter() && !context.isRepeated(path.index());
      return isOwnObject ? binding.argument(path.index()).filter(this::isAtRisk) : Refs.NONE;
    }
    return step.kind() == Step.Kind.DEEP
        ? Refs.NONE
        : Memory.heldIn(state, binding.access(path)).filter(this::isAtRisk);
  }

  private void check(Path borrower, Ref borrow) {
    Doomed owner = doomed.get(borrow.node());
    if (owner == null || owner.path().equals(borrower)) {
      return;
    }
    if (++checked > MAX_PER_CALL) {
      frame.nodes.reach(Limit.OVERLAPS);
      return;
    }
    Overlap overlap = new Overlap(borrower, owner.path(), owner.isHandedOver());
    Summary summary = frame.callees.inContext(method, context.with(overlap));
    CallSite site = call.site();
    for (Entry dangles : summary.entries(Verb.DANGLES)) {
      Fault.Dangling fault = ContextFaults.in(dangles);
      if (fault != null && fault.ending() == Fault.Ending.USED) {
        Death inner = fault.death();
        Trail drop = Trail.of(Trail.Kind.DROP, inner.span(), inner.owner(), inner.inner());
        Death death =
            Death.of(Death.Cause.CALL, site.span(), site.name(), drop)
                .reaching(inner.direct(), owner.condition(), holderAt(borrower));
        Span span = borrower.isParameter() ? site.spanOf(borrower.index()) : site.span();
        frame.seen.use(state, Refs.of(frame.nodes.kill(borrow, death)), span, fault.end());
      }
    }
  }

  private String holderAt(Path borrower) {
    Step step = borrower.last();
    Ref[] bases = step == null ? Refs.NONE.all() : binding.access(borrower).bases().all();
    return step == null || bases.length == 0
        ? ""
        : Holders.describe(state, frame.nodes.slot(bases[0].node(), step));
  }
}
