package dev.cajetac.proof.judge;

/**
 * A verdict with its reasons.
 *
 * @param kind a finer class, fit for a file's name, which shrinking preserves
 * @param detail lines for the reader of the program
 */
public record Ruling(Verdict verdict, String kind, String detail) {
  boolean isLike(Ruling other) {
    return verdict == other.verdict && kind.equals(other.kind);
  }
}
