package dev.cajetac.contracts.dependency;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.project.Projects;
import dev.cajetac.frontend.source.SourceFile.Origin;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DependenciesTest {
  @TempDir Path home;
  private final List<Diagnostic> faults = new ArrayList<>();

  private Path write(String name, byte[] bytes) throws IOException {
    Files.createDirectories(home.resolve(name).getParent());
    return Files.write(home.resolve(name), bytes);
  }

  private Path write(String name, String text) throws IOException {
    return write(name, text.getBytes(StandardCharsets.UTF_8));
  }

  /** An archive with one class, whose text tells its version. */
  private Path archive(String file, String name, String version) throws IOException {
    String text = "class " + name + " {} // " + version;
    return write(
        file, new ArchiveBytes(name, version, true).source(name + ".cajeta", text).finish());
  }

  private void store(String name, String version) throws IOException {
    archive(".olla/%s/%s/%1$s-%2$s.cja".formatted(name, version), name, version);
  }

  private static String manifest(String dependencies) {
    return "{\"settings\": {\"dependencies\": {" + dependencies.replace('\'', '"') + "}}}";
  }

  private Dependencies project(String dependencies) throws IOException {
    write("app/cajeta.json", manifest(dependencies));
    write("app/src/main/cajeta/App.cajeta", "class App {}");
    return new Dependencies(
        new Projects(home, Map.of()).forLint(List.of(Path.of("app"))).getFirst(), faults);
  }

  private static List<String> added(Dependencies dependencies) {
    return dependencies.units().stream()
        .map(rooted -> rooted.unit().file())
        .filter(file -> file.origin() == Origin.DEPENDENCY)
        .map(file -> file.text())
        .toList();
  }

  @Test
  void theStoreGivesTheLowestFittingVersionAndWhatThatNeeds() throws IOException {
    for (String version : List.of("0.0.9", "0.1.9", "0.1.10", "0.10.0")) {
      store("A", version);
    }
    write(".olla/A/0.1.9/cajeta.json", manifest("'B': '>=2', 'A': '*'"));
    store("B", "2.0.0");
    archive("app/.cajeta/cache/artifacts/9f.cja", "C", "3.0.0");
    write("app/.cajeta/cache/artifacts/00.cja", "half a download");
    Dependencies dependencies = project("'A': '0.1.*', 'C': '3.0.0', 'Absent': '1', '../x': '1'");
    dependencies.addStored(new Store(Map.of("HOME", home.toString())));
    assertEquals(
        List.of("class A {} // 0.1.9", "class C {} // 3.0.0", "class B {} // 2.0.0"),
        added(dependencies));
    assertEquals(List.of(), faults);
  }

  /** Real archives all have one name and version. */
  private void anonymous(String file, String text) throws IOException {
    write(
        file, new ArchiveBytes("cajeta-archive", "1.0.0", true).source("X.cajeta", text).finish());
  }

  private void json(String file, String text) throws IOException {
    write(file, text.replace('\'', '"'));
  }

  private List<String> resolved(String directory) throws IOException {
    write(directory + "/src/main/cajeta/App.cajeta", "class App {}");
    Dependencies dependencies =
        new Dependencies(
            new Projects(home, Map.of()).forLint(List.of(Path.of(directory))).getFirst(), faults);
    dependencies.addStored(new Store(Map.of("HOME", home.toString())));
    return added(dependencies);
  }

  private void storeWithNeeds() throws IOException {
    for (String version : List.of("1.0.0", "1.5.0", "2.0.0")) {
      store("B", version);
    }
    store("A", "1.0.0");
    write(".olla/A/1.0.0/cajeta.json", manifest("'B': '>=1.2'"));
  }

  @Test
  void allThatIsAskedOfANameIsMetTogether() throws IOException {
    storeWithNeeds();
    write("app/cajeta.json", manifest("'B': '1.*', 'A': '*'"));
    assertEquals(List.of("class B {} // 1.5.0", "class A {} // 1.0.0"), resolved("app"));
    write("app/cajeta.json", manifest("'B': '1.0.0', 'A': '*'"));
    assertEquals(List.of("class A {} // 1.0.0"), resolved("app"));
    assertEquals(
        List.of("no stored version of `B` fits `1.0.0, >=1.2`; found 1.0.0, 1.5.0, 2.0.0"),
        faults.stream().map(Diagnostic::message).toList());
  }

  @Test
  void anOverrideReplacesAnIndirectDependencyOnly() throws IOException {
    storeWithNeeds();
    write("fork/cajeta.json", "{}");
    write("fork/src/main/cajeta/B.cajeta", "class B {} // fork");
    String settings = "{'settings': {'dependencies': {'A': '*'%s}, 'overrides': {'B': %s}}}";
    json("app/cajeta.json", settings.formatted("", "'1.0.0'"));
    assertEquals("class B {} // 1.0.0", resolved("app").getLast());
    json("app/cajeta.json", settings.formatted("", "{'path': '../fork'}"));
    assertEquals("class B {} // fork", resolved("app").getLast());
    json("app/cajeta.json", settings.formatted(", 'B': '2.*'", "'1.0.0'"));
    assertEquals("class B {} // 2.0.0", resolved("app").getLast());
  }

  @Test
  void theLockFileNamesTheCachedArchives() throws IOException {
    store("A", "1.0.0");
    anonymous("app/.cajeta/cache/artifacts/aa.cja", "class A {} // locked");
    anonymous("app/.cajeta/cache/artifacts/bb.cja", "class B {} // needed by A");
    anonymous("app/.cajeta/cache/downloads/C-0.3.0.cja", "class C {}");
    anonymous("app/.cajeta/cache/downloads/C-extras-0.1.0.cja", "class Extras {}");
    write("app/cajeta.json", manifest("'A': '1.*', 'C': '*'"));
    json(
        "app/cajeta.lock",
        """
        {'generator': {'tool': 'cajeta'}, 'packages': [
          {'name': 'A', 'version': '1.1.0', 'checksum': 'sha256:aa'},
          {'name': 'B', 'version': '4.0.0', 'checksum': 'sha256:bb'}], 'melts': []}
        """);
    assertEquals(
        List.of("class A {} // locked", "class C {}", "class B {} // needed by A"),
        resolved("app"));
    write("app/cajeta.lock", "<<<<<<< ours");
    assertEquals(List.of("class A {} // 1.0.0", "class C {}"), resolved("app"));
    assertEquals(List.of(Resolver.CODE), faults.stream().map(Diagnostic::code).toList());
  }

  @Test
  void membersOfAWorkspaceSeeOneAnotherAndShareDependencies() throws IOException {
    storeWithNeeds();
    json(
        "all/cajeta.json",
        "{'workspace': {'members': ['p/api', 'p/core'], 'shared-dependencies': {'B': '2.*'}}}");
    write("all/p/api/cajeta.json", manifest("'shop.core': '*'"));
    write("all/p/core/cajeta.json", manifest("'A': '*'"));
    write("all/p/core/src/main/cajeta/Core.cajeta", "class Core {}");
    assertEquals(
        List.of("class Core {}", "class B {} // 2.0.0", "class A {} // 1.0.0"),
        resolved("all/p/api"));
    assertEquals(List.of("class B {} // 2.0.0", "class A {} // 1.0.0"), resolved("all"));
    assertEquals(List.of(), faults);
  }

  @Test
  void aDamagedArchiveOfADependencyIsAnError() throws IOException {
    write("store/A/1/A-1.cja", "junk");
    project("'A': '1'").addStored(new Store(Map.of("OLLA_HOME", home + "/store")));
    assertEquals(Archive.CODE, faults.getFirst().code());
  }

  @Test
  void theFirstSourceOfATypeWins() throws IOException {
    Dependencies dependencies = project("");
    dependencies.addContracts(write("c.yaml", "format: 1\nclasses: {B: {declaration: class B}}"));
    dependencies.addClassPath(archive("own.cja", "App", "1"));
    dependencies.addClassPath(archive("b.cja", "B", "1"));
    dependencies.addClassPath(archive("a1.cja", "A", "1"));
    dependencies.addClassPath(archive("a2.cja", "A", "2"));
    assertEquals(List.of("class A {} // 1"), added(dependencies));
  }

  @Test
  void aProjectsDirectoryGivesItsSourceRoot() throws IOException {
    write("lib/cajeta.json", "{}");
    write("lib/src/main/cajeta/L.cajeta", "class L {}");
    write("lib/src/test/cajeta/T.cajeta", "class T {}");
    Dependencies dependencies = project("");
    dependencies.addClassPath(home.resolve("lib"));
    assertEquals(List.of("class L {}"), added(dependencies));
  }

  @Test
  void sourceThatDoesNotParseIsOneNote() throws IOException {
    write("lib/L.cajeta", "class L { void f() { ? } void g() { ? } }");
    project("").addClassPath(home.resolve("lib"));
    assertEquals(List.of(Dependencies.PARTIAL), faults.stream().map(Diagnostic::code).toList());
  }

  @Test
  void versionPatterns() {
    assertTrue(Versions.matches("1.2.0", "1.2"));
    assertTrue(Versions.matches("1.10.0", ">=1.9, <2"));
    assertTrue(Versions.matches("1.2", "1.2.*"));
    assertFalse(Versions.matches("1.20.0", "1.2.*"));
    assertFalse(Versions.matches("2.0.0", ">1, <2"));
  }
}
