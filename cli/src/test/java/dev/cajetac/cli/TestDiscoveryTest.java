package dev.cajetac.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which tests {@code cajetac test} finds and chooses. Nothing here is built. */
class TestDiscoveryTest {
  @TempDir Path directory;

  private static String tests(String className, String... methods) {
    return Stream.of(methods)
        .map(method -> "@Test public void " + method + "() {}")
        .collect(Collectors.joining("\n", "public class " + className + " {\n", "}\n"));
  }

  private static String entry(String className, String method, String body) {
    return "public class "
        + className
        + " { public static int32 "
        + method
        + "() { "
        + body
        + " } }";
  }

  @ParameterizedTest
  @ValueSource(strings = {"src/test/cajeta", "test/src", "tests", "src/main/cajeta"})
  void findsTestsInTheUsualRootsAndNoOtherProgram(String root) throws IOException {
    TestProject project =
        TestProject.in(directory, "café app", "")
            .with("src/main/cajeta/App.cajeta", entry("App", "main", "return 0;"))
            .with(root + "/Own.cajeta", "\uFEFF" + tests("Own", "a").replace("\n", "\r\n"))
            .with("samples/tour/src/Tour.cajeta", tests("Tour", "b"))
            .with("bench/src/Bench.cajeta", tests("Bench", "c"));
    assertEquals(List.of("Own.a"), project.list());
  }

  @Test
  void aProjectThatIsItsOwnRootLeavesOutSamplesAndTools() throws IOException {
    TestProject project =
        TestProject.in(directory, "app", "")
            .with("src/Own.cajeta", tests("Own", "a"))
            .with("tools/Tool.cajeta", tests("Tool", "b"))
            .with("tour/Tour.cajeta", tests("Tour", "c"));
    assertEquals(List.of("Own.a"), project.list());
  }

  @Test
  void aPathInTheProjectChoosesItsTests() throws IOException {
    TestProject project =
        TestProject.in(directory, "app", "")
            .withTests(tests("A", "a"))
            .with("src/test/cajeta/B.cajeta", tests("B", "b"));
    assertEquals(
        "B.b\n",
        Run.of("test", "--list", project.root().resolve("src/test/cajeta/B.cajeta")).out());
  }

  @Test
  void filtersSkipsAndShards() throws IOException {
    TestProject project =
        TestProject.in(directory, "app", "")
            .withTests(tests("A", "one", "two", "three") + tests("B", "one"));
    assertEquals(List.of("A.one", "A.two", "B.one"), project.list("--filter=one", "--filter=A.tw"));
    assertEquals(List.of("A.two", "A.three"), project.list("--skip=one"));
    assertEquals(List.of("A.one", "A.three"), project.list("--shard=1/2"));
    assertEquals(List.of("A.two", "B.one"), project.list("--shard=2/2"));
    assertEquals(new Run(0, "", ""), project.test("--list", "--shard=5/5"));
    assertEquals(1, project.test("--filter=none").status());
    project.with("cajetac.yaml", "test:\n  skip: [A.]\n");
    assertEquals(List.of("B.one"), project.list());
  }

  @Test
  void anEntryRunsUnlessItOnlyRunsTheAnnotatedTests() throws IOException {
    TestProject project = TestProject.in(directory, "app", "");
    String others =
        tests("A", "a") + entry("Dump", "main", "return 0;") + entry("Group", "run", "return 0;");
    project.withTests(
        others
            + entry("TestMain", "run", "System.stdout.println(\"hi\"); return Runner.runAll();"));
    assertEquals(List.of("A.a"), project.list());
    project.withTests(others + entry("TestMain", "run", "return Group.run() + Runner.runAll();"));
    assertEquals(List.of("TestMain.run", "A.a"), project.list());
    assertEquals(List.of("Dump.main"), project.list("--entry=Dump.main"));
  }

