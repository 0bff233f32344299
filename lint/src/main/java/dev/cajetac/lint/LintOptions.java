package dev.cajetac.lint;

import dev.cajetac.contracts.model.Contracts;
import dev.cajetac.lint.paths.Coverage;
import dev.cajetac.lint.rules.Rule;
import java.util.Set;

/**
 * What a lint run needs besides the program.
 *
 * @param silenced the rules that are not reported
 */
public record LintOptions(Contracts contracts, Set<Rule> silenced, Coverage coverage) {}
