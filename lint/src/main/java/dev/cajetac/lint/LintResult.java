package dev.cajetac.lint;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.lint.paths.Verdicts;
import dev.cajetac.lint.solve.Summaries;
import java.util.List;

/**
 * The answer of a lint run.
 *
 * @param diagnostics findings, notes and internal errors
 * @param summaries the effects that were inferred on the way
 * @param paths what the search from the entry points saw
 */
public record LintResult(List<Diagnostic> diagnostics, Summaries summaries, Verdicts paths) {
  /** How many methods and lambdas were analysed. */
  public int bodies() {
    return summaries.faults().size();
  }

  /** How often a member of a cycle was analysed again. */
  public int reanalyses() {
    return summaries.reanalyses();
  }
}
