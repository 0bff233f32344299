package dev.cajetac.lint.summary;

import dev.cajetac.contracts.model.Effect;
import dev.cajetac.contracts.model.Outcomes;
import dev.cajetac.contracts.model.Path;
import dev.cajetac.lint.story.Limit;
import dev.cajetac.lint.summary.Summary.Entry;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Joins the ways in which a call can go: the exits of a body, or the overrides of a method. */
public final class SummaryBuilder {
  private final Map<Effect, Entry> entries = new LinkedHashMap<>();
  private final List<Summary> alternatives = new ArrayList<>(0);
  private final Set<Limit> limits = EnumSet.noneOf(Limit.class);
  private boolean readsAllArguments = true;
  private int outcomes;
  private boolean callsUnknownCode;
  private boolean isCompact;

  /** Adds one way. An overwrite stays certain on an outcome only if every way to it has it. */
  public void addAlternative(int itsOutcomes, Collection<Entry> itsEntries) {
    Map<Effect, Integer> cleared = new HashMap<>();
    for (Entry entry : itsEntries) {
      if (entry.effect().verb() == Effect.Verb.CLEARS) {
        cleared.put(entry.effect(), entry.when() & itsOutcomes);
      }
    }
    for (Map.Entry<Effect, Entry> known : entries.entrySet()) {
      if (known.getKey().verb() == Effect.Verb.CLEARS) {
        int spoiled = itsOutcomes & ~cleared.getOrDefault(known.getKey(), 0);
        known.setValue(known.getValue().on(known.getValue().when() & ~spoiled));
      }
    }
    for (Entry entry : itsEntries) {
      boolean mustHappen = entry.effect().verb() == Effect.Verb.CLEARS;
      int when = entry.when() & itsOutcomes & (mustHappen ? ~outcomes : Outcomes.ANY);
      add(isUnconditional(entry.effect()) ? entry : entry.on(when));
    }
    outcomes |= itsOutcomes;
  }

  public void addAlternative(Summary summary) {
    addAlternative(summary.outcomes(), summary.entries());
    alternatives.add(summary);
    limits.addAll(summary.limits());
    readsAllArguments =
        (readsAllArguments && alternatives.size() > 1) || summary.readsAllArguments();
    callsUnknownCode |= summary.callsUnknownCode();
  }

  public void add(Entry entry) {
    Entry known = entries.putIfAbsent(entry.effect(), entry);
    if (known != null) {
      entries.put(entry.effect(), known.on(known.when() | entry.when()));
    }
  }

  /** Says that the reads which were added are all that there are. */
  public void listsItsReads() {
    readsAllArguments = false;
  }

  /**
   * Says what overrides disagree on: a title that one keeps and another drops unsaid may be
   * dropped, and objects of several classes under one number are of no known class.
   */
  public void reconcileOverrides() {
    for (Entry entry : List.copyOf(entries.values())) {
      Path subject = entry.effect().subject();
      if (entry.effect().verb() == Effect.Verb.CREATES) {
        for (Summary other : alternatives) {
          if (other.when(entry.effect()) == 0
              && (other.select(Outcomes.RETURNED).isMoved(subject)
                  || other.select(Outcomes.THREW).isMoved(subject))) {
            entries.remove(entry.effect());
          }
        }
      }
      if (entry.effect().verb() == Effect.Verb.MOVES && subject.isParameter()) {
        for (Summary other : alternatives) {
          int returned = other.outcomes() & Outcomes.RETURNED;
          if (returned != 0 && !other.select(returned).isMoved(subject)) {
            add(Entry.of(Effect.of(Effect.Verb.DROPS, subject), returned, null));
          }
        }
      }
    }
  }

  /** Says that a callee's reads were cut, so that these are incomplete too. */
  public void markUnlistedReads() {
    limits.add(Limit.READS);
  }

  /** Bounds the changes tightly, for a summary that will be applied very often. */
  public void keepCompact() {
    isCompact = true;
  }

  public void markUnknownCode() {
    callsUnknownCode = true;
  }

  public Collection<Entry> entries() {
    return entries.values();
  }

  public void removeIf(Predicate<Effect> doomed) {
    entries.keySet().removeIf(doomed);
  }

  // Callers apply these before they know the outcome.
  private static boolean isUnconditional(Effect effect) {
    return switch (effect.verb()) {
      case READS, REREADS, CALLS, CREATES, DANGLES -> true;
      case MOVES, LENDS, DROPS, CLEARS, RETAINS, RELEASES -> false;
    };
  }

  /**
   * Ends the builder's use. Which values a method returns is kept only where its effects depend on
   * them, so that a method that always says false does not hide the code that tests it.
   */
  public Summary build() {
    int returned = outcomes & Outcomes.RETURNED;
    boolean varies = false;
    entries.values().removeIf(entry -> entry.when() == 0);
    for (Entry excess : Pruning.excess(entries.values(), isCompact, limits)) {
      entries.remove(excess.effect());
    }
    for (Entry entry : entries.values()) {
      int when = entry.when() & returned;
      varies |= when != 0 && when != returned && !isUnconditional(entry.effect());
    }
    int possible = varies || returned == 0 ? outcomes : outcomes | Outcomes.RETURNED;
    int always = returned == 0 ? Outcomes.RETURNED : possible & Outcomes.RETURNED;
    for (Map.Entry<Effect, Entry> known : entries.entrySet()) {
      Entry entry = known.getValue();
      if (isUnconditional(entry.effect())) {
        known.setValue(entry.on(always));
      } else if (returned != 0 && (entry.when() & returned) == returned) {
        known.setValue(entry.on((entry.when() & Outcomes.THREW) | always));
      }
    }
    return new Summary(possible, entries, callsUnknownCode, readsAllArguments, limits);
  }
}
