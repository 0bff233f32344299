package dev.cajetac.frontend.project;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.source.SourceFile.Origin;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The files chosen for one project, each once. Add what is reported before its context. */
final class Selection {
  /** A chosen file; see {@link SourceWalk.Found} for a suspect directory. */
  record Chosen(Path path, @Nullable Path suspect, Origin origin, boolean isReported)
      implements Comparable<Chosen> {
    @Override
    public int compareTo(Chosen other) {
      return origin == other.origin ? path.compareTo(other.path) : origin.compareTo(other.origin);
    }
  }

  final @Nullable Manifest manifest;
  final List<Diagnostic> diagnostics = new ArrayList<>();

  private final Disk disk;
  private final Map<Path, Chosen> byIdentity = new HashMap<>();
  private final Set<Path> claimed;
  private final Set<Path> walked = new HashSet<>();
  private final Set<Path> projectDirectories = new HashSet<>();
  private final List<Manifest> projects = new ArrayList<>();
  private boolean overlaps;

  /** {@code claimed} holds the files that some selection of this run already reports. */
  Selection(Disk disk, @Nullable Manifest manifest, Set<Path> claimed) {
    this.claimed = claimed;
    this.disk = disk;
    this.manifest = manifest;
  }

  /** Adds a file that the user named, wherever it lies. */
  void addNamedFile(Path file) {
    Path identity = Disk.identity(file);
    Chosen known = byIdentity.get(identity);
    boolean claims = claim(identity) || (known != null && known.isReported());
    byIdentity.put(identity, new Chosen(file, null, Origin.PROJECT, claims));
  }

  /** Keeps later walks out of some directories. */
  void leaveOut(List<Path> directories) {
    for (Path directory : directories) {
      walked.add(Disk.identity(directory));
    }
  }

  /** Adds a directory's own files, and gives the projects that lie inside it. */
  List<Manifest> addDirectory(@Nullable Manifest owner, Path directory, boolean isReported) {
    return add(owner, directory, Origin.PROJECT, isReported);
  }

  /** Adds a directory of a project with the projects inside it, such as its samples. */
  void addTree(Manifest owner, Path directory, boolean isReported) {
    noteProject(owner);
    List<Path> starts = new ArrayList<>();
    // A root may lie where a walk does not go: outside the project, hidden, or among its output.
    for (Path root : List.of(owner.sourceRoot(), owner.testSourceRoot())) {
      if (directory.equals(owner.directory()) && Files.isDirectory(root)) {
        starts.add(root);
      }
    }
    starts.add(directory);
    for (Path start : starts) {
      for (Manifest nested : addDirectory(owner, start, isReported)) {
        addTree(nested, nested.directory(), isReported);
      }
    }
  }

  /** Adds what a project ships: its source root, or all its files if it has no such directory. */
  void addProduct(Manifest project, Origin origin) {
    noteProject(project);
    boolean hasRoot = Files.isDirectory(project.sourceRoot());
    Path start = hasRoot ? project.sourceRoot() : project.directory();
    add(project, start, origin, origin == Origin.PROJECT);
  }

  /** Adds the dependencies whose sources are at hand, and theirs. */
  void addDependencies() {
    for (int at = 0; at < projects.size(); at++) {
      Manifest dependent = projects.get(at);
      List<String> names = new ArrayList<>(dependent.dependencies().keySet());
      names.addAll(dependent.devDependencies().keySet());
      for (String name : names) {
        Manifest dependency = disk.dependency(dependent, name);
        if (dependency != null
            && !projectDirectories.contains(Disk.identity(dependency.directory()))) {
          addProduct(dependency, Origin.DEPENDENCY);
        }
      }
    }
  }

  private void noteProject(Manifest project) {
    if (projectDirectories.add(Disk.identity(project.directory()))) {
      projects.add(project);
      diagnostics.addAll(project.diagnostics());
    }
  }

  List<Manifest> add(@Nullable Manifest owner, Path directory, Origin origin, boolean isReported) {
    SourceWalk walk = new SourceWalk(disk, owner, directory, walked);
    for (SourceWalk.Found found : walk.files) {
      Path identity = found.identity();
      if (!byIdentity.containsKey(identity)) {
        boolean claims = isReported && claim(identity);
        byIdentity.put(identity, new Chosen(found.path(), found.suspect(), origin, claims));
      }
    }
    if (isReported) {
      diagnostics.addAll(walk.diagnostics);
    }
    return new ArrayList<>(walk.nested.values());
  }

  /** Whether a file that the user asked about is left to another selection. */
  boolean isSharedWithAnother() {
    return overlaps;
  }

  void noteSharedWithAnother() {
    overlaps = true;
  }

  private boolean claim(Path identity) {
    boolean isFirst = claimed.add(identity);
    overlaps |= !isFirst;
    return isFirst;
  }

  /** The project's own files by path, then its dependencies'. */
  List<Chosen> files() {
    List<Chosen> files = new ArrayList<>(byIdentity.values());
    files.sort(null);
    return files;
  }
}
