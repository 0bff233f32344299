package dev.cajetac.frontend.project;

import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.source.SourceFile.Origin;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The files as one run sees them: unsaved text first, and named as the user named them. */
final class Disk {
  private final Path workingDirectory;
  private final Map<Path, String> unsaved = new HashMap<>();
  private final Map<Path, Manifest> manifests = new LinkedHashMap<>();
  private final List<Path> namedAbsolutely = new ArrayList<>();
  private final ParseCache parses;
  private boolean anyRelative;

  Disk(Path workingDirectory, Map<Path, String> unsaved, ParseCache parses) {
    this.parses = parses;
    this.workingDirectory = workingDirectory.toAbsolutePath().normalize();
    for (Map.Entry<Path, String> entry : unsaved.entrySet()) {
      this.unsaved.put(absolute(entry.getKey()), entry.getValue());
    }
  }

  /** Makes a path of the command line absolute, and remembers how it was written. */
  Path accept(Path given) {
    Path path = absolute(given);
    if (given.isAbsolute()) {
      namedAbsolutely.add(path);
    } else {
      anyRelative = true;
    }
    return path;
  }

  private Path absolute(Path given) {
    Path path = workingDirectory.resolve(given);
    // After a symbolic link, `..` leads to the parent of the link's target.
    boolean climbs = given.toString().contains("..");
    return climbs && !identity(path).equals(identity(path.normalize()))
        ? identity(path).normalize()
        : path.normalize();
  }

  /** One path for all the names that a file has through symbolic links. */
  static Path identity(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException missing) {
      return path;
    }
  }

  String name(Path path) {
    boolean absolute = !anyRelative || !path.getRoot().equals(workingDirectory.getRoot());
    for (int at = 0; !absolute && at < namedAbsolutely.size(); at++) {
      absolute = path.startsWith(namedAbsolutely.get(at));
    }
    String name = (absolute ? path : workingDirectory.relativize(path)).toString();
    return name.isEmpty() ? "." : name;
  }

  boolean exists(Path path) {
    return unsaved.containsKey(path) || Files.exists(path, LinkOption.NOFOLLOW_LINKS);
  }

  ParseCache parses() {
    return parses;
  }

  Set<Path> unsavedPaths() {
    return unsaved.keySet();
  }

  /** Safe to call from several threads. */
  TextReader.Result read(Path path, Origin origin) {
    String text = unsaved.get(path);
    return text == null
        ? TextReader.read(path, name(path), origin)
        : new TextReader.Result(new SourceFile(name(path), text, origin), null);
  }

  @Nullable Manifest manifestIn(Path directory) {
    Path file = directory.resolve(Manifest.FILE_NAME);
    Manifest manifest = manifests.get(directory);
    if (manifest == null && exists(file)) {
      manifest = ManifestReader.read(directory, read(file, Origin.PROJECT));
      manifests.put(directory, manifest);
    }
    return manifest;
  }

  /** The manifest of a directory, or else of the nearest one above it. */
  @Nullable Manifest manifestOver(@Nullable Path start) {
    for (Path directory = start; directory != null; directory = directory.getParent()) {
      Manifest manifest = manifestIn(directory);
      if (manifest != null) {
        return manifest;
      }
    }
    return null;
  }

  /** The project of this name that lies around the one that needs it, or that this run has met. */
  @Nullable Manifest dependency(Manifest dependent, String name) {
    for (Manifest outer = manifestOver(dependent.directory().getParent());
        outer != null;
        outer = manifestOver(outer.directory().getParent())) {
      if (outer.name().equals(name)) {
        return outer;
      }
    }
    Manifest found = null;
    for (Manifest manifest : manifests.values()) {
      if (manifest.name().equals(name)) {
        if (found != null) {
          // Several versions are at hand, and a wrong one would mislead more than none.
          return null;
        }
        found = manifest;
      }
    }
    return found;
  }
}
