package dev.cajetac.lint;

import dev.cajetac.frontend.ir.Program;
import java.util.List;

/** Finds the dangling borrows of a program. */
public final class BorrowLint {
  /** Hears how far a run has got. */
  public interface Progress {
    void analysed(int done, int total);
  }

  private BorrowLint() {}

  public static LintResult run(Program program, LintOptions options, Progress progress) {
    throw new UnsupportedOperationException("the flow analysis is not connected");
  }
}
