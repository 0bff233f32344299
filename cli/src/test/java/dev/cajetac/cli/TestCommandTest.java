package dev.cajetac.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cajetac.cli.report.Terminal;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How {@code cajetac test} builds, runs and reports. */
class TestCommandTest {
  private static final String BOXES =
      """
      public class Item { public int32 size; }
      public class Box {
        Item item;
        public void fill() {
          Item made = heap Item();
          this.item = made;
        }
        public void refill() {
          Item other = heap Item();
          this.item = other;
        }
        public int32 size() { return this.item.size; }
      }
      """;

  @TempDir Path directory;

  /** It is pinned to a compiler that accepts the faults in {@link #BOXES}. */
  private TestProject project() throws IOException {
    return TestProject.in(
        directory, "café app", ", \"settings\": {\"toolchain\": {\"version\": \"0.34.0\"}}");
  }

  private static long occurrences(String text, String part) {
    return Pattern.compile(Pattern.quote(part)).matcher(text).results().count();
  }

  @ParameterizedTest
  @ValueSource(strings = {"-O0", "-O2"})
  void countsEachKindOfResultApart(String level) throws Exception {
    TestProject project =
        project()
            .with("src/main/cajeta/Box.cajeta", BOXES)
            .withTests(
                """
                public class Lazy { public static int32 size = Absent.size(); }
                public class T {
                  @Test public void passes() { System.stdout.println("quiet"); }
                  @Test public void throwing() { System.stdout.println("loud"); throw heap Exception("boom"); }
                  @Test public void faults() { int32[] none = heap int32[0]; none[1] = 0; }
                  @Test public void dangles() { Box b = heap Box(); b.fill(); System.stdout.println("" + b.size()); }
                  @Test public void spins() { while (true) { Cajeta.fiberSleepNanos(1000000); } }
                  @Test public void lacks() { Gone.first(); }
                  @Test public void catches() { try { Gone.second(); } catch (Exception e) {} }
                  @Test public void initializes() { System.stdout.println("" + Lazy.size); }
                  @Test public void takes(int32 n) {}
                  @Test @Disabled("later") public void skipped() { Gone.third(); }
                }
                """);
    Run run = project.test(level, "--timeout=3");
    assertEquals(
        Map.of(
            "passes",
            "passed",
            "throwing",
            "failed",
            "faults",
            "failed",
            "dangles",
            "report",
            "spins",
            "timed out",
            "lacks",
            "unsupported",
            "catches",
            "unsupported",
            "initializes",
            "unsupported",
            "takes",
            "unsupported",
            "skipped",
            "skipped"),
        project.results(),
        run.toString());
    assertEquals(66, run.status());
    assertTrue(
        run.out()
            .endsWith(
                "1 passed, 2 failed, 1 report, 1 timed out, 4 unsupported, 1 skipped; 1 distinct"
                    + " fault\n"),
        run.out());
    assertEquals(1, occurrences(run.out(), "unknown type `Gone`: 2 tests"), run.out());
    assertTrue(run.out().contains("| loud") && run.out().contains("Exception: boom"), run.out());
    assertFalse(run.out().contains("quiet"), run.out());
  }

  @Test
  void callsTestsAsCajetaUnitDoes() throws Exception {
    TestProject project =
        project()
            .withTests(
                """
                package a.b;
                public class T {
                  static int32 runs;
                  int32 calls;
                  @BeforeEach void before() { T.runs++; this.calls++; System.stdout.print("<"); }
                  @AfterEach void after() {
                    System.stdout.println(">");
                    if (this.calls > 1) { throw heap Exception("teardown"); }
                  }
                  @Test private void fresh() { System.stdout.print("fresh " + T.runs + this.calls); }
                  @other.Test public int32 returns() { System.stdout.print("returns " + T.runs); return 1; }
                  @Test public async void waits() { System.stdout.print("waits"); }
                  @Test public static void alone() { System.stdout.println("alone " + T.runs); }
                  @Test public void both() { this.calls++; throw heap Exception("first"); }
                  @Test public void late() { this.calls++; }
                }
                @Disabled public class Off { @Test public void off() {} }
                """);
    Run run = project.test("--show-output");
    assertEquals(
        Map.of(
            "fresh", "passed", "returns", "passed", "waits", "passed", "alone", "passed", "both",
            "failed", "late", "failed", "off", "skipped"),
        project.results(),
        run.toString());
    for (String line :
        List.of(
            "| <fresh 11>",
            "| <returns 1>",
            "| <waits>",
            "| alone 0",
            "    cajeta.error.Exception: first\n    | <>",
            "    cajeta.error.Exception: teardown")) {
      assertTrue(run.out().contains(line + "\n"), line + " in " + run.out());
    }
    assertEquals(1, run.status());
  }

