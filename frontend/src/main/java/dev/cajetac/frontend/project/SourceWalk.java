package dev.cajetac.frontend.project;

import dev.cajetac.frontend.diag.Diagnostic;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Finds the sources under a directory. It stops at other projects and skips what is hidden. */
final class SourceWalk {
  static final String EXTENSION = ".cajeta";

  private static final Set<String> OUTPUT_NAMES = Set.of("build", "tmp");

  /**
   * A source file.
   *
   * @param suspect a directory above it that is named like build output. The file counts only if
   *     that directory is part of its package
   */
  record Found(Path path, @Nullable Path suspect) {}

  final List<Found> files = new ArrayList<>();
  final Map<Path, Manifest> nested = new TreeMap<>();
  final List<Diagnostic> diagnostics = new ArrayList<>();

  private final Disk disk;
  private final @Nullable Manifest manifest;
  private final Set<Path> visited;
  private final ArrayDeque<Found> pending = new ArrayDeque<>();

  /** Walks the directories that are not yet among the visited, and adds them to those. */
  SourceWalk(Disk disk, @Nullable Manifest manifest, Path start, Set<Path> visited) {
    this.visited = visited;
    this.disk = disk;
    this.manifest = manifest;
    pending.add(new Found(start, null));
    while (!pending.isEmpty()) {
      Found directory = pending.removeFirst();
      visit(directory.path(), directory.suspect(), directory.path().equals(start));
    }
  }

  private void visit(Path directory, @Nullable Path suspect, boolean isStart) {
    Path identity = Disk.identity(directory);
    if (visited.contains(identity)) {
      return;
    }
    Manifest own = isStart ? null : disk.manifestIn(directory);
    if (own != null) {
      if (suspect == null) {
        nested.put(directory, own);
      }
      return;
    }
    visited.add(identity);
    for (Path entry : entries(directory, suspect == null)) {
      String name = entry.getFileName().toString();
      if (name.startsWith(".")) {
        continue;
      }
      if (Files.isDirectory(entry)) {
        enter(entry, suspect == null && isNamedLikeOutput(entry) ? entry : suspect);
      } else if (name.endsWith(EXTENSION)) {
        files.add(new Found(entry, suspect));
      }
    }
  }

  private void enter(Path directory, @Nullable Path suspect) {
    boolean isOutput =
        manifest != null
            && directory.equals(suspect)
            && manifest.directory().equals(directory.getParent())
            && !manifest.sourceRoot().equals(manifest.directory())
            && Files.isDirectory(manifest.sourceRoot());
    if (isOutput) {
      return;
    }
    // Links come last, so that a directory is met under its own name first.
    if (Files.isSymbolicLink(directory)) {
      pending.addLast(new Found(directory, suspect));
    } else {
      pending.addFirst(new Found(directory, suspect));
    }
  }

  private boolean isNamedLikeOutput(Path directory) {
    return OUTPUT_NAMES.contains(directory.getFileName().toString())
        && (manifest == null
            || !(isInRoot(directory, manifest.sourceRoot(), manifest)
                || isInRoot(directory, manifest.testSourceRoot(), manifest)));
  }

  private static boolean isInRoot(Path directory, Path root, Manifest manifest) {
    return directory.startsWith(root) && !root.equals(manifest.directory());
  }

  private Set<Path> entries(Path directory, boolean reportsFaults) {
    TreeSet<Path> entries = new TreeSet<>();
    IOException fault = null;
    try (DirectoryStream<Path> stream = Files.newDirectoryStream(directory)) {
      for (Path entry : stream) {
        entries.add(entry);
      }
    } catch (IOException error) {
      fault = error;
    } catch (DirectoryIteratorException error) {
      fault = error.getCause();
    }
    if (fault != null && reportsFaults) {
      String message = "cannot read `" + disk.name(directory) + "`: " + TextReader.reason(fault);
      diagnostics.add(Diagnostic.error(Project.INPUT, null, message));
    }
    for (Path unsaved : disk.unsavedPaths()) {
      if (directory.equals(unsaved.getParent())) {
        entries.add(unsaved);
      }
    }
    return entries;
  }
}
