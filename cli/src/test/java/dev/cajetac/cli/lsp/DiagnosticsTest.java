package dev.cajetac.cli.lsp;

import static dev.cajetac.cli.lsp.Editor.await;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Diagnostics and their fixes, as the text changes. */
class DiagnosticsTest {
  private static final String BOX =
      "public class Box { Box kept; public void keep(Box b) { this.kept #= b; } }";
  private static final String LEND = "    /* 😀 */ box.keep(b);\r\n";
  private static final String MAIN =
      "class Main {\r\n  void fill(Box box) {\r\n    Box b = heap Box();\r\n"
          + LEND
          + "  }\r\n}\r\n";

  @TempDir Path directory;
  private Editor editor;
  private String main;
  private String box;

  @BeforeEach
  void start() throws Exception {
    editor = new Editor(directory, false);
    box = editor.save("Box.cajeta", BOX);
    main = editor.open("Main.cajeta", MAIN);
  }

  @AfterEach
  void stop() throws Exception {
    editor.quit();
  }

  private static Range range(int line, int from, int endLine, int to) {
    return new Range(new Position(line, from), new Position(endLine, to));
  }

  private List<CodeAction> actions(int line, CodeActionContext context) throws Exception {
    CodeActionParams params =
        new CodeActionParams(new TextDocumentIdentifier(main), range(line, 0, line, 0), context);
    return await(editor.documents().codeAction(params)).stream().map(Either::getRight).toList();
  }

  @Test
  void findsAFaultInAFileThatWasNeverSaved() {
    assertEquals(List.of("escaping-borrow"), editor.codes(main));
    Diagnostic finding = editor.diagnostics(main).getFirst();
    int column = LEND.indexOf("b)");
    assertEquals(range(3, column, 3, column + 1), finding.getRange());
    assertTrue(
        finding.getRelatedInformation().stream()
            .anyMatch(related -> related.getLocation().getUri().equals(box)));
  }

  @Test
  void followsEditsHereAndElsewhere() throws Exception {
    editor.type(main, MAIN.replace("class Main {", "class Main { void half() { if (box. }"));
    assertEquals(List.of("escaping-borrow", "syntax"), editor.codes(main));
    editor.type(main, MAIN);
    editor.open("Box.cajeta", BOX.replace("this.kept #= b;", ""));
    assertEquals(List.of(), editor.codes(main));
    editor.close(box);
    assertEquals(List.of("escaping-borrow"), editor.codes(main));
  }

  @Test
  void offersOnlyFixesThatHold() throws Exception {
    List<TextEdit> edits = List.of(new TextEdit(range(3, 0, 4, 0), LEND.replace("(b", "(#b")));
    CodeActionContext any = new CodeActionContext(List.of());
    assertEquals(Map.of(main, edits), actions(3, any).getFirst().getEdit().getChanges());
    assertEquals(List.of(), actions(0, any));
    CodeActionContext all = new CodeActionContext(List.of(), List.of("source.fixAll"));
    assertEquals(Map.of(main, edits), actions(0, all).getFirst().getEdit().getChanges());

    editor.type(
        main, MAIN.replace(LEND, "    box.keep(b); box.kept = null; b.keep(null); #b;\r\n"));
    assertEquals(List.of(), actions(3, any));
  }

  @Test
  void anUnsafeFixIsOfferedOnlyOnRequest() throws Exception {
    CodeActionContext any = new CodeActionContext(List.of());
    assertTrue(actions(3, any).getFirst().getTitle().endsWith(" (safe fix)"));
    String loud = MAIN + "class Loud extends Box { ~Loud() { } }";
    editor.type(main, loud);
    assertEquals(List.of(), actions(3, any));

    editor.quit();
    editor = new Editor(directory, true);
    editor.open("Main.cajeta", loud);
    String title = actions(3, any).getFirst().getTitle();
    assertTrue(title.endsWith(" (unsafe fix)"), title);
  }

  @Test
  void showsSyntaxTypeAndOwnershipErrorsTogether() throws Exception {
    editor.type(
        main,
        """
        class Main {
          void half(Box box) { box. }
          void typed(Box box) { box.keep(); }
          static #Box make() { return heap Box(); }
          void spelled() { Box b = Main.make(); }
        }
        """);
    Map<Integer, String> byLine = new TreeMap<>();
    for (Diagnostic error : editor.diagnostics(main)) {
      assertEquals(DiagnosticSeverity.Error, error.getSeverity());
      byLine.put(error.getRange().getStart().getLine(), error.getCode().getLeft());
    }
    assertEquals(Set.of(1, 2, 4), byLine.keySet());
    assertEquals("syntax", byLine.get(1));
    assertEquals("CAJETA_ERROR_OWNED_RESULT_NEEDS_TRANSFER", byLine.get(4));
    CodeAction fix = actions(4, new CodeActionContext(List.of())).getFirst();
    String edit = fix.getEdit().getChanges().values().iterator().next().getFirst().getNewText();
    assertTrue(edit.contains("b #= Main.make()"), edit);
  }

  @Test
  void aChangedDeclarationShowsInItsUsers() throws Exception {
    editor.open("Box.cajeta", BOX.replace("keep(Box b)", "keep(Box b, int32 n)"));
    assertEquals(DiagnosticSeverity.Error, editor.diagnostics(main).getFirst().getSeverity());
    editor.type(box, BOX);
    assertEquals(List.of("escaping-borrow"), editor.codes(main));
  }

  @Test
  void mendedTextIsNeverLinted() throws Exception {
    Position cursor = editor.typeAt(main, MAIN.replace("  }", "    box.|\r\n  }"));
    CompletionParams params = new CompletionParams(new TextDocumentIdentifier(main), cursor);
    assertFalse(await(editor.documents().completion(params)).getLeft().isEmpty());
    editor.open("Box.cajeta", BOX);
    assertEquals(List.of("syntax"), editor.codes(main));
  }
}
