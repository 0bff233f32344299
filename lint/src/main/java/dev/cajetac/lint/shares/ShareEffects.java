package dev.cajetac.lint.shares;

import dev.cajetac.contracts.model.Effect;
import dev.cajetac.contracts.model.Effect.Verb;
import dev.cajetac.contracts.model.Outcomes;
import dev.cajetac.contracts.model.Path;
import dev.cajetac.contracts.model.Step;
import dev.cajetac.lint.summary.Summary;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a method does to its caller's shares, in the terms of a contract. A path that is both
 * retained and released on one outcome changes by an amount that is not known. A cleared count may
 * have reached zero, and the disposal is then left to the caller.
 *
 * @param outcomes the {@link Outcomes} that are possible
 * @param atZero for a method that only reads its receiver's count, its results if that is zero
 * @param aboveZero its results otherwise
 */
record ShareEffects(int outcomes, Map<Effect, Integer> when, int atZero, int aboveZero) {
  static final ShareEffects NONE = new ShareEffects(Outcomes.ANY, Map.of());

  ShareEffects(int outcomes, Map<Effect, Integer> when) {
    this(outcomes, when, 0, 0);
  }

  /** The part of a contract that concerns shares. */
  static ShareEffects of(Summary summary) {
    if (summary.entries(Verb.RETAINS).isEmpty() && summary.entries(Verb.RELEASES).isEmpty()) {
      return NONE;
    }
    Map<Effect, Integer> when = new LinkedHashMap<>();
    for (Summary.Entry entry : summary.entries()) {
      Effect effect = entry.effect();
      if (isShare(effect)) {
        when.put(effect, entry.when());
        Effect emptied = emptying(effect);
        if (emptied != null && summary.when(emptied) != 0) {
          when.put(emptied, summary.when(emptied));
        }
      }
    }
    return new ShareEffects(summary.outcomes(), when);
  }

  static boolean isShare(Effect effect) {
    return effect.verb() == Verb.RETAINS || effect.verb() == Verb.RELEASES;
  }

  /** The effect which says that a release has brought its count to zero. */
  static @Nullable Effect emptying(Effect release) {
    String field = Count.fieldOf(release.name());
    return field == null || release.verb() != Verb.RELEASES
        ? null
        : Effect.of(Verb.CLEARS, release.subject().then(Step.field(field, 0)));
  }

  static Effect opposite(Effect effect) {
    Verb verb = effect.verb() == Verb.RETAINS ? Verb.RELEASES : Verb.RETAINS;
    return Effect.named(verb, effect.subject(), effect.name());
  }

  boolean isEmpty() {
    return when.isEmpty();
  }

  boolean readsCount() {
    return atZero != 0 && aboveZero != 0;
  }

  int on(@Nullable Effect effect) {
    return effect == null ? 0 : when.getOrDefault(effect, 0);
  }

  boolean hasFamily(String family) {
    return when.keySet().stream().anyMatch(effect -> effect.name().equals(family));
  }

  /** These effects, except that the declared ones replace those on the same paths. */
  ShareEffects overriddenBy(ShareEffects declared) {
    if (declared.isEmpty()) {
      return this;
    }
    Map<Effect, Integer> all = new LinkedHashMap<>(when);
    for (Effect stated : declared.when.keySet()) {
      List<Effect> inferred =
          when.keySet().stream().filter(e -> e.subject().equals(stated.subject())).toList();
      // A body that agrees with its annotation knows more: the count, and the outcomes.
      boolean agrees = inferred.size() == 1 && inferred.getFirst().verb() == stated.verb();
      if (!agrees || !stated.name().isEmpty()) {
        inferred.forEach(all::remove);
        all.put(stated, agrees ? on(inferred.getFirst()) : declared.on(stated));
      }
    }
    return new ShareEffects(outcomes, all);
  }

  /**
   * The effects of a call that runs any of these. A receiver that counts nothing does not spoil
   * what the others do to theirs; any other disagreement leaves the amount unknown.
   */
  static ShareEffects join(List<ShareEffects> alternatives) {
    if (alternatives.size() == 1) {
      return alternatives.getFirst();
    }
    Map<Effect, Integer> all = new LinkedHashMap<>();
    int outcomes = 0;
    for (ShareEffects one : alternatives) {
      outcomes |= one.outcomes;
      one.when.forEach((effect, on) -> all.merge(asIn(all, effect), on, (a, b) -> a | b));
    }
    for (Effect effect : List.copyOf(all.keySet())) {
      boolean isShared = alternatives.stream().allMatch(one -> one.on(asIn(one.when, effect)) != 0);
      if (!isShared && isShare(effect) && !effect.subject().equals(Path.parameter(0))) {
        int on = all.getOrDefault(effect, 0);
        all.merge(opposite(effect), on, (a, b) -> a | b);
      }
    }
    return new ShareEffects(outcomes, all);
  }

  // Each override may keep its count in a field of another name.
  private static Effect asIn(Map<Effect, Integer> known, Effect effect) {
    return known.keySet().stream()
        .filter(other -> other.verb() == effect.verb() && other.subject().equals(effect.subject()))
        .findFirst()
        .orElse(effect);
  }
}
