package dev.cajetac.sanitizer.link;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** A temporary directory, which is removed with all its files. */
public record Workspace(Path directory) implements AutoCloseable {
  private static final String PREFIX = "cajetac-";

  public static Workspace create() throws IOException {
    return new Workspace(Files.createTempDirectory(PREFIX));
  }

  static Workspace createIn(Path parent) throws IOException {
    return new Workspace(Files.createTempDirectory(parent, PREFIX));
  }

  public Path resolve(String name) {
    return directory.resolve(name);
  }

  @Override
  public void close() throws IOException {
    if (Files.exists(directory)) {
      try (Stream<Path> files = Files.walk(directory)) {
        for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(file);
        }
      }
    }
  }
}
