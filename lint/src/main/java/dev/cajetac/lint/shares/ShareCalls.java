package dev.cajetac.lint.shares;

import dev.cajetac.contracts.model.Effect;
import dev.cajetac.contracts.model.Effect.Verb;
import dev.cajetac.contracts.model.Outcomes;
import dev.cajetac.contracts.model.Path;
import dev.cajetac.contracts.model.Step;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.model.Mark;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.lint.summary.Assumptions;
import dev.cajetac.lint.summary.Summary;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Applies to one body's shares what its callees take, release, keep and return. */
final class ShareCalls {
  /** A call or a spawn. */
  record Site(Callee callee, List<Operand> arguments, @Nullable Local target, Span span) {}

  private final Body body;
  private final ShareSolver solver;
  private final Bookkeeper books;
  private final Names names;
  private final Map<Span, MethodSymbol> releases = new HashMap<>();

  ShareCalls(Body body, ShareSolver solver, Bookkeeper books, Names names) {
    this.body = body;
    this.solver = solver;
    this.books = books;
    this.names = names;
  }

  Map<Span, MethodSymbol> releases() {
    return releases;
  }

  /** The state in which the call throws; null if it does not. */
  @Nullable Ledger fail(Ledger before, Site site, boolean isCaught) {
    Summary summary = summaryOf(site);
    if ((summary.outcomes() & Outcomes.THREW) == 0 && !(isCaught && summary.callsUnknownCode())) {
      return null;
    }
    Ledger ledger = before.copy();
    ledger.thrownAt = site.span();
    if (site.callee() instanceof Callee.Method method) {
      ShareEffects effects = solver.effectsOf(method.symbol(), method.virtual());
      Claim receiver =
          method.symbol().isStatic() ? null : ledger.claimOf(site.arguments().getFirst().source());
      ledger.isFarFetched |=
          !effects.isEmpty() || (receiver != null && ledger.tally(receiver).family != null);
      apply(ledger, site, method.symbol(), effects, Outcomes.THREW, false);
    }
    return ledger;
  }

  /** The states in which the call returns: one for each group of results that act alike. */
  List<Ledger> run(Ledger ledger, Site site) {
    if (!(site.callee() instanceof Callee.Method method)) {
      runUnknown(ledger, site);
      return List.of(ledger);
    }
    ShareEffects effects = solver.effectsOf(method.symbol(), method.virtual());
    Summary summary = summaryOf(site);
    int possible =
        summary.outcomes() & effects.outcomes() & Outcomes.RETURNED & read(ledger, site, effects);
    List<Integer> groups = new ArrayList<>(possible == 0 ? List.of() : List.of(possible));
    int emptying = 0;
    for (Map.Entry<Effect, Integer> effect : effects.when().entrySet()) {
      divide(groups, effect.getValue());
      emptying |= ShareEffects.isShare(effect.getKey()) ? 0 : effect.getValue();
    }
    for (Summary.Entry store : summary.stores()) {
      if (keptBy(ledger, site, store.effect()) != null) {
        divide(groups, store.when());
      }
    }
    List<Ledger> states = new ArrayList<>();
    for (int group : groups) {
      if ((group & emptying) != 0) {
        states.add(finish(ledger.copy(), site, method.symbol(), effects, group, true));
      }
      if ((group & emptying) == 0 || (possible & ~emptying) == 0) {
        states.add(finish(ledger.copy(), site, method.symbol(), effects, group, false));
      }
    }
    return states;
  }

  private static void divide(List<Integer> groups, int outcomes) {
    for (int i = groups.size() - 1; i >= 0; i--) {
      int group = groups.get(i);
      if ((group & outcomes) != 0 && (group & ~outcomes) != 0) {
        groups.set(i, group & outcomes);
        groups.add(group & ~outcomes);
      }
    }
  }

  /** Uses the arguments, and returns the outcomes that a known count leaves possible. */
  private int read(Ledger ledger, Site site, ShareEffects effects) {
    int possible = Outcomes.RETURNED;
    for (int i = 0; i < site.arguments().size(); i++) {
      Operand argument = site.arguments().get(i);
      Claim claim = ledger.claimOf(argument.source());
      Path path = Path.parameter(i);
      if (i == 0
          && claim != null
          && effects.readsCount()
          && ledger.tally(claim).is(Tally.Flag.LOWERED)) {
        possible =
            ledger.tally(claim).count == Outcomes.ZERO ? effects.atZero() : effects.aboveZero();
      } else if (effects.when().keySet().stream()
          .noneMatch(
              e ->
                  e.verb() == Verb.RELEASES
                      && e.subject().equals(path)
                      && effects.on(ShareEffects.opposite(e)) == 0)) {
        books.use(ledger, argument.source(), argument.span());
      }
    }
    return possible;
  }

