package dev.cajetac.lint.paths;

/**
 * Counts the steps of a search. An entry point goes on while it reaches new code, so a long loop
 * costs little. Steps, not time, keep the result the same on every machine.
 */
final class Budget {
  private static final long STEPS_WITHOUT_PROGRESS = 200_000;
  private static final long MAX_STEPS = 1_000_000;

  private volatile boolean isCancelled;
  private long spent;
  private long limit = STEPS_WITHOUT_PROGRESS;
  private long endOfShare = MAX_STEPS;

  /** Turns to the next of some entry points, which share what is left. */
  void shareAmong(int entryPoints) {
    endOfShare = spent + (MAX_STEPS - spent) / entryPoints;
    noteProgress();
  }

  void spend(long steps) {
    spent += steps;
    if (isUsedUp()) {
      throw new PathEnd("the budget");
    }
  }

  void noteProgress() {
    limit = Math.min(spent + STEPS_WITHOUT_PROGRESS, endOfShare);
  }

  /** From any thread. */
  void cancel() {
    isCancelled = true;
  }

  boolean isUsedUp() {
    return spent > limit || isCancelled;
  }
}
