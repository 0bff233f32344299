package dev.cajetac.lint.solve;

import dev.cajetac.lint.summary.Summary;
import java.util.HashSet;
import java.util.Set;

/**
 * Works ahead of the {@link Fixpoint} on another thread. It settles only units that rest on settled
 * ones, whose values do not depend on who computes them or when, and backs off from any cycle. The
 * findings are therefore the same with and without it.
 */
final class Scout implements Solver {
  /** Abandons the units that the scout has open. */
  static final class BackOff extends RuntimeException {
    private static final long serialVersionUID = 1;

    BackOff() {
      super(null, null, false, false);
    }
  }

  private final Set<Unit> tried = new HashSet<>();

  @Override
  public Summary valueOf(Unit unit, Summaries asker) {
    Summary summary = unit.settled;
    if (summary != null) {
      return summary;
    }
    if (unit.isClaimed || !tried.add(unit)) {
      throw new BackOff();
    }
    summary = unit.analysis.apply(asker);
    synchronized (unit) {
      if (unit.isClaimed) {
        throw new BackOff();
      }
      unit.settled = summary;
    }
    return summary;
  }
}
