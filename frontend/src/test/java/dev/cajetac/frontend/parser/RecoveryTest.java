package dev.cajetac.frontend.parser;

import static dev.cajetac.frontend.parser.Trees.errors;
import static dev.cajetac.frontend.parser.Trees.parse;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.syntax.CompilationUnit;
import dev.cajetac.frontend.syntax.Member;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class RecoveryTest {
  private static final String CLASS =
      """
      class C {
        void before() { a(); }
        %s
        void after() {
          if (x) { b(); }
        }
      }
      """;

  @ParameterizedTest
  @CsvFileSource(resources = "broken-bodies.txt", delimiterString = "==>", quoteCharacter = '°')
  void aBrokenBodyCostsOnlyItself(String statement, String error) {
    CompilationUnit unit = parse(CLASS.formatted("void broken() {\n    " + statement + "\n  }"));
    assertEquals(List.of(error), errors(unit));
    assertEquals(List.of("before", "broken!", "after"), methods(unit));
  }

  @ParameterizedTest
  @CsvFileSource(resources = "broken-members.txt", delimiterString = "==>", quoteCharacter = '°')
  void aBrokenMemberCostsOnlyItself(String member, String error) {
    CompilationUnit unit = parse(CLASS.formatted(member));
    assertEquals(List.of(error), errors(unit));
    assertEquals(List.of("before", "after"), methods(unit));
  }

  @Test
  void aMethodWithoutItsClosingBraceEndsAtTheNextOne() {
    CompilationUnit unit = parse(CLASS.formatted("void broken() {\n    a();"));
    assertEquals(List.of("3:17 this `{` is never closed"), errors(unit));
    assertEquals(List.of("before", "broken!", "after"), methods(unit));
  }

  @Test
  void aFileThatStopsShortKeepsItsWholeMethods() {
    CompilationUnit unit = parse("class C {\n  void before() {}\n  void broken() {\n    f(1,");
    assertEquals(List.of("4:6 this `(` is never closed"), errors(unit));
    assertEquals(List.of("before", "broken!"), methods(unit));
  }

  @Test
  void aBrokenHeaderOrImportKeepsTheClass() {
    CompilationUnit unit = parse("import a.\nclass C extends {\n  void f() {}\n}\n}");
    assertEquals(
        List.of(
            "1:10 expected a name after `.`",
            "2:17 expected a type but found `{`",
            "5:1 this `}` closes nothing"),
        errors(unit));
    assertEquals(List.of("f"), methods(unit));
  }

  @Test
  void aScriptWithABrokenStatementKeepsOnlyItsMethods() {
    CompilationUnit unit = parse("a();\nb(;\nvoid f() {}\nc();");
    assertEquals(List.of("2:3 expected `)` but found `;`"), errors(unit));
    assertEquals(List.of(), unit.scriptStatements());
    assertEquals(1, unit.scriptMethods().size());
  }

  @Test
  void noMutationOfValidTextThrows() {
    String tour = Trees.tour();
    String alphabet = "{}()[]<>;,.:#^=\"'\\/*@~?-\n \0é\uD83D";
    Random random = new Random(7);
    int broken = 0;
    for (int round = 0; round < 3000; round++) {
      StringBuilder text = new StringBuilder(tour);
      for (int edits = 1 + random.nextInt(4); edits > 0 && !text.isEmpty(); edits--) {
        int at = random.nextInt(text.length());
        int from = random.nextInt(tour.length() - 20);
        switch (random.nextInt(7)) {
          case 0, 1 -> text.delete(at, at + 1 + random.nextInt(12));
          case 2, 3 -> text.insert(at, alphabet.charAt(random.nextInt(alphabet.length())));
          case 4, 5 -> text.insert(at, tour, from, from + random.nextInt(20));
          default -> text.setLength(at);
        }
      }
      List<Diagnostic> errors = parse(text.toString()).diagnostics();
      broken += errors.isEmpty() ? 0 : 1;
      for (Diagnostic error : errors) {
        assertTrue(error.span().start() <= error.span().end(), text::toString);
        assertTrue(error.span().end() <= text.length(), text::toString);
        assertFalse(error.message().contains("something else"), text::toString);
      }
    }
    assertTrue(broken > 2000);
  }

  private static List<String> methods(CompilationUnit unit) {
    List<String> names = new ArrayList<>();
    for (Member member : unit.types().getFirst().members()) {
      if (member instanceof Member.Method method) {
        names.add(method.name().text() + (method.isBroken() ? "!" : ""));
      }
    }
    return names;
  }
}
