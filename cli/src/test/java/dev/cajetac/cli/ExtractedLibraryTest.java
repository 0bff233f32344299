package dev.cajetac.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code --stdlib} on a directory that is laid out as the official tool's. */
class ExtractedLibraryTest {
  @TempDir Path directory;
  private String flag;

  @BeforeEach
  void extract() throws IOException {
    write("official lib/.cajeta-stdlib.json", "{}");
    write(
        "official lib/cajeta/rare/Shelf.cajeta",
        """
        package cajeta.rare;
        public class Shelf<T> {
            private cajeta.collection.ArrayList<T> all = heap cajeta.collection.ArrayList<T>();
            public void put(T item) { this.all.add(#item); }
            public T first() { return this.all.get(0); }
            public int32 weigh(T item) { return 0; }
        }
        """);
    write("official lib/cajeta/collection/ArrayList.cajeta", "ours comes first");
    flag = "--stdlib=" + directory.resolve("official lib");
  }

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(directory.resolve(name).getParent());
    return Files.writeString(directory.resolve(name), text);
  }

  private Path program(String statements) throws IOException {
    return write(
        "Main.cajeta",
        "class Main { int32 v = 7; static int32 main() { Shelf<Main> shelf = heap Shelf<Main>(); "
            + statements
            + " } }");
  }

  @Test
  void theLintReadsAClassThatWeLack() throws IOException {
    Path main = program("{ Main m = heap Main(); shelf.put(m); } return shelf.first().v;");
    String said = Run.of("--lint=borrow", flag, main).err();
    assertTrue(said.contains("warning[use-after-drop]"), said);
  }

  @Test
  void aBuildRunsItsRealMethods() throws Exception {
    Path main = program("shelf.put(heap Main()); return shelf.first().v;");
    write("cajetac.yaml", "version: 1\nstdlib: official lib\n");
    Executable built = Executable.build(directory.resolve("app"), List.of(main.toString()));
    assertEquals(7, built.run("", "").status());
  }

  @Test
  void aBuildRefusesAStub() throws IOException {
    Run run = Run.of(flag, program("return shelf.weigh(null);"), "-o", directory.resolve("app"));
    assertEquals(1, run.status());
    assertTrue(run.err().contains("weigh` has no body"), run.err());
  }

  @Test
  void aDaemonSeesANewExtraction() throws IOException {
    Host daemon = Host.daemon();
    Object[] build = {flag, program("return shelf.weigh(null);"), "-o", directory.resolve("app")};
    assertTrue(Run.on(daemon, build).err().contains("weigh` has no body"));
    write("official lib/cajeta/rare/Shelf.cajeta", "package cajeta.rare; class Shelf<T> {}");
    String said = Run.on(daemon, build).err();
    assertTrue(said.contains("has no method `weigh`"), said);
  }

  @Test
  void aPartialExtractionIsAnError() throws IOException {
    Files.delete(directory.resolve("official lib/.cajeta-stdlib.json"));
    Run run = Run.of("--lint=borrow", flag, program("return 0;"));
    assertEquals(1, run.status());
    assertTrue(run.err().contains("cajeta stdlib extract"), run.err());
  }
}