  @Test
  void theEntryIsTheManifestsElseTheScriptsElseAMain() throws IOException {
    TestProject project =
        TestProject.in(directory, "app", "")
            .with("src/main/cajeta/App.cajeta", entry("App", "main", "return 0;"))
            .withTests(
                entry("A", "main", "return 0;")
                    + entry("B", "go", "return 0;")
                    + entry("C", "go", "return 0;"));
    assertEquals(List.of("A.main"), project.list());
    project.with(
        "run-tests.sh", "# cajeta --emit=exe C.go\ncajeta \"B::go\" src \\\n  --emit=exe\n");
    assertEquals(List.of("B.go"), project.list());
    TestProject.in(
        directory,
        "app",
        ", \"tasks\": {\"test\": {\"actions\": [{}, {\"entry-method\": \"C::go\"}]}}");
    assertEquals(List.of("C.go"), project.list());
  }

  @Test
  void dependenciesComeFromCheckoutsAndTheirTestsDoNotRun() throws IOException {
    String needs = ", \"settings\": {\"dependencies\": {%s}}";
    TestProject.in(directory, "x.deep", "")
        .with("src/main/cajeta/D.cajeta", "package x.deep; " + tests("D", "d"));
    TestProject.in(directory, "x.lib", needs.formatted("\"x.deep\": \"1.0\""))
        .with("src/main/cajeta/L.cajeta", "package x.lib; class L {}");
    TestProject.in(directory, "x.unit", "")
        .with("src/main/cajeta/U.cajeta", "package x.unit; class U {}");
    TestProject.in(directory, "x.unused", "")
        .with("src/main/cajeta/N.cajeta", "package x.unused; class N {}");
    Run run =
        TestProject.in(directory, "app", needs.formatted("\"x.lib\": \"1.0\", \"x.gone\": \"1.0\""))
            .withTests("import x.unit.U; import x.gone.G;" + tests("A", "a"))
            .test("--list");
    assertEquals("A.a\n", run.out(), run.err());
    for (String name : List.of("x.lib", "x.deep", "x.unit")) {
      assertTrue(
          run.err().contains("using " + name + " 1.0 from " + directory.resolve(name)), run.err());
    }
    assertTrue(
        run.err().contains("x.gone is neither in the store nor beside the project"), run.err());
    assertFalse(run.err().contains("x.unused"), run.err());
  }

  @Test
  void theClassPathGoesBeforeACheckout() throws IOException {
    String source = "package x.lib; class L {}";
    TestProject.in(directory, "x.lib", "").with("src/main/cajeta/L.cajeta", source);
    Path named =
        TestProject.in(directory.resolve("other"), "x.lib", "")
            .with("src/main/cajeta/L.cajeta", source)
            .root();
    Run run =
        TestProject.in(directory, "app", "")
            .withTests("import x.lib.L;" + tests("A", "a"))
            .test("--list", "--classpath=" + named);
    assertEquals("note[dependency]: using x.lib 1.0 from " + named, run.err().strip());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --shard=3/2    | --shard takes K/N
          --shard=0/2    | --shard takes K/N
          --timeout=0    | --timeout takes a number of seconds
          --timeout=soon | --timeout takes a number of seconds
          --jobs=0       | --jobs takes a number
          elsewhere      | test takes one project
          --list         | found no @Test method
          """)
  void badUsageIsExplained(String argument, String message) throws IOException {
    Run run = TestProject.in(directory, "app", "").withTests("class A {}").test(argument);
    assertEquals(1, run.status());
    assertTrue(run.err().startsWith("cajetac: error: " + message), run.err());
  }

  @Test
  void faultySettingsHaveTheirPlaces() throws IOException {
    Run run =
        TestProject.in(directory, "app", "")
            .withTests(tests("A", "a"))
            .with(
                "cajetac.yaml",
                "c:\n  source: [a.c]\ntest:\n  environment:\n    A: [b]\n  timeout: -1\n")
            .test();
    assertEquals(
        List.of("cajetac.yaml:2 settings", "cajetac.yaml:5 settings", "cajetac.yaml:6 settings"),
        run.findings());
  }
}