  @Test
  void oneFaultIsOneReportWithItsTestsStacksAndFinding() throws IOException {
    Run run =
        project()
            .with("src/main/cajeta/Box.cajeta", BOXES)
            .withTests(
                """
                public class T {
                  @Test public void one() { Box b = heap Box(); b.fill(); b.size(); }
                  @Test public void two() { Box b = heap Box(); b.fill(); b.item.size = 1; }
                  @Test public void other() { Box b = heap Box(); b.refill(); b.size(); }
                }
                """)
            .test();
    List<String> faults = List.of(run.out().split("\nfault ", -1));
    assertEquals(3, faults.size(), run.toString());
    assertTrue(
        faults.get(1).startsWith("1 of 2, hit by 2 tests:\n    T.one\n    T.two\n"), run.out());
    assertEquals(3, occurrences(faults.get(1), " T.one at "), run.out());
    assertTrue(
        faults.get(1).contains("this.item = made;") && !faults.get(1).contains("other"), run.out());
    assertTrue(
        faults.get(2).contains("warning[escaping-borrow]")
            && faults.get(2).contains("this.item = other;"),
        run.out());
    assertFalse(run.out().contains("Harness"), run.out());
  }

  @Test
  void twoFormalsThatDropAtOneBraceAreTwoFaults() throws IOException {
    Run run =
        project()
            .withTests(
                """
                class Item { public int32 size; }
                class Both {
                  Item left;
                  Item right;
                  Both(Item first, Item second) {
                    this.left = first;
                    this.right = second;
                  }
                }
                class T {
                  @Test void a() { Both b = heap Both(heap Item(), heap Item()); b.right.size = 1; }
                  @Test void b() { Both b = heap Both(heap Item(), heap Item()); b.left.size = 1; }
                  @Test void c() { Both b = heap Both(heap Item(), heap Item()); b.left.size = 2; }
                }
                """)
            .test();
    List<String> faults = List.of(run.out().split("\nfault ", -1));
    assertEquals(3, faults.size(), run.toString());
    assertTrue(
        faults.get(1).contains("hit by 1 test") && faults.get(1).contains("this.right = second;"),
        run.out());
    assertTrue(
        faults.get(2).contains("hit by 2 tests") && faults.get(2).contains("this.left = first;"),
        run.out());
  }

  @ParameterizedTest
  @ValueSource(strings = {"-O0", "-O2"})
  void aSuiteGoesOnAfterAReport(String level) throws IOException {
    Run run =
        project()
            .with("src/main/cajeta/Box.cajeta", BOXES)
            .with(
                "test/src/All.cajeta",
                """
                public class All {
                  public static int32 main(String[] args) {
                    Box b = heap Box();
                    b.fill();
                    System.stdout.println("" + b.size());
                    b.refill();
                    System.stdout.println("" + b.size());
                    System.stdout.println("done " + args.count());
                    return 0;
                  }
                }
                """)
            .test(level);
    assertEquals(66, run.status(), run.toString());
    assertTrue(
        run.out().contains("| done 0\n") && run.out().endsWith("2 distinct faults\n"), run.out());
  }

  @Test
  void aTypeErrorStopsTheBuildButATestThatCannotBeCalledDoesNot() throws Exception {
    String tests =
        """
        class NoObject { NoObject(int32 n) {} @Test void a() {} }
        class NoSetup { @BeforeEach void before(int32 n) {} @Test void b() {} }
        class T { @Test void c() {} }
        """;
    TestProject project = project().withTests(tests);
    Run run = project.test();
    assertEquals(
        Map.of("a", "unsupported", "b", "unsupported", "c", "passed"),
        project.results(),
        run.toString());
    run = project.withTests(tests + "interface I { void f(); } class J implements I {}").test();
    assertEquals(new Run(1, "", run.err()), run);
    assertEquals(List.of("Tests.cajeta:4 CAJETA_ERROR_INTERFACE_NOT_IMPLEMENTED"), run.findings());
  }

