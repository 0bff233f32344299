package dev.cajetac.lint.shares;

import dev.cajetac.contracts.model.Effect;
import dev.cajetac.contracts.model.Effect.Verb;
import dev.cajetac.contracts.model.Outcomes;
import dev.cajetac.contracts.model.Path;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.lint.summary.Summary;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Settles the objects of one body at its exits, into effects for its callers and into leaks. */
final class Balance {
  private static final int UNKNOWN = Integer.MAX_VALUE;

  /** One way out, with the change in the shares of each path that callers can name. */
  private record Way(
      int outcomes, Map<Path, Integer> changes, Set<Path> absent, Set<Path> emptied) {}

  /** A share that is left over. It is doubtful if a field or the object's owner may hold it. */
  private record Leftover(Misuse.Leak leak, @Nullable Path path, boolean isDoubtful) {}

  private final Body body;
  private final Summary summary;
  private final Bookkeeper books;
  private final List<Way> ways = new ArrayList<>();
  private final Map<Path, String> families = new LinkedHashMap<>();
  private final Set<Path> primitive = new HashSet<>();
  private final Map<Path, String> keys = new HashMap<>();
  private final List<Leftover> leftovers = new ArrayList<>();
  private final Set<MethodSymbol> honoured = new HashSet<>();
  private int atZero;
  private int aboveZero;

  Balance(Body body, Summary summary, Bookkeeper books) {
    this.body = body;
    this.summary = summary;
    this.books = books;
  }

  /** The callees whose shares were all accounted for on some path. */
  Set<MethodSymbol> honoured() {
    return honoured;
  }

  void leave(Ledger ledger, int outcomes, @Nullable Claim result, Span span) {
    Way way = new Way(outcomes, new HashMap<>(), new HashSet<>(), new HashSet<>());
    if (result != null) {
      handBack(ledger, result, way);
    }
    ledger
        .objects()
        .forEach(
            (key, tally) -> {
              boolean isResult = result != null && result.object.equals(key);
              int held = settle(ledger, key, span, outcomes == Outcomes.THREW, isResult);
              Path path = tally.path;
              if (path != null && tally.is(Tally.Flag.NULL)) {
                way.absent().add(path);
              } else if (path != null && tally.family != null) {
                note(way, key, path, tally, held);
              } else if (path != null && tally.count != 0 && path.equals(Path.parameter(0))) {
                atZero |= tally.count == Outcomes.ZERO ? outcomes : 0;
                aboveZero |= tally.count == Outcomes.ZERO ? 0 : outcomes;
              }
            });
    if (!ledger.isFarFetched) {
      ways.add(way);
    }
  }

  /** A share goes with the result. That of a parameter is the parameter's effect instead. */
  private void handBack(Ledger ledger, Claim result, Way way) {
    Tally tally = ledger.tally(result);
    if (tally.is(Tally.Flag.NULL)) {
      way.absent().add(Path.RESULT);
    } else if (tally.family != null
        && !result.shares.isEmpty()
        && (tally.path == null || !tally.path.isParameter())) {
      // An object that is kept as well as returned may have left its only share with the keeper.
      boolean isKept = tally.unpaid >= result.shares.size();
      result.shares.removeLast();
      if (!isKept) {
        families.putIfAbsent(Path.RESULT, tally.family);
        way.changes()
            .put(Path.RESULT, tally.is(Tally.Flag.LOST) || !result.shares.isEmpty() ? UNKNOWN : 1);
      }
      tally.flags.add(Tally.Flag.KEPT);
    }
  }

  private void note(Way way, String key, Path path, Tally tally, int held) {
    boolean isKept = path.isParameter() && summary.storeOf(path.index()) != null;
    boolean isUnknown = tally.is(Tally.Flag.LOST) || (tally.is(Tally.Flag.EXPOSED) && held > 0);
    int change = held - tally.spent + (isKept ? tally.handed : 0);
    families.putIfAbsent(path, Objects.requireNonNull(tally.family));
    keys.put(path, key);
    way.changes().put(path, isUnknown || Math.abs(change) > 1 ? UNKNOWN : change);
    if (tally.is(Tally.Flag.PRIMITIVE)) {
      primitive.add(path);
    }
    if (tally.is(Tally.Flag.LOWERED) && tally.count == Outcomes.ZERO) {
      way.emptied().add(path);
    }
  }

