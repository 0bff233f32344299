package dev.cajetac.lint.shares;

import dev.cajetac.contracts.model.Effect.Verb;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.lint.solve.Summaries;
import dev.cajetac.lint.story.Death;
import dev.cajetac.lint.story.Trail;
import dev.cajetac.lint.summary.Summary;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The calls that drop an object's contents only with its last share. The borrow rules see a drop
 * that may happen; the count is trusted to prevent it, unless the share is known to be the last.
 */
final class CountedDrops {
  private final Set<Span> releases = new HashSet<>();
  private final Set<Span> libraryCalls = new HashSet<>();
  private final Set<Span> lastReleases = new HashSet<>();

  CountedDrops(ShareSolver solver) {
    Set<MethodSymbol> disposing = new HashSet<>();
    solver
        .results()
        .forEach(
            (body, result) -> {
              if (!result.guarded().isEmpty()) {
                disposing.add(body.method());
              }
            });
    Program program = solver.summaries().program();
    for (ShareFlow.Result result : solver.results().values()) {
      lastReleases.addAll(result.lastReleases());
      result
          .releases()
          .forEach(
              (span, callee) -> {
                if (!callee.showsBody()
                    || isInDependency(callee)
                    || disposing.contains(callee)
                    || !Collections.disjoint(program.overriders(callee), disposing)) {
                  releases.add(span);
                }
              });
    }
    for (Body body : solver.results().keySet()) {
      for (Instruction instruction : body.instructions()) {
        if (instruction instanceof Instruction.Call call
            && dropsOnlyByCount(call, solver.summaries())) {
          libraryCalls.add(call.span());
        }
      }
    }
  }

  private static boolean isInDependency(MethodSymbol method) {
    return method.span().file().origin() == SourceFile.Origin.DEPENDENCY;
  }

  // A finding does not look into a dependency, so its own summary has to say where a drop is from.
  private boolean dropsOnlyByCount(Instruction.Call call, Summaries summaries) {
    if (!(call.callee() instanceof Callee.Method callee)
        || !isInDependency(callee.symbol())
        || call.arguments().stream().anyMatch(Operand.Move.class::isInstance)) {
      return false;
    }
    Summary summary = summaries.of(callee.symbol());
    List<Summary.Entry> drops = summary.entries(Verb.DROPS);
    return !drops.isEmpty()
        && drops.stream().allMatch(drop -> passesRelease(summary.evidence(drop.effect())));
  }

  boolean prevents(Death death) {
    Trail inner = death.inner();
    return !lastReleases.contains(death.span())
        && (releases.contains(death.span())
            || libraryCalls.contains(death.span())
            || (inner != null && passesRelease(inner.descent())));
  }

  boolean passesRelease(List<Trail> chain) {
    return chain.stream().anyMatch(hop -> releases.contains(hop.span()));
  }
}
