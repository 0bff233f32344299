package dev.cajetac.cli.driver;

import dev.cajetac.contracts.dependency.LockFile;
import dev.cajetac.frontend.model.Dialect;
import dev.cajetac.frontend.project.Manifest;
import dev.cajetac.frontend.project.TextReader;
import dev.cajetac.frontend.source.SourceFile;
import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A release of the compiler that one of a project's files names. Pins go stale, so the newest
 * counts. One that cannot be read is no pin: it is only a hint, in a file that is not ours.
 */
record Pin(Dialect release, String file) {
  private static final String TOOLCHAIN = ".cajeta-toolchain";
  private static final String WORKFLOWS = ".github/workflows";
  private static final List<String> WORKFLOW_KEYS = List.of("cajeta-version:", "CAJETA_VERSION:");

  /** What the official tool reads or writes. Its toolchain file overrides the manifest. */
  static @Nullable Pin of(Manifest project) {
    Pin pin = null;
    for (String line : lines(project.directory().resolve(TOOLCHAIN))) {
      if (pin == null && !line.startsWith("#")) {
        pin = read(line.substring(line.indexOf(':') + 1), TOOLCHAIN);
      }
    }
    return newer(
        pin != null ? pin : read(project.toolchain(), Manifest.FILE_NAME),
        read(LockFile.generatorIn(project.directory()), LockFile.NAME));
  }

  /** What the project's workflows install, which is the only pin that most libraries have. */
  static @Nullable Pin ofWorkflows(Manifest project) {
    File directory = project.directory().resolve(WORKFLOWS).toFile();
    String[] names = directory.list();
    if (names == null) {
      return null;
    }
    Arrays.sort(names);
    Pin pin = null;
    for (String name : names) {
      for (String line : lines(new File(directory, name).toPath())) {
        for (String key : WORKFLOW_KEYS) {
          if (line.startsWith(key)) {
            pin = newer(pin, read(line.substring(key.length()), WORKFLOWS + "/" + name));
          }
        }
      }
    }
    return pin;
  }

  static @Nullable Pin newer(@Nullable Pin first, @Nullable Pin second) {
    return first == null || (second != null && first.release.isBefore(second.release))
        ? second
        : first;
  }

  /** Takes the number out of text such as {@code 'v0.21.1'} or {@code 0.30.0-rc1}. */
  private static @Nullable Pin read(String text, String file) {
    int start = 0;
    while (start < text.length() && " \t'\"v".indexOf(text.charAt(start)) >= 0) {
      start++;
    }
    int end = start;
    while (end < text.length() && "0123456789.".indexOf(text.charAt(end)) >= 0) {
      end++;
    }
    Dialect release = Dialect.parse(text.substring(start, end));
    // A compiler that was built without a version calls itself 0.0.0.
    return release == null || release.equals(new Dialect(0, 0, 0)) ? null : new Pin(release, file);
  }

  private static String[] lines(Path path) {
    SourceFile file = TextReader.read(path, SourceFile.Origin.DEPENDENCY).file();
    String[] lines = new String[file.lineCount()];
    for (int line = 0; line < lines.length; line++) {
      lines[line] = file.lineText(line + 1).strip();
    }
    return lines;
  }
}
