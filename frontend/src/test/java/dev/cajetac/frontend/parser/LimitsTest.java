package dev.cajetac.frontend.parser;

import static dev.cajetac.frontend.parser.Trees.parse;
import static dev.cajetac.frontend.parser.Trees.parseValid;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.syntax.CompilationUnit;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LimitsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          x =   | (             | 1     | )   | ;
          x =   | f(            | 1     | )   | ;
          x =   | [             | 1     | ]   | ;
          x =   | a ->          | 1     | ''  | ;
          x =   | heap A() {A a = | 1   | ;}  | ;
          ''    | {             | ''    | }   | ''
          ''    | if (a)        | ;     | ''  | ''
          ''    | class A {     | ''    | }   | ''
          ''    | A<            | int32 | >   | x;
          ''    | () ->         | int32 | ''  | ' x;'
          ''    | @A(           | 1     | )   | int32 x;
          """)
  void deepNestingIsRefused(String head, String open, String core, String close, String tail) {
    parseValid(method(head + open.repeat(200) + core + close.repeat(200) + tail));

    CompilationUnit unit =
        parse(method(head + open.repeat(20_000) + core + close.repeat(20_000) + tail));
    assertEquals(List.of(Limits.TOO_DEEP), messages(unit));
    assertEquals(2, unit.scriptMethods().size());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          x = 1      | + 1              | ;
          x = a      | .f()             | ;
          x =        | !                | a;
          x =        | a ?1:            | 2;
          if (a) {}  | else if (b) {}   | else {}
          """)
  void longChainsWorkUpToTheLimit(String head, String link, String tail) {
    parseValid(method(head + link.repeat(Limits.CHAIN - 1) + tail));
    assertEquals(
        List.of(Limits.TOO_LONG),
        messages(parse(method(head + link.repeat(Limits.CHAIN + 1) + tail))));
  }

  @Test
  void finallyBlocksNestUpToTheLimit() {
    String body =
        "try { a(); } finally { ".repeat(Limits.FINALIZERS) + "%s" + "}".repeat(Limits.FINALIZERS);
    assertEquals(List.of(), messages(parse(method(body.formatted("")))));
    List<String> refused = messages(parse(method(body.formatted("try { } finally { }"))));
    assertEquals(List.of(Limits.TOO_MANY_FINALIZERS), refused);
  }

  @Test
  void aHugeFileIsRefused() {
    assertEquals(List.of(Limits.TOO_LARGE), messages(parse(" ".repeat(Limits.FILE_SIZE + 1))));
    assertEquals(List.of(Limits.TOO_DENSE), messages(parse("{".repeat(Limits.TOKENS + 1))));
  }

  @Test
  void errorsAreCapped() {
    List<String> messages = messages(parse("a b c;\n".repeat(500)));
    assertEquals(Limits.ERRORS + 1, messages.size());
    assertEquals("more than 100 syntax errors; the rest are not shown", messages.getLast());
  }

  /** Each of these would run for minutes if a scan were repeated from every position. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "(",
        "{",
        "}",
        "a<",
        "a +\n",
        "a.\n",
        "/* /* */ ?",
        "case ",
        "@A\n",
        "\\\"\"\"\n",
        "mut ",
        "? "
      })
  void repeatedJunkEnds(String junk) {
    assertFalse(parse(junk.repeat(60_000)).diagnostics().isEmpty());
  }

  private static String method(String body) {
    return "void f() {\n  " + body + "\n}\nvoid g() {}";
  }

  private static List<String> messages(CompilationUnit unit) {
    return unit.diagnostics().stream().map(Diagnostic::message).toList();
  }
}
