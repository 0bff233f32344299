package dev.cajetac.lint;

import dev.cajetac.frontend.diag.Diagnostic;
import java.util.List;

/**
 * The answer of a lint run.
 *
 * @param diagnostics findings, notes and internal errors
 * @param bodies how many methods and lambdas were analysed
 * @param reanalyses how often a member of a cycle was analysed again
 */
public record LintResult(List<Diagnostic> diagnostics, int bodies, int reanalyses) {}
