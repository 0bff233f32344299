package dev.cajetac.cli.driver;

import dev.cajetac.cli.input.Places;
import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.project.FileNames;
import dev.cajetac.lint.rules.Rule;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The baselines of one run. Several projects may share one. */
public final class Baselines {
  /** What a run does with baselines. */
  public enum Mode {
    APPLY,
    IGNORE,
    WRITE
  }

  private final Mode mode;
  private final List<Path> paths;
  private final Map<Path, Baseline> byPath = new LinkedHashMap<>();
  private int covered;
  private int unused;

  /**
   * Creates the baselines of a run.
   *
   * @param paths what the user named, which decides where a first baseline is written
   */
  public Baselines(Mode mode, List<Path> paths) {
    this.mode = mode;
    this.paths = paths.isEmpty() ? List.of(Path.of("")) : paths;
  }

  /**
   * The borrow lint's diagnostics less those in the project's baseline, with that file's faults.
   */
  public List<Diagnostic> filter(Analysis analysis, List<Diagnostic> diagnostics) {
    Path path = mode == Mode.IGNORE ? null : locate(analysis);
    if (path == null) {
      return diagnostics;
    }
    List<Diagnostic> shown = new ArrayList<>();
    Baseline baseline = byPath.get(path);
    if (baseline == null) {
      baseline = new Baseline(path);
      byPath.put(path, baseline);
      if (mode == Mode.APPLY || Files.exists(path)) {
        baseline.read(shown);
      }
    }
    List<Diagnostic> left;
    if (mode == Mode.WRITE) {
      left = baseline.record(analysis.reportedFiles(), diagnostics);
    } else {
      left = baseline.withoutKnown(diagnostics);
      unused += baseline.unused(analysis.reportedFiles(), analysis.settings().silenced());
    }
    covered += diagnostics.size() - left.size();
    shown.addAll(left);
    return shown;
  }

  /** The diagnostics less the findings that are silenced, in the baseline, or in other files. */
  public List<Diagnostic> shown(Analysis analysis, List<Diagnostic> diagnostics) {
    Set<Rule> silenced = analysis.settings().silenced();
    List<Diagnostic> kept = analysis.reported(diagnostics);
    kept.removeIf(diagnostic -> silenced.contains(Rule.withId(diagnostic.code())));
    return filter(analysis, kept);
  }

  private @Nullable Path locate(Analysis analysis) {
    Path named = analysis.settings().baseline();
    Path path =
        named != null
            ? Places.absolute(named)
            : Places.nearest(Baseline.DEFAULT_NAME, analysis.project().directory());
    if (path != null || mode != Mode.WRITE) {
      return path;
    }
    Path outermost = analysis.project().directory();
    for (Path given : paths) {
      outermost = outermost.startsWith(Places.absolute(given)) ? Places.absolute(given) : outermost;
    }
    return outermost.resolve(Baseline.DEFAULT_NAME);
  }

  /** How many findings were hidden or recorded. */
  public int covered() {
    return covered;
  }

  /** How many entries for the linted files hid nothing. */
  public int unused() {
    return unused;
  }

  /** Writes what was recorded, and returns the names of the files. */
  public List<String> write() {
    List<String> names = new ArrayList<>();
    for (Map.Entry<Path, Baseline> entry : byPath.entrySet()) {
      entry.getValue().write();
      names.add(FileNames.of(entry.getKey()));
    }
    return names;
  }
}
