package dev.cajetac.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DependencyTest {
  private static final String LIBRARY =
      """
      package lib;
      import cajeta.collection.ArrayList;
      public class Item { public int32 n; public Item next; }
      public enum Mode { KEEP, SKIP }
      public record Point { int32 x; }
      public interface Sink { void accept(Item item); int32 total(); }
      public class Keeper implements Sink {
        private Item last;
        public void accept(Item item) { this.last #= item; }
        public int32 total() { return this.last.n; }
      }
      public class Shelf<T> {
        public static class Ticket {
          private Item item;
          public Ticket(^Item item) { this.item = item; }
          ~Ticket() { this.item.n = 0; }
        }
        private ArrayList<T> items = heap ArrayList<T>();
        public boolean offer(T v, Mode mode = Mode.KEEP) {
          if (mode == Mode.SKIP) { return false; }
          this.items.add(#v);
          return true;
        }
        public T get(int32 i) { return this.items.get(i); }
        public void clear() { this.items.clear(); }
        public void each((T) -> void fn) { fn(this.items.get(0)); }
      }
      public class Tools {
        public static #Sink sink() { return heap Keeper(); }
        public static int32 consume(Item item) { return item.n; }
        public static () -> int32 reader(Item item) { return () -> item.n; }
        public static void ownFault(Item holder) { Item n = heap Item(); holder.next = n; }
      }
      """;

  /** Each line that ends in a comment has a finding. */
  private static final String PROGRAM =
      """
      import lib.*;
      class App {
        int32 kept(Shelf<Item> shelf) {
          { Item a = heap Item(); shelf.offer(a); } //
          return shelf.get(0).n;
        }
        void refused(Shelf<Item> shelf) {
          Item a = heap Item();
          if (shelf.offer(#a, Mode.SKIP)) { a.n = 1; }
        }
        int32 cleared() {
          Shelf<Item> shelf = heap Shelf<Item>();
          shelf.offer(heap Item());
          Item a = shelf.get(0); //
          shelf.clear();
          return a.n;
        }
        void called(Shelf<Item> shelf) {
          Item a = heap Item();
          shelf.each((it) -> { a.n = it.n; });
        }
        int32 dispatched() {
          Sink sink #= Tools.sink();
          { Item a = heap Item(); sink.accept(a); } //
          return sink.total();
        }
        int32 consumed() {
          Item a = heap Item();
          Tools.consume(#a); return a.n; //
        }
        int32 captured() {
          () -> int32 f = null;
          { Item a = heap Item(); f #= Tools.reader(a); } //
          return f();
        }
        void destroyed() {
          Shelf.Ticket ticket = null;
          { Item a = heap Item(); ticket = heap Shelf.Ticket(a); } //
        }
      }
      """;

  @TempDir Path directory;
  private Path library;
  private Path program;

  @BeforeEach
  void writeBoth() throws IOException {
    library = Sources.write(directory, "lib/lib/Lib.cajeta", LIBRARY).getParent().getParent();
    program = Sources.write(directory, "app/App.cajeta", PROGRAM);
  }

  @Test
  void sweptContractsGiveTheFindingsThatTheSourceGives() {
    Path contracts = directory.resolve("lib.yaml");
    assertEquals(0, Run.of("sweep", library, "-o", contracts).status());
    Run bySource = Run.of("--lint=borrow", program, "--classpath=" + library);
    Run byContract = Run.of("--lint=borrow", program, "--contracts=" + contracts);

    List<String> expected = new ArrayList<>();
    List<String> lines = PROGRAM.lines().toList();
    for (int at = 0; at < lines.size(); at++) {
      if (lines.get(at).endsWith("//")) {
        expected.add("App.cajeta:" + (at + 1));
      }
    }
    List<String> places =
        bySource.findings().stream().map(it -> it.substring(0, it.indexOf(' '))).toList();
    assertEquals(expected, places, bySource.err());
    assertEquals(bySource.findings(), byContract.findings(), byContract.err());
  }

  @Test
  void aMemberThatADependencyLacksIsOnlyAWarning() throws IOException {
    Sources.write(
        directory, "app/App.cajeta", "class App { void f(lib.Item item) { item.newer(); } }");
    Run run = Run.of("--lint=types", program, "--classpath=" + library);
    assertEquals(List.of("App.cajeta:1 CAJETA_ERROR_MEMBER_NOT_FOUND"), run.findings());
    assertEquals(0, run.status(), run.err());
  }

  @Test
  void aDependencyIsAnalysedAndCountedOnlyAsFarAsItIsCalled() throws IOException {
    Sources.write(directory, "app/App.cajeta", "class App { App() {} }");
    String statistics = Run.of("--lint=borrow", program, "--classpath=" + library, "--stats").err();
    assertTrue(statistics.contains(" 1 bodies analysed"), statistics);
    assertTrue(statistics.lines().noneMatch(line -> line.matches(" *[1-9].* known callee.*")));
  }

  @Test
  void anInjectedComponentHasItsClassesMethods() throws IOException {
    Sources.write(
        directory,
        "app/App.cajeta",
        """
        @Component class Hub { Object last; void keep(Object o) { this.last #= o; } }
        class App { String name() { return "" + Hub.__cajeta_inject().hash(); } }
        """);
    String statistics = Run.of("--lint=borrow", program, "--stats").err();
    assertTrue(statistics.contains("with a known callee (100.0%)"), statistics);
  }

  @Test
  void aWellFormedContractThatMakesNoSenseCannotBreakTheLint() throws IOException {
    Sources.write(
        directory,
        "app/App.cajeta",
        """
        class App {
          A keep(A a, A b, boolean again) {
            A c = heap A();
            A r #= a.f(c, () -> a, 0);
            while (again) { try { r #= c.f(#b, null, 1); } catch (Exception e) { r = a; } }
            return #= r.f(heap A(), () -> c, 2);
          }
        }
        """);
    Random random = new Random(4);
    for (int round = 0; round < 300; round++) {
      StringBuilder yaml =
          new StringBuilder("format: 1\nclasses:\n  A:\n    declaration: class A\n    methods:\n");
      yaml.append("      \"A f(A p, () -> A g, int32 i)\":\n        - throws\n");
      for (int left = 1 + random.nextInt(6); left > 0; left--) {
        yaml.append("        - ").append(effect(random)).append('\n');
      }
      Path contracts = Sources.write(directory, "c.yaml", yaml.toString());
      Run run = Run.of("--lint=borrow", program, "--contracts=" + contracts);
      assertEquals(0, run.status(), yaml + run.err());
    }
  }

  private static String effect(Random random) {
    String target =
        random.nextBoolean()
            ? path(random) + step(random)
            : pick(random, "result,thrown,elsewhere");
    String shape =
        pick(
            random,
            "moves S to T,lends S to T,drops S,clears S,reads S,rereads S,dangles S,retains S,"
                + "releases S,calls S(),calls S(S),creates S as closure,creates S as A");
    return shape.replace("S", path(random)).replace("T", target)
        + pick(random, ",,, when null, when threw");
  }

  private static String path(Random random) {
    String path = pick(random, "this,p,g,i,new1,new2,static(A.s)");
    while (random.nextBoolean()) {
      path += step(random);
    }
    return path;
  }

  private static String step(Random random) {
    return pick(random, ".x,.^y,.z+,[?],[*],[i],[p],[0],[=`k`],{c},.**");
  }

  private static String pick(Random random, String choices) {
    String[] all = choices.split(",", -1);
    return all[random.nextInt(all.length)];
  }

  @Test
  void aMissingDependencyIsOneNote() throws IOException {
    String imports = "import lib.Tools; import lib.Item; import lib.Shelf; import lib.Sink;";
    Sources.write(directory, "app/App.cajeta", PROGRAM.replace("import lib.*;", imports));
    Run run = Run.of("--lint=borrow", program);
    assertEquals(List.of(), run.findings());
    assertEquals(1, run.err().lines().filter(line -> line.startsWith("note")).count(), run.err());
  }

  @Test
  void aMalformedDependencyIsAnErrorWithItsPlace() throws IOException {
    Path contracts = Sources.write(directory, "c.yaml", "format: 1\nclasses:\n  A: {}\n");
    Run run = Run.of("--lint=borrow", program, "--contracts=" + contracts);
    assertEquals(1, run.status());
    assertEquals(List.of("c.yaml:3 malformed-contract"), run.findings());

    Run archive = Run.of("--lint=borrow", program, "--classpath=" + contracts);
    assertEquals(1, archive.status());
    assertTrue(archive.err().contains("at byte 0"), archive.err());
  }
}
