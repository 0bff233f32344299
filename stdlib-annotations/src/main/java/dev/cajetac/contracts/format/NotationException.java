package dev.cajetac.contracts.format;

/** A fault within the text of one signature or effect. */
public final class NotationException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final int offset;
  private final String problem;

  NotationException(int offset, String problem) {
    super(problem);
    this.offset = offset;
    this.problem = problem;
  }

  public int offset() {
    return offset;
  }

  public String problem() {
    return problem;
  }
}
