package dev.cajetac.lint.shares;

import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.lint.story.Death;
import dev.cajetac.lint.story.Trail;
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
                if (!callee.hasBody()
                    || disposing.contains(callee)
                    || !Collections.disjoint(program.overriders(callee), disposing)) {
                  releases.add(span);
                }
              });
    }
  }

  boolean prevents(Death death) {
    Trail inner = death.inner();
    return !lastReleases.contains(death.span())
        && (releases.contains(death.span()) || (inner != null && passesRelease(inner.descent())));
  }

  boolean passesRelease(List<Trail> chain) {
    return chain.stream().anyMatch(hop -> releases.contains(hop.span()));
  }
}
