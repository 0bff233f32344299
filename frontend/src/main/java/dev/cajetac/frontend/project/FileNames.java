package dev.cajetac.frontend.project;

import java.nio.file.Path;

/** What reports call a file that is no source of a project, such as its settings. */
public final class FileNames {
  private FileNames() {}

  /** The path from the working directory if the file lies there, and else as it was given. */
  public static String of(Path path) {
    Path here = Path.of("").toAbsolutePath();
    Path absolute = path.toAbsolutePath().normalize();
    return (absolute.startsWith(here) ? here.relativize(absolute) : path).toString();
  }
}
