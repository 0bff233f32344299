package dev.cajetac.cli.driver;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.model.Dialect;
import dev.cajetac.frontend.model.Dialects;
import dev.cajetac.frontend.project.RootedUnit;
import dev.cajetac.frontend.source.SourceFile;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Counts what {@code --std=current} would add to the reports of projects that were found older. */
public final class Upgrade {
  private final Baselines baselines;
  private boolean isPossible;
  private int findings;
  private int errors;

  /** The baselines must be its own, since they count what they hide. */
  public Upgrade(Baselines baselines) {
    this.baselines = baselines;
  }

  /** Checks a project again under today's rules, unless it has them or the user chose a version. */
  public void add(Analysis analysis, Set<Lint> lints, List<Diagnostic> shown, Progress progress) {
    Dialects read = analysis.program().dialects();
    if (analysis.settings().std() != null || read.equals(Dialects.TODAY)) {
      return;
    }
    Map<String, Dialect> dependencies = new HashMap<>();
    boolean isOlder = false;
    for (RootedUnit rooted : analysis.units()) {
      SourceFile file = rooted.unit().file();
      Dialect version = read.of(file);
      isOlder |= !version.isToday() && analysis.reports(file);
      if (file.origin() == SourceFile.Origin.DEPENDENCY) {
        dependencies.put(file.name(), version);
      }
    }
    if (!isOlder) {
      return;
    }
    isPossible = true;
    Set<String> known = new HashSet<>();
    for (Diagnostic diagnostic : shown) {
      known.add(keyOf(diagnostic));
    }
    Analysis upgraded = analysis.under(new Dialects(Dialect.TODAY, dependencies));
    Driver driver = new Driver(analysis.settings(), progress);
    for (Diagnostic diagnostic : driver.check(upgraded, lints, baselines)) {
      if (known.add(keyOf(diagnostic))) {
        if (Findings.isFinding(diagnostic)) {
          findings++;
        } else if (diagnostic.severity() == Diagnostic.Severity.ERROR) {
          errors++;
        }
      }
    }
  }

  private static String keyOf(Diagnostic diagnostic) {
    return diagnostic.code() + " " + diagnostic.span();
  }

  /** Whether some project was older. */
  public boolean isPossible() {
    return isPossible;
  }

  public int findings() {
    return findings;
  }

  public int errors() {
    return errors;
  }
}
