package dev.cajetac.cli.lsp;

import static dev.cajetac.cli.lsp.Editor.await;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.SignatureHelp;
import org.eclipse.lsp4j.SignatureHelpParams;
import org.eclipse.lsp4j.SignatureInformation;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Completion and signature help. */
class WritingTest extends OneBuffer {
  private List<CompletionItem> items(String statements) throws Exception {
    CompletionParams params = new CompletionParams(main, type(statements));
    return await(editor.documents().completion(params)).getLeft();
  }

  private List<String> names(String statements) throws Exception {
    return items(statements).stream().map(CompletionItem::getLabel).toList();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "box.|",
        "box.ke|\nc = true;",
        "if (box.peek().|",
        "while (c) {\n  box.|",
        "box.|\n}"
      })
  void aDotIsFollowedByTheMembersInSight(String statements) throws Exception {
    List<String> names = names(statements);
    assertTrue(names.containsAll(List.of("kept", "keep", "toString")), names::toString);
    assertTrue(Collections.disjoint(names, List.of("secret", "make", "box")), names::toString);
  }

  @Test
  void typesArraysAndLibrariesHaveMembersToo() throws Exception {
    assertEquals(List.of("make", "any", "eat"), names("Box.|"));
    assertEquals("static #Box make()", items("Box.|").getFirst().getDetail());
    assertEquals(List.of("count"), names("int8[] bytes = null; bytes.|"));
    assertTrue(names("\"text\".|").contains("substring"));
    assertTrue(names("Math.|").contains("sqrt"));
  }

  @Test
  void aBareNameIsCompletedNearestFirst() throws Exception {
    List<String> names = names("{ int32 gone = 1; }\nint32 near = 1;\nn|\nint32 later = 2;");
    assertEquals(List.of("box", "c", "near", "run"), names.subList(0, 4));
    assertTrue(names.contains("Box") && !names.contains("gone") && !names.contains("later"));
    assertEquals(List.of(), names("// The end.|"));
  }

  private @Nullable SignatureHelp help(String statements) throws Exception {
    return await(editor.documents().signatureHelp(new SignatureHelpParams(main, type(statements))));
  }

  private String activeFormal(String statements) throws Exception {
    SignatureHelp help = Objects.requireNonNull(help(statements));
    SignatureInformation active = help.getSignatures().get(help.getActiveSignature());
    return active.getParameters().get(help.getActiveParameter()).getLabel().getLeft()
        + " of "
        + active.getLabel();
  }

  @Test
  void anOpenCallShowsTheFormalAtTheCursor() throws Exception {
    assertEquals("Box b of void keep(Box b)", activeFormal("box.keep(|"));
    assertEquals("int32 times of void keep(Box b, int32 times)", activeFormal("box.keep(box, |"));
    assertEquals("^Box b of void see(^Box b)", activeFormal("box.keep(box.see(|), 1);"));
    assertEquals(2, Objects.requireNonNull(help("box.keep(|)")).getSignatures().size());
    assertNull(help("box.keep(box);|"));
  }
}
