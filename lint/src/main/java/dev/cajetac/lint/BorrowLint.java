package dev.cajetac.lint;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.lint.checks.EndlessTemplates;
import dev.cajetac.lint.checks.KeptClosures;
import dev.cajetac.lint.checks.MissingDependencies;
import dev.cajetac.lint.checks.Unchecked;
import dev.cajetac.lint.fix.Fixes;
import dev.cajetac.lint.paths.PathSearch;
import dev.cajetac.lint.paths.Verdicts;
import dev.cajetac.lint.report.Findings;
import dev.cajetac.lint.report.Suppressions;
import dev.cajetac.lint.shares.Shares;
import dev.cajetac.lint.solve.Memo;
import dev.cajetac.lint.solve.Summaries;
import dev.cajetac.lint.story.Fault;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds the dangling borrows of a program. A long chain of calls nests as deeply in the analysis,
 * so the thread needs about 4 KB of stack for each link.
 */
public final class BorrowLint {
  /** Hears how far a run has got. */
  public interface Progress {
    void analysed(int done, int total);
  }

  private BorrowLint() {}

  public static LintResult run(Program program, LintOptions options, Progress progress) {
    return run(program, options, null, progress);
  }

  /** With a memo, which belongs to this program, it analyses only what its last run did not. */
  public static LintResult run(
      Program program, LintOptions options, @Nullable Memo memo, Progress progress) {
    List<ClassSymbol> classes = program.ownClasses();
    Summaries summaries;
    Verdicts paths;
    try (PathSearch search = new PathSearch(program, options.coverage())) {
      summaries = new Summaries(program, options.contracts(), memo);
      summaries.analyseAll(classes, done -> progress.analysed(done, classes.size()));
      paths = search.verdicts(() -> progress.analysed(classes.size(), classes.size()));
    }
    List<Fault> faults = new ArrayList<>();
    for (ClassSymbol type : classes) {
      for (MethodSymbol method : type.methods()) {
        faults.addAll(KeptClosures.check(program, summaries, method));
      }
    }
    Map<Body, List<Fault>> byBody = summaries.faults();
    byBody.forEach((body, found) -> faults.addAll(paths.confirm(body, found)));
    paths.addWitnesses(faults);
    Shares shares = new Shares(summaries);
    shares.dismiss(faults);
    List<Diagnostic> findings =
        new ArrayList<>(Findings.of(faults, new Fixes(program, options.contracts())));
    findings.addAll(shares.findings());
    findings.addAll(Unchecked.warnings(summaries, shares, paths::settles));
    List<Diagnostic> diagnostics = new Suppressions(program).apply(findings, options.silenced());
    diagnostics.addAll(MissingDependencies.notes(byBody.keySet()));
    diagnostics.addAll(shares.notes());
    diagnostics.addAll(EndlessTemplates.notes(byBody.keySet()));
    diagnostics.addAll(summaries.failures());
    return new LintResult(diagnostics, summaries, paths);
  }
}
