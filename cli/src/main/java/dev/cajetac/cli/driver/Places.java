package dev.cajetac.cli.driver;

import dev.cajetac.frontend.source.SourceFile;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Where a project and its files of settings lie. */
public final class Places {
  private Places() {}

  static Path absolute(Path path) {
    return path.toAbsolutePath().normalize();
  }

  public static Path of(SourceFile file) {
    return absolute(Path.of(file.name()));
  }

  static Path directoryOf(Path file) {
    return absolute(file.resolveSibling(""));
  }

  /** A path as reports show it: from the working directory, if it lies there. */
  public static String name(Path path) {
    Path here = absolute(Path.of(""));
    return (absolute(path).startsWith(here) ? here.relativize(absolute(path)) : path).toString();
  }

  /** The file of this name in a directory, or else in the nearest one above it. */
  static @Nullable Path nearest(String fileName, Path start) {
    for (Path directory = start; directory != null; directory = directory.getParent()) {
      if (Files.exists(directory.resolve(fileName))) {
        return directory.resolve(fileName);
      }
    }
    return null;
  }
}
