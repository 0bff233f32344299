package dev.cajetac.cli.report;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.diag.Diagnostic.Fix;
import dev.cajetac.frontend.diag.Diagnostic.Severity;
import dev.cajetac.frontend.ownership.OwnershipError;
import dev.cajetac.lint.rules.Rule;
import java.util.ArrayList;
import java.util.List;

/** What to do about a long report. */
final class NextSteps {
  private NextSteps() {}

  /** Takes the diagnostics in the order in which they were shown. */
  static List<String> after(List<Diagnostic> shown) {
    List<String> steps = new ArrayList<>();
    List<Diagnostic> findings = new ArrayList<>();
    boolean hasOlderSpelling = false;
    for (Diagnostic diagnostic : shown) {
      if (diagnostic.severity() != Severity.NOTE && Rule.withId(diagnostic.code()) != null) {
        findings.add(diagnostic);
      }
      hasOlderSpelling |= isOwnershipError(diagnostic.code());
    }
    if (hasOlderSpelling) {
      steps.add("`cajetac migrate` respells older code; --std=VERSION reads it as it is");
    }
    if (!findings.isEmpty()) {
      steps.add(
          "start at the top; `cajetac explain " + findings.getFirst().code() + "` has an example");
      int fixable = safelyFixable(findings);
      if (fixable > 0) {
        steps.add(
            "`cajetac --fix` has a safe fix for "
                + Words.count(fixable, "finding")
                + "; --diff shows the edits");
      }
      steps.add("`cajetac test` shows which of the faults happen in your tests");
      steps.add(
          "--write-baseline accepts the findings that remain, so that only new ones are shown");
    }
    steps.add("--no-fold shows every one in full");
    return steps;
  }

  private static boolean isOwnershipError(String code) {
    for (OwnershipError error : OwnershipError.values()) {
      if (error.id().equals(code)) {
        return true;
      }
    }
    return false;
  }

  private static int safelyFixable(List<Diagnostic> findings) {
    int count = 0;
    for (Diagnostic finding : findings) {
      for (Fix fix : finding.fixes()) {
        if (fix.safe()) {
          count++;
          break;
        }
      }
    }
    return count;
  }
}
