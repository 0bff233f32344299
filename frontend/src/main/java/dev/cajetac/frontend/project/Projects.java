package dev.cajetac.frontend.project;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.source.SourceFile.Origin;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns the paths of a command line into parsed projects. Each call reads the files anew. */
public final class Projects {
  /** Hears, from any thread, how many of a project's files are parsed. */
  public interface Progress {
    void parsed(int done, int total);
  }

  private final Path workingDirectory;
  private final @Nullable Progress progress;
  private final Map<Path, String> unsaved;
  private final ParseCache parses;

  /**
   * Creates a loader.
   *
   * @param unsaved text that stands in for a file's content; the file need not exist
   */
  public Projects(Path workingDirectory, Map<Path, String> unsaved) {
    this(workingDirectory, unsaved, new ParseCache(), null);
  }

  public Projects(
      Path workingDirectory,
      Map<Path, String> unsaved,
      ParseCache parses,
      @Nullable Progress progress) {
    this.parses = parses;
    this.workingDirectory = workingDirectory;
    this.progress = progress;
    this.unsaved = unsaved;
  }

  /**
   * The projects to lint, each named file reported in one of them. A path under a manifest is read
   * with its whole project; any other directory is a project, and any other file stands alone. A
   * path that cannot be used gives a project that has only its error.
   */
  public List<Project> forLint(List<Path> paths) {
    Disk disk = new Disk(workingDirectory, unsaved, parses);
    List<Diagnostic> faults = new ArrayList<>();
    Set<Path> claimed = new HashSet<>();
    Map<Path, Selection> selections = new LinkedHashMap<>();
    for (Path path : accept(disk, paths, faults)) {
      Manifest manifest = manifestOf(disk, path);
      Selection selection = selectionFor(path, manifest, disk, selections, claimed);
      if (!Files.isDirectory(path)) {
        selection.addNamedFile(path);
      } else if (manifest != null) {
        selection.addTree(manifest, path, true);
      } else {
        for (Manifest inner : selection.addDirectory(null, path, true)) {
          selectionFor(path, inner, disk, selections, claimed)
              .addTree(inner, inner.directory(), true);
          selection.noteSharedWithAnother();
        }
      }
    }
    List<Project> projects = new ArrayList<>();
    if (!faults.isEmpty()) {
      projects.add(failed(faults));
    }
    for (Map.Entry<Path, Selection> entry : selections.entrySet()) {
      Selection selection = entry.getValue();
      if (selection.manifest != null) {
        selection.addTree(selection.manifest, selection.manifest.directory(), false);
      }
      Project project = load(disk, selection, selection.manifest == null, entry.getKey());
      if (!project.reported().isEmpty() || !project.diagnostics().isEmpty()) {
        projects.add(project);
      }
    }
    return projects;
  }

  /**
   * The one program that all the paths make together. A project's directory, or a file in its
   * source root, gives that root alone, without tests and samples. Any other path under a manifest
   * gives the whole project.
   */
  public Project forBuild(List<Path> paths) {
    Disk disk = new Disk(workingDirectory, unsaved, parses);
    List<Diagnostic> faults = new ArrayList<>();
    List<Path> accepted = accept(disk, paths, faults);
    if (accepted.isEmpty()) {
      return failed(faults);
    }
    Manifest first = null;
    for (Path path : accepted) {
      first = first != null ? first : manifestOf(disk, path);
    }
    Selection selection = new Selection(disk, first, new HashSet<>());
    selection.diagnostics.addAll(faults);
    for (Path path : accepted) {
      addToBuild(selection, path, manifestOf(disk, path));
    }
    return load(disk, selection, false, accepted.getFirst());
  }

  /**
   * The main and the test sources of the project that a path lies in, without samples and tools.
   * Without a manifest, the directory or the file is all.
   */
  public Project forTest(Path given) {
    Disk disk = new Disk(workingDirectory, unsaved, parses);
    List<Diagnostic> faults = new ArrayList<>();
    List<Path> accepted = accept(disk, List.of(given), faults);
    if (accepted.isEmpty()) {
      return failed(faults);
    }
    Path path = accepted.getFirst();
    Manifest manifest = manifestOf(disk, path);
    Selection selection = new Selection(disk, manifest, new HashSet<>());
    if (!Files.isDirectory(path)) {
      selection.addNamedFile(path);
    } else if (manifest == null || !path.equals(manifest.directory())) {
      selection.leaveOut(TestLayout.otherPrograms(path));
      selection.addDirectory(manifest, path, true);
    }
    if (manifest != null) {
      Path tests = TestLayout.testRoot(manifest);
      if (tests != null) {
        selection.addDirectory(manifest, tests, true);
      }
      selection.leaveOut(TestLayout.otherPrograms(manifest.directory()));
      selection.addProduct(manifest, Origin.PROJECT);
    }
    return load(disk, selection, false, path);
  }

