package dev.cajetac.lint.summary;

import dev.cajetac.contracts.model.Effect;
import dev.cajetac.contracts.model.Effects;
import dev.cajetac.contracts.model.Outcomes;
import dev.cajetac.contracts.model.Path;
import dev.cajetac.contracts.model.Step;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.lint.story.Fault;
import dev.cajetac.lint.story.Limit;
import dev.cajetac.lint.story.Trail;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A method's {@link Effects}, with the evidence that a body gave for them. */
public final class Summary {
  /** Where a cycle's fixpoint starts: a method that never ends. */
  public static final Summary NEVER_ENDS = new Summary(0, Map.of(), false, false, Set.of());

  /**
   * One effect.
   *
   * @param when the outcomes on which it may happen
   * @param fault what goes wrong, for {@link Effect.Verb#DANGLES}
   * @param lambda the code of a created closure
   * @param type the class of a created object
   */
  public record Entry(
      Effect effect,
      int when,
      @Nullable Trail evidence,
      Fault.@Nullable Dangling fault,
      @Nullable Body lambda,
      @Nullable ClassSymbol type) {
    public static Entry of(Effect effect, int when, @Nullable Trail evidence) {
      return new Entry(effect, when, evidence, null, null, null);
    }

    public Entry on(int outcomes) {
      return outcomes == when ? this : new Entry(effect, outcomes, evidence, fault, lambda, type);
    }
  }

  private final int outcomes;
  private final Map<Effect, Entry> entries;
  private final boolean callsUnknownCode;
  private final boolean readsAllArguments;
  private final Set<Limit> limits;
  private final Map<Effect.Verb, List<Entry>> byVerb = new EnumMap<>(Effect.Verb.class);
  private final List<Entry> stores = new ArrayList<>();
  private final @Nullable Selection[] selections = new Selection[Outcomes.THREW + 1];
  private final List<Integer> cases = new ArrayList<>();
  private boolean relinks;

  Summary(
      int outcomes,
      Map<Effect, Entry> entries,
      boolean callsUnknownCode,
      boolean readsAllArguments,
      Set<Limit> limits) {
    this.limits = limits;
    this.readsAllArguments = readsAllArguments;
    this.outcomes = outcomes;
    this.entries = entries;
    this.callsUnknownCode = callsUnknownCode;
    if ((outcomes & Outcomes.RETURNED) != 0) {
      cases.add(outcomes & Outcomes.RETURNED);
    }
    for (Entry entry : entries.values()) {
      index(entry);
    }
  }

  /** The summary that a contract stands for. */
  public static Summary of(Effects effects, boolean callsUnknownCode) {
    Map<Effect, Entry> entries = new LinkedHashMap<>();
    effects.when().forEach((effect, when) -> entries.put(effect, Entry.of(effect, when, null)));
    return new Summary(effects.outcomes(), entries, callsUnknownCode, true, Set.of());
  }

  private void index(Entry entry) {
    Effect effect = entry.effect();
    byVerb.computeIfAbsent(effect.verb(), unused -> new ArrayList<>()).add(entry);
    if (effect.verb() == Effect.Verb.MOVES || effect.verb() == Effect.Verb.LENDS) {
      stores.add(entry);
    }
    if (effect.verb() == Effect.Verb.MOVES || effect.verb() == Effect.Verb.DROPS) {
      relinks |= isLink(effect.subject()) || isLink(effect.target());
    }
    if (mattersWhenTested(effect)) {
      for (int i = cases.size() - 1; i >= 0; i--) {
        int with = cases.get(i) & entry.when();
        int without = cases.get(i) & ~entry.when();
        if (with != 0 && without != 0) {
          cases.set(i, with);
          cases.add(without);
        }
      }
    }
  }

  private static boolean isLink(@Nullable Path path) {
    Step last = path == null ? null : path.last();
    return last != null && last.has(Step.LINK);
  }

  /** Whether it moves or drops a node of a list or a tree. */
  public boolean relinks() {
    return relinks;
  }

  // That a null result holds nothing is no reason to keep two paths apart.
  private static boolean mattersWhenTested(Effect effect) {
    Path target = effect.target();
    return switch (effect.verb()) {
      case DROPS, CLEARS -> true;
      case MOVES, LENDS ->
          (target != null && target.root() != Path.Root.NEW && target.root() != Path.Root.RESULT)
              || (effect.verb() == Effect.Verb.MOVES && effect.subject().root() != Path.Root.NEW);
      case READS, REREADS, CALLS, CREATES, DANGLES, RETAINS, RELEASES -> false;
    };
  }

  public int outcomes() {
    return outcomes;
  }

  /** The normal outcomes, grouped so that those of one group have the same effects. */
  public List<Integer> cases() {
    return cases;
  }

  /** Whether effects were cut under this limit. */
  public boolean lacks(Limit limit) {
    return limits.contains(limit);
  }

  Set<Limit> limits() {
    return limits;
  }

  /**
   * Whether it may throw for reasons that are out of sight. That counts only where it is caught.
   */
  public boolean callsUnknownCode() {
    return callsUnknownCode;
  }

  /** A contract is taken to read every argument; a body says which it reads. */
  public boolean readsAllArguments() {
    return readsAllArguments;
  }

  public Collection<Entry> entries() {
    return entries.values();
  }

  public List<Entry> entries(Effect.Verb verb) {
    return byVerb.getOrDefault(verb, List.of());
  }

  /** What may happen on some outcomes. */
  public Selection select(int chosen) {
    Selection selection = selections[chosen];
    if (selection == null) {
      boolean changesSome =
          !stores.isEmpty()
              || byVerb.containsKey(Effect.Verb.DROPS)
              || byVerb.containsKey(Effect.Verb.CLEARS);
      selection = changesSome ? new Selection(this, chosen) : Selection.NONE;
      selections[chosen] = selection;
    }
    return selection;
  }

  /** The moves and the lends. */
  public List<Entry> stores() {
    return stores;
  }

  /** The outcomes on which an effect may happen. */
  public int when(Effect effect) {
    Entry entry = entries.get(effect);
    return entry == null ? 0 : entry.when();
  }

  /** The first store that puts a parameter where it outlasts the call. */
  public @Nullable Entry storeOf(int parameter) {
    for (Entry store : stores) {
      Path subject = store.effect().subject();
      Path target = store.effect().target();
      Step last = target == null ? null : target.last();
      if (subject.isParameter() && subject.index() == parameter && last != null) {
        return store;
      }
    }
    return null;
  }

  public Effects effects() {
    Map<Effect, Integer> when = new LinkedHashMap<>();
    for (Entry entry : entries.values()) {
      if (entry.effect().verb() != Effect.Verb.READS || !entry.effect().subject().isParameter()) {
        when.put(entry.effect(), entry.when());
      }
    }
    return new Effects(outcomes, when);
  }

  /** The statements that cause an effect: the one in this method, then one in each callee. */
  public List<Trail> evidence(Effect effect) {
    Entry entry = entries.get(effect);
    Trail trail = entry == null ? null : entry.evidence();
    return trail == null ? List.of() : trail.descent();
  }

  /** Equality for the fixpoint: the evidence does not count. */
  public boolean sameAs(Summary other) {
    if (outcomes != other.outcomes
        || callsUnknownCode != other.callsUnknownCode
        || readsAllArguments != other.readsAllArguments
        || !limits.equals(other.limits)
        || entries.size() != other.entries.size()) {
      return false;
    }
    for (Entry entry : entries.values()) {
      if (other.when(entry.effect()) != entry.when()) {
        return false;
      }
    }
    return true;
  }
}
