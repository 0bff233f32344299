package dev.cajetac.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Runs the Cajeta suites of the core library in every kind of build, with leak detection. */
class CoreLibrarySuitesTest {
  private static final String SOURCES = "src/test/cajeta/core-library";
  private static final List<String> SUITES =
      List.of(
          "strings",
          "values",
          "lists",
          "maps",
          "streams",
          "concurrency",
          "time",
          "files",
          "ordered",
          "json",
          "reflection",
          "bindings");

  @TempDir Path directory;

  @TestFactory
  Stream<DynamicTest> plain() {
    return suites("-O2");
  }

  @TestFactory
  Stream<DynamicTest> sanitized() {
    return suites("-O2", "-fsanitize=cajeta-borrow");
  }

  @TestFactory
  Stream<DynamicTest> withRegistry() {
    return suites("-fsanitize=cajeta-borrow,cajeta-registry");
  }

  @TestFactory
  Stream<DynamicTest> underAddressSanitizer() {
    return suites("-fsanitize=address");
  }

  @Test
  void libraryPassesTheLintAndTheOwnershipCheck() {
    Run run = Run.of("--lint=borrow,ownership", "-Werror", "../runtime/src/main/cajeta");
    assertEquals(0, run.status(), run.err());
  }

  private Stream<DynamicTest> suites(String... flags) {
    List<String> arguments = new ArrayList<>(List.of(flags));
    arguments.add(SOURCES);
    Executable program = Executable.build(directory.resolve("suites"), arguments);
    return SUITES.stream().map(suite -> dynamicTest(suite, () -> passes(program, suite)));
  }

  private void passes(Executable program, String suite) throws Exception {
    Path scratch = Files.createDirectory(directory.resolve(suite));
    assertEquals(
        new Run(0, "passed\n", ""),
        program.run("detect_leaks=1", "first\r\nlast", suite, scratch.toString()));
  }
}
