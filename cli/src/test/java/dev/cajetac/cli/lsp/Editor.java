package dev.cajetac.cli.lsp;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cajetac.cli.settings.Settings;
import java.io.IOException;
import java.io.InputStream;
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
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DocumentSymbolCapabilities;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.MessageActionItem;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.ShowMessageRequestParams;
import org.eclipse.lsp4j.TextDocumentClientCapabilities;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.TextDocumentPositionParams;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;

/** Talks to a server over pipes, as an editor does, about a project whose path needs escapes. */
final class Editor implements LanguageClient {
  private static final int PATIENCE_SECONDS = 120;

  /** With the server's own request. */
  interface Remote extends LanguageServer {
    @JsonRequest("cajetac/lifetime")
    CompletableFuture<List<Titles.Stretch>> lifetime(TextDocumentPositionParams params);
  }

  final Path project;
  final Remote server;
  private final Map<String, List<Diagnostic>> diagnostics = new ConcurrentHashMap<>();
  private final BlockingQueue<String> log = new LinkedBlockingQueue<>();
  private final CompletableFuture<Integer> status = new CompletableFuture<>();
  private final Future<Void> listening;
  private int version;

  Editor(Path directory, boolean unsafeFixes) throws Exception {
    project = Files.createDirectories(directory.resolve("café au lait"));
    Files.writeString(project.resolve("cajeta.json"), "{}");
    Pipe requests = Pipe.open();
    Pipe answers = Pipe.open();
    Path cache = directory.resolve("cache");
    Thread.ofPlatform().daemon().start(() -> serve(unsafeFixes, cache, requests, answers));
    Launcher<Remote> launcher =
        Launcher.createLauncher(
            this,
            Remote.class,
            Channels.newInputStream(answers.source()),
            Channels.newOutputStream(requests.sink()));
    listening = launcher.startListening();
    server = launcher.getRemoteProxy();
    await(server.initialize(handshake()));
  }

  private InitializeParams handshake() {
    DocumentSymbolCapabilities symbols = new DocumentSymbolCapabilities();
    symbols.setHierarchicalDocumentSymbolSupport(true);
    TextDocumentClientCapabilities documents = new TextDocumentClientCapabilities();
    documents.setDocumentSymbol(symbols);
    InitializeParams params = new InitializeParams();
    params.setCapabilities(new ClientCapabilities(null, documents, null));
    params.setWorkspaceFolders(List.of(new WorkspaceFolder(project.toUri().toString(), "project")));
    return params;
  }

  private void serve(boolean unsafeFixes, Path cache, Pipe requests, Pipe answers) {
    try (Pipe.SinkChannel out = answers.sink()) {
      InputStream in = Channels.newInputStream(requests.source());
      status.complete(
          Server.serve(Settings.NONE, unsafeFixes, cache, in, Channels.newOutputStream(out)));
    } catch (IOException failure) {
      status.completeExceptionally(failure);
    }
  }

  void quit() throws Exception {
    await(server.shutdown());
    server.exit();
    assertEquals(0, await(status));
    await(listening);
    assertEquals(List.of(), List.copyOf(log));
  }

  static <T> T await(Future<T> answer) throws Exception {
    return answer.get(PATIENCE_SECONDS, SECONDS);
  }

  TextDocumentService documents() {
    return server.getTextDocumentService();
  }

  /** Writes a file to the disk, and gives its address. */
  String save(String name, String text) throws IOException {
    Path file = project.resolve(name).normalize();
    Files.createDirectories(file.resolveSibling(""));
    return Files.writeString(file, text).toUri().toString();
  }

  /** Opens a buffer, whose file need not exist, and gives its address. */
  String open(String name, String text) throws InterruptedException {
    String uri = project.resolve(name).toUri().toString();
    documents()
        .didOpen(new DidOpenTextDocumentParams(new TextDocumentItem(uri, "cajeta", 0, text)));
    awaitLint();
    return uri;
  }

  void type(String uri, String text) throws InterruptedException {
    documents()
        .didChange(
            new DidChangeTextDocumentParams(
                new VersionedTextDocumentIdentifier(uri, ++version),
                List.of(new TextDocumentContentChangeEvent(text))));
    awaitLint();
  }

  /** Types a text in which a bar stands for the cursor, and gives the place of that. */
  Position typeAt(String uri, String marked) throws InterruptedException {
    type(uri, marked.replace("|", ""));
    String before = marked.substring(0, marked.indexOf('|'));
    int line = (int) before.chars().filter(it -> it == '\n').count();
    return new Position(line, before.length() - before.lastIndexOf('\n') - 1);
  }

  void close(String uri) throws InterruptedException {
    documents().didClose(new DidCloseTextDocumentParams(new TextDocumentIdentifier(uri)));
    awaitLint();
  }

  private void awaitLint() throws InterruptedException {
    String said = String.valueOf(log.poll(PATIENCE_SECONDS, SECONDS));
    assertTrue(said.startsWith("linted"), said);
  }

  List<Diagnostic> diagnostics(String uri) {
    return Objects.requireNonNull(diagnostics.get(uri));
  }

  List<String> codes(String uri) {
    return diagnostics(uri).stream().map(found -> found.getCode().getLeft()).sorted().toList();
  }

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
