package dev.cajetac.lint.paths;

import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Follows the paths from a program's entry points, with an exact heap, on a thread of its own. */
public final class PathSearch {
  private final CompletableFuture<Verdicts> result;

  public PathSearch(Program program, Coverage coverage) {
    result = CompletableFuture.supplyAsync(() -> search(program, coverage), Scheduler::startThread);
  }

  /** Waits for the search to end. */
  public Verdicts verdicts() {
    return result.join();
  }

  private static Verdicts search(Program program, Coverage coverage) {
    boolean isClosed = coverage == Coverage.PROGRAM;
    Image image = new Image(program);
    Budget budget = new Budget();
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
