package dev.cajetac.cli.report;

import static dev.cajetac.cli.report.Samples.file;
import static dev.cajetac.cli.report.Samples.span;
import static dev.cajetac.cli.report.Samples.warning;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.diag.Diagnostic.Edit;
import dev.cajetac.frontend.diag.Diagnostic.Fix;
import dev.cajetac.frontend.diag.Diagnostic.Related;
import dev.cajetac.frontend.diag.Diagnostic.Severity;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.source.Span;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DiagnosticViewTest {
  private static String render(Diagnostic diagnostic) {
    return DiagnosticView.render(diagnostic, false, 60);
  }

  /** The rows after the headline, the place and the empty margin. */
  private static String rows(Diagnostic diagnostic) {
    return render(diagnostic).split("\n", 4)[3];
  }

  private static Diagnostic withFix(Span span, Edit... edits) {
    return new Diagnostic(
        Severity.WARNING,
        "rule",
        "message",
        span,
        "",
        List.of(),
        List.of(),
        List.of(new Fix("do this", List.of(edits), true)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r"})
  void tellsAStoryAcrossFiles(String lineEnd) {
    assertEquals(
        """
        warning[use-after-drop]: `f` is read after its drop
          --> Main.cajeta:4:18
           |
         2 |   Cell f = heap Cell();
           |            ----------- made here
         3 |
         4 |   cache.put(key, f);
           |                  ^ lent here
        ...
         7 | }
           | - dropped here
        ...
        10 | cache.get(key);
           | -------------- read here
           |
          ::: Cache.cajeta:1:30
           |
         1 | void put(String k, Cell v) { this.last #= v; }
           |                              -------------- kept in `cache.last`
           |
           = note: a note
                   of two lines
        help: transfer it (safe fix)
          ::: Main.cajeta:4:18
           |
         4 -   cache.put(key, f);
         4 +   cache.put(key, #f);
        """,
        render(Samples.story("Main.cajeta", lineEnd)));
  }

  @Test
  void hangsSeveralLabelsFromOneLine() {
    SourceFile file = file("A", "holder.keep(value, other);");
    assertEquals(
        """
        1 | holder.keep(value, other);
          | ------      ^^^^^  ----- third
          | |           |
          | |           second
          | first
        """,
        rows(
            warning(
                span(file, "value"),
                "second",
                new Related("a", span(file, "other"), "third"),
                new Related("b", span(file, "holder"), "first"))));
  }

  @Test
  void keepsAnInnerSpanVisible() {
    SourceFile file = file("A", "keep(value);");
    assertEquals(
        """
        1 | keep(value);
          | -----^^^^^-
          | |    |
          | |    inner
          | outer
        """,
        rows(
            warning(
                span(file, "value"),
                "inner",
                new Related("a", span(file, "keep(value)"), "outer"))));
  }

  @Test
  void alignsAfterByteOrderMarkTabsAndWideCharacters() {
    SourceFile file = file("A", "\uFEFF\tf(\"日本😀e\u0301\", x);");
    assertEquals(
        "1 |     f(\"日本😀e\u0301\", x);\n  | " + " ".repeat(17) + "^ here\n",
        rows(warning(span(file, "x"), "here")));
  }

  @Test
  void neverPassesControlCharactersToTheTerminal() {
    SourceFile file = file("a\033[2J\n.cajeta", "s = \"\033[31m\u009b\u202e\"; x");
    String text = render(warning(span(file, "x"), "bell\007"));
    assertTrue(text.contains("a␛[2J␊.cajeta:1:"), text);
    assertTrue(
        text.endsWith("1 | s = \"␛[31m\uFFFD\uFFFD\"; x\n  |                ^ bell␇\n"), text);
  }

  @Test
  void showsAWindowOfALongLineAroundEachLabel() {
    SourceFile file = file("A", "first " + "a".repeat(500) + " second " + "b".repeat(500));
    assertEquals(
        """
        1 | first aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa...
          | ^^^^^ one
        1 | ...aaaaaaaa second bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb...
          |             ------ two
        """,
        rows(warning(span(file, "first"), "one", new Related("a", span(file, "second"), "two"))));
  }

  @Test
  void pointsAtTheEndOfAFile() {
    SourceFile file = file("A", "class A {");
    assertEquals(
        "1 | class A {\n  |          ^ open\n", rows(warning(new Span(file, 9, 9), "open")));
  }

  @Test
  void countsThePlacesThatItLeavesOut() {
    SourceFile file = file("A", "x\n".repeat(100));
    Related[] callers =
        IntStream.range(1, 91)
            .mapToObj(n -> new Related("caller", new Span(file, 2 * n, 2 * n + 1), "call"))
            .toArray(Related[]::new);
    assertTrue(
        render(warning(new Span(file, 0, 1), "", callers))
            .endsWith(
                "91 | x\n   | - call\n   |\n   = note: 85 more places in --diag-format=json\n"));
  }

  @Test
  void showsAMovedLineAsRemovedAndAdded() {
    SourceFile file = file("A", "one;\ntwo;\nthree;\nfour;\n");
    String text =
        render(
            withFix(
                span(file, "three"),
                new Edit(span(file, "three;\n"), ""),
                new Edit(new Span(file, 0, 0), "three;\n")));
    assertEquals(
        "help: do this (safe fix)\n  |\n1 + three;\n...\n3 - three;\n",
        text.substring(text.indexOf("help")));
  }

  @Test
  void writesADiagnosticWithoutAPlaceAsOneLine() {
    assertEquals(
        "note[missing]: no source\n", render(Diagnostic.note("missing", null, "no source")));
  }

  @Test
  void anySpansGiveTheSameTextWithAndWithoutColor() {
    Random random = new Random(1);
    String[] pieces = {"a", "name ", "\t", "日", "\n", "\r\n", "\033", "x".repeat(70)};
    for (int round = 0; round < 2000; round++) {
      StringBuilder text = new StringBuilder(round % 5 == 0 ? "\uFEFF" : "");
      random.ints(random.nextInt(30), 0, pieces.length).forEach(i -> text.append(pieces[i]));
      SourceFile file = file("A", text.toString());
      List<Span> spans =
          IntStream.range(0, 4)
              .mapToObj(i -> random.ints(2, 0, text.length() + 1).sorted().toArray())
              .map(at -> new Span(file, at[0], at[1]))
              .toList();
      Diagnostic diagnostic =
          new Diagnostic(
              Severity.ERROR,
              "rule",
              "message",
              spans.get(0),
              "L0",
              List.of(new Related("a", spans.get(1), "L1"), new Related("a", spans.get(2), "L2")),
              List.of(),
              List.of(new Fix("fix", List.of(new Edit(spans.get(3), "new\ntext")), true)));
      String plain = render(diagnostic);
      assertFalse(plain.contains("\033"));
      assertTrue(plain.contains("L0") && plain.contains("L1") && plain.contains("L2"), plain);
      assertEquals(
          plain, DiagnosticView.render(diagnostic, true, 60).replaceAll("\033\\[[0-9;]*m", ""));
    }
  }
}
