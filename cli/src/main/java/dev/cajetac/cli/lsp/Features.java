package dev.cajetac.cli.lsp;

import dev.cajetac.cli.settings.Settings;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionOptions;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.CompletionOptions;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesRegistrationOptions;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.FileSystemWatcher;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.InlayHintParams;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.PositionEncodingKind;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.Registration;
import org.eclipse.lsp4j.RegistrationParams;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.SignatureHelpOptions;
import org.eclipse.lsp4j.SignatureHelpParams;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.TextDocumentPositionParams;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.TextDocumentSyncOptions;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceSymbolParams;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.services.LanguageClient;
import org.jspecify.annotations.Nullable;

/** Hands each message about documents to the worker, and there to the class that answers it. */
final class Features {
  private static final String WATCHED = "**/*.{cajeta,cja,yaml,json}";

  private record Editor(LanguageClient client, Abilities abilities) {}

  private final Worker worker;
  private final Workspace workspace;
  private final boolean unsafeFixes;
  private final Publisher publisher = new Publisher();
  private final AtomicInteger edits = new AtomicInteger();
  private volatile @Nullable Editor editor;
  private boolean isLintDue;

  Features(Settings flags, boolean unsafeFixes, Path cache, Worker worker) {
    this.worker = worker;
    this.unsafeFixes = unsafeFixes;
    workspace = new Workspace(flags, new LibraryCopies(cache), worker::giveWayIfAsked);
  }

  static ServerCapabilities capabilities() {
    TextDocumentSyncOptions sync = new TextDocumentSyncOptions();
    sync.setOpenClose(true);
    sync.setChange(TextDocumentSyncKind.Full);
    sync.setSave(true);
    ServerCapabilities all = new ServerCapabilities();
    all.setPositionEncoding(PositionEncodingKind.UTF16);
    all.setTextDocumentSync(sync);
    all.setHoverProvider(true);
    all.setDefinitionProvider(true);
    all.setReferencesProvider(true);
    all.setDocumentSymbolProvider(true);
    all.setWorkspaceSymbolProvider(true);
    all.setCompletionProvider(new CompletionOptions(false, List.of(".")));
    all.setSignatureHelpProvider(new SignatureHelpOptions(List.of("(", ",")));
    all.setInlayHintProvider(true);
    all.setCodeActionProvider(
        new CodeActionOptions(List.of(CodeActionKind.QuickFix, QuickFixes.FIX_ALL)));
    all.setExperimental(Map.of("lifetimeProvider", true));
    return all;
  }

  void addTo(Routes routes) {
    routes.notification("initialized", InitializedParams.class, params -> watchFiles());
    routes.notification("textDocument/didOpen", DidOpenTextDocumentParams.class, this::open);
    routes.notification("textDocument/didChange", DidChangeTextDocumentParams.class, this::change);
    routes.notification(
        "textDocument/didClose",
        DidCloseTextDocumentParams.class,
        params -> edit(params.getTextDocument().getUri(), workspace::close));
    routes.notification(
        "textDocument/didSave",
        DidSaveTextDocumentParams.class,
        params -> lintAfter(workspace::noteChange));
    routes.notification(
        "workspace/didChangeWatchedFiles",
        DidChangeWatchedFilesParams.class,
        params -> lintAfter(workspace::noteChange));

    atCursor(routes, "textDocument/hover", HoverParams.class, Hovers::at);
    atCursor(routes, "textDocument/definition", DefinitionParams.class, Navigation::definition);
    atCursor(routes, "textDocument/references", ReferenceParams.class, Navigation::references);
    atCursor(routes, "textDocument/completion", CompletionParams.class, Completions::at);
    atCursor(routes, "textDocument/signatureHelp", SignatureHelpParams.class, Signatures::at);
    atCursor(routes, "cajetac/lifetime", TextDocumentPositionParams.class, Titles::lifetime);
    routes.request(
        "textDocument/inlayHint",
        InlayHintParams.class,
        params -> quickly(params.getTextDocument(), path -> Titles.hints(workspace, path, params)));
    routes.request(
        "textDocument/documentSymbol",
        DocumentSymbolParams.class,
        params ->
            quickly(
                params.getTextDocument(),
                path -> Outlines.of(workspace, path, editor().abilities().nestsSymbols())));
    routes.request(
        "workspace/symbol",
        WorkspaceSymbolParams.class,
        params ->
            answer(
                worker::addQuick,
                () ->
                    SymbolSearch.of(
                        params.getQuery(), workspace, editor().abilities().projects())));
    routes.request("textDocument/codeAction", CodeActionParams.class, this::codeActions);
  }

