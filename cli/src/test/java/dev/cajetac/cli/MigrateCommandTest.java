package dev.cajetac.cli;

import static dev.cajetac.cli.Sources.write;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The file beside each program holds its migration; {@code -Dsnapshots=update} writes it anew. */
class MigrateCommandTest {
  private static final Path PROGRAMS = Path.of("src/test/cajeta/migrate");
  private static final String OLDEST = "--std=0.15";
  private static final String MAKER =
      "class T { String name; static #T make() { return heap T(); } }";
  private static final String USER = "class U { void m() { T t = T.make(); } }\n";

  @TempDir Path home;

  static List<String> programs() throws IOException {
    try (Stream<Path> files = Files.list(PROGRAMS)) {
      return files
          .map(file -> file.getFileName().toString())
          .filter(name -> name.endsWith(".cajeta"))
          .sorted()
          .toList();
    }
  }

  @ParameterizedTest
  @MethodSource("programs")
  void aProgramDoesWhatItDid(String name) throws Exception {
    Path file = Files.copy(PROGRAMS.resolve(name), home.resolve(name));
    Run before = execute(file, OLDEST);
    assertEquals(0, before.status(), before.err());
    assertFalse(before.out().isEmpty());

    Run migration = Run.of("migrate", OLDEST, file);
    assertEquals(List.of(), migration.findings(), migration.err());
    Path pinned = PROGRAMS.resolve(name.replace(".cajeta", ".txt"));
    if ("update".equals(System.getProperty("snapshots"))) {
      Files.writeString(pinned, Files.readString(file));
    }
    assertEquals(Files.readString(pinned), Files.readString(file));
    assertEquals(before, execute(file, "--std=current"));

    assertEquals("cajetac: nothing to change", Run.of("migrate", file).lastLine());
    assertEquals("cajetac: nothing to change", Run.of("migrate", OLDEST, file).lastLine());
  }

  private Run execute(Path source, String version) throws Exception {
    Path program = home.resolve("program");
    Run build = Run.of(version, "-Werror", "-fsanitize=cajeta-borrow", source, "-o", program);
    assertEquals(0, build.status(), build.err());
    return Run.ofProcess(new ProcessBuilder(program.toString()), home);
  }

  @Test
  void theManualsExampleNeedsNoVersion() throws IOException {
    List<String> blocks = Manual.blocks("docs/migrating.md", "cajeta");
    Path file = write(home, "Job.cajeta", blocks.get(0));
    assertEquals(0, Run.of("migrate", file).status());
    assertEquals(blocks.get(1), Files.readString(file));
  }

  @Test
  void keepsEveryOtherByte() throws IOException {
    String text =
        "\uFEFF// café\r\n"
            + MAKER
            + "\r\nclass U {\r\n\tT kept;\r\n\tvoid m(T p) {\r\n\t\tT t  =\t/* = */ T.make();\r\n"
            + "\t\tt.name = p.name;\r\n\t}\r\n}";
    Path file = write(home, "a b/Ü.cajeta", text);
    assertEquals(0, Run.of("migrate", file).status());
    assertEquals(
        text.replace("t  =", "t  #=")
            .replace("t.name = p.name;", "String name = p.name;\r\n\t\tt.name #= name;"),
        Files.readString(file));
  }

  @Test
  void aDiffChangesNoFile() throws IOException {
    Path file = write(home, "U.cajeta", MAKER + "\n" + USER);
    Run run = Run.of("migrate", "--diff", file);
    assertTrue(run.out().contains("\n+" + USER.replace("=", "#=")), run.out());
    assertEquals("cajetac: would change 1 file; 0 of 1 ownership error left", run.lastLine());
    assertEquals(MAKER + "\n" + USER, Files.readString(file));
  }

