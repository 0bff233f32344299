package dev.cajetac.cli.lsp;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cajetac.cli.settings.Settings;
import java.io.IOException;
import java.net.URI;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.MessageActionItem;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ShowMessageRequestParams;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Talks to the server over pipes, as an editor does. */
class ServerTest {
  private static final int PATIENCE_SECONDS = 120;
  private static final String BOX =
      "public class Box { Box kept; public void keep(Box b) { this.kept #= b; } }";
  private static final String LEND = "    /* 😀 */ box.keep(b);\r\n";
  private static final String MAIN =
      "class Main {\r\n  void fill(Box box) {\r\n    Box b = heap Box();\r\n"
          + LEND
          + "  }\r\n}\r\n";

  private static final class Editor implements LanguageClient {
    final Map<String, List<Diagnostic>> diagnostics = new ConcurrentHashMap<>();
    final BlockingQueue<String> log = new LinkedBlockingQueue<>();

    @Override
    public void publishDiagnostics(PublishDiagnosticsParams params) {
      diagnostics.put(params.getUri(), params.getDiagnostics());
    }

    @Override
    public void logMessage(MessageParams message) {
      log.add(message.getMessage());
    }

    @Override
    public void telemetryEvent(Object event) {}

    @Override
    public void showMessage(MessageParams message) {}

    @Override
    public CompletableFuture<MessageActionItem> showMessageRequest(ShowMessageRequestParams ask) {
      return new CompletableFuture<>();
    }
  }

  @TempDir Path directory;
  private final Editor editor = new Editor();
  private final CompletableFuture<Integer> status = new CompletableFuture<>();
  private LanguageServer server;
  private Future<Void> listening;
  private String main;
  private String box;
  private int version;

  @BeforeEach
  void start() throws Exception {
    Path project = Files.createDirectory(directory.resolve("café au lait"));
    Files.writeString(project.resolve("cajeta.json"), "{}");
    box = Files.writeString(project.resolve("Box.cajeta"), BOX).toUri().toString();
    main = project.resolve("Main.cajeta").toUri().toString();
    Pipe requests = Pipe.open();
    Pipe answers = Pipe.open();
    Thread.ofPlatform().daemon().start(() -> serve(requests, answers));
    Launcher<LanguageServer> launcher =
        LSPLauncher.createClientLauncher(
            editor,
            Channels.newInputStream(answers.source()),
            Channels.newOutputStream(requests.sink()));
    listening = launcher.startListening();
    server = launcher.getRemoteProxy();
    await(server.initialize(new InitializeParams()));
    open(main, MAIN);
  }

  private void serve(Pipe requests, Pipe answers) {
    try (Pipe.SinkChannel out = answers.sink()) {
      status.complete(
          Server.serve(
              Settings.NONE,
              false,
              Channels.newInputStream(requests.source()),
              Channels.newOutputStream(out)));
    } catch (IOException failure) {
      status.completeExceptionally(failure);
    }
  }

  @AfterEach
  void stop() throws Exception {
    await(server.shutdown());
    server.exit();
    assertEquals(0, await(status));
    await(listening);
  }

  private static <T> T await(Future<T> answer) throws Exception {
    return answer.get(PATIENCE_SECONDS, SECONDS);
  }

  private void awaitLint() throws InterruptedException {
    String said = String.valueOf(editor.log.poll(PATIENCE_SECONDS, SECONDS));
    assertTrue(said.startsWith("linted"), said);
  }

  private void open(String uri, String text) throws InterruptedException {
    server
        .getTextDocumentService()
        .didOpen(new DidOpenTextDocumentParams(new TextDocumentItem(uri, "cajeta", 0, text)));
    awaitLint();
  }

  private void type(String uri, String text) throws InterruptedException {
    server
        .getTextDocumentService()
        .didChange(
            new DidChangeTextDocumentParams(
                new VersionedTextDocumentIdentifier(uri, ++version),
                List.of(new TextDocumentContentChangeEvent(text))));
    awaitLint();
  }

  private List<Diagnostic> diagnostics(String uri) {
    return Objects.requireNonNull(editor.diagnostics.get(uri));
  }

