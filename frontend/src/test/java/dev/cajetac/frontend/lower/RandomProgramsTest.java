package dev.cajetac.frontend.lower;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Any program that parses, well typed or not, lowers to IR that keeps its promises. */
final class RandomProgramsTest {
  private static final String PRELUDE =
      """
      enum Size { SMALL, LARGE }
      record Point { mut int32 v; }
      class Cell {
        int32 v; Cell next; String name; Point at; (Cell) -> Cell fn;
        static Cell shared;
        static #Cell make(); static Cell pass(Cell a, ^Cell b); Cell self(); static void nothing();
        #Cell run<T>(Cell c, ^Cell d, int32 i, String s, Cell[] cs, Point p, T t, Remote r, ArrayList<Cell> l)
      """;

  /**
   * In a form, C, I, B and S stand for a Cell, an integer, a boolean and a statement; A for any
   * value.
   */
  private static final Map<Character, List<String>> FORMS =
      Map.of(
          'C',
          List.of(
              "c",
              "d",
              "null",
              "this",
              "shared",
              "make()",
              "(heap Cell())",
              "(#C)",
              "C.next",
              "C.self()",
              "cs[I]",
              "l[I]",
              "pass(C, C)",
              "(B ? C : C)",
              "(c = C)",
              "(c #= C)",
              "(C.next #= C)",
              "((Cell) C)",
              "fn(C)",
              "r.call(A)",
              "(await spawn pass(C, C))",
              "(switch (I) { case 1 -> C; default -> { S yield C; } })"),
          'I',
          List.of(
              "i",
              "1",
              "p.v",
              "(i++)",
              "(I + I)",
              "(I * I)",
              "(I << I)",
              "C.v",
              "(i = I)",
              "(C.at.v += I)",
              "(B ? I : I)",
              "(-I)"),
          'B',
          List.of(
              "true",
              "(i > 0)",
              "(I < I)",
              "(C == C)",
              "(B && B)",
              "(B || B)",
              "(!B)",
              "(C instanceof Cell)",
              "(s == s + A)"),
          'A',
          List.of(
              "s",
              "t",
              "r",
              "p",
              "cs",
              "Size.SMALL",
              "nothing()",
              "1.5",
              "C",
              "I",
              "B",
              "(s + A)",
              "(A + A)",
              "(A < A)",
              "(A == A)",
              "((y) -> 1 + A)",
              "([d] () -> A)",
              "([#c] (x) -> { S })",
              "([A, A])",
              "([A: A])",
              "(C::self)",
              "(B ? A : A)",
              "A.v",
              "A[A]",
              "A[A:A]",
              "(#A)",
              "(A.v = A)",
              "(A[A] #= A)",
              "(t = A)",
              "(p = A)",
              "(A.v++)",
              "((int8) A)",
              "((T) A)",
              "(Point { v: A })",
              "(spawn nothing())",
              "(await A)",
              "(~A)",
              "(A instanceof Cell m)"),
          'S',
          List.of(
              "nothing();",
              "break;",
              "continue;",
              "c = null;",
              "C.self();",
              "c = C;",
              "d #= C;",
              "cs[I] = C;",
              "l[I] #= C;",
              "s += A;",
              "return C;",
              "return #= C;",
              "throw C;",
              "Cell c #= C; S",
              "var x = A; S",
              "{ S S }",
              "if (B) { S } else { S }",
              "if (B) { S }",
              "while (B) { S S }",
              "do { S } while (B);",
              "for (Cell e : A) { S }",
              "for (int32 i = I; B; i++) { S }",
              "switch (I) { case 1: S case 2: S default: S }",
              "try { S S } catch (Remote e) { S }",
              "try { S } finally { S }",
              "try { S } catch (Exception e) { S } finally { S }",
              "scope { S S }",
              "spawn pass(C, C);",
              "out: { S break out; }"));

  private static final int SIMPLE_FORMS = 3;

  @Test
  void everyProgramLowersAndVerifies() {
    for (int seed = 0; seed < Integer.getInteger("programs", 1500); seed++) {
      Random random = new Random(seed);
      String source = PRELUDE + expand("{ S S S }", 4, seed % 2 == 0, random) + " }";
      assertDoesNotThrow(() -> lower(source), source);
    }
  }

  private static void lower(String source) {
    Program program = Programs.of(source);
    assertFalse(Programs.bodies(program).isEmpty());
    MethodSymbol run = Programs.method(program, "Cell", "run");
    Body instance =
        program.instantiate(
            run, new Type.Named(run.owner(), List.of()), List.of(Type.Primitive.INT8));
    assertEquals(List.of(), IrVerifier.verify(Objects.requireNonNull(instance)));
  }

  private static String expand(String form, int depth, boolean wellTyped, Random random) {
    StringBuilder text = new StringBuilder();
    for (int at = 0; at < form.length(); at++) {
      char symbol = form.charAt(at);
      boolean startsWord = at + 1 < form.length() && Character.isLetter(form.charAt(at + 1));
      if (!FORMS.containsKey(symbol) || startsWord) {
        text.append(symbol);
        continue;
      }
      boolean mistypes = !wellTyped && symbol != 'S' && random.nextInt(4) == 0;
      List<String> forms = Objects.requireNonNull(FORMS.get(mistypes ? 'A' : symbol));
      String chosen = forms.get(random.nextInt(depth <= 0 ? SIMPLE_FORMS : forms.size()));
      String expanded = expand(chosen, depth - 1, wellTyped, random);
      text.append(symbol == 'S' || !form.startsWith(".", at + 1) ? expanded : "(" + expanded + ")");
    }
    return text.toString();
  }
}
