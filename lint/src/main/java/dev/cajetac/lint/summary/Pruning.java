package dev.cajetac.lint.summary;

import dev.cajetac.contracts.model.Effect;
import dev.cajetac.contracts.model.Effect.Verb;
import dev.cajetac.contracts.model.Path;
import dev.cajetac.contracts.model.Step;
import dev.cajetac.lint.story.Limit;
import dev.cajetac.lint.summary.Summary.Entry;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Bounds the size of a summary, which a large cycle or an interface with many implementations would
 * otherwise multiply. Where a parameter goes is kept first, then the shortest paths. What is cut
 * can hide a finding, but must not cause one.
 */
final class Pruning {
  private static final int MAX_READS = 48;
  private static final int MAX_CHANGES = 96;
  private static final int MAX_KINDS = 2048;
  private static final int MAX_STORES_OF_A_PARAMETER = 12;

  private Pruning() {}

  /**
   * The entries to cut. Among equals the earlier ones stay, so that a fixpoint can settle.
   *
   * @param isCompact whether to cut even changes that are the only ones of their kind
   * @param reached receives the limits that cut more than a detour of what is kept
   */
  static List<Entry> excess(Collection<Entry> entries, boolean isCompact, Set<Limit> reached) {
    if (entries.size() <= MAX_READS) {
      return List.of();
    }
    List<Entry> shortestFirst = new ArrayList<>(entries);
    shortestFirst.sort((a, b) -> length(a.effect()) - length(b.effect()));
    List<Entry> cut = new ArrayList<>();
    Map<Path, Integer> storesOf = new HashMap<>();
    Set<List<Object>> kinds = new HashSet<>();
    int reads = 0;
    int changes = 0;
    for (Entry entry : shortestFirst) {
      Effect effect = entry.effect();
      boolean isExcess;
      boolean isRead =
          effect.verb() == Verb.READS || (effect.verb() == Verb.CALLS && length(effect) > 0);
      if (isRead) {
        isExcess = ++reads > MAX_READS;
      } else if (effect.subject().isParameter()) {
        isExcess =
            effect.target() != null
                && storesOf.merge(effect.subject(), 1, Integer::sum) > MAX_STORES_OF_A_PARAMETER
                && effect.target().last() != null;
      } else {
        isExcess =
            effect.verb() != Verb.CREATES
                && !concernsOnlyNewObjects(effect)
                && ++changes > MAX_CHANGES;
      }
      boolean isNewKind = !isRead && !followsLink(effect) && kinds.add(kindOf(effect));
      if (isExcess && (!isNewKind || isCompact || kinds.size() > MAX_KINDS)) {
        cut.add(entry);
        if (isRead || isNewKind) {
          reached.add(isRead ? Limit.READS : Limit.CHANGES);
        }
      }
    }
    return withDependents(shortestFirst, cut);
  }

  /** Whether it lies further down a list, a tree or a chain of decorators. */
  private static boolean followsLink(Effect effect) {
    Path target = effect.target();
    return followsLink(effect.subject()) || (target != null && followsLink(target));
  }

  private static boolean followsLink(Path path) {
    for (Path at = path.parent(); at != null; at = at.parent()) {
      Step step = at.last();
      if (step != null && step.has(Step.LINK)) {
        return true;
      }
    }
    return false;
  }

  /** Equal for effects that differ only in the middle of their paths. */
  private static List<Object> kindOf(Effect effect) {
    List<Object> kind = new ArrayList<>(List.of(effect.verb()));
    addEnds(effect.subject(), kind);
    addEnds(effect.target(), kind);
    return kind;
  }

  private static void addEnds(@Nullable Path path, List<Object> kind) {
    Step last = path == null ? null : path.last();
    if (last != null) {
      kind.add(last);
    }
    for (Path at = path; at != null && at.root() != Path.Root.NEW; at = at.parent()) {
      if (at.length() <= 1) {
        kind.add(at);
        return;
      }
    }
  }

  private static int length(Effect effect) {
    Path target = effect.target();
    return Math.max(effect.subject().length(), target == null ? 0 : target.length());
  }

  // These are few, and lead to the stores of parameters.
  private static boolean concernsOnlyNewObjects(Effect effect) {
    Path target = effect.target();
    return effect.subject().root() == Path.Root.NEW
        && target != null
        && target.root() != Path.Root.PARAMETER
        && target.root() != Path.Root.STATIC;
  }

  /**
   * A drop is only right together with the moves out of what it drops, and the writes beside it.
   */
  private static List<Entry> withDependents(List<Entry> all, List<Entry> cut) {
    Set<Path> incomplete = new HashSet<>();
    for (Entry entry : cut) {
      Effect effect = entry.effect();
      if (effect.verb() == Verb.MOVES) {
        for (Path at = effect.subject(); at != null; at = at.parent()) {
          incomplete.add(at);
        }
      }
      if (effect.target() != null) {
        incomplete.add(effect.target());
      }
    }
    for (Entry entry : all) {
      Path subject = entry.effect().subject();
      if (entry.effect().verb() == Verb.DROPS
          && !subject.isParameter()
          && incomplete.contains(subject)) {
        cut.add(entry);
      }
    }
    return cut;
  }
}
