package dev.cajetac.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SweepCommandTest {
  private static final String ANNOTATED =
      """
      package shop;
      public class Shelf<T> {
        private T item;
        private String label;
        private () -> void hook;
        public void put(@stores T v, int32 größe) { this.keep(#v); }
        private void keep(T v) { this.item #= v; }
        public void own(#T v) { this.item #= v; }
        public void name(String s) { this.label #= s; }
        public void alias(@stores final String s) { this.label = s; }
        public T pass(T v) { return v; }
        public void visit(@calls (T) -> void fn) { fn(this.item); }
        public void later(@stores () -> void fn) { fn(); this.hook #= fn; }
      }
      interface Sink { void accept(@stores Object o); }
      class Keeper implements Sink {
        Object last;
        public void accept(@stores Object o) { this.last #= o; }
      }
      """;
  private static final String PLAIN = ANNOTATED.replace("@stores ", "").replace("@calls ", "");

  @TempDir Path directory;

  private Path shelf(String text) throws IOException {
    return Sources.write(directory, "my lib/shop/Shelf.cajeta", text);
  }

  private static void assertSucceeds(Run run) {
    assertEquals(0, run.status(), run.err());
  }

  @Test
  void writeAddsAnnotationsAndNoOtherByte() throws IOException {
    Path file = shelf("\uFEFF" + PLAIN.replace("\n", "\r\n"));
    assertEquals(1, Run.of("sweep", directory, "--check").status());
    Run first = Run.of("sweep", directory, "--write");
    assertTrue(
        first.lastLine().endsWith("added 6 annotations and removed 0 in 1 file"), first.err());
    assertEquals("\uFEFF" + ANNOTATED.replace("\n", "\r\n"), Files.readString(file));

    assertTrue(Run.of("sweep", directory, "--write").lastLine().endsWith("are up to date"));
    assertSucceeds(Run.of("sweep", directory, "--check"));
  }

  @Test
  void wrongAnnotationsGoInOneRunThoughTheyVouchForOneAnother() throws IOException {
    String wrong =
        """
        class A {
          () -> void hook;
          void outer(Object o) { this.inner(o); }
          void inner(@stores Object o) {}
          void later(@calls () -> void fn) { this.hook #= fn; }
          @Native("keep") void stub(@stores Object o);
          void wrapper(Object o) { this.stub(o); }
        }
        """;
    Path file = shelf(wrong);
    assertEquals(
        List.of(
            "Shelf.cajeta:4 stale-annotation",
            "Shelf.cajeta:5 missing-annotation",
            "Shelf.cajeta:5 stale-annotation",
            "Shelf.cajeta:7 missing-annotation"),
        Run.of("sweep", directory, "--check").findings());
    Path contracts = directory.resolve("c.yaml");
    assertSucceeds(Run.of("sweep", directory, "--write", "-o", contracts));
    assertEquals(
        wrong
            .replace("inner(@stores ", "inner(")
            .replace("@calls", "@stores")
            .replace("wrapper(", "wrapper(@stores "),
        Files.readString(file));
    assertSucceeds(Run.of("sweep", directory, "--write", "-o", contracts, "--check"));
  }

  @Test
  void checkHoldsAContractFileToTheBodies() throws IOException {
    shelf(PLAIN);
    Path contracts = directory.resolve("c.yaml");
    assertEquals(1, Run.of("sweep", directory, "-o", contracts, "--check").status());
    assertFalse(Files.exists(contracts));
    assertSucceeds(Run.of("sweep", directory, "-o", contracts, "--commit=1234"));
    assertTrue(Files.readString(contracts).contains("commit: '1234'"));
    assertSucceeds(Run.of("sweep", directory, "-o", contracts, "--check"));

    shelf(PLAIN.replace("{ return v; }", "{ return this.item; }").replace(" own(", " take("));
    Run stale = Run.of("sweep", directory, "-o", contracts, "--check");
    assertEquals(1, stale.status());
    assertEquals(
        List.of(
            "Shelf.cajeta:8 missing-contract",
            "Shelf.cajeta:11 stale-contract",
            "Shelf.cajeta:2 stale-contract"),
        stale.findings());
    assertTrue(stale.err().contains("only in the source: lends this.item to result"), stale.err());
  }

  @Test
  void overridesWhoseFieldsShareANameGiveOneEffect() throws IOException {
    shelf(
        """
        interface I { boolean f(Object o); }
        class A implements I { Object x; public boolean f(Object o) { this.x #= o; return true; } }
        class B implements I { Object x; public boolean f(Object o) { this.x #= o; return false; } }
        """);
    Path contracts = directory.resolve("c.yaml");
    assertSucceeds(Run.of("sweep", directory, "-o", contracts));
    String yaml = Files.readString(contracts);
    assertTrue(yaml.substring(yaml.indexOf("  I:")).contains("- moves o to this.x\n"), yaml);
    assertSucceeds(Run.of("sweep", directory, "-o", contracts, "--check"));
  }

  @Test
  void contractsGoToStandardOutputWithoutPrivateMembers() throws IOException {
    shelf(PLAIN);
    String yaml = Run.of("sweep", directory).out();
    assertTrue(yaml.startsWith("format: 1\nclasses:\n  shop.Keeper:\n"), yaml);
    assertTrue(yaml.contains("declaration: class Keeper implements shop.Sink"), yaml);
    assertFalse(yaml.contains("void keep(") || yaml.contains("- T item"), yaml);
  }

  @Test
  void evidenceDescendsToTheStore() throws IOException {
    Path file = shelf(PLAIN);
    List<String> lines = Run.of("sweep", file, "--evidence").out().lines().toList();
    int effect = lines.indexOf("  moves v to this.item");
    assertTrue(lines.get(effect + 1).contains("Shelf.cajeta:6:"), lines.toString());
    assertTrue(lines.get(effect + 2).endsWith("private void keep(T v) { this.item #= v; }"));
  }

  @Test
  void aProjectMeansItsSourceRootAndAFileOnlyItself() throws IOException {
    Sources.write(directory, "cajeta.json", "{}");
    Path named = Sources.write(directory, "src/main/cajeta/shop/Shelf.cajeta", PLAIN);
    String keeper = "class %s { Object o; void f(Object o) { this.o #= o; } }";
    Path other = Sources.write(directory, "src/main/cajeta/B.cajeta", keeper.formatted("B"));
    Path test = Sources.write(directory, "src/test/cajeta/T.cajeta", keeper.formatted("T"));
    assertSucceeds(Run.of("sweep", named, "--write"));
    assertEquals(ANNOTATED, Files.readString(named));
    assertFalse(Files.readString(other).contains("@"));
    assertSucceeds(Run.of("sweep", directory, "--write"));
    assertTrue(Files.readString(other).contains("@stores"));
    assertFalse(Files.readString(test).contains("@"));
  }

  @Test
  void nothingIsWrittenAfterAnErrorOrOverASource() throws IOException {
    Path file = shelf(PLAIN);
    assertTrue(Run.of("sweep", directory, "-o", file).err().contains("is not a contract file"));
    Sources.write(directory, "my lib/shop/Bad.cajeta", "class Bad { void f( }");
    assertEquals(1, Run.of("sweep", directory, "--write").status());
    assertEquals(PLAIN, Files.readString(file));
  }

  @Test
  void twoTypesOfOneNameCannotShareAContractFile() throws IOException {
    Sources.write(directory, "one/A.cajeta", "class A {}");
    Sources.write(directory, "two/A.cajeta", "class A {}");
    Run run = Run.of("sweep", directory);
    assertEquals(List.of("A.cajeta:1 duplicate-declaration"), run.findings());
    assertEquals("", run.out());
  }
}
