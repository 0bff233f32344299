package dev.cajetac.frontend.project;

import dev.cajetac.frontend.diag.Diagnostic;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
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
   * @param identity as {@link Disk#identity} gives it
   * @param suspect a directory above it that is named like build output. The file counts only if
   *     that directory is part of its package
   */
  record Found(Path path, Path identity, @Nullable Path suspect) {}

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
    pending.add(new Found(start, Disk.identity(start), null));
    while (!pending.isEmpty()) {
      Found directory = pending.removeFirst();
      visit(directory, directory.path().equals(start));
    }
  }

  private void visit(Found found, boolean isStart) {
    if (visited.contains(found.identity())) {
      return;
    }
    Path directory = found.path();
    Set<Path> entries = new TreeSet<>();
    IOException fault = list(directory, entries);
    Manifest own =
        !isStart && (fault != null || hasManifest(entries)) ? disk.manifestIn(directory) : null;
    if (own != null) {
      if (found.suspect() == null) {
        nested.put(directory, own);
      }
      return;
    }
    if (fault != null && found.suspect() == null) {
      String message = "cannot read `" + disk.name(directory) + "`: " + TextReader.reason(fault);
      diagnostics.add(Diagnostic.error(Project.INPUT, null, message));
    }
    visited.add(found.identity());
    for (Path name : entries) {
      if (!name.toString().startsWith(".")) {
        add(found, name);
      }
    }
  }

  // The file system may ignore case.
  private static boolean hasManifest(Set<Path> names) {
    for (Path name : names) {
      if (name.toString().equalsIgnoreCase(Manifest.FILE_NAME)) {
        return true;
      }
    }
    return false;
  }

  /** Only a link needs more than one question to the file system. */
  private void add(Found directory, Path name) {
    Path entry = directory.path().resolve(name);
    BasicFileAttributes own = attributesOf(entry);
    boolean isLink = own == null || own.isSymbolicLink();
    boolean isDirectory = (own == null || isLink) ? Files.isDirectory(entry) : own.isDirectory();
    if (!isDirectory && !name.toString().endsWith(EXTENSION)) {
      return;
    }
    Path identity = isLink ? Disk.identity(entry) : directory.identity().resolve(name);
    Path suspect = directory.suspect();
    if (isDirectory) {
      enter(
          new Found(entry, identity, suspect == null && isNamedLikeOutput(entry) ? entry : suspect),
          isLink);
    } else {
      files.add(new Found(entry, identity, suspect));
    }
  }

  private static @Nullable BasicFileAttributes attributesOf(Path entry) {
    try {
      return Files.readAttributes(entry, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
    } catch (IOException unsavedOrUnreadable) {
      return null;
    }
  }

  private void enter(Found directory, boolean isLink) {
    boolean isOutput =
        manifest != null
            && directory.path().equals(directory.suspect())
            && manifest.directory().equals(directory.path().getParent())
            && !manifest.sourceRoot().equals(manifest.directory())
            && Files.isDirectory(manifest.sourceRoot());
    if (isOutput) {
      return;
    }
    // Links come last, so that a directory is met under its own name first.
    if (isLink) {
      pending.addLast(directory);
    } else {
      pending.addFirst(directory);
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

  /** Adds the names in a directory, and gives the fault that cut them short, if any. */
  private @Nullable IOException list(Path directory, Set<Path> names) {
    for (Path unsaved : disk.unsavedPaths()) {
      if (directory.equals(unsaved.getParent())) {
        names.add(unsaved.getFileName());
      }
    }
    try (DirectoryStream<Path> stream = Files.newDirectoryStream(directory)) {
      for (Path entry : stream) {
        names.add(entry.getFileName());
      }
      return null;
    } catch (IOException error) {
      return error;
    } catch (DirectoryIteratorException error) {
      return error.getCause();
    }
  }
}