  private List<String> codes(String uri) {
    return diagnostics(uri).stream().map(found -> found.getCode().getLeft()).sorted().toList();
  }

  private static Range range(int line, int from, int endLine, int to) {
    return new Range(new Position(line, from), new Position(endLine, to));
  }

  private List<CodeAction> actions(int line, CodeActionContext context) throws Exception {
    CodeActionParams params =
        new CodeActionParams(new TextDocumentIdentifier(main), range(line, 0, line, 0), context);
    return await(server.getTextDocumentService().codeAction(params)).stream()
        .map(Either::getRight)
        .toList();
  }

  private Hover hover(String uri, int line, int character) throws Exception {
    return await(
        server
            .getTextDocumentService()
            .hover(
                new HoverParams(new TextDocumentIdentifier(uri), new Position(line, character))));
  }

  @Test
  void findsAFaultInAFileThatWasNeverSaved() {
    assertEquals(List.of("escaping-borrow"), codes(main));
    Diagnostic finding = diagnostics(main).getFirst();
    int column = LEND.indexOf("b)");
    assertEquals(range(3, column, 3, column + 1), finding.getRange());
    assertTrue(
        finding.getRelatedInformation().stream()
            .anyMatch(related -> related.getLocation().getUri().equals(box)));
  }

  @Test
  void followsEditsHereAndElsewhere() throws Exception {
    type(main, MAIN.replace("class Main {", "class Main { void half() { if (box. }"));
    assertEquals(List.of("escaping-borrow", "syntax"), codes(main));
    type(main, MAIN);
    open(box, BOX.replace("this.kept #= b;", ""));
    assertEquals(List.of(), codes(main));
    server
        .getTextDocumentService()
        .didClose(new DidCloseTextDocumentParams(new TextDocumentIdentifier(box)));
    awaitLint();
    assertEquals(List.of("escaping-borrow"), codes(main));
  }

  @Test
  void offersOnlyFixesThatHold() throws Exception {
    List<TextEdit> edits = List.of(new TextEdit(range(3, 0, 4, 0), LEND.replace("(b", "(#b")));
    CodeActionContext any = new CodeActionContext(List.of());
    assertEquals(Map.of(main, edits), actions(3, any).getFirst().getEdit().getChanges());
    assertEquals(List.of(), actions(0, any));
    CodeActionContext all = new CodeActionContext(List.of(), List.of("source.fixAll"));
    assertEquals(Map.of(main, edits), actions(0, all).getFirst().getEdit().getChanges());

    type(main, MAIN.replace(LEND, "    box.keep(b); box.kept = null; b.keep(null); #b;\r\n"));
    assertEquals(List.of(), actions(3, any));
  }

  @Test
  void anUnsafeFixIsOfferedOnlyOnRequest() throws Exception {
    CodeActionContext any = new CodeActionContext(List.of());
    assertTrue(actions(3, any).getFirst().getTitle().endsWith(" (safe fix)"));
    String loud = MAIN + "class Loud extends Box { ~Loud() { } }";
    type(main, loud);
    assertEquals(List.of(), actions(3, any));

    Workspace workspace = new Workspace(Settings.NONE);
    Path file = Path.of(URI.create(main));
    workspace.update(Map.of(file, new Document(main, 1, loud)));
    CodeActionParams params =
        new CodeActionParams(new TextDocumentIdentifier(main), range(3, 0, 3, 0), any);
    CodeAction offered =
        new QuickFixes(workspace, file, true).actions(params).getFirst().getRight();
    assertTrue(offered.getTitle().endsWith(" (unsafe fix)"), offered.getTitle());
  }

  @Test
  void hoverShowsTheEffects() throws Exception {
    String effects = "moves b to this.kept";
    assertEquals(1, actions(3, new CodeActionContext(List.of())).size());
    Hover call = hover(main, 3, LEND.indexOf("keep"));
    assertTrue(call.getContents().getRight().getValue().contains(effects), call.toString());
    Hover declaration = hover(box, 0, BOX.indexOf("keep("));
    assertEquals(call.getContents(), declaration.getContents());
    assertNull(hover(main, 2, 0));
    assertNull(hover(main, 99, 99));
    assertNull(hover("untitled:Untitled-1", 0, 0));
  }
}
