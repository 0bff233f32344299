package dev.cajetac.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each example gives the findings that its comments name, and no others. */
class ExamplesTest {
  private static final String MARK = "// finding: ";

  static List<Path> examples() throws IOException {
    try (Stream<Path> files = Files.walk(Path.of("../examples"))) {
      return files.filter(file -> file.toString().endsWith(".cajeta")).sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("examples")
  void lintsAsMarked(Path example) throws IOException {
    List<String> expected = new ArrayList<>();
    List<String> lines = Files.readAllLines(example);
    for (int i = 0; i < lines.size(); i++) {
      int mark = lines.get(i).indexOf(MARK);
      if (mark >= 0) {
        expected.add(
            example.getFileName()
                + ":"
                + (i + 1)
                + " "
                + lines.get(i).substring(mark + MARK.length()));
      }
    }
    if (example.endsWith("fixed.cajeta") || example.endsWith("faulty.cajeta")) {
      assertEquals(example.endsWith("fixed.cajeta"), expected.isEmpty());
    }
    Run run = Run.of("--lint=borrow", example);
    assertEquals(expected, run.findings(), run.err());
    assertEquals(0, run.status(), run.err());
  }
}
