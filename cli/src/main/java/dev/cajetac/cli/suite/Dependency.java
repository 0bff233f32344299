package dev.cajetac.cli.suite;

import dev.cajetac.cli.driver.Analysis;
import dev.cajetac.cli.input.Places;
import dev.cajetac.frontend.project.FileNames;
import dev.cajetac.frontend.project.Manifest;
import dev.cajetac.frontend.project.Project;
import dev.cajetac.frontend.project.Projects;
import dev.cajetac.frontend.project.RootedUnit;
import dev.cajetac.frontend.source.SourceFile;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A dependency whose sources an analysis holds.
 *
 * @param path an archive, a project's directory, or a root of sources
 */
record Dependency(Path path, @Nullable Manifest manifest, Set<String> packages) {
  static List<Dependency> allOf(Analysis analysis) {
    Map<String, Dependency> byRoot = new HashMap<>();
    Map<Path, Dependency> byPath = new LinkedHashMap<>();
    for (RootedUnit rooted : analysis.units()) {
      SourceFile file = rooted.unit().file();
      if (file.origin() == SourceFile.Origin.DEPENDENCY) {
        Dependency found =
            byRoot.computeIfAbsent(rooted.root(), root -> at(Path.of(root), analysis.project()));
        byPath.computeIfAbsent(found.path, path -> found).packages.add(rooted.unit().packageName());
      }
    }
    return List.copyOf(byPath.values());
  }

  private static Dependency at(Path root, Project dependent) {
    Path home = Places.otherProjectOver(root, dependent.directory());
    return home == null
        ? new Dependency(root, null, new HashSet<>())
        : new Dependency(home, Projects.manifestIn(home), new HashSet<>());
  }

  /** An archive or a bare directory has no name, so its packages stand for one. */
  boolean isCalled(String name) {
    return (manifest != null && manifest.name().equals(name))
        || String.valueOf(path.getFileName()).startsWith(name + "-")
        || packages.contains(name)
        || (manifest == null && packages.stream().anyMatch(own -> own.startsWith(name + ".")));
  }

  String description() {
    String place = FileNames.of(path);
    return manifest == null
        ? place
        : (manifest.name() + " " + manifest.version()).strip() + " from " + place;
  }
}
