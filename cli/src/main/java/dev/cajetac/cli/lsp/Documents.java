package dev.cajetac.cli.lsp;

import dev.cajetac.cli.settings.Settings;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.jsonrpc.CompletableFutures;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.eclipse.lsp4j.services.WorkspaceService;
import org.jspecify.annotations.Nullable;

/**
 * Takes the editor's messages about its documents. One thread does all the analysis, and always on
 * the newest text, so keystrokes that come during a run cost one more run in all.
 */
final class Documents implements TextDocumentService {
  private static final long STACK_BYTES = 256L << 20;

  private final Map<Path, Document> open = new ConcurrentHashMap<>();
  private final AtomicBoolean isDue = new AtomicBoolean();
  private final ExecutorService worker =
      Executors.newSingleThreadExecutor(
          Thread.ofPlatform().name("lint").daemon().stackSize(STACK_BYTES).factory());
  private final Workspace workspace;
  private final boolean unsafeFixes;
  private final Publisher publisher = new Publisher();
  private volatile @Nullable LanguageClient client;

  Documents(Settings flags, boolean unsafeFixes) {
    this.unsafeFixes = unsafeFixes;
    workspace = new Workspace(flags);
  }

  void connect(LanguageClient connected) {
    client = connected;
  }

  LanguageClient client() {
    return Objects.requireNonNull(client);
  }

  void close() {
    worker.shutdown();
  }

  @Override
  public void didOpen(DidOpenTextDocumentParams params) {
    TextDocumentItem item = params.getTextDocument();
    put(new Document(item.getUri(), item.getVersion(), item.getText()));
  }

  @Override
  public void didChange(DidChangeTextDocumentParams params) {
    if (!params.getContentChanges().isEmpty()) {
      put(
          new Document(
              params.getTextDocument().getUri(),
              params.getTextDocument().getVersion(),
              params.getContentChanges().getLast().getText()));
    }
  }

  private void put(Document document) {
    Path path = Document.pathOf(document.uri());
    if (path != null) {
      open.put(path, document);
      lintSoon();
    }
  }

  @Override
  public void didClose(DidCloseTextDocumentParams params) {
    Path path = Document.pathOf(params.getTextDocument().getUri());
    if (path != null) {
      open.remove(path);
      lintSoon();
    }
  }

  @Override
  public void didSave(DidSaveTextDocumentParams params) {
    lintSoon();
  }

  WorkspaceService workspaceService() {
    return new WorkspaceService() {
      @Override
      public void didChangeConfiguration(DidChangeConfigurationParams params) {}

      @Override
      public void didChangeWatchedFiles(DidChangeWatchedFilesParams params) {
        lintSoon();
      }
    };
  }

  private void lintSoon() {
    if (!isDue.getAndSet(true)) {
      worker.execute(this::lint);
    }
  }

  private void lint() {
    isDue.set(false);
    try {
      long start = System.nanoTime();
      workspace.update(Map.copyOf(open));
      publisher.publish(workspace, client());
      long millis = (System.nanoTime() - start) / 1_000_000;
      String work = "linted in " + millis + " ms; bodies analysed: " + workspace.analyses();
      client().logMessage(new MessageParams(MessageType.Log, work));
    } catch (RuntimeException | StackOverflowError failure) {
      complain(failure);
    }
  }

  private void complain(Throwable failure) {
    workspace.startOver();
    client().logMessage(new MessageParams(MessageType.Error, "cajetac failed: " + failure));
  }

  @Override
  public CompletableFuture<Hover> hover(HoverParams params) {
    return answer(
        params.getTextDocument().getUri(),
        null,
        path -> Hovers.at(workspace, path, params.getPosition()));
  }

  @Override
  public CompletableFuture<List<Either<Command, CodeAction>>> codeAction(CodeActionParams params) {
    return answer(
        params.getTextDocument().getUri(),
        List.of(),
        path -> new QuickFixes(workspace, path, unsafeFixes).actions(params));
  }

  /** A request queues behind the lint of the edits that came before it. */
  private <T> CompletableFuture<T> answer(
      String uri, @Nullable T nothing, Function<Path, @Nullable T> work) {
    Path path = Document.pathOf(uri);
    return CompletableFutures.computeAsync(
        worker,
        request -> {
          try {
            request.checkCanceled();
            return path == null ? nothing : work.apply(path);
          } catch (CancellationException cancelled) {
            throw cancelled;
          } catch (RuntimeException | StackOverflowError failure) {
            complain(failure);
            return nothing;
          }
        });
  }
}
