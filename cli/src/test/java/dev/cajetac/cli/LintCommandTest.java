package dev.cajetac.cli;

import static dev.cajetac.cli.Sources.faulty;
import static dev.cajetac.cli.Sources.write;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LintCommandTest {
  private static final String LINT = "--lint=borrow";

  @TempDir Path project;

  @BeforeEach
  void writeAProject() throws IOException {
    write(project, "cajeta.json", "{}");
    write(project, "src/A.cajeta", faulty("A", "one"));
  }

  @Test
  void findingsAreWarningsUnlessWerror() {
    Run run = Run.of(LINT, project);
    assertEquals(List.of("A.cajeta:5 escaping-borrow"), run.findings());
    assertEquals(0, run.status());
    assertEquals("cajetac: 1 warning in 1 file", run.lastLine());
    assertEquals("", run.out());

    Run strict = Run.of(LINT, "-Werror", project);
    assertEquals(1, strict.status());
    assertEquals("cajetac: 1 error in 1 file", strict.lastLine());
  }

  @Test
  void theLastWarningFlagWins() {
    assertEquals(
        new Run(0, "", "cajetac: no findings in 1 file\n"),
        Run.of(LINT, "-Werror", "-Wno-escaping-borrow", project));
    assertEquals(
        1, Run.of(LINT, "-Wno-escaping-borrow", "-Wescaping-borrow", project).findings().size());
    assertEquals(0, Run.of(LINT, "-Werror", "-Wno-error", project).status());
  }

  @Test
  void aNamedFileIsReportedAlone() throws IOException {
    Path other = write(project, "src/B.cajeta", faulty("B", "one"));
    assertEquals(List.of("B.cajeta:5 escaping-borrow"), Run.of(LINT, other).findings());
  }

  @Test
  void aSyntaxErrorFailsTheRunAndTheRestIsStillLinted() throws IOException {
    write(project, "src/B.cajeta", "public class B {\n  void f() { int32 x = ; }\n}\n");
    Run run = Run.of(LINT, project);
    assertEquals(List.of("B.cajeta:2 syntax", "A.cajeta:5 escaping-borrow"), run.findings());
    assertEquals(1, run.status());
  }

  @Test
  void aMissingPathIsAnErrorInTheStream() {
    Run run = Run.of(LINT, "--diag-format=json", project.resolve("absent"));
    assertEquals(1, run.status());
    assertTrue(
        run.err().contains("absent") && run.lastLine().endsWith("\"status\":\"error\"}"),
        run.err());
  }

  @Test
  void anOperandIsNeverExpanded() {
    assertTrue(Run.of(LINT, "@${sys:user.home}").err().contains("@${sys:user.home}"));
  }

  @Test
  void colorIsOffWithoutATerminalUnlessForced() {
    assertFalse(Run.of(LINT, project).err().contains("\033"));
    assertTrue(
        Run.of(LINT, "--color=always", project)
            .err()
            .startsWith("\033[1;33mwarning[escaping-borrow]"));
  }

  @Test
  void statsGiveThePhasesAndTheUnknownCallees() throws IOException {
    write(
        project,
        "src/B.cajeta",
        """
        import far.Away;
        public class B {
          void f(Away away, A a) { away.keep(a); away.keep(a); a.one(); }
        }
        """);
    String text = Run.of(LINT, "--stats", project).err();
    assertTrue(text.contains(" ms read and parse\n") && text.contains(" 2 files\n"), text);
    assertTrue(
        text.contains("with a known callee (") && text.contains("by class:\n        2 far.Away\n"),
        text);
    assertTrue(
        Run.of(LINT, "--stats", "--diag-format=json", project)
            .err()
            .contains("\"missingClasses\":{\"far.Away\":2}"));
  }
}
