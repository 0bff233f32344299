package dev.cajetac.lint.summary;

import dev.cajetac.contracts.model.Effect;
import dev.cajetac.contracts.model.Effect.Verb;
import dev.cajetac.contracts.model.Path;
import dev.cajetac.contracts.model.Step;
import dev.cajetac.lint.summary.Summary.Entry;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** The moves, stores and drops of a summary that may happen on one group of outcomes. */
public final class Selection {
  static final Selection NONE = new Selection(Summary.NEVER_ENDS, 0);

  private final List<Entry> stores = new ArrayList<>();
  private final List<Entry> moves = new ArrayList<>();
  private final List<Entry> slotDrops = new ArrayList<>();
  private final Set<Path> moved = new HashSet<>();
  private final Set<Path> movedOutOfElements = new HashSet<>();
  private final Set<Path> dropped = new HashSet<>();
  private final Set<Path> targets = new LinkedHashSet<>();
  private final Set<Path> parameterTargets = new HashSet<>();
  private final Set<Path> replaced = new LinkedHashSet<>();
  private final Set<Path> vacated = new HashSet<>();

  Selection(Summary summary, int outcomes) {
    for (Entry store : summary.stores()) {
      if ((store.when() & outcomes) != 0) {
        addStore(store);
      }
    }
    for (Entry clear : summary.entries(Verb.CLEARS)) {
      if ((outcomes & ~clear.when()) == 0 && clear.effect().subject().last() != null) {
        replaced.add(clear.effect().subject());
      }
    }
    for (Entry drop : summary.entries(Verb.DROPS)) {
      Path subject = drop.effect().subject();
      if ((drop.when() & outcomes) != 0 && dropped.add(subject) && subject.last() != null) {
        slotDrops.add(drop);
        if (isKeyed(subject) && isTarget(subject)) {
          replaced.add(subject);
        }
      }
    }
  }

  /** The names of the caller's reference fields that may change. */
  public Set<String> writtenFields() {
    Set<String> names = new HashSet<>();
    for (Set<Path> slots : List.of(targets, replaced, moved, dropped)) {
      for (Path slot : slots) {
        Step last = slot.last();
        if (last != null && !last.isElement() && slot.root() != Path.Root.NEW) {
          names.add(last.name());
        }
      }
    }
    return names;
  }

  private void addStore(Entry store) {
    Effect effect = store.effect();
    Path target = targetOf(store);
    if (effect.verb() == Verb.LENDS && target.equals(effect.subject())) {
      vacated.add(target);
      return;
    }
    stores.add(store);
    targets.add(target);
    if (effect.subject().isParameter()) {
      parameterTargets.add(target);
    }
    if (effect.verb() == Verb.MOVES) {
      if (moved.add(effect.subject())) {
        moves.add(store);
      }
      Step into = target.last();
      if (into == null || !into.isElement()) {
        movedOutOfElements.add(effect.subject());
      }
    }
  }

  public static Path targetOf(Entry store) {
    return Objects.requireNonNull(store.effect().target());
  }

  private static boolean isKeyed(Path path) {
    Step step = path.last();
    return step != null
        && (step.kind() == Step.Kind.PARAMETER_ELEMENT
            || step.kind() == Step.Kind.CONSTANT_ELEMENT);
  }

  public boolean isEmpty() {
    return stores.isEmpty() && dropped.isEmpty() && replaced.isEmpty();
  }

  public List<Entry> stores() {
    return stores;
  }

  /** One move for each subject that is moved. */
  public List<Entry> moves() {
    return moves;
  }

  /** The drops of fields and elements. */
  public List<Entry> slotDrops() {
    return slotDrops;
  }

  public Set<Path> targets() {
    return targets;
  }

  /** The slots that surely lose what they held. */
  public Set<Path> replaced() {
    return replaced;
  }

  public boolean isMoved(Path subject) {
    return moved.contains(subject);
  }

  public boolean isDropped(Path subject) {
    return dropped.contains(subject);
  }

  /** Whether something inside a parameter may be dropped. */
  public boolean dropsUnder(int parameter) {
    for (Entry drop : slotDrops) {
      if (isUnder(drop.effect().subject(), parameter)) {
        return true;
      }
    }
    return false;
  }

  /** Whether a store reads from a parameter or writes into it. */
  public boolean concerns(int parameter) {
    for (Entry store : stores) {
      if (isUnder(store.effect().subject(), parameter) || isUnder(targetOf(store), parameter)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isUnder(Path path, int parameter) {
    return path.root() == Path.Root.PARAMETER && path.index() == parameter;
  }

  public boolean isTarget(Path slot) {
    return targets.contains(slot);
  }

  public boolean receivesParameter(Path slot) {
    return parameterTargets.contains(slot);
  }

  /** Whether the slot may keep the pointer whose title was moved out of it. */
  public boolean isVacated(Path slot) {
    return vacated.contains(slot);
  }

  /** Growth and shifting: any number of these elements go to other elements. */
  public boolean isShifted(Path elements) {
    Step step = elements.last();
    return step != null
        && step.isElement()
        && !isKeyed(elements)
        && !movedOutOfElements.contains(elements);
  }
}
