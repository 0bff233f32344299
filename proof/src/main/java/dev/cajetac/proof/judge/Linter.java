package dev.cajetac.proof.judge;

import dev.cajetac.contracts.ContractSet;
import dev.cajetac.frontend.bind.Binder;
import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.model.Dialect;
import dev.cajetac.lint.BorrowLint;
import dev.cajetac.lint.LintOptions;
import dev.cajetac.lint.LintResult;
import dev.cajetac.lint.paths.Coverage;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Runs the lint in this process. */
final class Linter {
  static final String HANG = "hang";

  private static final int PATIENCE_SECONDS = 15;
  private static final Executor LINT_THREADS =
      Executors.newCachedThreadPool(Thread.ofPlatform().daemon().factory());

  /** A set of contracts is filled on demand, so each thread has its own. */
  private static final ThreadLocal<ContractSet> CONTRACTS =
      ThreadLocal.withInitial(ContractSet::shipped);

  private Linter() {}

  static Program bind(String text) {
    return Binder.bind(List.of(Subject.parse("Main.cajeta", text)), CONTRACTS.get(), Dialect.TODAY);
  }

  static List<Diagnostic> findings(String text) {
    return findings(text, Coverage.PROGRAM);
  }

  /** A lint that hangs cannot be stopped, so it is left behind on its thread. */
  static List<Diagnostic> findings(String text, Coverage coverage) {
    Program program = bind(text);
    LintOptions options = new LintOptions(CONTRACTS.get(), Set.of(), coverage);
    CompletableFuture<LintResult> result =
        CompletableFuture.supplyAsync(
            () -> BorrowLint.run(program, options, (done, all) -> {}), LINT_THREADS);
    try {
      return result.orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS).join().diagnostics();
    } catch (CompletionException e) {
      CONTRACTS.remove();
      String code = e.getCause() instanceof TimeoutException ? HANG : "crash";
      return List.of(Diagnostic.error(code, null, String.valueOf(e.getCause())));
    }
  }
}