  /** Notes a leak if the object has shares left, and returns how many the method holds. */
  int settle(Ledger ledger, String key, Span end, boolean isThrow, boolean isResult) {
    Tally tally = Objects.requireNonNull(ledger.objects().get(key));
    List<Share> shares = new ArrayList<>();
    boolean hasOwnName = tally.is(Tally.Flag.IN_USE);
    for (Claim claim : ledger.claimsOn(key)) {
      shares.addAll(claim.shares);
      hasOwnName |= !claim.shares.isEmpty() && (claim.isSplit || !claim.isBacked);
    }
    boolean isParameter = tally.path != null && tally.path.isParameter();
    int left = shares.size() - tally.spent - tally.unpaid - (isResult && isParameter ? 1 : 0);
    if (left <= 0 || tally.is(Tally.Flag.EXPOSED) || tally.is(Tally.Flag.LOST)) {
      honoured.addAll(tally.takers);
    } else if (!tally.is(Tally.Flag.NULL) && !ledger.isFarFetched) {
      Share share =
          shares.stream()
              .filter(one -> !one.isInitial())
              .reduce((a, b) -> b)
              .orElse(shares.getLast());
      // The language drops a new object, so its first share matters only to code that counts.
      boolean isDropped =
          share.isInitial()
              && !Count.isDeclaredFamily(Objects.requireNonNullElse(tally.family, ""));
      if (!(share.isInitial() && (tally.is(Tally.Flag.KEPT) || isParameter))
          && !(isDropped && isThrow)) {
        Share blamed = isDropped ? blame(share, tally) : share;
        Misuse.Leak leak = new Misuse.Leak(key, blamed, end, isThrow, null);
        leftovers.add(
            new Leftover(
                leak, isParameter ? tally.path : null, isDropped || (!isParameter && !hasOwnName)));
      }
    }
    return shares.size();
  }

  // Of two shares under one name it is not known which was released; a callee's is the likelier.
  private static Share blame(Share initial, Tally tally) {
    Share taken = tally.taken;
    return taken != null ? taken : initial;
  }

  /** Where every way to an outcome agrees on a change of one, that is the effect. */
  ShareEffects effects(boolean disposes) {
    Map<Effect, Integer> when = new LinkedHashMap<>();
    families.forEach((path, family) -> addEffects(path, family, disposes, when));
    int outcomes = ways.stream().mapToInt(Way::outcomes).reduce(0, (a, b) -> a | b);
    if (when.isEmpty()) {
      boolean readsCount = (atZero | aboveZero) == outcomes && atZero != aboveZero;
      return readsCount
          ? new ShareEffects(Outcomes.ANY, when, atZero, aboveZero)
          : ShareEffects.NONE;
    }
    return new ShareEffects(outcomes | Outcomes.THREW, when);
  }

  private void addEffects(Path path, String family, boolean disposes, Map<Effect, Integer> when) {
    int up = outcomesWith(path, 1);
    int down = outcomesWith(path, -1);
    int unknown = unknownOn(path);
    if (unknown != 0 && !path.isParameter() && !path.equals(Path.RESULT)) {
      return;
    }
    Effect release = Effect.named(Verb.RELEASES, path, family);
    when.put(ShareEffects.opposite(release), up | unknown);
    when.put(release, down | unknown);
    Effect emptying = ShareEffects.emptying(release);
    for (Way way : ways) {
      if (emptying != null && !disposes && way.emptied().contains(path)) {
        when.merge(emptying, way.outcomes() & down, (a, b) -> a | b);
      }
    }
    when.values().removeIf(on -> on == 0);
  }

  private int unknownOn(Path path) {
    int up = outcomesWith(path, 1);
    int down = outcomesWith(path, -1);
    int unknown = outcomesWith(path, UNKNOWN) | (up & down);
    if (books.isUncountable(keys.getOrDefault(path, ""))) {
      return unknown | up | down;
    }
    // A retain or release that guards against its own misuse is still a retain or release.
    return primitive.contains(path) ? unknown : unknown | ((up | down) & outcomesWith(path, 0));
  }

  private int outcomesWith(Path path, int change) {
    int outcomes = 0;
    for (Way way : ways) {
      if (!way.absent().contains(path) && way.changes().getOrDefault(path, 0) == change) {
        outcomes |= way.outcomes();
      }
    }
    return outcomes;
  }

  /** The shares that are left over and are not, or not surely, meant for the caller. */
  List<Misuse> leaks(ShareEffects declared) {
    List<Misuse> leaks = new ArrayList<>();
    for (Leftover leftover : leftovers) {
      Misuse.Leak leak = leftover.leak();
      Path path = leftover.path();
      if (path == null) {
        if (!leftover.isDoubtful() || books.isGivenBack(leak.object())) {
          leaks.add(leak);
        }
      } else if (!primitive.contains(path) && !isDeclared(path, declared)) {
        boolean isReceiver = body.parameters().get(path.index()).kind() == Local.Kind.RECEIVER;
        boolean isRegular =
            unknownOn(path) == 0 && !(leak.isThrow() && books.isGivenBack(leak.object()));
        if (isReceiver
            ? !isRegular && books.isGivenBack(leak.object())
            : !isRegular || body.isLambda()) {
          leaks.add(leak);
        } else if (!isReceiver) {
          leaks.add(
              new Misuse.Leak(
                  leak.object(), leak.share(), leak.end(), leak.isThrow(), body.method()));
        }
      }
    }
    return leaks;
  }

  private static boolean isDeclared(Path path, ShareEffects declared) {
    return declared.when().keySet().stream()
        .anyMatch(e -> e.verb() == Verb.RETAINS && e.subject().equals(path));
  }
}
