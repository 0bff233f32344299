package dev.cajetac.lint.solve;

import dev.cajetac.lint.summary.Summary;
import dev.cajetac.lint.summary.SummaryBuilder;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Computes summaries on demand, callees first. Cycles are found on the way, as in Tarjan's
 * algorithm, and a member of one runs again only when a summary that it used has changed.
 */
class Fixpoint {
  // From this run on a summary only grows, so that it cannot swing between two forms.
  private static final int FIRST_WIDENING_RUN = 3;
  private static final int MAX_RUNS = 40;
  // Each member may take on the changes of all others, which costs the cube of their number.
  private static final int LARGE_CYCLE = 256;

  /** A unit that has started and is not settled. */
  private static final class Attempt {
    final Unit unit;
    final int depth;
    final Set<Attempt> users = new LinkedHashSet<>(2);
    Summary summary = Summary.NEVER_ENDS;
    int runs;
    int lowest;
    boolean isUnsettled;

    Attempt(Unit unit, int depth) {
      this.unit = unit;
      this.depth = depth;
      this.lowest = depth;
    }

    void publish() {
      unit.reruns = runs - 1;
      unit.isUnsettled = isUnsettled;
      unit.settled = summary;
    }
  }

  private final List<Attempt> byDepth = new ArrayList<>();
  private final Map<Unit, Attempt> open = new HashMap<>();
  private final BitSet stale = new BitSet();
  private final Deque<Attempt> running = new ArrayDeque<>();

  /** Final, unless the caller is part of the same cycle. */
  final Summary valueOf(Unit unit, Summaries asker) {
    Summary settled = unit.settled;
    if (settled == null) {
      Attempt asking = running.peek();
      settled = claim(unit, asking != null && asking.unit == unit);
    }
    if (settled != null) {
      return settled;
    }
    Attempt attempt = open.get(unit);
    if (attempt == null) {
      attempt = solve(unit, asker);
    }
    Attempt user = running.peek();
    if (unit.settled == null && user != null) {
      attempt.users.add(user);
      user.lowest = Math.min(user.lowest, attempt.lowest);
    }
    return attempt.summary;
  }

  /** Precedes each use of a unit that was not settled. Gives its value if it is by now. */
  @Nullable Summary claim(Unit unit, boolean asksItself) {
    synchronized (unit) {
      unit.isClaimed = true;
      return unit.settled;
    }
  }

  void settle(Unit unit, Runnable publish) {
    publish.run();
  }

  /** Makes known what the run that is about to end has found. */
  final void report(Runnable publish) {
    report(running.element().unit, publish);
  }

  void report(Unit unit, Runnable publish) {
    publish.run();
  }

  /** Forgets the open units, after an exception has ended their runs. */
  final void abandon() {
    byDepth.clear();
    open.clear();
    stale.clear();
    running.clear();
  }

  private Attempt solve(Unit unit, Summaries asker) {
    Attempt root = new Attempt(unit, byDepth.size());
    byDepth.add(root);
    open.put(unit, root);
    run(root, asker);
    while (root.lowest == root.depth && stale.length() > root.depth) {
      Attempt member = byDepth.get(stale.length() - 1);
      stale.clear(member.depth);

      run(member, asker);
      root.lowest = Math.min(root.lowest, member.lowest);
    }
    while (root.lowest == root.depth && byDepth.size() > root.depth) {
      Attempt member = byDepth.removeLast();
      open.remove(member.unit);
      settle(member.unit, member::publish);
    }
    return root;
  }

  private void run(Attempt attempt, Summaries asker) {
    attempt.runs++;
    running.push(attempt);
    Summary summary = attempt.unit.analysis.apply(asker);
    running.pop();
    boolean widens = attempt.runs >= FIRST_WIDENING_RUN;
    boolean isInLargeCycle = byDepth.size() - attempt.lowest > LARGE_CYCLE;
    if (widens || isInLargeCycle) {
      SummaryBuilder bounded = new SummaryBuilder();
      if (widens) {
        bounded.addAlternative(attempt.summary);
      }
      if (isInLargeCycle) {
        bounded.keepCompact();
      }
      bounded.addAlternative(summary);
      summary = bounded.build();
    }
    if (!summary.sameAs(attempt.summary)) {
      for (Attempt user : attempt.users) {
        stale.set(user.depth, user.runs < MAX_RUNS);
        user.isUnsettled |= user.runs >= MAX_RUNS;
      }
    }
    attempt.summary = summary;
  }
}
