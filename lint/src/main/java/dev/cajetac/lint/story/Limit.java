package dev.cajetac.lint.story;

/** A bound that keeps the analysis finite. Where one is reached, a finding may stay hidden. */
public enum Limit {
  STATES("it has too many states"),
  PATHS("too many of its paths give a title to different owners"),
  DEPTH("it reaches objects through too many fields"),
  NESTING("its calls, closures and destructors nest too deeply"),
  CALLS("too many of its calls may drop what they are lent"),
  CHANGES("it changes too many of its caller's objects"),
  READS("a callee reads too many objects, and may read one that was dropped"),
  ROUNDS("its recursion does not settle"),
  SHARE_PATHS("it has too many paths to count the shares on each"),
  SHARES("it holds too many shares of one object");

  private final String reason;

  Limit(String reason) {
    this.reason = reason;
  }

  /** A clause about the method that reached it. */
  public String reason() {
    return reason;
  }
}
