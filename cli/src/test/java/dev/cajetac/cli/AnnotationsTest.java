package dev.cajetac.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Generated members, advice and injection at work. Builders leak, so leaks are not checked. */
class AnnotationsTest {
  private static final String SOURCES = "src/test/cajeta/annotations";
  private static final String CHECK = "src/test/cajeta/core-library/Check.cajeta";

  @TempDir Path directory;

  @ParameterizedTest
  @ValueSource(strings = {"-O0", "-O2"})
  void theProgramPasses(String level) throws Exception {
    List<String> arguments = List.of("-Werror", level, "-fsanitize=cajeta-borrow", SOURCES, CHECK);
    Executable program = Executable.build(directory.resolve("program"), arguments);
    assertEquals(new Run(0, "passed\n", ""), program.run("", ""));
  }
}
