package dev.cajetac.cli.input;

import dev.cajetac.frontend.project.Manifest;
import dev.cajetac.frontend.source.SourceFile;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Where a user's files lie. */
public final class Places {
  private Places() {}

  public static Path absolute(Path path) {
    return path.toAbsolutePath().normalize();
  }

  public static Path of(SourceFile file) {
    return absolute(Path.of(file.name()));
  }

  public static Path directoryOf(Path file) {
    return absolute(file.resolveSibling(""));
  }

  /** The directory of the project that a root of sources lies in, unless that is the given one. */
  public static @Nullable Path otherProjectOver(Path root, Path project) {
    Path manifest = Files.isDirectory(root) ? nearest(Manifest.FILE_NAME, root) : null;
    Path home = manifest == null ? null : directoryOf(manifest);
    return project.equals(home) ? null : home;
  }

  /** The file of this name in a directory, or else in the nearest one above it. */
  public static @Nullable Path nearest(String fileName, Path start) {
    for (Path directory = start; directory != null; directory = directory.getParent()) {
      if (Files.exists(directory.resolve(fileName))) {
        return directory.resolve(fileName);
      }
    }
    return null;
  }
}
