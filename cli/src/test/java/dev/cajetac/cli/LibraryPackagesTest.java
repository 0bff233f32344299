package dev.cajetac.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs each directory of src/test/cajeta/library as a program, with leak detection. It gets an
 * empty directory as its argument, and prints "passed".
 */
class LibraryPackagesTest {
  private static final String SOURCES = "src/test/cajeta/library";
  private static final String CHECK = "src/test/cajeta/core-library/Check.cajeta";

  @TempDir Path directory;

  static Stream<Arguments> programs() {
    return Stream.of(new File(SOURCES).list())
        .sorted()
        .flatMap(name -> Stream.of(Arguments.of(name, "-O0"), Arguments.of(name, "-O2")));
  }

  @ParameterizedTest
  @MethodSource("programs")
  void passes(String name, String level) throws Exception {
    Executable program =
        Executable.build(
            directory.resolve(name),
            List.of(level, "-fsanitize=cajeta-borrow", SOURCES + "/" + name, CHECK));
    Path scratch = Files.createDirectory(directory.resolve("scratch"));
    assertEquals(new Run(0, "passed\n", ""), program.run("detect_leaks=1", "", scratch.toString()));
  }
}
