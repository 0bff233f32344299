package dev.cajetac.lint.shares;

import dev.cajetac.contracts.model.Outcomes;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.lint.story.Limit;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Takes, releases and hands on the shares of one body, and notes each misuse on the way. */
final class Bookkeeper {
  private static final int MAX_SHARES = 6;

  private final List<Misuse> misuses = new ArrayList<>();
  private final Set<Span> lastReleases = new HashSet<>();
  private final Set<String> released = new HashSet<>();
  private final Set<String> givenBack = new HashSet<>();
  private final Set<String> piledUp = new HashSet<>();
  private final Set<String> retaken = new HashSet<>();
  private final Set<String> drained = new HashSet<>();

  private boolean overflows;
  private boolean hasLostCount;

  /** A loop that takes shares without end is no matter of a limit. */
  @Nullable Limit limit() {
    return overflows ? Limit.SHARES : null;
  }

  /** Whether the number of some object's shares stopped being known. */
  boolean hasLostCount() {
    boolean lost = hasLostCount || !drained.isEmpty();
    for (String object : piledUp) {
      lost |= isUncountable(object);
    }
    return lost;
  }

  Set<Span> lastReleases() {
    return lastReleases;
  }

  List<Misuse> misuses() {
    return misuses;
  }

  /** Whether some path releases a share of the object that the method itself held. */
  boolean isGivenBack(String object) {
    return givenBack.contains(object);
  }

  /** Whether a loop takes or releases several shares, so that their number is anyone's guess. */
  boolean isUncountable(String object) {
    return drained.contains(object)
        || (piledUp.contains(object) && released.contains(object) && !retaken.contains(object));
  }

  void use(Ledger ledger, @Nullable Local local, Span span) {
    Claim claim = ledger.claimOf(local);
    if (claim == null || local == null) {
      return;
    }
    Tally tally = ledger.tally(claim);
    Claim.Release release = claim.released;
    if (!claim.shares.isEmpty()
        && local.kind() == Local.Kind.VARIABLE
        && !Objects.equals(tally.latest, span)) {
      tally.flags.add(Tally.Flag.IN_USE);
    }
    if (claim.isDead
        && release != null
        && !release.isOwnBusiness()
        && !(release.isBare() && tally.count == Outcomes.ZERO)) {
      report(
          tally, new Misuse.UseAfterRelease(claim.object, span, Adjustments.spell(local), release));
    }
  }

  void retain(Ledger ledger, Claim claim, Share share, String family) {
    Tally tally = ledger.tally(claim);
    boolean startsAtZero =
        tally.family == null && tally.is(Tally.Flag.NEW) && Count.fieldOf(family) != null;
    if (!enter(tally, family)) {
      return;
    }
    if (share.span().equals(tally.latest)) {
      piledUp.add(claim.object);
    } else if (tally.is(Tally.Flag.RELEASED)) {
      retaken.add(claim.object);
    }
    tally.latest = share.span();
    tally.flags.remove(Tally.Flag.LOWERED);
    if (!share.isInitial()) {
      tally.taken = share;
    }
    if (share.via() != null) {
      tally.takers.add(share.via());
    }
    if (claim.isDead && tally.spent > 0) {
      tally.spent--;
    } else if (claim.shares.size() < MAX_SHARES) {
      claim.shares.add(share);
    } else {
      tally.flags.add(Tally.Flag.LOST);
      overflows |= !piledUp.contains(claim.object);
    }
    claim.isBacked &= !share.isInitial() && !startsAtZero;
    claim.isDead = false;
    claim.released = null;
  }

  void release(Ledger ledger, Claim claim, Claim.Release release, String family) {
    Tally tally = ledger.tally(claim);
    String held = Objects.requireNonNullElse(tally.family, "");
    if (!claim.shares.isEmpty()
        && Count.isDeclaredFamily(held)
        && Count.isDeclaredFamily(family)
        && !held.equals(family)) {
      report(
          tally,
          new Misuse.WrongFamily(claim.object, release, family, claim.shares.getLast(), held));
    }
    if (!enter(tally, family)) {
      return;
    }
    released.add(claim.object);
    if (claim.released != null) {
      report(tally, new Misuse.DoubleRelease(claim.object, release, claim.released));
      return;
    }
    if (release.span().equals(tally.latest)) {
      drained.add(claim.object);
    }
    tally.latest = release.span();
    tally.flags.add(Tally.Flag.RELEASED);
    if (claim.shares.isEmpty()) {
      if (claim.parked == null) {
        tally.spent++;
      } else {
        tally.handed--;
        claim.parked = null;
      }
      claim.isDead = true;
    } else {
      givenBack.add(claim.object);
      claim.shares.removeLast();
      claim.isDead = claim.shares.isEmpty() && !claim.isBacked;
    }
    if (claim.isDead || (claim.isSplit && claim.shares.isEmpty())) {
      claim.released = release;
    }
    if (!claim.isBacked
        && tally.is(Tally.Flag.NEW)
        && !tally.is(Tally.Flag.KEPT)
        && !tally.is(Tally.Flag.EXPOSED)
        && ledger.claimsOn(claim.object).stream().allMatch(other -> other.shares.isEmpty())) {
      lastReleases.add(release.span());
    }
  }

  /** Says whether the object is still counted. One with two counts, strong and weak, is not. */
  private boolean enter(Tally tally, String family) {
    String held = tally.family;
    if (held != null
        && !held.equals(family)
        && Count.fieldOf(held) != null
        && Count.fieldOf(family) != null) {
      tally.flags.add(Tally.Flag.LOST);
      hasLostCount = true;
    }
    if (held == null || held.isEmpty() || Count.isDeclaredFamily(family)) {
      tally.family = family;
    }
    return !tally.is(Tally.Flag.LOST) && !tally.is(Tally.Flag.NULL);
  }

  void lose(Ledger ledger, Claim claim, String family) {
    Tally tally = ledger.tally(claim);
    enter(tally, family);
    hasLostCount |= tally.flags.add(Tally.Flag.LOST);
  }

  /** Something out of sight keeps the object, and with it a share if there is one to spare. */
  void hand(Ledger ledger, Claim claim) {
    boolean carriesShare = claim.hasSurplus();
    if (carriesShare) {
      claim.shares.removeLast();
    }
    ledger.tally(claim).noteStore(carriesShare);
  }

  private void report(Tally tally, Misuse misuse) {
    if (!tally.is(Tally.Flag.NULL) && tally.flags.add(Tally.Flag.LOST)) {
      misuses.add(misuse);
      // One finding is enough, and this one names the cause.
      lastReleases.remove(tally.latest);
    }
  }
}
