package dev.cajetac.cli;

import dev.cajetac.cli.driver.Analysis;
import dev.cajetac.cli.driver.Baselines;
import dev.cajetac.cli.driver.Driver;
import dev.cajetac.cli.report.Report;
import dev.cajetac.frontend.diag.Diagnostic;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;

/**
 * The checks of a program that is to be built. The borrow lint, which seldom stops a build, runs
 * beside the compiler. Until this is closed, the report belongs to its thread.
 */
final class BuildChecks implements AutoCloseable {
  private static final long STACK_BYTES = 256L << 20;
  private static final Executor OWN_THREAD =
      work -> new Thread(null, work, "lint", STACK_BYTES).start();

  private final Report report;
  private final CompletableFuture<Void> reported;
  private final boolean mayFail;
  private boolean isClosed;

  /** If the program must be whole, no type may be unknown. */
  BuildChecks(
      Driver driver, Analysis analysis, Baselines baselines, boolean isWhole, Report report) {
    this.report = report;
    CompletableFuture<List<Diagnostic>> findings =
        CompletableFuture.supplyAsync(
            () -> baselines.filter(analysis, driver.lintBorrows(analysis)), OWN_THREAD);
    List<Diagnostic> others = new ArrayList<>();
    try {
      others.addAll(driver.checkOwnership(analysis));
      others.addAll(driver.checkTypes(analysis, isWhole));
    } catch (RuntimeException | Error failure) {
      findings.handle((found, fault) -> others).join();
      throw failure;
    }
    mayFail =
        Boolean.TRUE.equals(analysis.settings().findingsAreErrors())
            || others.stream().anyMatch(found -> found.severity() == Diagnostic.Severity.ERROR);
    reported = findings.thenAccept(found -> tell(analysis, found, others));
  }

  private void tell(Analysis analysis, List<Diagnostic> findings, List<Diagnostic> others) {
    List<Diagnostic> all = new ArrayList<>(findings);
    all.addAll(others);
    try {
      report.add(Driver.inOrder(analysis, all));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    report.progress().update("compiling", 0, 0);
  }

  /** Waits for the lint only if an error is to be expected. */
  boolean allowCompiling() {
    return !mayFail || passed();
  }

  boolean passed() {
    close();
    return !report.hasErrors();
  }

  @Override
  public void close() {
    if (isClosed) {
      return;
    }
    isClosed = true;
    try {
      reported.join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error cause) {
        throw cause;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }
}
