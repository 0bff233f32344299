package dev.cajetac.lint.shares;

import dev.cajetac.contracts.model.Effect.Verb;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.lint.solve.Bodies;
import dev.cajetac.lint.summary.Assumptions;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Tells a wrapper of a retain from a method that leaks: both end with one more share of a formal.
 * It is a wrapper if a caller accounts for the share, or its class has the matching release.
 */
final class Wrappers {
  private final ShareSolver solver;
  private final Set<MethodSymbol> honoured = new HashSet<>();

  Wrappers(ShareSolver solver) {
    this.solver = solver;
    for (ShareFlow.Result result : solver.results().values()) {
      for (MethodSymbol method : result.honoured()) {
        honoured.add(method);
        honoured.addAll(solver.summaries().program().overriders(method));
      }
    }
  }

  /** The project's misuses, with each leak blamed on either the callee or its callers. */
  List<Misuse> blamed() {
    List<Misuse> misuses = new ArrayList<>();
    solver
        .results()
        .forEach(
            (body, result) -> {
              if (body.span().isInProject()) {
                misuses.addAll(result.misuses());
              }
            });
    Set<MethodSymbol> leaking = new HashSet<>();
    misuses.removeIf(
        m -> m instanceof Misuse.Leak leak && leak.wrapper() != null && isWrapper(leak.wrapper()));
    for (Misuse misuse : misuses) {
      if (misuse instanceof Misuse.Leak leak && leak.wrapper() != null) {
        leaking.add(leak.wrapper());
      }
    }
    misuses.removeIf(m -> m instanceof Misuse.Leak leak && leaking.contains(leak.share().via()));
    return misuses;
  }

  private boolean isWrapper(MethodSymbol method) {
    return honoured.contains(method)
        || (doesOnly(method, Verb.RETAINS)
            && method.owner().methods().stream().anyMatch(other -> doesOnly(other, Verb.RELEASES)));
  }

  /** Whether it has this effect on a formal, and makes at most one call. */
  private boolean doesOnly(MethodSymbol method, Verb verb) {
    Body body = Bodies.of(solver.summaries().program(), method);
    return body != null
        && body.instructions().stream().filter(Instruction.Call.class::isInstance).count() <= 1
        && solver.effectsOf(method, false).when().keySet().stream()
            .anyMatch(
                e ->
                    e.verb() == verb
                        && e.subject().isParameter()
                        && e.subject().index() >= Assumptions.parameterOf(method, 0));
  }
}
