package dev.cajetac.lint;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.cajetac.frontend.model.Dialect;
import dev.cajetac.lint.paths.Coverage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Lints each program under {@code programs/}. A line that ends in {@code // finding: RULE} must
 * have that finding, and no other line may have any. {@code // std: 0.34} selects the old dialect.
 * Only those under {@code paths/} get the path search, as a program or as a {@code // library}.
 */
class ProgramsTest {
  private static final Pattern EXPECTATION =
      Pattern.compile("// finding: ([a-z-]+(?:, [a-z-]+)*)$");

  @TestFactory
  List<DynamicTest> programs() throws IOException {
    try (Stream<Path> files = Files.walk(Linted.PROGRAMS)) {
      return files
          .filter(Files::isRegularFile)
          .sorted()
          .map(
              file ->
                  DynamicTest.dynamicTest(
                      Linted.PROGRAMS.relativize(file).toString(), () -> check(file)))
          .toList();
    }
  }

  private static void check(Path file) {
    String text = Linted.read(file);
    List<String> lines = text.lines().toList();
    List<String> missing = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      Matcher expectation = EXPECTATION.matcher(lines.get(i));
      if (expectation.find()) {
        for (String rule : expectation.group(1).split(", ", -1)) {
          missing.add("Main.cajeta:" + (i + 1) + " " + rule);
        }
      }
    }
    List<String> faults = new ArrayList<>();
    Dialect dialect = lines.contains("// std: 0.34") ? Dialect.of(0, 34) : Dialect.TODAY;
    Coverage coverage =
        !file.getParent().endsWith("paths")
            ? Coverage.NONE
            : lines.contains("// library") ? Coverage.LIBRARY : Coverage.PROGRAM;
    for (var found : Linted.of(text, dialect, coverage).diagnostics()) {
      String key = found.span().file().name() + ":" + found.span().line() + " " + found.code();
      if (!missing.remove(key)) {
        faults.add("unexpected " + key + ": " + found.message());
      }
    }
    missing.forEach(key -> faults.add("missing " + key));
    assertEquals("", String.join("\n", faults), file.toString());
  }
}
