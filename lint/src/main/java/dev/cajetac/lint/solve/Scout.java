package dev.cajetac.lint.solve;

import dev.cajetac.lint.summary.Summary;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Works ahead of the {@link Fixpoint} on another thread. It settles only units that rest on settled
 * ones and on themselves, whose values do not depend on who computes them or when, and backs off
 * from any larger cycle. The findings are therefore the same with and without it.
 */
final class Scout extends Fixpoint {
  /** Abandons the units that the scout has open. */
  static final class BackOff extends RuntimeException {
    private static final long serialVersionUID = 1;

    BackOff() {
      super(null, null, false, false);
    }
  }

  private final Set<Unit> tried = new HashSet<>();
  private final Map<Unit, Runnable> reports = new HashMap<>();

  @Override
  @Nullable Summary claim(Unit unit, boolean asksItself) {
    if (unit.isClaimed || (!asksItself && !tried.add(unit))) {
      throw new BackOff();
    }
    return null;
  }

  // The main thread may yet take the unit over, and must then not see the faults of an early run.
  @Override
  void report(Unit unit, Runnable publish) {
    reports.put(unit, publish);
  }

  @Override
  void settle(Unit unit, Runnable publish) {
    Runnable report = reports.remove(unit);
    synchronized (unit) {
      if (unit.isClaimed) {
        throw new BackOff();
      }
      if (report != null) {
        report.run();
      }
      publish.run();
    }
  }
}
