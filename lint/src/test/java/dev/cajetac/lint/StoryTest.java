package dev.cajetac.lint;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.model.Dialect;
import dev.cajetac.lint.paths.Coverage;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What a finding says, and how faults are grouped into findings. */
class StoryTest {
  private static Diagnostic only(String program) {
    List<Diagnostic> found = Linted.of(program).diagnostics();
    assertEquals(1, found.size(), found::toString);
    return found.getFirst();
  }

  private static List<String> places(Diagnostic finding) {
    return finding.related().stream().map(at -> at.role() + " " + at.span().text()).toList();
  }

  @Test
  void namesTheHolderAndEveryPlace() {
    Diagnostic finding =
        only(
            """
            class Shelf { Box box; }
            class Main {
              static int32 run(Shelf shelf) {
                { Cell f = heap Cell(1); shelf.box.keep(f); }
                return shelf.box.read();
              }
            }
            """);
    assertEquals("`f` is used through `shelf.box.c` after it was dropped", finding.message());
    assertEquals("f", finding.span().text());
    assertEquals(
        List.of(
            "made heap Cell(1)",
            "stored this.c #= x",
            "dropped }",
            "used shelf.box.read()",
            "used this.c.v"),
        places(finding));
  }

  @Test
  void aDiscardedResultIsNoTemporary() {
    Diagnostic finding =
        only(
            """
            class Main {
              static int32 run(Box box) {
                Cell seen = box.get();
                box.take();
                return seen.v;
              }
            }
            """);
    assertEquals("`seen` is used after the value that it borrows was dropped", finding.message());
    assertEquals(
        List.of("the call hands back the title; keep its result with `#=` until the last use"),
        finding.notes());
  }

  @Test
  void aPathTellsItsStoryFromTheLendToTheRead() {
    String program = Linted.read(Linted.PROGRAMS.resolve("paths/found.cajeta"));
    Diagnostic finding =
        Linted.of(program, Dialect.TODAY, Coverage.PROGRAM).diagnostics().getFirst();
    assertEquals("this.byName.get(name)", finding.span().text());
    assertEquals(
        List.of(
            "made heap Cell(1)",
            "dropped shelf.delete(\"a\" + \"1\")",
            "dropped this.byName.remove(name);",
            "used shelf.flush()",
            "used cell.v"),
        places(finding));
  }

  @Test
  void callersOfOneFaultyConstructorAreOneFinding() {
    Diagnostic finding =
        only(
            """
            class Frame {
              Cell c;
              Frame(Cell c) { this.c = c; }
              static #Frame around(Cell c) { return heap Frame(#c); }
              static void a() { Frame f = heap Frame(heap Cell(1)); }
              static void b() { Frame f #= Frame.around(heap Cell(2)); }
              static void lendsOnly(Cell c) { Frame f = heap Frame(c); }
            }
            """);
    assertEquals("this.c = c", finding.span().text());
    assertEquals(
        List.of("caller heap Cell(1)", "caller #c", "caller heap Cell(2)"),
        places(finding).stream().filter(place -> place.startsWith("caller")).toList());
  }

  @Test
  void aReportedValueRaisesNothingInTheCallers() {
    Diagnostic finding =
        only(
            """
            class Main {
              static void fill(Box box) { Cell f = heap Cell(1); box.keep(f); }
              static int32 run(Box box) { Main.fill(box); Main.fill(box); return box.read(); }
            }
            """);
    assertEquals(2, finding.span().line());
  }

  @Test
  void aFindingThatRestsOnTheStringRuleNamesTheOldDialect() {
    Diagnostic finding =
        only("class A { String s; void f() { String t = \"a\" + 1; this.s = t; } }");
    assertTrue(finding.notes().getFirst().contains("--std=0.34"), finding.notes()::toString);
  }
}
