package dev.cajetac.lint.shares;

import dev.cajetac.contracts.model.Effect;
import dev.cajetac.contracts.model.Effect.Verb;
import dev.cajetac.contracts.model.Effects;
import dev.cajetac.contracts.model.Outcomes;
import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.lint.solve.Summaries;
import dev.cajetac.lint.story.Fault;
import dev.cajetac.lint.story.Limit;
import dev.cajetac.lint.summary.Summary;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The reference counts that a program keeps by hand: their effects, and their misuse. */
public final class Shares {
  private final Summaries summaries;
  private final @Nullable ShareSolver solver;
  private final @Nullable CountedDrops countedDrops;

  public Shares(Summaries summaries) {
    this.summaries = summaries;
    Survey survey = new Survey(summaries.program(), summaries);
    ShareSolver first = solve(summaries, survey, survey.candidates());
    Set<FieldSymbol> counts = new HashSet<>(survey.certain());
    if (first != null) {
      first.results().values().forEach(result -> counts.addAll(result.guarded()));
    }
    solver = counts.equals(survey.candidates()) ? first : solve(summaries, survey, counts);
    countedDrops = solver == null ? null : new CountedDrops(solver);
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
    if (solver == null || countedDrops == null) {
      return others;
    }
    ShareEffects shares = solver.effectsOf(method, virtual);
    int returned = shares.outcomes() & Outcomes.RETURNED;
    boolean varies = shares.when().values().stream().anyMatch(on -> (on & returned) != returned);
    Map<Effect, Integer> when = new LinkedHashMap<>(others.when());
    // In a contract, a drop is known to depend on a count only beside the release of its object.
    if (shares.when().keySet().stream()
        .noneMatch(e -> e.verb() == Verb.RELEASES && e.subject().isParameter())) {
      Summary summary = summaries.of(method, virtual);
      when.keySet()
          .removeIf(e -> e.verb() == Verb.DROPS && countedDrops.passesRelease(summary.evidence(e)));
    }
    shares.when().forEach((effect, on) -> when.put(effect, varies ? on : on | Outcomes.RETURNED));
    return new Effects(others.outcomes() & (varies ? shares.outcomes() : Outcomes.ANY), when);
  }

  /** Removes the faults that need an object to be disposed of while it may still have a share. */
  public void dismiss(List<Fault> faults) {
    if (countedDrops != null) {
      faults.removeIf(
          f -> f instanceof Fault.Dangling dangling && countedDrops.prevents(dangling.death()));
    }
  }

  /** The bodies whose shares were not all counted, each with a reason. */
  public Map<Body, Limit> limits() {
    return solver == null ? Map.of() : solver.limits();
  }

  /** A note for each body that goes on with an object whose shares cannot be counted. */
  public List<Diagnostic> notes() {
    List<Diagnostic> notes = new ArrayList<>();
    if (solver != null) {
      for (Map.Entry<Body, ShareFlow.Result> result : solver.results().entrySet()) {
        MethodSymbol method = result.getKey().method();
        if (result.getValue().hasLostCount()) {
          String message =
              "the shares of an object in `"
                  + method.name()
                  + "` are not checked, since their number is not known";
          notes.add(Diagnostic.note("uncounted-shares", method.span(), message));
        }
      }
    }
    return notes;
  }

  /** The findings in the project's own files, before any is suppressed. */
  public List<Diagnostic> findings() {
    List<Diagnostic> findings = InvalidAnnotations.check(summaries.program());
    if (solver != null) {
      findings.addAll(ShareFindings.of(new Wrappers(solver).blamed()));
    }
    return findings;
  }
}
