package dev.cajetac.lint.solve;

import dev.cajetac.lint.summary.Summary;
import dev.cajetac.lint.summary.SummaryBuilder;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Computes summaries on demand, callees first. Cycles are found on the way, as in Tarjan's
 * algorithm, and a member of one runs again only when a summary that it used has changed.
 */
final class Fixpoint {
  // From this run on a summary only grows, so that it cannot swing between two forms.
  private static final int FIRST_WIDENING_RUN = 3;
  private static final int MAX_RUNS = 40;

  /** One summary, and the way to compute it. */
  static final class Unit {
    private final Supplier<Summary> analysis;
    private final Set<Unit> users = new LinkedHashSet<>(2);
    private Summary summary = Summary.NEVER_ENDS;
    private boolean isFinal;
    private int runs;
    private int depth;
    private int lowest;

    Unit(Supplier<Summary> analysis) {
      this.analysis = analysis;
    }
  }

  // The units that have started and are not final, by depth.
  private final List<Unit> open = new ArrayList<>();
  private final BitSet stale = new BitSet();
  private final Deque<Unit> running = new ArrayDeque<>();
  private int reruns;

  int reruns() {
    return reruns;
  }

  /** Final, unless the caller is part of the same cycle. */
  Summary valueOf(Unit unit) {
    if (unit.runs == 0) {
      solve(unit);
    }
    Unit user = running.peek();
    if (!unit.isFinal && user != null) {
      unit.users.add(user);
      user.lowest = Math.min(user.lowest, unit.lowest);
    }
    return unit.summary;
  }

  private void solve(Unit unit) {
    unit.depth = open.size();
    unit.lowest = unit.depth;
    open.add(unit);
    run(unit);
    while (unit.lowest == unit.depth) {
      int deepest = stale.length() - 1;
      if (deepest < unit.depth) {
        while (open.size() > unit.depth) {
          Unit member = open.removeLast();
          member.isFinal = true;
          member.users.clear();
        }
        return;
      }
      stale.clear(deepest);
      Unit member = open.get(deepest);
      reruns++;
      run(member);
      unit.lowest = Math.min(unit.lowest, member.lowest);
    }
  }

  private void run(Unit unit) {
    unit.runs++;
    running.push(unit);
    Summary summary = unit.analysis.get();
    running.pop();
    if (unit.runs >= FIRST_WIDENING_RUN) {
      SummaryBuilder both = new SummaryBuilder();
      both.addAlternative(unit.summary);
      both.addAlternative(summary);
      summary = both.build();
    }
    if (!summary.sameAs(unit.summary)) {
      for (Unit user : unit.users) {
        stale.set(user.depth, user.runs < MAX_RUNS);
      }
    }
    unit.summary = summary;
  }
}
