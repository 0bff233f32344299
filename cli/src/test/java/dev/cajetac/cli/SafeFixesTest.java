package dev.cajetac.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each case is one finding with the kind of its first fix. An unsafe one can break a clean run. */
class SafeFixesTest {
  private static final String CLASSES =
      """
      import cajeta.collection.ArrayList;
      import cajeta.collection.HashMap;
      class Cell {
        int32 v;
        Cell part;
        String name;
        static #Cell make() { return heap Cell(); }
        static #Cell named(String name) { return heap Cell(); }
        Cell with(int32 v) { this.v = v; return this; }
        Cell like(String text) { this.v = (int32) text.count(); return this; }
      }
      """;

  @TempDir Path directory;

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a read after the store | safe | void f() { Cell c = heap Cell(); this.kept = c; this.n = c.v; }
          an append to a list | safe | void f(ArrayList<Cell> all) { Cell c = heap Cell(); all.add(c); }
          a call that spares the slot | safe | void g() { this.n++; } void f() { Cell c = heap Cell(); this.kept = c; this.g(); this.n = c.v; }
          a call that reuses the slot | unsafe | void g() { if (this.n > 0) { this.kept = null; } } void f() { Cell c = heap Cell(); this.kept = c; this.g(); this.n = c.v; }
          a holder under another name | unsafe | void f(M other) { Cell c = heap Cell(); this.kept = c; other.kept = null; this.n = c.v; }
          a holder that may end | unsafe | M next; void f(M held) { Cell c = heap Cell(); held.kept = c; this.next = null; this.n = c.v; }
          keys that may be equal | unsafe | void f(HashMap<String, Cell> map, String a, String b, Cell d) { Cell c = heap Cell(); map.put(a, c); map.put(b, d); this.n = c.v; }
          a keeper that may refuse | unsafe | void offer(Cell c) { if (this.n > 0) { this.kept #= c; } } void f() { Cell c = heap Cell(); this.offer(c); this.n = c.v; }
          a throw in a later argument | unsafe | void keep(Cell c, int32 n) { this.kept #= c; } int32 g() { throw heap Exception("no"); } void f() { Cell c = heap Cell(); try { this.keep(c, this.n > 0 ? this.g() : 0); } catch (Exception e) { this.n = c.v; } }
          an unknown closure | unsafe | void f(() -> void g) { Cell c = heap Cell(); this.kept = c; g(); this.n = c.v; }
          a title that is asked for | unsafe | boolean g(Cell c) { return Cajeta.owned(c); } void f() { Cell c = heap Cell(); this.kept = c; }
          a title that would end another value | unsafe | int32 g() { Cell a = heap Cell(); Cell b = a; a #= this.kept; return this.n; } void f() { Cell c = heap Cell(); this.kept = c; }
          a String that is read in passing | safe | String s; String get() { return this.s; } void show() { System.stdout.println(this.get()); } void set(String s) { this.s = s; } void f() { this.set("n" + this.n); }
          a String that is borrowed for longer | unsafe | String s; void show() { String t = this.s; this.s = "x"; this.n = (int32) t.count(); } void set(String s) { this.s = s; } void f() { String t = "n" + this.n; this.set(t); }
          a chain | safe | #Cell f() { return Cell.make().with(1); }
          a chain with a temporary that would end sooner | unsafe | #Cell f() { return Cell.named("n" + this.n).with(1); }
          a chain that would run before a read | unsafe | #Cell g() { this.n++; return heap Cell(); } void keep(int32 n, Cell c) { this.kept #= c; } void f() { this.keep(this.n, this.g().with(1)); }
          a title that the callee drops | safe | void look(Cell c) { this.n = c.v; } void f() { Cell c = heap Cell(); this.look(#c); this.n = c.v; }
          a title that the callee may keep | unsafe | void look(Cell c) { if (this.n > 0) { this.kept #= c; } } void f() { Cell c = heap Cell(); this.look(#c); this.n = c.v; }
          a grown array | safe | Cell[] all = heap Cell[1]; void f() { Cell[] more = heap Cell[9]; for (int32 i = 0; i < this.n; i++) { more[i] = this.all[i]; } this.all = more; }
          elements that share a slot | unsafe | Cell[] all = heap Cell[1]; void f() { Cell[] more = heap Cell[9]; for (int32 i = 0; i < this.n; i++) { more[i / 2] = this.all[i]; } this.all = more; }
          an array that may be lent | unsafe | Cell[] all = heap Cell[1]; void use(Cell[] all) { this.all #= all; } void f() { Cell[] more = heap Cell[9]; for (int32 i = 0; i < this.n; i++) { more[i] = this.all[i]; } this.all = more; }
          growth that may stop early | unsafe | Cell[] all = heap Cell[1]; void f() { Cell[] more = heap Cell[9]; for (int32 i = 0; i < this.n; i++) { more[i] = this.all[i]; if (i > 4) { return; } } this.all = more; }
          """)
  void aFixIsSafeOnlyIfProved(String name, String kind, String members) throws IOException {
    String text = CLASSES + "class M { Cell kept; int32 n; " + members + " }\n";
    Path file = Sources.write(directory, "M.cajeta", text);
    Run lint = Run.of("--lint=borrow", "-Wno-drop-order", file);
    List<String> helps = lint.err().lines().filter(line -> line.startsWith("help: ")).toList();
    assertFalse(helps.isEmpty(), lint.err());
    assertTrue(helps.getFirst().endsWith(" (" + kind + " fix)"), lint.err());
    Run fix = Run.of("--fix", file);
    assertEquals(kind.equals("unsafe"), text.equals(Files.readString(file)), fix.err());
  }
}
