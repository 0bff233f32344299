package dev.cajetac.cli.lsp;

import static dev.cajetac.cli.lsp.Editor.await;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ReferenceContext;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceSymbolParams;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.junit.jupiter.api.Test;

/** Definitions, references and symbols. */
class NavigationTest extends OneBuffer {
  private List<? extends Location> definitions(Position at) throws Exception {
    return await(editor.documents().definition(new DefinitionParams(main, at))).getLeft();
  }

  private static List<String> named(List<? extends Location> places) {
    return places.stream()
        .map(it -> fileOf(it).getFileName() + ":" + (it.getRange().getStart().getLine() + 1))
        .toList();
  }

  private static Path fileOf(Location place) {
    return Path.of(URI.create(place.getUri()));
  }

  private static String textAt(Location place) throws IOException {
    Range range = place.getRange();
    return Files.readAllLines(fileOf(place))
        .get(range.getStart().getLine())
        .substring(range.getStart().getCharacter(), range.getEnd().getCharacter());
  }

  @Test
  void aNameLeadsToItsDeclarationInHalfWrittenTextToo() throws Exception {
    assertEquals(List.of("Box.cajeta:7"), named(definitions(type("box.|keep(box, 1);"))));
    assertEquals(
        List.of("Box.cajeta:2"), named(definitions(type("box.\nif (;\nc = box.ke|pt == null;"))));
    assertEquals(List.of("Main.cajeta:2"), named(definitions(type("Box b = b|ox."))));
    assertEquals(List.of("Box.cajeta:1"), named(definitions(type("B|ox b = "))));
    assertEquals(List.of("Box.cajeta:9"), named(definitions(type("if (c) {\n  box.pe|ek();"))));
    assertEquals(
        List.of("Box.cajeta:6", "Box.cajeta:7"), named(definitions(type("box.|keep(box, "))));
    assertEquals(List.of(), definitions(type("box.|unknown();")));
  }

  @Test
  void theCoreLibraryOpensAsAFileInWhichNamesLeadOn() throws Exception {
    Location add = definitions(type("heap ArrayList<Box>().|add(box);")).getFirst();
    assertEquals("add", textAt(add));
    assertTrue(fileOf(add).startsWith(directory.resolve("cache")), add.getUri());

    String text = Files.readString(fileOf(add));
    main = new TextDocumentIdentifier(editor.open(fileOf(add).toString(), text));
    assertEquals(List.of(), editor.codes(main.getUri()));
    Position use = editor.typeAt(main.getUri(), text.replaceFirst("this\\.(?=\\w+ )", "this.|"));
    assertEquals(fileOf(add), fileOf(definitions(use).getFirst()));
  }

  @Test
  void aDependencyIsReachedAsSourceOrByItsContract() throws Exception {
    String source = editor.save("../lib/far/Tool.cajeta", "package far;\npublic class Tool { }");
    editor.save(
        "far.yaml",
        """
        format: 1
        classes:
          far.Bag:
            declaration: class Bag
            methods:
              "void put(Box b)": []
        """);
    editor.save("cajetac.yaml", "version: 1\nclasspath: [../lib]\ncontracts: [far.yaml]\n");
    assertEquals(source, definitions(type("far.|Tool tool = null;")).getFirst().getUri());
    assertEquals("put", textAt(definitions(type("far.Bag bag = null; bag.|put(box);")).getFirst()));
  }

  private List<String> references(Position at, boolean withDeclaration) throws Exception {
    ReferenceParams params = new ReferenceParams(main, at, new ReferenceContext(withDeclaration));
    return named(await(editor.documents().references(params)));
  }

  @Test
  void referencesSpanFilesAndOverrides() throws Exception {
    editor.save(
        "Crate.cajeta",
        """
        class Crate extends Box {
          Crate() { }
          public Box peek() { return null; }
          void use(Crate other, Box box) { other.peek(); Crate made = heap Crate(); }
        }
        """);
    Position peek = type("box.|peek();\nbox.keep(");
    assertEquals(
        List.of("Box.cajeta:9", "Crate.cajeta:3", "Crate.cajeta:4", "Main.cajeta:3"),
        references(peek, true));
    assertEquals(List.of("Crate.cajeta:4", "Main.cajeta:3"), references(peek, false));
    assertEquals(
        List.of("Main.cajeta:3", "Main.cajeta:5"),
        references(type("|box.peek();\n{ Box box = null; box.peek(); }\nbox.peek();"), false));
    assertEquals(6, references(type("|Crate crate = null;"), true).size());
  }

  @Test
  void aScriptAndAFileWithAByteOrderMarkAreLikeAnyOther() throws Exception {
    editor.save("Marked.cajeta", "\uFEFFclass Marked { }\r\n");
    String script = "Marked one = heap Marked();\nvoid show(Marked m) { }\nshow(one);\n";
    Position name = editor.typeAt(main.getUri(), script.replace("(Marked", "(|Marked"));
    assertEquals(new Position(0, 6), definitions(name).getFirst().getRange().getStart());
    assertEquals(
        List.of("Main.cajeta:1", "Main.cajeta:1", "Main.cajeta:2"), references(name, false));
    Position variable = editor.typeAt(main.getUri(), script.replace("(one", "(|one"));
    assertEquals(List.of("Main.cajeta:1", "Main.cajeta:3"), references(variable, true));
  }

  private static String outline(List<DocumentSymbol> symbols) {
    return symbols.stream()
        .map(it -> it.getKind() + " " + it.getName() + outline(it.getChildren()))
        .toList()
        .toString()
        .replace("[]", "");
  }

  @Test
  void aDocumentHasAnOutlineDespiteErrors() throws Exception {
    editor.type(
        main.getUri(),
        """
        class Main {
          int32 a, b;
          enum Mode { FAST }
          Main() { a. }
          void half(
          ~Main() { }
        }
        """);
    List<DocumentSymbol> symbols =
        await(editor.documents().documentSymbol(new DocumentSymbolParams(main))).stream()
            .map(Either::getRight)
            .toList();
    assertEquals(
        "[Class Main[Field a, Field b, Enum Mode[EnumMember FAST], Constructor Main, Method"
            + " ~Main]]",
        outline(symbols));
  }

  @SuppressWarnings("deprecation") // A client cannot tell the two forms of the answer apart.
  private List<String> search(String query) throws Exception {
    var found = await(editor.server.getWorkspaceService().symbol(new WorkspaceSymbolParams(query)));
    return found.map(
        some -> some.stream().map(it -> it.getContainerName() + "." + it.getName()).toList(),
        some -> some.stream().map(it -> it.getContainerName() + "." + it.getName()).toList());
  }

  @Test
  void theWorkspaceIsSearchedWithOrWithoutAnOpenFile() throws Exception {
    editor.type(main.getUri(), "class Main { void overseer() { box. } void sleeve() { } }");
    assertEquals(
        List.of("Box.see", "Box.seen", "Main.overseer", "Box.secret", "Main.sleeve"),
        search("SEE"));
    editor.close(main.getUri());
    assertEquals(List.of("Box.peek"), search("pk"));
  }
}
