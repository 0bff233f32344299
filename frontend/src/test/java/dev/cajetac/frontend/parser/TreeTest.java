package dev.cajetac.frontend.parser;

import static dev.cajetac.frontend.parser.Trees.parseValid;
import static dev.cajetac.frontend.parser.Trees.show;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.syntax.CompilationUnit;
import dev.cajetac.frontend.syntax.Expression;
import dev.cajetac.frontend.syntax.Member;
import dev.cajetac.frontend.syntax.Modifiers;
import dev.cajetac.frontend.syntax.Statement;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class TreeTest {
  @ParameterizedTest
  @CsvFileSource(resources = "expressions.txt", delimiterString = "==>", quoteCharacter = '`')
  void expression(String source, String tree) {
    Statement statement = parseValid("return " + source + ";").scriptStatements().getFirst();
    Expression value = ((Statement.Return) statement).value();
    assertEquals(tree, show(value));
    assertEquals(source, value.span().text());
  }

  @ParameterizedTest
  @CsvFileSource(resources = "statements.txt", delimiterString = "==>", quoteCharacter = '`')
  void statement(String source, String tree) {
    Member.Method method = parseValid("void f() { " + source + " }").scriptMethods().getFirst();
    Statement statement = method.body().statements().getFirst();
    assertEquals(tree, show(statement));
    assertEquals(source, statement.span().text());
  }

  @ParameterizedTest
  @CsvFileSource(resources = "members.txt", delimiterString = "==>", quoteCharacter = '`')
  void member(String source, String tree) {
    Member member =
        parseValid("class C { " + source + " }").types().getFirst().members().getFirst();
    assertEquals(tree, show(member));
    assertEquals(source, member.span().text());
  }

  @Test
  void spansAreOffsetsIntoTheExactText() {
    String text = "\uFEFF// é😀\r\nclass É {\r\n  public void f(@stores ^T ü) { a.b #= ü; }\r\n}";
    Member.Method method = (Member.Method) parseValid(text).types().getFirst().members().getFirst();
    Statement.Evaluate store = (Statement.Evaluate) method.body().statements().getFirst();

    assertTrue(method.modifiers().has(Modifiers.Keyword.PUBLIC));
    assertEquals("@stores ^T ü", method.parameters().getFirst().span().text());
    assertEquals(text.indexOf("#="), ((Expression.Assign) store.expression()).operator().start());
    assertEquals(text.indexOf('}'), method.body().closingBrace().start());
  }

  @Test
  void commentsNestOnlyIfTheNestingCloses() {
    String text =
        "/* a /* b */ class No {} */ class A {} /** multipart/* */ class B {} /**/ /*/ */";
    assertEquals(
        List.of("A", "B"), parseValid(text).types().stream().map(t -> t.name().text()).toList());
  }

  @Test
  void aTextBlockLosesItsIndentation() {
    Statement statement =
        parseValid("return \"\"\"\r\n  a \"b\"\r\n   c\\t\"\"\";").scriptStatements().getFirst();
    assertEquals("Return(StringLiteral(a \"b\"\n c\t))", show(statement));
  }

  @Test
  void retiredMarksAreListed() {
    CompilationUnit unit = parseValid("class C<#K> { #T a; #T f(#T p) { #T x = p; List<#T> y; } }");
    assertEquals(
        List.of(8, 14, 33, 48), unit.retiredMarks().stream().map(Span::start).sorted().toList());
  }

  @Test
  void importsAndScriptItemsAreSorted() {
    CompilationUnit unit =
        parseValid(
            "package a.b; import c.*; import static d.E.f; int32 x = g(); int32 g() {} class K"
                + " {};");
    assertEquals("a.b", unit.packageName());
    assertEquals("[Import(c true) Import(d.E.f true)]", show(unit.imports()));
    assertEquals(
        List.of(1, 1, 1),
        List.of(unit.scriptStatements().size(), unit.scriptMethods().size(), unit.types().size()));
  }
}
