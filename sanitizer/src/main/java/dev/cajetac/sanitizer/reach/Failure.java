package dev.cajetac.sanitizer.reach;

/** An exception that generated code throws of its own accord. Its constructor takes a message. */
public enum Failure {
  MISSING("cajeta.error.UnsupportedOperationException"),
  BAD_CAST("cajeta.error.ClassCastException"),
  TITLE_MISS("cajeta.error.IllegalStateException"),
  SHORT_BUFFER("cajeta.error.IllegalArgumentException");

  private final String className;

  Failure(String className) {
    this.className = className;
  }

  String className() {
    return className;
  }
}
