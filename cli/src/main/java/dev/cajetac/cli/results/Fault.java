package dev.cajetac.cli.results;

import dev.cajetac.cli.runner.Incident;
import dev.cajetac.cli.suite.TestCase;
import dev.cajetac.frontend.diag.Diagnostic;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One mistake in the code, however many reports it caused.
 *
 * @param report the first of them
 * @param finding what the lint says about it, if anything
 */
public record Fault(Incident report, List<TestCase> tests, @Nullable Diagnostic finding) {}
