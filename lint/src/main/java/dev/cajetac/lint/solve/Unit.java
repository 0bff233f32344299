package dev.cajetac.lint.solve;

import dev.cajetac.lint.summary.Summary;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One summary to compute: of a method, a lambda, or a virtual call. Two threads may share it. */
final class Unit {
  final Function<Summaries, Summary> analysis;

  /** Set by the {@link Fixpoint} before it starts, after which a {@link Scout} leaves it alone. */
  volatile boolean isClaimed;

  volatile @Nullable Summary settled;

  /** Whether its cycle was stopped while a summary that it used still changed. */
  boolean isUnsettled;

  int reruns;

  Unit(Function<Summaries, Summary> analysis) {
    this.analysis = analysis;
  }
}