  /** What a directory offers to others: a project's source root, or else all its files. */
  public Project forDependency(Path directory) {
    Disk disk = new Disk(workingDirectory, unsaved, parses);
    Path path = disk.accept(directory);
    Manifest manifest = manifestOf(disk, path);
    Selection selection = new Selection(disk, manifest, new HashSet<>());
    if (manifest != null && path.equals(manifest.directory())) {
      selection.addProduct(manifest, Origin.DEPENDENCY);
    } else {
      selection.add(manifest, path, Origin.DEPENDENCY, false);
    }
    Project project = Loader.load(path, disk, selection, false, progress);
    return project.units().isEmpty() ? withoutSources(disk, path) : project;
  }

  /** Reads a directory's manifest alone; null if it has none. */
  public static @Nullable Manifest manifestIn(Path directory) {
    Path file = directory.resolve(Manifest.FILE_NAME);
    return Files.isRegularFile(file)
        ? ManifestReader.read(directory, TextReader.read(file, file.toString(), Origin.DEPENDENCY))
        : null;
  }

  private static void addToBuild(Selection selection, Path path, @Nullable Manifest manifest) {
    boolean isDirectory = Files.isDirectory(path);
    if (!isDirectory) {
      selection.addNamedFile(path);
    } else if (manifest == null || !path.equals(manifest.directory())) {
      selection.addDirectory(manifest, path, true);
    }
    if (manifest != null) {
      selection.addProduct(manifest, Origin.PROJECT);
      if (!isDirectory && !path.startsWith(manifest.sourceRoot())) {
        selection.addDirectory(manifest, manifest.directory(), false);
      }
    }
  }

  private Project load(Disk disk, Selection selection, boolean isLoose, Path place) {
    selection.addDependencies();
    Path directory = Files.isDirectory(place) ? place : place.resolveSibling("");
    Project project =
        Loader.load(
            selection.manifest == null ? directory : selection.manifest.directory(),
            disk,
            selection,
            isLoose,
            progress);
    if (project.reported().isEmpty()
        && project.diagnostics().isEmpty()
        && !selection.isSharedWithAnother()) {
      return withoutSources(disk, place);
    }
    return project;
  }

  private Project withoutSources(Disk disk, Path place) {
    String message = "found no " + SourceWalk.EXTENSION + " files in `" + disk.name(place) + "`";
    return failed(List.of(fault(message)));
  }

  private Project failed(List<Diagnostic> faults) {
    return new Project(workingDirectory.toAbsolutePath(), null, List.of(), Set.of(), faults);
  }

  private static Selection selectionFor(
      Path path,
      @Nullable Manifest manifest,
      Disk disk,
      Map<Path, Selection> selections,
      Set<Path> claimed) {
    Path key = manifest == null ? path : manifest.directory();
    Selection selection = selections.get(key);
    if (selection == null) {
      selection = new Selection(disk, manifest, claimed);
      selections.put(key, selection);
    }
    return selection;
  }

  private static @Nullable Manifest manifestOf(Disk disk, Path path) {
    return disk.manifestOver(Files.isDirectory(path) ? path : path.getParent());
  }

  /**
   * The absolute paths of the directories and source files. A manifest stands for its directory.
   */
  private static List<Path> accept(Disk disk, List<Path> paths, List<Diagnostic> faults) {
    List<Path> accepted = new ArrayList<>();
    for (Path given : paths.isEmpty() ? List.of(Path.of(".")) : paths) {
      Path path = disk.accept(given);
      Path parent = path.getParent();
      if (!disk.exists(path)) {
        faults.add(fault("cannot read `" + given + "`: " + TextReader.whyMissing(path)));
      } else if (Files.isDirectory(path) || path.toString().endsWith(SourceWalk.EXTENSION)) {
        accepted.add(path);
      } else if (parent != null && path.endsWith(Manifest.FILE_NAME)) {
        accepted.add(parent);
      } else {
        faults.add(
            fault("`" + given + "` is not a directory or a " + SourceWalk.EXTENSION + " file"));
      }
    }
    return accepted;
  }

  private static Diagnostic fault(String message) {
    return Diagnostic.error(Project.INPUT, null, message);
  }
}