  @Test
  void listsWhatItLeavesWithTheReason() throws IOException {
    Path file =
        write(
            home,
            "Box.cajeta",
            """
            class Box {
              int8[] bytes = heap int8[4];
              int8[] part() { return this.bytes; }
              static #Box make() { return heap Box(); }
              static int64 mask(Box box) { return Cajeta.moveMask(); }
              static int8[] leaked() { return Box.make().part(); }
              static void respelled() { Box box = Box.make(); }
            }
            """);
    Run run = Run.of("migrate", file);
    assertEquals(1, run.status());
    assertEquals(
        List.of(
            "Box.cajeta:5 CAJETA_ERROR_MOVEMASK_RETIRED",
            "Box.cajeta:6 escaping-borrow",
            "Box.cajeta:6 CAJETA_ERROR_BORROW_OF_TEMPORARY"),
        run.findings());
    assertEquals(3, run.err().split("= note: left to you: ", -1).length - 1, run.err());
    assertEquals(
        "cajetac: changed 1 file; 2 of 3 ownership errors left; 1 new finding left",
        run.lastLine());
    assertTrue(Run.of("migrate", file).lastLine().startsWith("cajetac: nothing to change"));
  }

  @Test
  void leavesTodaysCodeAndItsFindingsAlone() throws IOException {
    String text = "class A { String s; void m(^A other) { this.s = other.s; } }";
    Path file = write(home, "A.cajeta", text);
    assertEquals(new Run(0, "", "cajetac: nothing to change\n"), Run.of("migrate", file));
    assertEquals(text, Files.readString(file));
  }

  @Test
  void editsNothingWhileAFileHasASyntaxError() throws IOException {
    TestProject project = project().with("src/main/cajeta/Bad.cajeta", "class {");
    Run run = Run.of("migrate", project.root());
    assertEquals(1, run.status());
    assertTrue(run.lastLine().contains("nothing was migrated"), run.err());
    assertEquals(USER, Files.readString(user(project)));
  }

  @Test
  void updatesTheChosenVersionOnlyWithTheWholeProject() throws IOException {
    String settings = "version: 1\nstd: 0.21  # ours\n";
    TestProject project = project().with("cajetac.yaml", settings);
    Path file = project.root().resolve("cajetac.yaml");
    assertEquals(0, Run.of("migrate", project.root().resolve("src/main/cajeta/T.cajeta")).status());
    assertEquals(USER, Files.readString(user(project)));
    assertEquals(settings, Files.readString(file));
    assertEquals(0, Run.of("migrate", project.root()).status());
    assertEquals(settings.replace("0.21", "current"), Files.readString(file));
    assertEquals(0, Run.of("--lint=ownership", project.root()).status());
  }

  @Test
  void readsTheCalleesOfADependencyAndEditsItOnlyIfNamed() throws IOException {
    String older =
        "package lib; public "
            + MAKER.replace("heap T();", "heap T(); } void m() { T t = T.make();");
    TestProject library =
        TestProject.in(home, "lib", "").with("src/main/cajeta/lib/T.cajeta", older);
    TestProject project =
        TestProject.in(home, "app", ", \"settings\": {\"dependencies\": {\"lib\": \"1.0\"}}")
            .with("src/main/cajeta/U.cajeta", "import lib.T; " + USER);
    Path maker = library.root().resolve("src/main/cajeta/lib/T.cajeta");
    Run both = Run.of("migrate", "--diff", library.root(), project.root());
    assertEquals("cajetac: would change 2 files; 0 of 2 ownership errors left", both.lastLine());
    assertEquals(0, Run.of("migrate", project.root()).status());
    assertTrue(Files.readString(user(project)).contains("T t #= T.make();"));
    assertEquals(older, Files.readString(maker));
  }

  @Test
  void theVersionLineAndTheErrorsPointToIt() throws IOException {
    Path root = project().with("src/main/cajeta/V.cajeta", USER.replace('U', 'V')).root();
    assertTrue(Run.of("--lint=borrow", root).err().contains("`cajetac migrate`"));
    assertTrue(
        Run.of("--lint=ownership", "--std=current", root).err().contains("`cajetac migrate`"));
    assertFalse(Run.of("migrate", root).err().contains("`cajetac migrate`"));
  }

  private TestProject project() throws IOException {
    return TestProject.in(home, "p", "")
        .with("src/main/cajeta/T.cajeta", MAKER)
        .with("src/main/cajeta/U.cajeta", USER);
  }

  private static Path user(TestProject project) {
    return project.root().resolve("src/main/cajeta/U.cajeta");
  }
}
