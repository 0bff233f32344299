package dev.cajetac.lint.paths;

/** A path goes no further: it faults, meets what is not modelled, or has used up its steps. */
final class PathEnd extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Whether the program itself ends here, so that nothing is left out. */
  final boolean isExit;

  /** The lint also takes programs with type errors, whose values may not fit their instructions. */
  static PathEnd of(Throwable failure) {
    return failure instanceof PathEnd end ? end : new PathEnd(failure.toString());
  }

  PathEnd(String reason) {
    this(reason, false);
  }

  PathEnd(String reason, boolean isExit) {
    super(reason, null, false, false);
    this.isExit = isExit;
  }
}
