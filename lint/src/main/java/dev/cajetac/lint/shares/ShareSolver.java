package dev.cajetac.lint.shares;

import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.lint.solve.Bodies;
import dev.cajetac.lint.solve.Summaries;
import dev.cajetac.lint.story.Limit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Analyses the bodies that a set of counts concerns, callees first. */
final class ShareSolver {
  private static final int MAX_ROUNDS = 8;

  private final Summaries summaries;
  private final Survey survey;
  private final Set<FieldSymbol> counts;
  private final Set<Body> concerned;
  private final Map<MethodSymbol, ShareEffects> declared = new HashMap<>();
  private final Map<Body, ShareFlow.Result> results = new LinkedHashMap<>();
  private final Set<Body> started = new HashSet<>();
  private final Set<Body> running = new HashSet<>();
  private final Map<Body, ShareEffects> assumed = new HashMap<>();

  ShareSolver(Summaries summaries, Survey survey, Set<FieldSymbol> counts) {
    this.summaries = summaries;
    this.survey = survey;
    this.counts = counts;
    concerned = survey.concernedWith(counts);
    for (MethodSymbol method : survey.declaring()) {
      declared.put(method, Declared.of(method));
    }
    for (MethodSymbol method : survey.declaring()) {
      for (MethodSymbol override : summaries.program().overriders(method)) {
        declared.putIfAbsent(override, Declared.of(method));
      }
    }
  }

  /** Goes round again while a recursive call was given effects that turned out otherwise. */
  void solve() {
    boolean isStale = true;
    for (int round = 0; isStale && round < MAX_ROUNDS; round++) {
      started.clear();
      assumed.clear();
      concerned.forEach(this::inferred);
      isStale =
          assumed.entrySet().stream().anyMatch(e -> !inferred(e.getKey()).equals(e.getValue()));
    }
  }

  /** The bodies whose analysis left something out, each with a reason. */
  Map<Body, Limit> limits() {
    Map<Body, Limit> limits = new HashMap<>();
    for (Map.Entry<Body, ShareFlow.Result> result : results.entrySet()) {
      ShareEffects taken = assumed.get(result.getKey());
      Limit limit =
          taken == null || taken.equals(result.getValue().effects())
              ? result.getValue().limit()
              : Limit.ROUNDS;
      if (limit != null) {
        limits.put(result.getKey(), limit);
      }
    }
    return limits;
  }

  Summaries summaries() {
    return summaries;
  }

  Set<FieldSymbol> counts() {
    return counts;
  }

  Map<Body, ShareFlow.Result> results() {
    return results;
  }

  /** The count behind a family, by preference the one of this class. */
  @Nullable FieldSymbol countOf(String family, ClassSymbol near) {
    FieldSymbol found = null;
    for (FieldSymbol count : counts) {
      if (Count.familyOf(count).equals(family)
          && (found == null || Objects.equals(count.owner(), near))) {
        found = count;
      }
    }
    return found;
  }

  /** With {@code virtual}, the join over all overrides. */
  ShareEffects effectsOf(MethodSymbol method, boolean virtual) {
    List<ShareEffects> alternatives = new ArrayList<>();
    ShareEffects own = own(method);
    if (method.showsBody() || !own.isEmpty()) {
      alternatives.add(own);
    }
    if (virtual) {
      summaries.program().overriders(method).stream()
          .filter(MethodSymbol::showsBody)
          .map(this::own)
          .forEach(alternatives::add);
    }
    return alternatives.isEmpty()
        ? own
        : ShareEffects.join(alternatives).overriddenBy(declaredBy(method));
  }

  private ShareEffects declaredBy(MethodSymbol method) {
    return declared.getOrDefault(method, ShareEffects.NONE);
  }

  private ShareEffects own(MethodSymbol method) {
    Body body = Bodies.of(summaries.program(), method);
    ShareEffects effects = body == null ? ShareEffects.of(summaries.of(method)) : inferred(body);
    return effects.overriddenBy(declaredBy(method));
  }

  private ShareEffects inferred(Body body) {
    // A method that only reads a count is not among the concerned, and its callers need it.
    if ((concerned.contains(body) || readsCount(body)) && started.add(body)) {
      running.add(body);
      ShareEffects stated = body.isLambda() ? ShareEffects.NONE : declaredBy(body.method());
      results.put(body, new ShareFlow(body, survey.adjustments(body), this).run(stated));
      running.remove(body);
    }
    ShareFlow.Result result = results.get(body);
    ShareEffects effects = result == null ? ShareEffects.NONE : result.effects();
    if (running.contains(body)) {
      assumed.put(body, effects);
    }
    return effects;
  }

  private boolean readsCount(Body body) {
    return counts.stream()
        .anyMatch(
            count ->
                Objects.equals(count.owner(), body.method().owner())
                    && survey.adjustments(body).has(count, Adjustments.Kind.READ));
  }
}
