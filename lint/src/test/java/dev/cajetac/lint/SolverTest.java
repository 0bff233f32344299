package dev.cajetac.lint;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cajetac.contracts.ContractSet;
import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.lint.paths.Coverage;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The fixpoint, and programs that are large in one direction. Each has one fault to find. */
class SolverTest {
  private static final String LENDER =
      """
      class Main {
        static void run(Box box, Sink sink) {
          Cell f = heap Cell(1);
          %s
        }
      }
      """;

  private static String repeat(int count, IntFunction<String> part) {
    return IntStream.range(0, count).mapToObj(part).collect(Collectors.joining("\n"));
  }

  private static void assertOnlyTheLendIsFound(Linted linted) {
    List<String> found =
        linted.diagnostics().stream().map(d -> d.code() + " " + d.span().text()).toList();
    assertEquals(List.of("escaping-borrow f"), found);
  }

  @Test
  void aTreeOfJsonIsNotTooDeep() {
    String program = Linted.read(Path.of("../bench/applications/orders.cajeta"));
    assertEquals(List.of(), Linted.of(program).diagnostics());
  }

  @Test
  void aRunThatIsGivenUpLeavesNoSearchBehind() throws InterruptedException {
    Program program = Linted.of("class Main { static void main() { while (true) { } } }").program();
    LintOptions options = new LintOptions(ContractSet.shipped(), Set.of(), Coverage.PROGRAM);
    AtomicInteger asked = new AtomicInteger();
    Program watched =
        (Program)
            Proxy.newProxyInstance(
                Program.class.getClassLoader(),
                new Class<?>[] {Program.class},
                (proxy, method, arguments) -> {
                  // The search is slower than the flow analysis, and still at work when that ends.
                  if (Thread.currentThread().getName().equals("paths")) {
                    Thread.sleep(20);
                    asked.incrementAndGet();
                  }
                  return method.invoke(program, arguments);
                });
    assertThrows(
        CancellationException.class,
        () ->
            BorrowLint.run(
                watched,
                options,
                (done, total) -> {
                  throw new CancellationException();
                }));
    int atTheEnd = asked.get();
    Thread.sleep(100);
    assertEquals(atTheEnd, asked.get());
  }

  @Test
  void aProgramWithoutCyclesIsAnalysedOnce() {
    Linted linted = Linted.of(LENDER.formatted("box.keep(f);"));
    assertEquals(0, linted.result().reanalyses());
    assertEquals(
        List.of("escaping-borrow"), linted.diagnostics().stream().map(Diagnostic::code).toList());
  }

  @Test
  void aLargeCycleSettlesInAFewRunsOfEachMember() {
    int size = 2000;
    String ring =
        repeat(
            size,
            i ->
                "static void m%d(Box b, Cell c, int32 n) { if (n == 0) { %s return; } Ring.m%d(b, #c, n - 1); }"
                    .formatted(i, i == size / 2 ? "b.keep(#c);" : "", (i + 1) % size));
    Linted linted =
        Linted.of(LENDER.formatted("Ring.m0(box, f, 9);") + "class Ring {" + ring + "}");
    assertOnlyTheLendIsFound(linted);
    assertTrue(linted.result().reanalyses() <= 2 * size, "runs: " + linted.result().reanalyses());
  }

  @Test
  void oneKeeperAmongManyDecoratorsIsFound() {
    String all =
        repeat(
            150,
            i ->
                """
                class S%d implements Sink {
                  Sink next; Cell own;
                  public void take(Cell c) { this.next.take(c); this.own %s; }
                }
                """
                    .formatted(i, i == 149 ? "#= c" : "= heap Cell(c.v)"));
    assertOnlyTheLendIsFound(
        Linted.of(
            LENDER.formatted("sink.take(f);") + "interface Sink { void take(Cell c); }" + all));
  }

  @Test
  void theSecondThreadChangesNoFinding() {
    String classes =
        repeat(
            120,
            i ->
                """
                class K%d {
                  static void keep(Box b, Cell c, int32 n) { if (n > 0) { K%d.keep(b, #c, n - 1); } else { b.keep(#c); } }
                  static void leaf(Box b, Cell c) { b.keep(#c); }
                  static void cyclic(Box b) { Cell f = heap Cell(1); K%d.keep(b, f, 3); }
                  static void plain(Box b) { Cell f = heap Cell(1); K%<d.leaf(b, f); }
                }
                """
                    .formatted(i, i - i % 4 + (i + 1) % 4, 119 - i));
    List<Diagnostic> first = Linted.of(classes).diagnostics();
    assertEquals(240, first.size());
    for (int run = 0; run < 5; run++) {
      assertEquals(first.toString(), Linted.of(classes).diagnostics().toString());
    }
  }

  @Test
  void eitherThreadSettlesAMethodThatCallsItself() {
    String classes =
        repeat(
            120,
            i ->
                """
                class K%d {
                  K%<d next;
                  void keep(Box b, Cell c) { if (this.next != null) { this.next.keep(b, #c); Cell late = heap Cell(1); b.keep(late); } }
                }
                """
                    .formatted(i));
    int forOne =
        Linted.of(classes.substring(0, classes.indexOf("class K1 "))).result().reanalyses();
    for (int run = 0; run < 5; run++) {
      Linted linted = Linted.of(classes);
      assertEquals(120, linted.diagnostics().size());
      assertEquals(120 * forOne, linted.result().reanalyses());
    }
  }

  @Test
  void aVeryLongMethodIsStillExact() {
    String body =
        "ArrayList<Cell> all = heap ArrayList<Cell>();"
            + repeat(
                1000,
                i -> "Cell c%d = heap Cell(1); all.add(#c%<d); c%<d.v = all.get(0).v;".formatted(i))
            + "box.keep(f);";
    assertOnlyTheLendIsFound(
        Linted.of("import cajeta.collection.ArrayList;" + LENDER.formatted(body)));
  }
}
