package dev.cajetac.frontend.lower;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Exit;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.IrPrinter;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.model.Dialect;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.junit.jupiter.api.Test;

final class LowererTest {
  private static Body body(Program program, String type, String method) {
    return Objects.requireNonNull(program.body(Programs.method(program, type, method)));
  }

  private static List<Callee.Method> callees(Body body) {
    return Programs.all(body, Instruction.Call.class).stream()
        .map(call -> (Callee.Method) call.callee())
        .toList();
  }

  private static Body instance(Program program, Callee.Method callee) {
    return Objects.requireNonNull(
        program.instantiate(callee.symbol(), callee.owner(), callee.typeArguments()));
  }

  @Test
  void operandsCoverTheirExpressionAsWritten() {
    Program program =
        Programs.of(
            "class A { A f; static void g(A a, A b, A c); void m(A x) { g(x, #x, this.f.f); } }");
    List<Operand> arguments =
        Programs.all(body(program, "A", "m"), Instruction.Call.class).get(0).arguments();
    assertEquals(
        List.of("x", "#x", "this.f.f"), arguments.stream().map(a -> a.span().text()).toList());
  }

  @Test
  void theOldDialectResolvesEveryStore() {
    String source = "class A { String s; void m(String p) { s = p; } }";
    for (Dialect dialect : List.of(Dialect.TODAY, Dialect.of(0, 34))) {
      Program program = Programs.of(dialect, Programs.unit("A.cajeta", "/", source));
      Instruction.Store store =
          Programs.all(body(program, "A", "m"), Instruction.Store.class).get(0);
      assertEquals(!dialect.isToday(), store.resolves());
      assertEquals("=", store.operator().text());
    }
  }

  @Test
  void onlyOldCodeWidensABoolean() {
    String source =
        "class A { static void f(String s) { } static void f(int64 n) { }"
            + " static void m(boolean b) { f(b); } }";
    for (Dialect dialect : List.of(Dialect.TODAY, Dialect.of(0, 34))) {
      Body body = body(Programs.of(dialect, Programs.unit("A.cajeta", "/", source)), "A", "m");
      assertEquals(!dialect.isToday(), Programs.all(body, Instruction.Unsupported.class).isEmpty());
    }
  }

  @Test
  void aPrimitiveArgumentLeavesNoOwnershipInAnInstance() {
    Program program =
        Programs.of(
            "class A { static #T id<T, int32 N>(#T x) { T y #= x; int32 n = N; return y; } static"
                + " void m() { id<int8, 3>(1); } }");
    assertFalse(Programs.all(body(program, "A", "id"), Instruction.Drop.class).isEmpty());
    assertEquals(
        "A.id(#int8 x) -> #int8\nb0:\n  y: int8 = x\n  n: int32 = 3\n  return y\n",
        IrPrinter.print(instance(program, callees(body(program, "A", "m")).get(0))));
  }

  @Test
  void aTemplatesVariableMayTurnOutVoid() {
    Program program =
        Programs.of(
            "class A { static R run<R>(() -> R f) { R r #= f(); return #= r; } static void m() {"
                + " run(() -> { }); } }");
    Body run = instance(program, callees(body(program, "A", "m")).get(0));
    assertEquals(List.of(), IrVerifier.verify(run));
    assertEquals(List.of(), Programs.all(run, Instruction.Unsupported.class));
  }

  @Test
  void anEndlessTemplateEndsInAMessage() {
    Program program =
        Programs.of(
            "class B<T> {} class A { static void f<T>() { f<B<T>>(); f<T[]>(); } static void m() {"
                + " f<int8>(); } }");
    Deque<Callee.Method> work = new ArrayDeque<>(callees(body(program, "A", "m")));
    Set<String> reasons = new HashSet<>();
    while (!work.isEmpty()) {
      Body body = instance(program, work.pop());
      work.addAll(callees(body));
      Programs.all(body, Instruction.Unsupported.class)
          .forEach(fault -> reasons.add(fault.reason()));
    }
    assertEquals(Set.of("the template `A.f` expands without end"), reasons);
  }

  @Test
  void aMethodThatReturnsOnlyItsOwnValuesHasNoCopy() {
    Program program =
        Programs.of(
            """
            class A {
              int32 x;
              A own(boolean b) { A a = stack A(); return b ? a : stack A(); }
              A lent(boolean b) { A a = this; return b ? a : stack A(); }
            }
            """);
    assertEquals(0, Programs.all(body(program, "A", "own"), Instruction.Store.class).size());
    assertEquals(1, Programs.all(body(program, "A", "lent"), Instruction.Store.class).size());
  }

  @Test
  void aTemplateMayHaveThousandsOfInstances() {
    StringBuilder classes = new StringBuilder();
    StringBuilder calls = new StringBuilder();
    for (int i = 0; i < 1200; i++) {
      classes.append("class C" + i + " {} ");
      calls.append("f<C" + i + ">(); ");
    }
    Program program =
        Programs.of(classes + "class A { static void f<T>() {} static void m() { " + calls + "} }");
    for (Callee.Method callee : callees(body(program, "A", "m"))) {
      Body instance = instance(program, callee);
      assertEquals(List.of(), Programs.all(instance, Instruction.Unsupported.class));
    }
  }

  @Test
  void theSharedAncestorOfADiamondIsConstructedOnce() {
    Program program =
        Programs.of(
            "class Top {} class L extends Top {} class R extends Top {} class D extends L, R {}");
    List<Callee.Method> parents = callees(body(program, "D", "D"));
    assertEquals(1, callees(instance(program, parents.get(0))).size());
    assertEquals(List.of(), callees(instance(program, parents.get(1))));
  }

  @Test
  void longChainsDoNotOverflowTheStack() {
    int links = 5000;
    Program program =
        Programs.of(
            "class A { A next(); int32 m(int32 i) { "
                + "if (i == 0) { } else ".repeat(links)
                + "{ } this"
                + ".next()".repeat(links)
                + "; return i"
                + " - i".repeat(links)
                + "; } }");
    assertEquals(links, callees(body(program, "A", "m")).size());
    assertEquals(List.of(), Programs.all(body(program, "A", "m"), Instruction.Unsupported.class));
  }

  @Test
  void unwindingCodeGrowsLinearly() {
    int locals = 200;
    StringBuilder source = new StringBuilder("class A { static #A make(); static void m() {");
    for (int i = 0; i < locals; i++) {
      source.append("A a").append(i).append(" #= make();");
    }
    Body body = body(Programs.of(source + "} }"), "A", "m");
    assertEquals(2 * locals - 1, Programs.all(body, Instruction.Drop.class).size());
  }

  @Test
  void anEndlessLoopHasNoExit() {
    Body body = body(Programs.of("class A { static void m() { while (true) { } } }"), "A", "m");
    assertTrue(body.blocks().stream().noneMatch(block -> block.exit() instanceof Exit.Return));
  }
}
