package dev.cajetac.cli;

import static dev.cajetac.cli.Sources.faulty;
import static dev.cajetac.cli.Sources.write;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsTest {
  private static final String LINT = "--lint=borrow";

  @TempDir Path project;

  @BeforeEach
  void writeAProject() throws IOException {
    write(project, "cajeta.json", "{}");
    write(project, "src/A.cajeta", faulty("A", "one"));
  }

  private void settings(String text) throws IOException {
    write(project, "cajetac.yaml", text);
  }

  @Test
  void rulesComeFromTheFileAndFlagsWin() throws IOException {
    settings("\uFEFFversion: 1\r\nwerror: true\r\ndisable: [escaping-borrow]\r\n");
    assertEquals(List.of(), Run.of(LINT, project.resolve("src/A.cajeta")).findings());
    assertEquals(1, Run.of(LINT, "-Wescaping-borrow", project).status());
    assertEquals(0, Run.of(LINT, "-Wescaping-borrow", "-Wno-error", project).status());
  }

  @Test
  void stdComesFromTheFileAndTheFlagWins() throws IOException {
    write(
        project,
        "src/A.cajeta",
        """
        public class A {
          String name;
          void f(int32 n) {
            String s = "n" + n;
            this.name = s;
          }
        }
        """);
    settings("std: 0.34\n");
    assertEquals(List.of(), Run.of(LINT, project).findings());
    assertEquals(
        List.of("A.cajeta:5 escaping-borrow"), Run.of(LINT, "--std=current", project).findings());
  }

  @ParameterizedTest
  @ValueSource(strings = {"gen", "gen/", "./gen/deep", "**/deep", "**/gen", "gen/*/[BC].cajeta"})
  void excludedFilesAreNotReported(String pattern) throws IOException {
    write(project, "gen/deep/B.cajeta", faulty("B", "one"));
    write(project, "gen/deep/C.cajeta", "class {");
    settings("exclude: ['" + pattern + "']\n");
    assertEquals("cajetac: 1 warning in 1 file", Run.of(LINT, project).lastLine());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          exlude: [a]           | did you mean 'exclude'?
          disable: [drop-oder]  | did you mean 'drop-order'?
          disable: drop-order   | expected a list
          std: 7                | use current, or a release
          werror: maybe         | use one of true, false
          exclude: ['[']        | not a valid pattern
          version: 2            | reads version 1
          std: {]               | not valid YAML
          """)
  void aFaultIsReportedAtItsPlaceAndStopsTheLint(String line, String words) throws IOException {
    settings("# settings\n" + line + "\n");
    Run run = Run.of(LINT, project);
    assertEquals(List.of("cajetac.yaml:2 settings"), run.findings());
    assertTrue(run.err().contains(words), run.err());
    assertEquals(1, run.status());
  }
}
