package dev.cajetac.lint.shares;

import dev.cajetac.contracts.model.Effect;
import dev.cajetac.contracts.model.Effects;
import dev.cajetac.contracts.model.Outcomes;
import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.lint.solve.Summaries;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The reference counts that a program keeps by hand: their effects, and their misuse. */
public final class Shares {
  private final Program program;
  private final @Nullable ShareSolver solver;

  public Shares(Summaries summaries) {
    program = summaries.program();
    Survey survey = new Survey(program, summaries);
    ShareSolver first = solve(summaries, survey, survey.candidates());
    Set<FieldSymbol> counts = new HashSet<>(survey.certain());
    if (first != null) {
      first.results().values().forEach(result -> counts.addAll(result.guarded()));
    }
    solver = counts.equals(survey.candidates()) ? first : solve(summaries, survey, counts);
  }

  private static @Nullable ShareSolver solve(
      Summaries summaries, Survey survey, Set<FieldSymbol> counts) {
    if (counts.isEmpty() && survey.declaring().isEmpty()) {
      return null;
    }
    ShareSolver solver = new ShareSolver(summaries, survey, counts);
    solver.solve();
    return solver;
  }

  /** A method's other effects, together with what it and its overrides do to shares. */
  public Effects addTo(Effects others, MethodSymbol method, boolean virtual) {
    ShareEffects shares = solver == null ? ShareEffects.NONE : solver.effectsOf(method, virtual);
    if (shares.isEmpty()) {
      return others;
    }
    int returned = shares.outcomes() & Outcomes.RETURNED;
    boolean varies = shares.when().values().stream().anyMatch(on -> (on & returned) != returned);
    Map<Effect, Integer> when = new LinkedHashMap<>(others.when());
    shares.when().forEach((effect, on) -> when.put(effect, varies ? on : on | Outcomes.RETURNED));
    return new Effects(others.outcomes() & (varies ? shares.outcomes() : Outcomes.ANY), when);
  }

  /** The findings in the project's own files, before any is suppressed. */
  public List<Diagnostic> findings() {
    List<Diagnostic> findings = InvalidAnnotations.check(program);
    if (solver != null) {
      findings.addAll(ShareFindings.of(new Wrappers(solver).blamed()));
    }
    return findings;
  }
}
