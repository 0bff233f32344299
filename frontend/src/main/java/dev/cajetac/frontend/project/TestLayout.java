package dev.cajetac.frontend.project;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where projects keep their tests, and the programs that are neither product nor test. */
public final class TestLayout {
  private static final List<String> TEST_ROOTS =
      List.of("test/src", "tests/src", "test/cajeta", "src/test", "test", "tests");

  private static final List<String> OTHER_PROGRAMS =
      List.of("samples", "examples", "tour", "bench", "benches", "benchmarks", "tools");

  private TestLayout() {}

  /** The directory that holds only tests; null if they lie among the main sources. */
  public static @Nullable Path testRoot(Manifest project) {
    if (Files.isDirectory(project.testSourceRoot())) {
      return project.testSourceRoot();
    }
    for (String usual : TEST_ROOTS) {
      Path root = project.directory().resolve(usual);
      if (Files.isDirectory(root)) {
        return root;
      }
    }
    return null;
  }

  /** The directories to leave out where a whole project is its own source root. */
  static List<Path> otherPrograms(Path project) {
    return OTHER_PROGRAMS.stream().map(project::resolve).toList();
  }
}
