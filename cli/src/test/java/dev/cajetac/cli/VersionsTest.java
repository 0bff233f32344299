package dev.cajetac.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cajetac.frontend.model.LanguageRule;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class VersionsTest {
  private static final String DROPS = "src/test/cajeta/versions/Drops.cajeta";
  private static final String LINT = "--lint=borrow,ownership";
  private static final String OLD = "T t = T.make();";
  private static final String NEW = "T t #= T.make();";
  private static final String KEPT_STRING = "String s = \"a\" + this.name; this.name = s;";

  @TempDir Path home;

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          0.15; -O0; sized,new,,,holder,element |,element |,,inner
          0.15; -O2; sized,new,,,holder,element |,element |,,inner
          0.34; -O0; sized,old new,,,holder result,| element,| element,captured,inner
          0.45; -O0; sized lent indexed,old new,failure,named,holder result,| element,| element,captured,inner outer
          """)
  void aValueDropsOnlyWhereThatCompilerDropsIt(String version, String level, String dropped)
      throws Exception {
    Run run = drops("--std=" + version, level, "main");
    assertEquals(0, run.status(), run.err());
    List<String> found = run.out().lines().map(line -> line.replaceFirst(".*: ?", "")).toList();
    assertEquals(dropped, String.join(",", found));
  }

  @Test
  void theCallerOwnsTheChainThatAnOlderMethodReturns() throws Exception {
    Run run = drops("--std=0.34", "-O0", "chains");
    assertEquals(new Run(0, " chained bound", ""), run);
  }

  @Test
  void olderSpellingsDateAProjectInOneLine() throws IOException {
    Run run = Run.of(LINT, project("", OLD, OLD, KEPT_STRING));
    assertEquals(0, run.status(), run.err());
    assertEquals(2, run.err().lines().filter(line -> !line.isEmpty()).count(), run.err());
    assertTrue(run.err().startsWith("note[std]: reading `p` as Cajeta 0.21.0 (by its spellings)"));
    assertTrue(run.lastLine().contains("would add 1 finding and 3 errors"), run.err());
  }

  @Test
  void aPinThatFitsTheSpellingsNamesTheRelease() throws IOException {
    assertTrue(Run.of(LINT, project("0.17.4", OLD)).err().contains("as Cajeta 0.17.4 "));
  }

  @Test
  void aStalePinYieldsToTheSpellings() throws IOException {
    Path project = project("0.10.0", NEW, KEPT_STRING, KEPT_STRING, KEPT_STRING);
    assertTrue(Run.of(LINT, project).err().contains("as Cajeta 0.34 "));
  }

  @Test
  void whatTodaysCompilerAcceptsIsTodaysWhateverItsPin() throws IOException {
    assertEquals("cajetac: no findings in 1 file\n", Run.of(LINT, project("0.10.0", NEW)).err());
  }

  @ParameterizedTest
  @CsvSource({"''", "0.10.0", "0.49.0"})
  void oneSlipInNewCodeIsAnError(String pin) throws IOException {
    for (String slip : List.of(OLD, KEPT_STRING)) {
      Run run = Run.of(LINT, project(pin, NEW, NEW, slip));
      assertEquals(1, run.status(), run.err());
      assertFalse(run.err().contains("note[std]"), run.err());
    }
  }

  @Test
  void aChosenVersionIsNeitherQuestionedNorAnnounced() throws IOException {
    Path project = project("", OLD, OLD, OLD);
    assertEquals(3, Run.of(LINT, "--std=current", project).findings().size());
    assertEquals("cajetac: no findings in 1 file\n", Run.of(LINT, "--std=0.9", project).err());
  }

  @ParameterizedTest
  @EnumSource
  void theManualHasEveryRuleWithItsRelease(LanguageRule rule) throws IOException {
    assertTrue(
        Manual.text("docs/versions.md").contains("| `" + rule + "` | " + rule.since() + " |"));
  }

  private Run drops(String version, String level, String entry) throws Exception {
    Path program = home.resolve("drops");
    Run build =
        Run.of(
            version,
            level,
            "-fsanitize=cajeta-borrow",
            "--entry=Drops." + entry,
            DROPS,
            "-o",
            program);
    assertEquals(0, build.status(), build.err());
    return Run.ofProcess(new ProcessBuilder(program.toString()), home);
  }

  /** A project with one method for each body. */
  private Path project(String pin, String... bodies) throws IOException {
    StringBuilder text = new StringBuilder("class T {\n  String name;\n");
    for (int i = 0; i < bodies.length; i++) {
      text.append("  void m").append(i).append("() { ").append(bodies[i]).append(" }\n");
    }
    text.append("  static #T make() { return heap T(); }\n}\n");
    String settings =
        pin.isEmpty() ? "" : ", \"settings\": {\"toolchain\": {\"version\": \"" + pin + "\"}}";
    return TestProject.in(home, "p", settings)
        .with("src/main/cajeta/T.cajeta", text.toString())
        .root();
  }
}