  private void runUnknown(Ledger ledger, Site site) {
    for (Operand argument : site.arguments()) {
      if (site.callee() instanceof Callee.Intrinsic) {
        books.use(ledger, argument.source(), argument.span());
      } else {
        expose(ledger, argument);
      }
    }
    define(ledger, site.target(), null, Outcomes.RETURNED);
  }

  /** Gives an object to code that may keep or release a share of it. */
  void expose(Ledger ledger, Operand operand) {
    books.use(ledger, operand.source(), operand.span());
    Claim claim = ledger.claimOf(operand.source());
    if (claim != null) {
      ledger.tally(claim).flags.add(Tally.Flag.EXPOSED);
    }
  }

  private Ledger finish(
      Ledger ledger,
      Site site,
      MethodSymbol callee,
      ShareEffects effects,
      int outcomes,
      boolean empties) {
    apply(ledger, site, callee, effects, outcomes, empties);
    Claim result =
        define(ledger, site.target(), resultOf(ledger, site, effects, outcomes), outcomes);
    effects
        .when()
        .forEach(
            (effect, on) -> {
              if (result == null
                  || (on & outcomes) == 0
                  || effect.verb() != Verb.RETAINS
                  || !effect.subject().equals(Path.RESULT)) {
                return;
              }
              if ((effects.on(ShareEffects.opposite(effect)) & outcomes) != 0) {
                books.lose(ledger, result, effect.name());
              } else {
                Share share =
                    new Share(
                        site.span(), site.span().text(), callee.resultMark() == Mark.OWNED, null);
                books.retain(ledger, result, share, effect.name());
                result.isBacked = false;
              }
            });
    return ledger;
  }

  private @Nullable Claim define(
      Ledger ledger, @Nullable Local target, @Nullable Claim value, int outcomes) {
    if (target == null) {
      return null;
    }
    ledger.facts = ledger.facts.assign(target.index(), outcomes);
    ledger.bind(target, value);
    return names.of(ledger, target);
  }

  private void apply(
      Ledger ledger,
      Site site,
      MethodSymbol callee,
      ShareEffects effects,
      int outcomes,
      boolean empties) {
    effects
        .when()
        .forEach(
            (effect, on) -> {
              if ((on & outcomes) != 0
                  && ShareEffects.isShare(effect)
                  && effect.subject().root() == Path.Root.PARAMETER) {
                if ((effects.on(ShareEffects.opposite(effect)) & outcomes) == 0) {
                  adjust(
                      ledger,
                      site,
                      callee,
                      effect,
                      effects.on(ShareEffects.emptying(effect)) != 0,
                      empties);
                } else {
                  Claim claim = subjectOf(ledger, site, effect.subject());
                  if (claim != null) {
                    books.lose(ledger, claim, effect.name());
                  }
                }
              }
            });
    Summary summary = summaryOf(site);
    Set<Path> kept = new HashSet<>();
    for (Summary.Entry store : summary.stores()) {
      Claim claim = (store.when() & outcomes) == 0 ? null : keptBy(ledger, site, store.effect());
      if (claim != null && kept.add(store.effect().subject())) {
        books.hand(ledger, claim);
      }
    }
    for (Operand argument : site.arguments()) {
      Claim claim = ledger.claimOf(argument.source());
      if (argument instanceof Operand.Move && claim != null) {
        ledger.tally(claim).flags.add(Tally.Flag.KEPT);
      }
    }
    for (Summary.Entry entry : summary.entries()) {
      Effect effect = entry.effect();
      Path written =
          effect.verb() == Verb.CLEARS || effect.verb() == Verb.DROPS
              ? effect.subject()
              : effect.target();
      Step step = written == null || written.root() == Path.Root.NEW ? null : written.last();
      if (step != null) {
        ledger.overwrite(step);
      }
    }
  }

