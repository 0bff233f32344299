package dev.cajetac.proof.mutate;

import dev.cajetac.cli.Cajetac;
import dev.cajetac.cli.driver.Analysis;
import dev.cajetac.cli.driver.Driver;
import dev.cajetac.cli.driver.Progress;
import dev.cajetac.cli.report.Terminal;
import dev.cajetac.cli.settings.Settings;
import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.project.Project;
import dev.cajetac.frontend.project.Projects;
import dev.cajetac.lint.rules.Rule;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A copy of a project, beside links to its neighbours, which is linted and tested as it changes.
 */
final class Specimen {
  private static final int REPORT_STATUS = 66;
  private static final Pattern PLACE = Pattern.compile("\\w+\\.cajeta:\\d+");

  private final Path directory;
  private final Driver driver = Driver.incremental(Settings.NONE, Progress.SILENT);

  Specimen(Path project, Path workspace) throws IOException {
    directory = workspace.resolve(project.getFileName());
    try (Stream<Path> neighbours = Files.list(Objects.requireNonNull(project.getParent()))) {
      for (Path neighbour : neighbours.filter(other -> !other.equals(project)).toList()) {
        Files.createSymbolicLink(workspace.resolve(neighbour.getFileName()), neighbour);
      }
    }
    try (Stream<Path> files = Files.walk(project)) {
      for (Path file : files.filter(each -> !each.startsWith(project.resolve(".git"))).toList()) {
        Files.copy(file, directory.resolve(project.relativize(file)));
      }
    }
  }

  Path resolve(Path file) {
    return directory.resolve(file);
  }

  /** The sources that its tests are built from. */
  Analysis tested() {
    Project project = new Projects(directory, Map.of()).forTest(directory);
    return Objects.requireNonNull(
        new Driver(Settings.NONE, Progress.SILENT).bind(project, new ArrayList<>()));
  }

  /** What {@code cajetac --lint=borrow} says, without the notes and the mere suspicions. */
  List<Diagnostic> findings() {
    List<Diagnostic> findings = new ArrayList<>();
    for (Project project : driver.loadForLint(List.of(directory))) {
      Analysis analysis = driver.bind(project, new ArrayList<>());
      findings.addAll(analysis == null ? List.of() : driver.lintBorrows(analysis));
    }
    findings.removeIf(
        found ->
            found.severity() != Diagnostic.Severity.WARNING
                || found.code().equals(Rule.DROP_ORDER.id()));
    return findings;
  }

  /**
   * The places that the sanitizer's reports name, as {@code File.cajeta:line}; null if no test ran.
   */
  @Nullable Set<String> reports(List<String> options) {
    StringWriter out = new StringWriter();
    List<String> command = new ArrayList<>(List.of("test", directory.toString()));
    command.addAll(options);
    Terminal terminal =
        new Terminal(
            new PrintWriter(out), new PrintWriter(new StringWriter()), false, System.getenv());
    Set<String> places = new TreeSet<>();
    if (Cajetac.run(terminal, command.toArray(String[]::new)) == REPORT_STATUS) {
      PLACE.matcher(out.toString()).results().forEach(place -> places.add(place.group()));
    }
    return out.toString().isEmpty() ? null : places;
  }
}
