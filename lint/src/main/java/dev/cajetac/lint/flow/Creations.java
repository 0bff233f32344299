package dev.cajetac.lint.flow;

import dev.cajetac.contracts.model.Effect;
import dev.cajetac.contracts.model.Effect.Verb;
import dev.cajetac.contracts.model.Outcomes;
import dev.cajetac.contracts.model.Path;
import dev.cajetac.contracts.model.Step;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.Mark;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.lint.heap.Node;
import dev.cajetac.lint.heap.Origin;
import dev.cajetac.lint.heap.Refs;
import dev.cajetac.lint.heap.State;
import dev.cajetac.lint.summary.Selection;
import dev.cajetac.lint.summary.Summary;
import dev.cajetac.lint.summary.Summary.Entry;
import java.util.BitSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Gives the caller a node for each object that a callee made and left behind. */
final class Creations {
  private final Frame frame;
  private final State state;
  private final CallSite site;
  private final Summary summary;
  private final int outcomes;
  private final BitSet mentioned = new BitSet();
  private final BitSet results = new BitSet();
  private final BitSet many = new BitSet();
  private final BitSet optional = new BitSet();

  Creations(Frame frame, State state, CallSite site, Summary summary, int outcomes) {
    this.frame = frame;
    this.state = state;
    this.site = site;
    this.summary = summary;
    this.outcomes = outcomes;
  }

  /** Defines the new objects in the binding. */
  void define(Selection effects, Binding binding) {
    for (int before = -1; before != many.cardinality() + optional.cardinality(); ) {
      before = many.cardinality() + optional.cardinality();
      for (Entry store : effects.stores()) {
        classify(store.effect());
      }
    }
    for (int number = mentioned.nextSetBit(0);
        number >= 0;
        number = mentioned.nextSetBit(number + 1)) {
      binding.define(Path.fresh(number), node(number, binding));
    }
  }

  private void classify(Effect store) {
    Path subject = store.subject();
    Path target = Objects.requireNonNull(store.target());
    boolean intoNew = target.root() == Path.Root.NEW;
    if (intoNew) {
      mentioned.set(target.index());
    }
    if (subject.root() != Path.Root.NEW) {
      return;
    }
    int number = subject.index();
    mentioned.set(number);
    Step step = target.last();
    if (step == null) {
      results.set(number, results.get(number) || target.root() == Path.Root.RESULT);
    } else if (store.verb() == Verb.MOVES) {
      if (step.isElement() || (intoNew && (many.get(target.index()) || target.index() == number))) {
        many.set(number);
      }
      if (intoNew ? optional.get(target.index()) : !step.isElement() && mayKeepOld(target)) {
        optional.set(number);
      }
    }
  }

  private boolean mayKeepOld(Path target) {
    return !site.isConstructor() && (outcomes & ~summary.when(Effect.of(Verb.CLEARS, target))) != 0;
  }

  private Node node(int number, Binding binding) {
    Origin origin = origin(number);
    if (optional.get(number) && !results.get(number)) {
      // A container that may grow at each call gets one node for all its new arrays.
      Refs receiver = binding.argument(0);
      Node root = receiver.isEmpty() ? null : receiver.all()[0].node().root();
      Origin rootOrigin = root == null ? null : root.origin();
      Object holder = root == null ? summary : rootOrigin == null ? root : rootOrigin.span();
      return frame.nodes.allocateMany(new Site(holder, summary, number), origin);
    }
    Site place = new Site(site.identity(), summary, number);
    return many.get(number)
        ? frame.nodes.allocateMany(place, origin)
        : frame.nodes.allocate(state, place, origin);
  }

  private Origin origin(int number) {
    Origin origin = null;
    for (Entry created : summary.entries(Verb.CREATES)) {
      if (created.effect().subject().index() == number) {
        // Overrides may make different things under one number.
        origin = origin == null ? origin(created) : object(site, origin.type());
      }
    }
    return origin == null ? object(site, results.get(number) ? resultClass(site) : null) : origin;
  }

  private Origin origin(Entry created) {
    String name = created.effect().name();
    if (name.equals(Effect.CLOSURE)) {
      return new Origin(Origin.Shape.CLOSURE, site.span(), null, created.lambda());
    }
    ClassSymbol type =
        created.type() == null ? frame.callees.program().findClass(name) : created.type();
    return new Origin(Origin.Shape.EXACT_OBJECT, site.span(), type, null);
  }

  private static Origin object(CallSite site, @Nullable ClassSymbol type) {
    return new Origin(Origin.Shape.OBJECT, site.span(), type, null);
  }

  private static @Nullable ClassSymbol resultClass(CallSite site) {
    return site.result() instanceof Type.Named named ? named.symbol() : null;
  }

  /** The result or the exception, if no effect gives it. */
  static Refs implied(Frame frame, State state, CallSite site, Summary summary, int outcomes) {
    boolean threw = outcomes == Outcomes.THREW;
    if (!threw && !site.result().isReference()) {
      return Refs.NONE;
    }
    for (Entry store : summary.stores()) {
      if ((threw ? Path.THROWN : Path.RESULT).equals(store.effect().target())) {
        return Refs.NONE;
      }
    }
    if (!threw && site.resultMark() != Mark.OWNED) {
      return frame.nodes.constantRefs();
    }
    Site place = new Site(site.identity(), site.identity(), threw ? -2 : -3);
    return frame.allocate(state, place, object(site, threw ? null : resultClass(site)));
  }
}
