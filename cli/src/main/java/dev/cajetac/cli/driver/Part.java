package dev.cajetac.cli.driver;

import dev.cajetac.cli.input.Places;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.Mark;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.project.Manifest;
import dev.cajetac.frontend.project.Project;
import dev.cajetac.frontend.project.Projects;
import dev.cajetac.frontend.project.RootedUnit;
import dev.cajetac.frontend.source.SourceFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Files that share a version: the project, a project inside it, or a dependency.
 *
 * @param place a project's directory, a root of sources, or an archive
 * @param files each with the classes that it declares
 */
record Part(
    Path place,
    @Nullable Manifest manifest,
    boolean isDependency,
    Map<SourceFile, List<ClassSymbol>> files) {

  /** The project itself comes first. */
  static List<Part> allOf(Analysis analysis) {
    Project project = analysis.project();
    Part own = new Part(project.directory(), project.manifest(), false, new LinkedHashMap<>());
    Map<Path, Part> byPlace = new LinkedHashMap<>();
    Map<String, Part> byRoot = new HashMap<>();
    Map<SourceFile, List<ClassSymbol>> classes = new HashMap<>();
    for (RootedUnit rooted : analysis.units()) {
      SourceFile file = rooted.unit().file();
      String key = file.origin() + rooted.root();
      Part part = byRoot.get(key);
      if (part == null) {
        part = at(Path.of(rooted.root()), file.origin() != SourceFile.Origin.PROJECT, own, byPlace);
        byRoot.put(key, part);
      }
      List<ClassSymbol> declared = new ArrayList<>();
      part.files.put(file, declared);
      classes.put(file, declared);
    }
    for (ClassSymbol type : analysis.program().classes()) {
      List<ClassSymbol> declared = classes.get(type.span().file());
      if (declared != null) {
        declared.add(type);
      }
    }
    List<Part> parts = new ArrayList<>(List.of(own));
    parts.addAll(byPlace.values());
    return parts;
  }

  private static Part at(Path root, boolean isDependency, Part own, Map<Path, Part> byPlace) {
    Path home = Places.otherProjectOver(root, own.place);
    if (!isDependency && (home == null || own.place.startsWith(home))) {
      return own;
    }
    Path place = home == null ? root : home;
    Part part = byPlace.get(place);
    if (part == null) {
      Manifest manifest = home == null ? null : Projects.manifestIn(home);
      part = new Part(place, manifest, isDependency, new LinkedHashMap<>());
      byPlace.put(place, part);
    }
    return part;
  }

  String name() {
    if (manifest == null && !isDependency && files.size() == 1) {
      return String.valueOf(Places.of(files.keySet().iterator().next()).getFileName());
    }
    return manifest != null && !manifest.name().isEmpty()
        ? manifest.name()
        : String.valueOf(place.getFileName());
  }

  List<SourceFile> filesUnder(Path directory) {
    List<SourceFile> found = new ArrayList<>();
    for (SourceFile file : files.keySet()) {
      if (Places.of(file).startsWith(directory)) {
        found.add(file);
      }
    }
    return found;
  }

  /** Those of the source root, or all if there is none. */
  List<SourceFile> product() {
    List<SourceFile> found = manifest == null ? List.of() : filesUnder(manifest.sourceRoot());
    return found.isEmpty() ? new ArrayList<>(files.keySet()) : found;
  }

  List<ClassSymbol> classesOf(SourceFile file) {
    return files.getOrDefault(file, List.of());
  }

  /** A {@code ^T} formal came with the last rules of spelling, so it proves them. */
  boolean marksBorrowedFormal(List<SourceFile> some) {
    for (SourceFile file : some) {
      for (ClassSymbol type : classesOf(file)) {
        for (MethodSymbol method : type.executables()) {
          for (MethodSymbol.Formal formal : method.formals()) {
            if (formal.mark() == Mark.BORROWED && !formal.span().isGenerated()) {
              return true;
            }
          }
        }
      }
    }
    return false;
  }
}