  @Test
  void aSuiteFailsByItsResultWhateverTheNumber() throws Exception {
    TestProject project =
        project()
            .withTests(
                "class A { static int32 main() { return 256; } } class B { static int32 go() {"
                    + " return 66; } }");
    assertEquals(1, project.test().status());
    assertEquals(1, project.test("--entry=B.go").status());
    assertEquals(Map.of("go", "failed"), project.results());
  }

  @Test
  void outputStaysBoundedText() throws Exception {
    TestProject project =
        project()
            .with(
                "native/noise.c",
                """
                #include <stdio.h>
                void noise(void) {
                  fwrite("start \\033[2J \\377 \\0 \\357\\277\\277 ]]><&\\n", 1, 24, stdout);
                  for (int line = 0; line < 500000; line++) puts("middle");
                }
                """)
            .withTests(
                """
                class T {
                  @Native("noise") static void noise();
                  @Test void größe() { T.noise(); throw heap Exception("end \\"<\\u001b>"); }
                }
                """);
    Run run = project.test();
    assertEquals(Map.of("größe", "failed"), project.results(), run.err());
    for (String text : List.of(run.out(), Files.readString(project.junit()))) {
      assertTrue(
          text.contains("start \u241B[2J \uFFFD \u2400")
              && text.contains("bytes left out]")
              && text.contains("end "));
      assertTrue(text.length() < 100_000 && text.chars().allMatch(c -> c >= ' ' || c == '\n'));
    }
  }

  @Test
  void needsNoFlagForTheProfileTheShimTheFixturesOrOlderSpelling() throws Exception {
    TestProject.in(directory, "x.lib", "")
        .with(
            "src/main/cajeta/L.cajeta",
            "package x.lib; public class L { @Native(\"answer\") public static int32 answer(); }")
        .with("native/shim.c", "#include <value.h>\nint answer(void) { return value(); }\n")
        .with("native/vendor/value.h", "int value(void);\n")
        .with(
            "native/vendor/value.c",
            "int value(void) { return 42; }\n#ifdef TOOL\nint main(void) {}\n#endif\n")
        .with("native/demo.c", "int main(void) { return 0; }\n");
    TestProject project =
        project()
            .with("data/note", "fixture")
            .with(
                "run-tests.sh",
                """
                here="$(cd "$(dirname "$0")" && pwd)"
                touch "$here/ran"
                export DATA="$here/data"
                if false; then
                  export NEVER="$here/data"
                fi
                mkdir -p build/test
                """)
            .withTests(
                """
                import x.lib.L;
                import cajeta.io.file.File;
                interface Source { String name(); }
                @Component @Profile("prod") class Real implements Source { public String name() { return "real"; } }
                @Component @Profile("test") class Fake implements Source { public String name() { return "fake"; } }
                @Component class User { @Inject Source source; }
                class T {
                  static #T make() { return heap T(); }
                  @Test void all() {
                    T older = T.make();
                    T other = T.make();
                    User user = User.__cajeta_inject();
                    int8[] note = File.readAllBytes("data/note");
                    System.stdout.println(user.source.name() + L.answer() + " " + note.count() + " "
                        + (System.env.get("NEVER") == null) + " " + System.env.get("DATA"));
                  }
                }
                """);
    Run run = project.test("--show-output");
    assertEquals(0, run.status(), run.toString());
    assertTrue(run.out().contains("| fake42 7 true " + project.root().resolve("data")), run.out());
    assertEquals(1, occurrences(run.err(), "as Cajeta 0.34.0"), run.err());
    assertTrue(Files.isDirectory(project.root().resolve("build/test")));
    assertFalse(Files.exists(project.root().resolve("ran")));
    assertEquals(1, project.test("--std=current").status());
  }

  @Test
  void theManualsSettingsGiveCCodeAndVariables() throws Exception {
    TestProject project =
        project()
            .with("cajetac.yaml", Manual.blocks("docs/testing.md", "yaml").getFirst())
            .with("shim/sum.c", "#include <one.h>\nint sum(int n) { return n + ONE; }\n")
            .with("shim/include/one.h", "#define ONE 1\n")
            .with(
                "src/main/cajeta/M.cajeta",
                "class M { @Native(\"sum\") static int32 sum(int32 n); static int32 main() { return"
                    + " M.sum(6); } }")
            .withTests(
                """
                class T {
                  @Test void sums() { System.stdout.println(System.env.get("FIXTURES") + M.sum(1)); }
                  @Test void isSlow() { throw heap Exception("left out"); }
                }
                """);
    Run run = project.test("--show-output");
    assertEquals(Map.of("sums", "passed"), project.results(), run.toString());
    assertTrue(run.out().contains("| test/data2\n"), run.out());
    assertEquals(7, Run.of("run", project.root()).status());
  }

