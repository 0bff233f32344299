package dev.cajetac.cli.suite;

import dev.cajetac.cli.driver.Analysis;
import dev.cajetac.cli.driver.Progress;
import dev.cajetac.cli.settings.Settings;
import dev.cajetac.frontend.bind.Binder;
import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.project.ParseCache;
import dev.cajetac.frontend.project.Project;
import dev.cajetac.frontend.project.Projects;
import dev.cajetac.frontend.project.RootedUnit;
import dev.cajetac.sanitizer.reach.EntryPoint;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A project's main and test sources, bound with their dependencies. */
public record Suite(Analysis analysis, TestScript script) {
  /**
   * Reads the project that a path lies in.
   *
   * @param said receives its errors, and notes on where its dependencies come from
   * @return null if there is nothing to bind
   */
  public static @Nullable Suite read(
      Path path, Settings flags, Progress progress, List<Diagnostic> said) throws IOException {
    Project project =
        new Projects(
                Path.of(""),
                Map.of(),
                new ParseCache(),
                (done, total) -> progress.update("parsing", done, total))
            .forTest(path);
    Analysis analysis = new DependencySearch(project, flags, progress).bind(said);
    return analysis == null ? null : new Suite(analysis, new TestScript(project.directory()));
  }

  /** All its tests, or just the suite behind the entry method that the user named. */
  public List<TestCase> tests(@Nullable String entry) {
    return entry != null
        ? List.of(new TestCase(EntryPoint.find(analysis.program(), entry), true))
        : new Discovery(analysis.program(), analysis.project()).tests(script);
  }

  /** The same sources and a harness. */
  public Analysis with(List<RootedUnit> harness) {
    List<RootedUnit> units = new ArrayList<>(analysis.units());
    units.addAll(harness);
    return new Analysis(
        analysis.project(),
        analysis.settings(),
        units,
        analysis.contracts(),
        Binder.bind(units, analysis.contracts(), analysis.program().dialects()));
  }

  /** The tests' variables: the user's own, over those of the settings, over the script's. */
  public Map<String, String> environment(Map<String, String> users, List<Diagnostic> said) {
    Map<String, String> variables = new HashMap<>(analysis.settings().test().environment());
    variables.putAll(users);
    script
        .fixtureVariables()
        .forEach(
            (name, value) -> {
              if (variables.putIfAbsent(name, value) == null) {
                said.add(
                    Diagnostic.note(
                        "environment",
                        null,
                        "setting " + name + " to " + value + ", as " + TestScript.NAME + " does"));
              }
            });
    return variables;
  }
}
