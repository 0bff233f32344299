package dev.cajetac.proof.judge;

/**
 * A verdict with its reasons.
 *
 * @param kind a finer class, fit for a file's name, which shrinking preserves
 * @param detail lines for the reader of the program
 * @param variant another program that the ruling is about; may be empty
 */
public record Ruling(Verdict verdict, String kind, String detail, String variant) {
  Ruling(Verdict verdict, String kind, String detail) {
    this(verdict, kind, detail, "");
  }

  /** A miss may lose the findings that were about something else. */
  boolean isLike(Ruling earlier) {
    return verdict == earlier.verdict
        && (kind.equals(earlier.kind)
            || (verdict == Verdict.MISS && kind.equals(LintJudge.SILENT)));
  }
}
