package dev.cajetac.lint.heap;

/** The analysis gave up on a body, so that the run can end. */
public final class TooComplex extends RuntimeException {
  private static final long serialVersionUID = 1;

  TooComplex() {
    super(null, null, false, false);
  }
}
