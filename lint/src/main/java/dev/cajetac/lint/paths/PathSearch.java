package dev.cajetac.lint.paths;

import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Follows the paths from a program's entry points, with an exact heap, on a thread of its own. */
public final class PathSearch implements AutoCloseable {
  private static final long POLL_MILLISECONDS = 5;

  private final Budget budget = new Budget();
  private final CompletableFuture<Verdicts> result;

  public PathSearch(Program program, Coverage coverage) {
    result = CompletableFuture.supplyAsync(() -> search(program, coverage), Scheduler::startThread);
  }

  /**
   * Waits for the search to end.
   *
   * @param meanwhile runs now and then, and may throw to give up
   */
  public Verdicts verdicts(Runnable meanwhile) {
    try {
      while (true) {
        try {
          return result.get(POLL_MILLISECONDS, TimeUnit.MILLISECONDS);
        } catch (TimeoutException notYet) {
          meanwhile.run();
        }
      }
    } catch (InterruptedException | ExecutionException failure) {
      throw new IllegalStateException(failure);
    }
  }

  /** Stops the search. It must not read a program that an editor goes on to revise. */
  @Override
  public void close() {
    budget.cancel();
    result.handle((verdicts, failure) -> verdicts).join();
  }

  private Verdicts search(Program program, Coverage coverage) {
    boolean isClosed = coverage == Coverage.PROGRAM;
    Image image = new Image(program);
    List<ClassSymbol> classes = coverage == Coverage.NONE ? List.of() : program.ownClasses();
    List<Exploration> explorations = new ArrayList<>();
    for (ClassSymbol type : classes) {
      for (MethodSymbol method : type.methods()) {
        if (Exploration.startsAt(method)) {
          explorations.add(new Exploration(image, budget, method, isClosed ? classes : List.of()));
        }
      }
    }
    for (int i = 0; i < explorations.size(); i++) {
      budget.shareAmong(explorations.size() - i);
      explorations.get(i).run();
    }
    return new Verdicts(image, isClosed, explorations);
  }
}
