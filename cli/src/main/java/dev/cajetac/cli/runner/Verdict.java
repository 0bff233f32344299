package dev.cajetac.cli.runner;

/** How a test ended. */
public enum Verdict {
  PASSED("passed"),
  FAILED("failed"),
  REPORT("report"),
  TIMED_OUT("timed out"),
  UNSUPPORTED("unsupported"),
  SKIPPED("skipped");

  /** The exit status after a sanitizer's report, of a test and of the whole run. */
  public static final int REPORT_STATUS = 66;

  private final String words;

  Verdict(String words) {
    this.words = words;
  }

  public String words() {
    return words;
  }

  /** The exit status of a run in which this is the worst verdict. */
  public int status() {
    return switch (this) {
      case PASSED, SKIPPED -> 0;
      case FAILED, TIMED_OUT, UNSUPPORTED -> 1;
      case REPORT -> REPORT_STATUS;
    };
  }
}
