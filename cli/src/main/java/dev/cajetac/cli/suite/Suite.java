package dev.cajetac.cli.suite;

import dev.cajetac.cli.driver.Analysis;
import dev.cajetac.cli.driver.Progress;
import dev.cajetac.cli.driver.Reuse;
import dev.cajetac.cli.settings.Settings;
import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.project.Project;
import dev.cajetac.frontend.project.Projects;
import dev.cajetac.sanitizer.reach.EntryPoint;
import java.io.IOException;
import java.nio.file.Path;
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
      Path path, Settings flags, Progress progress, Reuse reuse, List<Diagnostic> said)
      throws IOException {
    Project project =
        new Projects(
                Path.of(""),
                Map.of(),
                reuse.parses(),
                (done, total) -> progress.update("parsing", done, total))
            .forTest(path);
    Analysis analysis = new DependencySearch(project, flags, progress, reuse).bind(said);
    return analysis == null ? null : new Suite(analysis, new TestScript(project.directory()));
  }

  /** All its tests, or just the suite behind the entry method that the user named. */
  public List<TestCase> tests(@Nullable String entry) {
    return entry != null
        ? List.of(new TestCase(EntryPoint.find(analysis.program(), entry), true))
        : new Discovery(analysis.program(), analysis.project()).tests(script);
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