  private void adjust(
      Ledger ledger,
      Site site,
      MethodSymbol callee,
      Effect effect,
      boolean isBare,
      boolean empties) {
    Path path = effect.subject();
    Claim claim = subjectOf(ledger, site, path);
    if (claim == null) {
      return;
    }
    Local argument = Objects.requireNonNull(site.arguments().get(path.index()).source());
    StringBuilder name = new StringBuilder(Adjustments.spell(argument));
    path.steps().forEach(step -> name.append('.').append(step.name()));
    Tally tally = ledger.tally(claim);
    tally.count = !isBare ? 0 : empties ? Outcomes.ZERO : Outcomes.POSITIVE;
    if (effect.verb() == Verb.RETAINS) {
      boolean isInitial =
          callee.kind() == MethodSymbol.Kind.CONSTRUCTOR && path.equals(Path.parameter(0));
      books.retain(
          ledger, claim, new Share(site.span(), name.toString(), isInitial, callee), effect.name());
      return;
    }
    if (path.isParameter() && site.arguments().get(path.index()) instanceof Operand.Lend) {
      releases.put(site.span(), callee);
    }
    boolean isOwnBusiness =
        isBare
            && (Objects.equals(callee.owner(), body.method().owner())
                || argument.kind() == Local.Kind.RECEIVER);
    books.release(
        ledger,
        claim,
        new Claim.Release(site.span(), name.toString(), isBare, isOwnBusiness),
        effect.name());
    tally.flags.remove(Tally.Flag.LOWERED);
    if (isBare) {
      tally.flags.add(Tally.Flag.LOWERED);
      tally.field = solver.countOf(effect.name(), callee.owner());
    }
    if (isOwnBusiness) {
      tally.flags.add(Tally.Flag.PRIMITIVE);
    }
  }

  private @Nullable Claim subjectOf(Ledger ledger, Site site, Path path) {
    return path.index() < site.arguments().size()
        ? names.follow(ledger, site.arguments().get(path.index()), path)
        : null;
  }

  /** The argument that a store puts where it outlasts the call. */
  private static @Nullable Claim keptBy(Ledger ledger, Site site, Effect store) {
    Path subject = store.subject();
    Path target = store.target();
    boolean keeps =
        target != null
            && (target.last() != null
                || (target.equals(Path.ELSEWHERE) && store.verb() == Verb.LENDS));
    return keeps && subject.isParameter() && subject.index() < site.arguments().size()
        ? ledger.claimOf(site.arguments().get(subject.index()).source())
        : null;
  }

  /** The argument that the call returns, if it can return nothing else. */
  private @Nullable Claim resultOf(Ledger ledger, Site site, ShareEffects effects, int outcomes) {
    Local target = site.target();
    if (target == null || !Names.isTracked(target.type())) {
      return null;
    }
    Set<Path> sources = new LinkedHashSet<>();
    for (Summary.Entry store : summaryOf(site).stores()) {
      if (Path.RESULT.equals(store.effect().target()) && (store.when() & outcomes) != 0) {
        sources.add(store.effect().subject());
      }
    }
    List<Path> retained =
        effects.when().keySet().stream()
            .filter(e -> e.verb() == Verb.RETAINS)
            .map(Effect::subject)
            .toList();
    if (retained.contains(Path.RESULT)) {
      return null;
    }
    if (sources.isEmpty()) {
      // Without a body, a retain that returns the type of its argument is taken to return that.
      retained.stream()
          .filter(
              path ->
                  path.isParameter()
                      && site.arguments().get(path.index()).type().equals(target.type()))
          .forEach(sources::add);
    }
    for (Path source : sources) {
      Claim claim = source.root() == Path.Root.PARAMETER ? subjectOf(ledger, site, source) : null;
      if (sources.size() == 1) {
        return claim;
      } else if (claim != null) {
        ledger.tally(claim).flags.add(Tally.Flag.EXPOSED);
      }
    }
    return null;
  }

  private Summary summaryOf(Site site) {
    return switch (site.callee()) {
      case Callee.Method method -> solver.summaries().of(method.symbol(), method.virtual());
      case Callee.Unresolved callee -> Assumptions.ofUnresolved(callee, site.arguments());
      case Callee.Closure closure -> Assumptions.ofUnknownClosure(site.arguments().size());
      case Callee.Intrinsic intrinsic -> Assumptions.INTRINSIC;
    };
  }
}
