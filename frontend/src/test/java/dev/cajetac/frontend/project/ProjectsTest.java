package dev.cajetac.frontend.project;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cajetac.frontend.source.SourceFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProjectsTest {
  private static final String MAIN = "src/main/cajeta/a/Main.cajeta";
  private static final String PART = "src/main/cajeta/a/build/Part.cajeta";
  private static final String TEST = "test/src/a/Main.cajeta";
  private static final String TOUR = "samples/my tour/src/main/cajeta/Tour.cajeta";

  @TempDir Path directory;

  @Test
  void aProjectHasItsTestsAndSamplesButNotItsOutput() throws IOException {
    library();
    Project project = only(lint());
    assertEquals(List.of(TOUR, MAIN, PART, TEST), reported(project));
    assertEquals(List.of(), messages(project));

    List<RootedUnit> units = project.units();
    assertTrue(units.get(1).root().endsWith("/src/main/cajeta/"));
    assertEquals(0, units.get(1).distanceTo(units.get(2)));
    assertEquals(5, units.get(1).distanceTo(units.get(3)));
  }

  @Test
  void aFileUnderAManifestIsReadWithItsProjectAndReportedAlone() throws IOException {
    library();
    write(PART, "package a.build; class Part { ? }");
    Project project = only(lint(MAIN, "test", MAIN));
    assertEquals(List.of(MAIN, TEST), reported(project));
    assertEquals(4, project.units().size());
    assertEquals(List.of(), messages(project));
  }

  @Test
  void aSampleAloneSeesTheLibraryAroundItAsADependency() throws IOException {
    library();
    Project project = only(lint("samples/my tour"));
    assertEquals(List.of(TOUR), reported(project));
    assertEquals(
        List.of("PROJECT", "DEPENDENCY", "DEPENDENCY"),
        project.units().stream().map(unit -> unit.unit().file().origin().name()).toList());
  }

  @Test
  void aFileIsReportedOnceHoweverOftenItIsNamed() throws IOException {
    library();
    assertEquals(4, only(lint(".", "samples/my tour", "cajeta.json")).reported().size());
  }

  @Test
  void aBuildTakesTheSourceRootAlone() throws IOException {
    library();
    Projects projects = new Projects(directory, Map.of());
    assertEquals(List.of(MAIN, PART), reported(projects.forBuild(List.of(Path.of(".")))));
    assertEquals(List.of(MAIN, PART), reported(projects.forBuild(List.of(Path.of(MAIN)))));
    assertEquals(3, projects.forBuild(List.of(Path.of(TEST))).units().size());
  }

  @Test
  void withoutAManifestAPackageNamedBuildIsKept() throws IOException {
    write("build/Tool.cajeta", "package build; class Tool {}");
    write("build/copy/a/Old.cajeta", "package a; class Old { ? }");
    assertEquals(List.of("build/Tool.cajeta"), reported(only(lint())));
  }

  @Test
  void looseFilesStandAloneAndLooseProgramsGetRootsOfTheirOwn() throws IOException {
    write("a.cajeta", "class Main {}");
    write("b.cajeta", "class Main {}");
    write("c.cajeta", "class Shared {}");
    assertEquals(2, lint("a.cajeta", "c.cajeta").size());

    List<RootedUnit> units = only(lint()).units();
    assertEquals(2, units.get(0).distanceTo(units.get(1)));
    assertEquals(1, units.get(0).distanceTo(units.get(2)));
  }

  @Test
  void projectsSideBySideAreSeparate() throws IOException {
    for (String name : List.of("b", "a")) {
      write(name + "/cajeta.json", "{}");
      write(name + "/A.cajeta", "class A {}");
    }
    assertEquals(
        List.of(List.of("a/A.cajeta"), List.of("b/A.cajeta")),
        lint().stream().map(ProjectsTest::reported).toList());
  }

  @Test
  void linksNeitherLoopNorRepeatAFile() throws IOException {
    write("real/A.cajeta", "class A {}");
    Files.createSymbolicLink(directory.resolve("real/loop"), directory);
    Files.createSymbolicLink(directory.resolve("alias"), directory.resolve("real"));
    assertEquals(List.of("real/A.cajeta"), reported(only(lint())));
  }

  @Test
  void aFileThatIsNoTextIsALocatedErrorAndTheOthersLoad() throws IOException {
    write("Good.cajeta", "class Good {}");
    Files.write(directory.resolve("Latin.cajeta"), "\n// é".getBytes(StandardCharsets.ISO_8859_1));
    Files.write(directory.resolve("Binary.cajeta"), new byte[] {1, 0, -1});
    Files.createSymbolicLink(directory.resolve("Gone.cajeta"), directory.resolve("nowhere"));
    Project project = only(lint());
    assertEquals(
        List.of(
            "Binary.cajeta:1:1 this file holds NUL bytes, so it is not UTF-8 text",
            "Gone.cajeta:1:1 cannot read this file: it does not exist",
            "Latin.cajeta:2:4 this is not valid UTF-8; save the file as UTF-8"),
        messages(project));
    assertEquals(1, project.units().size());
  }

  @Test
  void unusablePathsAreErrors() throws IOException {
    write("notes.txt", "");
    assertEquals(
        List.of(
            "null cannot read `nope`: it does not exist",
            "null `notes.txt` is not a directory or a .cajeta file",
            "null found no .cajeta files in `.`"),
        lint("nope", "notes.txt", ".").stream().flatMap(p -> messages(p).stream()).toList());
  }

  @Test
  void theManifestAllowsCommentsTrailingCommasAndProperties() throws IOException {
    write("code/v2/A.cajeta", "class A {}");
    write(
        "cajeta.json",
        """
        \uFEFF{ // a comment
          "properties": {"major": "2", "dir": "code/v${major}"},
          "details": {"name": "lib", "version": "${major}.0", /* another */ },
          "settings": {
            "dependencies": {"a.b": "1.*"},
            "build": {"source-root": "${dir}", "entry-method": "A::main"},
          },
        }
        """);
    assertEquals(
        new Manifest(
            directory,
            "lib",
            "2.0",
            directory.resolve("code/v2"),
            directory.resolve("src/test/cajeta"),
            "A.main",
            null,
            Map.of("a.b", "1.*"),
            Map.of(),
            new Manifest.Sourcing(Map.of(), Map.of(), List.of(), Map.of()),
            "",
            List.of()),
        only(lint()).manifest());
  }

  @Test
  void aFaultyManifestIsALocatedErrorAndTheSourcesLoad() throws IOException {
    write("A.cajeta", "class A {}");
    Map<String, String> faults =
        Map.of(
            "{\n\"a\": [",
            "2:7 invalid JSON: Unexpected end-of-input: expected close marker for Array",
            "[]",
            "1:1 a manifest is one JSON object",
            "{\"details\": {\"name\": {}}}",
            "1:22 expected a string",
            "{\"settings\": {\"build\": {\"source-root\": \"x\"}}}",
            "1:40 the source-root `x` is not a directory",
            "{\"details\": {\"name\": \"${details.name}\"}}",
            "1:22 the properties in this string refer to one another without end");
    for (Map.Entry<String, String> fault : faults.entrySet()) {
      write("cajeta.json", fault.getKey());
      Project project = only(lint());
      assertEquals(List.of("cajeta.json:" + fault.getValue()), messages(project));
      assertEquals(1, project.units().size());
    }
  }

  @Test
  void unsavedTextStandsInForAFile() throws IOException {
    write("A.cajeta", "class Saved {}");
    Map<Path, String> unsaved =
        Map.of(Path.of("A.cajeta"), "class Edited {}", Path.of("B.cajeta"), "class New {}");
    Project project = only(new Projects(directory, unsaved).forLint(List.of()));
    assertEquals(
        List.of("Edited", "New"),
        project.units().stream()
            .map(unit -> unit.unit().types().getFirst().name().text())
            .toList());
  }

  @Test
  void manyFilesKeepTheirOrder() throws IOException {
    List<String> names = new ArrayList<>();
    for (int number = 100; number < 200; number++) {
      names.add("C" + number + ".cajeta");
      write(names.getLast(), "class C" + number + " {}");
    }
    assertEquals(names, reported(only(lint())));
  }

  private void library() throws IOException {
    write("cajeta.json", "{\"details\": {\"name\": \"lib\"}}");
    write(MAIN, "package a; class Main {}");
    write(PART, "package a.build; class Part {}");
    write(TEST, "package a; class Main {}");
    write("samples/my tour/cajeta.json", "{\"settings\": {\"dependencies\": {\"lib\": \"1\"}}}");
    write(TOUR, "class Tour {}");
    for (String output : List.of("build", "tmp", ".cajeta", "test/build")) {
      write(output + "/copy/a/Main.cajeta", "package a; class Main { ? }");
    }
  }

  private void write(String name, String text) throws IOException {
    Files.createDirectories(directory.resolve(name).getParent());
    Files.writeString(directory.resolve(name), text);
  }

  private List<Project> lint(String... paths) {
    return new Projects(directory, Map.of()).forLint(Arrays.stream(paths).map(Path::of).toList());
  }

  private static Project only(List<Project> projects) {
    assertEquals(1, projects.size());
    return projects.getFirst();
  }

  private static List<String> reported(Project project) {
    return project.reported().stream().map(SourceFile::name).toList();
  }

  private static List<String> messages(Project project) {
    return project.diagnostics().stream().map(d -> d.span() + " " + d.message()).toList();
  }
}