  void connect(LanguageClient client, Abilities abilities) {
    editor = new Editor(client, abilities);
  }

  private Editor editor() {
    return Objects.requireNonNull(editor);
  }

  @SuppressWarnings("FutureReturnValueIgnored") // Without the watcher, the next edit catches up.
  private void watchFiles() {
    if (editor().abilities().watchesFiles()) {
      Object options =
          new DidChangeWatchedFilesRegistrationOptions(
              List.of(new FileSystemWatcher(Either.forLeft(WATCHED))));
      Registration watcher = new Registration("files", "workspace/didChangeWatchedFiles", options);
      editor().client().registerCapability(new RegistrationParams(List.of(watcher)));
    }
  }

  private void open(DidOpenTextDocumentParams params) {
    TextDocumentItem item = params.getTextDocument();
    put(new Document(item.getUri(), item.getVersion(), item.getText()));
  }

  private void change(DidChangeTextDocumentParams params) {
    VersionedTextDocumentIdentifier name = params.getTextDocument();
    if (!params.getContentChanges().isEmpty()) {
      String text = params.getContentChanges().getLast().getText();
      put(new Document(name.getUri(), name.getVersion(), text));
    }
  }

  private void put(Document document) {
    edit(document.uri(), path -> workspace.put(path, document));
  }

  private void edit(String uri, Consumer<Path> change) {
    Path path = Document.pathOf(uri);
    if (path != null) {
      edits.incrementAndGet();
      lintAfter(() -> change.accept(path));
    }
  }

  /** Keystrokes that come before a lint has ended cost one more lint in all. */
  private void lintAfter(Runnable change) {
    worker.addQuick(
        () -> {
          change.run();
          isLintDue = true;
        });
    worker.addLong(() -> guard(this::lint, failure -> isLintDue = false));
  }

  /** For the worker. */
  void stopLinting() {
    isLintDue = false;
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The editor's answer says nothing.
  private void lint() {
    if (isLintDue) {
      long start = System.nanoTime();
      LanguageClient client = editor().client();
      publisher.publish(workspace, client);
      isLintDue = false;
      long millis = (System.nanoTime() - start) / 1_000_000;
      String work = "linted in " + millis + " ms; bodies analysed: " + workspace.analyses();
      client.logMessage(new MessageParams(MessageType.Log, work));
      if (editor().abilities().refreshesHints()) {
        client.refreshInlayHints();
      }
    }
  }

  /** Verifying a fix takes a lint or more, so it waits for the diagnostics and may go stale. */
  private CompletableFuture<?> codeActions(CodeActionParams params) {
    Path path = Document.pathOf(params.getTextDocument().getUri());
    int asked = edits.get();
    return answer(
        worker::addLong,
        () -> {
          if (asked != edits.get()) {
            throw Routes.error(ResponseErrorCode.ContentModified, "the text has changed since");
          }
          return path == null ? null : new QuickFixes(workspace, path, unsafeFixes).actions(params);
        });
  }

  private <P extends TextDocumentPositionParams> void atCursor(
      Routes routes, String method, Class<P> type, BiFunction<Spot, P, @Nullable Object> feature) {
    routes.request(
        method,
        type,
        params ->
            quickly(
                params.getTextDocument(),
                path -> feature.apply(new Spot(workspace, path, params.getPosition()), params)));
  }

  private CompletableFuture<?> quickly(
      TextDocumentIdentifier document, Function<Path, @Nullable Object> work) {
    Path path = Document.pathOf(document.getUri());
    return answer(worker::addQuick, () -> path == null ? null : work.apply(path));
  }

  /** A request that the editor cancels is answered at once, and its work is left out. */
  private CompletableFuture<?> answer(Consumer<Runnable> queue, Supplier<@Nullable Object> work) {
    CompletableFuture<@Nullable Object> answer = new CompletableFuture<>();
    queue.accept(
        () -> {
          if (!answer.isDone()) {
            guard(() -> answer.complete(work.get()), answer::completeExceptionally);
          }
        });
    return answer;
  }

  private void guard(Runnable job, Consumer<ResponseErrorException> onFailure) {
    try {
      job.run();
    } catch (Worker.GivingWay unfinished) {
      throw unfinished;
    } catch (ResponseErrorException refusal) {
      onFailure.accept(refusal);
    } catch (RuntimeException | VirtualMachineError failure) {
      workspace.startOver();
      String message = "cajetac failed: " + failure;
      editor().client().logMessage(new MessageParams(MessageType.Error, message));
      onFailure.accept(Routes.error(ResponseErrorCode.InternalError, message));
    }
  }
}