  @Test
  void aShimThatDoesNotBuildCostsOnlyItsTests() throws Exception {
    TestProject project =
        project()
            .with("native/shim.c", "#include <absent.h>\nvoid broken(void) {}\n")
            .withTests(
                "class T { @Native(\"broken\") static void broken(); @Test void a() { T.broken(); }"
                    + " @Test void b() {} }");
    Run run = project.test();
    assertEquals(Map.of("a", "unsupported", "b", "passed"), project.results(), run.toString());
    assertTrue(run.err().contains("absent.h"), run.err());
  }

  @Test
  void testsRunSideBySideUnlessTheirClassNamesScratchFiles() throws Exception {
    TestProject project =
        project()
            .with(
                "native/meet.c",
                """
                #include <stdio.h>
                #include <unistd.h>
                void meet(int me) {
                  fclose(fopen(me ? "one" : "zero", "w"));
                  while (access(me ? "zero" : "one", F_OK) != 0) usleep(1000);
                }
                """);
    String tests =
        "class T { @Native(\"meet\") static void meet(int32 me); @Test void a() { T.meet(0); }"
            + " @Test void b() { T.meet(1); } %s }";
    assertEquals(0, project.withTests(tests.formatted("")).test("--jobs=2").status());
    Files.delete(project.root().resolve("one"));
    project
        .withTests(tests.formatted("String file = \"build/shared\";"))
        .test("--jobs=2", "--timeout=2");
    assertEquals(Map.of("a", "timed out", "b", "passed"), project.results());
  }

  @Test
  void aTerminalSeesProgressWhileATestRuns() throws IOException {
    Path root =
        project()
            .withTests(
                "class T { @Test void a() { while (true) { Cajeta.fiberSleepNanos(1000000); } } }")
            .root();
    StringWriter err = new StringWriter();
    Terminal terminal =
        new Terminal(
            new PrintWriter(new StringWriter()),
            new PrintWriter(err),
            true,
            Map.of("CAJETAC_CACHE_DIR", Run.CACHE.toString()));
    assertEquals(1, Cajetac.run(terminal, "test", "--timeout=3", root.toString()));
    assertTrue(
        err.toString().contains("testing 0/1") && err.toString().endsWith("\r\033[K"),
        err.toString());
  }

  @Test
  void addressSanitizersReportCountsAsOne() throws Exception {
    TestProject project =
        project()
            .with("src/main/cajeta/Box.cajeta", BOXES)
            .withTests(
                "class T { @Test void a() { Box b = heap Box(); b.fill(); b.size(); } @Test void"
                    + " b() {} }");
    Run run = project.test("-fsanitize=address");
    assertEquals(Map.of("a", "report", "b", "passed"), project.results(), run.toString());
    assertEquals(1, occurrences(run.out(), "ERROR: AddressSanitizer"), run.out());
    assertEquals(0, occurrences(project.test("-fsanitize=none").out(), "use after drop"));
    assertEquals("passed", project.results().get("b"));
    assertTrue(project.test("-fsanitize=none,address").err().contains("must stand alone"));
  }

  @Test
  void theExampleHasOneFault() {
    Run run = Run.of("test", "../examples/tested-project");
    assertEquals(66, run.status(), run.toString());
    assertTrue(
        run.out().contains("fault 1 of 1, hit by 2 tests") && run.out().contains("escaping-borrow"),
        run.out());
    assertEquals(
        List.of("Cart.cajeta:19 escaping-borrow"),
        Run.of("test", "-Werror", "../examples/tested-project").findings());
  }

  @Test
  void aBuildListsAMissingClassOnce() throws IOException {
    Path source =
        Sources.write(
            directory,
            "Main.cajeta",
            """
            import lost.Gone; class Main {
              static void main() {
                Gone<int32> a = Gone.make();
                Gone<int8>[] b = heap Gone<int8>[1];
                a.part().use();
                Absent.call();
                Absent.other();
              }
            }
            """);
    Run run = Run.of("--emit=ir", source);
    assertEquals(
        List.of("Main.cajeta:3 cannot-build", "Main.cajeta:6 cannot-build"),
        run.findings(),
        run.err());
    assertTrue(run.err().contains("2 more lines") && run.err().contains("1 more line"), run.err());
  }
}
