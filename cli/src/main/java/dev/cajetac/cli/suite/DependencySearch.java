package dev.cajetac.cli.suite;

import dev.cajetac.cli.driver.Analysis;
import dev.cajetac.cli.driver.Driver;
import dev.cajetac.cli.driver.Progress;
import dev.cajetac.cli.driver.Reuse;
import dev.cajetac.cli.settings.Settings;
import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.project.Manifest;
import dev.cajetac.frontend.project.Project;
import dev.cajetac.frontend.project.Projects;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Binds a project with what its tests need. Whatever the usual sources of dependencies leave
 * missing is looked for in the store by its imports, and then in the checkouts beside the project.
 */
public final class DependencySearch {
  private static final String CODE = "dependency";
  private static final String ANY_VERSION = "*";

  private final Project project;
  private final Settings flags;
  private final Progress progress;
  private final Reuse reuse;

  /** From name to version: what the project and the chosen checkouts declare. */
  private final Map<String, String> declared = new LinkedHashMap<>();

  private final Map<String, String> askedOfStore = new LinkedHashMap<>();
  private final List<Path> checkouts = new ArrayList<>();

  public DependencySearch(Project project, Settings flags, Progress progress, Reuse reuse) {
    this.reuse = reuse;
    this.project = project;
    this.flags = flags;
    this.progress = progress;
  }

  /** The archives and directories of the dependencies. {@code notes} says where they are. */
  public List<Path> places(List<Diagnostic> notes) throws IOException {
    List<Diagnostic> said = new ArrayList<>();
    Analysis analysis = bind(said);
    said.stream().filter(note -> note.code().equals(CODE)).forEach(notes::add);
    return analysis == null
        ? List.of()
        : Dependency.allOf(analysis).stream().map(Dependency::path).toList();
  }

  /** {@code said} receives the project's errors, and notes on where its dependencies are. */
  @Nullable Analysis bind(List<Diagnostic> said) throws IOException {
    Manifest manifest = project.manifest();
    if (manifest != null) {
      declared.putAll(manifest.dependencies());
      declared.putAll(manifest.devDependencies());
      askedOfStore.putAll(declared);
    }
    for (int attempt = 0; true; attempt++) {
      List<Diagnostic> faults = new ArrayList<>();
      Driver driver =
          new Driver(
              flags.withClasspath(checkouts), progress, reuse.apart("dependencies " + attempt));
      Analysis analysis = driver.declare(asking(), faults);
      if (analysis == null) {
        said.addAll(faults);
        return null;
      }
      List<Dependency> held = Dependency.allOf(analysis);
      Set<String> imported = Imports.of(analysis.units()).libraryNames();
      Map<String, String> lacking = new LinkedHashMap<>(declared);
      // Projects leave the test framework out of their manifests, since their scripts supply it.
      imported.forEach(name -> lacking.putIfAbsent(name, ANY_VERSION));
      lacking.keySet().removeIf(name -> held.stream().anyMatch(one -> one.isCalled(name)));
      if (manifest == null || !(askStore(lacking) || addCheckouts(lacking, manifest))) {
        held.forEach(one -> said.add(Diagnostic.note(CODE, null, "using " + one.description())));
        for (String name : lacking.keySet()) {
          if (declared.containsKey(name) && imported.contains(name)) {
            said.add(
                Diagnostic.note(
                    CODE,
                    null,
                    name
                        + " is neither in the store nor beside the project; --classpath can name"
                        + " it"));
          }
        }
        said.addAll(faults);
        return driver.underItsVersions(analysis, said);
      }
    }
  }

  private Project asking() {
    Manifest manifest = project.manifest();
    if (manifest == null) {
      return project;
    }
    Map<String, String> more = new LinkedHashMap<>(askedOfStore);
    more.keySet().removeAll(manifest.dependencies().keySet());
    more.putAll(manifest.devDependencies());
    return new Project(
        project.directory(),
        manifest.withDevDependencies(more),
        project.units(),
        project.reported(),
        project.diagnostics());
  }

  private boolean askStore(Map<String, String> lacking) {
    int before = askedOfStore.size();
    lacking.forEach(askedOfStore::putIfAbsent);
    return askedOfStore.size() > before;
  }

  private boolean addCheckouts(Map<String, String> lacking, Manifest own) throws IOException {
    int before = checkouts.size();
    List<Manifest> beside = lacking.isEmpty() ? List.of() : beside(own.directory());
    lacking.forEach(
        (name, version) ->
            beside.stream()
                .filter(other -> other.name().equals(name) && !name.equals(own.name()))
                .min(Comparator.comparing(other -> !other.version().equals(version)))
                .filter(other -> !checkouts.contains(other.directory()))
                .ifPresent(
                    other -> {
                      checkouts.add(other.directory());
                      other.dependencies().forEach(declared::putIfAbsent);
                    }));
    return checkouts.size() > before;
  }

  /** Only the same user's: in a directory such as /tmp, anyone could leave code to be run. */
  private static List<Manifest> beside(Path project) throws IOException {
    Path parent = project.getParent();
    List<Manifest> found = new ArrayList<>();
    if (parent != null && Files.isReadable(parent)) {
      try (Stream<Path> entries = Files.list(parent)) {
        for (Path entry : entries.sorted().toList()) {
          Manifest manifest = Projects.manifestIn(entry);
          if (manifest != null && Files.getOwner(entry).equals(Files.getOwner(project))) {
            found.add(manifest);
          }
        }
      }
    }
    return found;
  }
}
