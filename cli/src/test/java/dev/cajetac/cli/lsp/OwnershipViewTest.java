package dev.cajetac.cli.lsp;

import static dev.cajetac.cli.lsp.Editor.await;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.InlayHint;
import org.eclipse.lsp4j.InlayHintParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentPositionParams;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Inlay hints, hovers and lifetimes. */
class OwnershipViewTest extends OneBuffer {
  /** The text has its hints between « and », and must come back the same. */
  private void assertHints(String hinted) throws Exception {
    String text = hinted.replaceAll("«[^»]*»", "");
    editor.type(main.getUri(), text);
    Range all = new Range(new Position(0, 0), new Position(Integer.MAX_VALUE, 0));
    List<String> lines = new ArrayList<>(List.of(text.split("\n", -1)));
    for (InlayHint hint :
        await(editor.documents().inlayHint(new InlayHintParams(main, all))).reversed()) {
      Position at = hint.getPosition();
      String label = "«" + hint.getLabel().getLeft() + "»";
      StringBuilder line = new StringBuilder(lines.get(at.getLine()));
      lines.set(at.getLine(), line.insert(at.getCharacter(), label).toString());
    }
    assertEquals(hinted, String.join("\n", lines));
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n"})
  void hintsShowDropsAndUnmarkedMoves(String lineEnd) throws Exception {
    assertHints(
        """
        class Main {
          #Box run(Box box, #Box mine, boolean c) {
            Box a = heap Box();
            Box alias = a;
            Box any = «#»Box.any();
            if (c) {
              box.keep(#a);
              return null;«drops any, mine»
            }
            /* 😀 */ box.keep(«#»heap Box());
            box.keep(«#»Box.make());
            Box.make().peek();«drops Box.make()»
            Box.eat(#mine);«drops mine»
            any = «#»Box.any();«drops old any»
            box.kept = «#»Box.any();«may drop old box.kept»
            box.seen = box;
            while (c) { Box turn #= Box.make(); if (c) { box.keep(#turn); } }«may drop turn»
            try { Box t = heap Box(); box.keep(#t); } catch (Exception e) { }«drops e»
            { Box first = heap Box(); first = box; }«drops old first»
            return «#»a;«drops any»
          }
        }
        """
            .replace("\n", lineEnd));
  }

  @Test
  void aScriptHasHintsToo() throws Exception {
    assertHints(
        "Box box #= Box.make();\n{ Box a = heap Box(); box.keep(«#»Box.any()); }«drops a, box»");
  }

  @Test
  void hintsSurviveHalfWrittenText() throws Exception {
    assertHints(
        """
        class Main {
          void run(Box box) {
            Box a = heap Box();
            box.keep(a.
            box.keep(«#»heap Box());
          }«drops a»
        }
        """);
  }

  private List<String> hover(Position at) throws Exception {
    Hover hover = await(editor.documents().hover(new HoverParams(main, at)));
    return hover == null
        ? List.of()
        : hover
            .getContents()
            .getRight()
            .getValue()
            .lines()
            .filter(line -> !line.isEmpty() && !line.startsWith("```") && !line.equals("---"))
            .map(line -> line.replaceFirst("^- ", ""))
            .toList();
  }

  @Test
  void aVariableTellsWhatItOwnsOrBorrowsAndUntilWhen() throws Exception {
    assertEquals(
        List.of(
            "Box a",
            "Owns `heap Box()` from line 3.",
            "It hands its title on to `keep` on line 4.",
            "It drops its value on line 5, if it has the title."),
        hover(type("Box a = heap Box();\nif (c) { box.keep(#|a); }")));
    assertEquals(
        List.of(
            "Box part",
            "Borrows `alias.peek()` from `a` on line 5.",
            "`a` hands its title on to `eat` on line 6, which drops the value.",
            "It goes out of scope on line 7."),
        hover(
            type("Box a #= Box.make();\nBox alias = a;\nvar |part = alias.peek();\nBox.eat(#a);")));
    assertEquals(
        "Borrows from the caller, or owns if the caller hands over the title.",
        hover(type("b|ox.")).get(1));
    assertEquals(
        List.of("boolean c", "A plain value: it is copied, and has no title."),
        hover(type("if (|c) {")));
  }

  @Test
  void aMethodTellsWhatItKeepsDropsAndReturns() throws Exception {
    assertEquals(
        List.of(
            "void keep(Box b)",
            "Keeps `b` in `this.kept`: its title if handed that, else a borrow.",
            "May drop `this.kept`.",
            "Holds on to a box."),
        hover(type("box.ke|ep(box")));
    assertEquals("Keeps a borrow of `b` in `this.seen`.", hover(type("box.|see(box);")).get(1));
    assertEquals("Returns a borrow of `this.kept`.", hover(type("box.|peek();")).get(1));
    assertEquals("Returns a new value, which the caller owns.", hover(type("Box.|any();")).get(1));
    assertEquals("Drops `b`.", hover(type("Box.|eat(null);")).get(1));
    assertEquals(
        "Keeps `v` in `this`: its title if handed that, else a borrow.",
        hover(type("heap ArrayList<Box>().|add(box);")).get(1));
    String offer =
        "class Main { Box b; boolean |offer(#Box x) { if (b != null) { return false; }"
            + " b #= x; return true; } }";
    assertEquals(
        List.of(
            "boolean offer(#Box x)",
            "Drops `x`, when the result is false.",
            "Keeps `x` in `this.b`, when the result is true."),
        hover(editor.typeAt(main.getUri(), offer)));
  }

  @Test
  void whereThereIsNoNameThereIsNoHover() throws Exception {
    assertEquals(List.of(), hover(type("// the b|ox")));
    assertEquals(List.of(), hover(new Position(99, 99)));
    HoverParams unnamed =
        new HoverParams(new TextDocumentIdentifier("untitled:Untitled-1"), new Position(0, 0));
    assertNull(await(editor.documents().hover(unnamed)));
  }

  private List<String> lifetime(String statements) throws Exception {
    return await(editor.server.lifetime(new TextDocumentPositionParams(main, type(statements))))
        .stream()
        .map(it -> it.range().getStart().getLine() + 1 + " " + it.state())
        .toList();
  }

  @Test
  void aLifetimeRunsFromTheDeclarationToTheEndOfItsBlock() throws Exception {
    assertEquals(
        List.of("4 owns", "5 owns", "7 moved", "8 moved"),
        lifetime("{\n Box |a = heap Box();\n box.keep(#a);\n\n a.peek();\n}\nbox."));
    assertEquals(List.of("3 borrows", "4 borrows"), lifetime("Box |b = box.peek();"));
    assertEquals(List.of("2 may-own", "3 may-own", "4 may-own"), lifetime("|box.peek();"));
    assertEquals(List.of(), lifetime("int32 |n = 1;"));
  }
}
