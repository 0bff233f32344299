package dev.cajetac.lint.flow;

import dev.cajetac.contracts.model.Effect;
import dev.cajetac.contracts.model.Effect.Verb;
import dev.cajetac.contracts.model.Outcomes;
import dev.cajetac.contracts.model.Path;
import dev.cajetac.contracts.model.Step;
import dev.cajetac.frontend.model.Mark;
import dev.cajetac.lint.heap.Node;
import dev.cajetac.lint.heap.Ref;
import dev.cajetac.lint.heap.Refs;
import dev.cajetac.lint.heap.State;
import dev.cajetac.lint.story.Fault;
import dev.cajetac.lint.story.Trail;
import dev.cajetac.lint.summary.Summary;
import dev.cajetac.lint.summary.Summary.Entry;
import dev.cajetac.lint.summary.SummaryBuilder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Puts a body's exit states and observations together as its summary. */
final class SummaryWriter {
  private final Frame frame;
  private final SummaryBuilder builder = new SummaryBuilder();
  private final NewObjects created = new NewObjects();

  SummaryWriter(Frame frame) {
    this.frame = frame;
  }

  Summary write(Map<Integer, State> exits) {
    for (Map.Entry<Integer, State> exit : exits.entrySet()) {
      ExitEffects effects = new ExitEffects(frame, exit.getValue(), exit.getKey(), created);
      builder.addAlternative(exit.getKey(), effects.entries());
    }
    if (!builder.entries().isEmpty()) {
      omitDropsOfAppends();
      omitImplied();
    }
    Observations seen = frame.seen;
    addReads(seen.reads);
    for (Map.Entry<Node, Trail> read : seen.readsBelow.entrySet()) {
      add(Effect.of(Verb.READS, pathOf(read.getKey()).then(Step.DEEP)), read.getValue());
    }
    for (Map.Entry<Path, Trail> read : seen.rereads.entrySet()) {
      add(Effect.of(Verb.REREADS, read.getKey()), read.getValue());
    }
    for (Observations.ClosureCall call : seen.closureCalls.values()) {
      addCall(call);
    }
    for (Map.Entry<Integer, Fault.Dangling> latent : seen.ifTitled.entrySet()) {
      Effect effect = Effect.of(Verb.DANGLES, Path.parameter(latent.getKey()));
      Fault.Dangling fault = latent.getValue();
      builder.add(new Entry(effect, Outcomes.RETURNED, fault.trail(), fault, null, null));
    }
    if (seen.hasUnlistedReads) {
      builder.markUnlistedReads();
    }
    if (seen.callsUnknownCode) {
      builder.markUnknownCode();
    }
    builder.listsItsReads();
    return builder.build();
  }

  private void add(Effect effect, Trail evidence) {
    builder.add(Entry.of(effect, Outcomes.RETURNED, evidence));
  }

  private static Path pathOf(Node node) {
    return Objects.requireNonNull(node.path());
  }

  /**
   * A node that goes either into a list's head or behind its last link is appended. Whichever slot
   * gets it was empty, though only an invariant of the class says so.
   */
  private void omitDropsOfAppends() {
    Map<Path, Set<Path>> destinations = new HashMap<>();
    for (Entry entry : builder.entries()) {
      Effect effect = entry.effect();
      Path target = effect.target();
      if (effect.verb() == Verb.MOVES
          && effect.subject().length() == 0
          && target != null
          && target.root() != Path.Root.NEW) {
        destinations.computeIfAbsent(effect.subject(), unused -> new HashSet<>()).add(target);
      }
    }
    for (Set<Path> slots : destinations.values()) {
      for (Path slot : slots) {
        Step last = slot.last();
        if (slots.size() > 1 && last != null && last.has(Step.LINK)) {
          builder.removeIf(
              effect ->
                  effect.verb() == Verb.DROPS
                      && slots.contains(effect.subject())
                      && !frame.seen.emptied.contains(effect.subject()));
          break;
        }
      }
    }
  }

  /** Leaves out what a summary means anyway: unkept formals drop, and plain fresh outlets. */
  private void omitImplied() {
    Set<Path> moved = new HashSet<>();
    Set<Integer> described = new HashSet<>();
    for (Entry entry : builder.entries()) {
      Effect effect = entry.effect();
      Path target = effect.target();
      if (effect.verb() == Verb.MOVES) {
        moved.add(effect.subject());
      }
      if (target != null && target.root() == Path.Root.NEW) {
        described.add(target.index());
      }
      if (effect.subject().root() == Path.Root.NEW && (target == null || target.last() != null)) {
        described.add(effect.subject().index());
      }
    }
    builder.removeIf(
        e -> e.verb() == Verb.DROPS && e.subject().isParameter() && !moved.contains(e.subject()));
    omitIfAlways(Path.THROWN, true, described);
    omitIfAlways(
        Path.RESULT, frame.body.resultMark() == Mark.OWNED && !frame.body.isLambda(), described);
  }

  private void omitIfAlways(Path outlet, boolean freshIsImplied, Set<Integer> described) {
    for (Entry entry : builder.entries()) {
      Effect effect = entry.effect();
      Path subject = effect.subject();
      boolean isPlainFresh =
          effect.verb() == Verb.MOVES
              && subject.root() == Path.Root.NEW
              && !described.contains(subject.index());
      boolean isImplied =
          freshIsImplied
              ? isPlainFresh || (outlet.equals(Path.THROWN) && subject.equals(Path.CONSTANT))
              : subject.equals(Path.CONSTANT);
      if (outlet.equals(effect.target()) && !isImplied) {
        return;
      }
    }
    builder.removeIf(effect -> outlet.equals(effect.target()));
  }

  private void addReads(Map<Node, Trail> reads) {
    Set<Node> above = new HashSet<>();
    for (Node node : reads.keySet()) {
      above.add(node.parent());
    }
    for (Map.Entry<Node, Trail> read : reads.entrySet()) {
      if (!above.contains(read.getKey())) {
        add(Effect.of(Verb.READS, pathOf(read.getKey())), read.getValue());
      }
    }
  }

  private void addCall(Observations.ClosureCall call) {
    List<Path> arguments = new ArrayList<>();
    for (Refs argument : call.arguments()) {
      arguments.add(argumentPath(argument));
    }
    add(Effect.calls(pathOf(call.closure()), arguments), call.evidence());
  }

  private Path argumentPath(Refs argument) {
    for (Ref ref : argument.all()) {
      Node node = ref.node();
      if (node.existedOnEntry()) {
        return pathOf(node);
      }
      if (node.wasDropped() && node.path() == null && !created.contains(node.root())) {
        return Path.TEMPORARY;
      }
    }
    return Path.CONSTANT;
  }
}
