package dev.cajetac.cli.suite;

import dev.cajetac.frontend.model.QualifiedNames;
import dev.cajetac.frontend.project.Manifest;
import dev.cajetac.frontend.project.Project;
import dev.cajetac.frontend.project.Projects;
import dev.cajetac.frontend.project.RootedUnit;
import dev.cajetac.frontend.syntax.CompilationUnit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds dependencies among the projects that are checked out beside the one under test. */
public final class Checkouts {
  private Checkouts() {}

  /**
   * The checkouts that the manifest names or the sources import, and those that these need.
   *
   * @param classpath what the user named, which goes before any checkout
   */
  public static List<Manifest> neededBy(Project project, List<Path> classpath) throws IOException {
    Manifest manifest = project.manifest();
    if (manifest == null) {
      return List.of();
    }
    List<Manifest> beside = beside(manifest.directory());
    List<Map.Entry<String, String>> wanted = new ArrayList<>(manifest.dependencies().entrySet());
    wanted.addAll(manifest.devDependencies().entrySet());
    // Projects leave the test framework out of their manifests, since their scripts supply it.
    Set<String> imports = unmetImports(project.units());
    for (Manifest checkout : beside) {
      if (imports.stream().anyMatch(name -> name.startsWith(checkout.name() + "."))) {
        wanted.add(Map.entry(checkout.name(), "*"));
      }
    }
    Set<String> seen = new HashSet<>(List.of(manifest.name()));
    List<Manifest> needed = new ArrayList<>();
    for (int at = 0; at < wanted.size(); at++) {
      String name = wanted.get(at).getKey();
      String version = wanted.get(at).getValue();
      if (seen.add(name) && classpath.stream().noneMatch(entry -> supplies(entry, name))) {
        beside.stream()
            .filter(checkout -> checkout.name().equals(name))
            .min(Comparator.comparing(checkout -> !checkout.version().equals(version)))
            .ifPresent(
                checkout -> {
                  needed.add(checkout);
                  wanted.addAll(checkout.dependencies().entrySet());
                });
      }
    }
    return needed;
  }

  /** The imported names that lie in no package of these units. */
  private static Set<String> unmetImports(List<RootedUnit> units) {
    Set<String> packages = new HashSet<>();
    units.forEach(rooted -> packages.add(rooted.unit().packageName()));
    Set<String> unmet = new HashSet<>();
    for (RootedUnit rooted : units) {
      for (CompilationUnit.Import imported : rooted.unit().imports()) {
        String name = imported.name().text() + (imported.isWildcard() ? ".*" : "");
        if (!packages.contains(QualifiedNames.qualifier(name))) {
          unmet.add(name);
        }
      }
    }
    return unmet;
  }

  private static boolean supplies(Path entry, String name) {
    Manifest manifest = manifestIn(entry);
    return manifest != null
        ? manifest.name().equals(name)
        : String.valueOf(entry.getFileName()).startsWith(name + "-");
  }

  /** Only the same user's: in a directory such as /tmp, anyone could leave code to be run. */
  private static List<Manifest> beside(Path project) throws IOException {
    Path parent = project.getParent();
    List<Manifest> found = new ArrayList<>();
    if (parent != null && Files.isReadable(parent)) {
      try (Stream<Path> entries = Files.list(parent)) {
        for (Path entry : entries.sorted().toList()) {
          Manifest manifest = manifestIn(entry);
          if (manifest != null && Files.getOwner(entry).equals(Files.getOwner(project))) {
            found.add(manifest);
          }
        }
      }
    }
    return found;
  }

  static @Nullable Manifest manifestIn(Path directory) {
    Path file = directory.resolve(Manifest.FILE_NAME);
    return Files.isRegularFile(file) ? Projects.manifest(file) : null;
  }
}
