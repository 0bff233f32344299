package dev.cajetac.cli.lsp;

import dev.cajetac.cli.report.Version;
import dev.cajetac.cli.settings.Settings;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionOptions;
import org.eclipse.lsp4j.DidChangeWatchedFilesRegistrationOptions;
import org.eclipse.lsp4j.FileSystemWatcher;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.PositionEncodingKind;
import org.eclipse.lsp4j.Registration;
import org.eclipse.lsp4j.RegistrationParams;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.SetTraceParams;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.TextDocumentSyncOptions;
import org.eclipse.lsp4j.WorkspaceClientCapabilities;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.eclipse.lsp4j.services.WorkspaceService;

/** The language server's life: the handshake, and the end. */
public final class Server implements LanguageServer {
  private static final String WATCHED = "**/*.{cajeta,cja,yaml,json}";

  private final Documents documents;
  private final CompletableFuture<Integer> status = new CompletableFuture<>();
  private volatile boolean canWatchFiles;
  private volatile boolean isShutDown;

  private Server(Settings flags, boolean unsafeFixes) {
    documents = new Documents(flags, unsafeFixes);
  }

  /** Serves until the editor says {@code exit} or hangs up, and gives the exit status. */
  public static int serve(Settings flags, boolean unsafeFixes, InputStream in, OutputStream out) {
    Server server = new Server(flags, unsafeFixes);
    ExecutorService reader = Executors.newCachedThreadPool(Thread.ofPlatform().daemon().factory());
    Launcher<LanguageClient> launcher =
        LSPLauncher.createServerLauncher(server, in, out, reader, null);
    server.documents.connect(launcher.getRemoteProxy());
    Future<Void> listening = launcher.startListening();
    reader.execute(() -> server.exitAfter(listening));
    int status = server.status.join();
    server.documents.close();
    reader.shutdown();
    return status;
  }

  private void exitAfter(Future<Void> listening) {
    try {
      listening.get();
      exit();
    } catch (InterruptedException | ExecutionException failure) {
      status.completeExceptionally(failure);
    }
  }

  @Override
  public CompletableFuture<InitializeResult> initialize(InitializeParams params) {
    WorkspaceClientCapabilities workspace =
        params.getCapabilities() == null ? null : params.getCapabilities().getWorkspace();
    canWatchFiles =
        workspace != null
            && workspace.getDidChangeWatchedFiles() != null
            && Boolean.TRUE.equals(workspace.getDidChangeWatchedFiles().getDynamicRegistration());
    TextDocumentSyncOptions sync = new TextDocumentSyncOptions();
    sync.setOpenClose(true);
    sync.setChange(TextDocumentSyncKind.Full);
    sync.setSave(true);
    ServerCapabilities capabilities = new ServerCapabilities();
    capabilities.setPositionEncoding(PositionEncodingKind.UTF16);
    capabilities.setTextDocumentSync(sync);
    capabilities.setHoverProvider(true);
    capabilities.setCodeActionProvider(
        new CodeActionOptions(List.of(CodeActionKind.QuickFix, QuickFixes.FIX_ALL)));
    return CompletableFuture.completedFuture(
        new InitializeResult(capabilities, new ServerInfo("cajetac", Version.number())));
  }

  @Override
  @SuppressWarnings("FutureReturnValueIgnored") // Without the watcher, the next edit catches up.
  public void initialized(InitializedParams params) {
    if (canWatchFiles) {
      Object options =
          new DidChangeWatchedFilesRegistrationOptions(
              List.of(new FileSystemWatcher(Either.forLeft(WATCHED))));
      Registration watcher = new Registration("files", "workspace/didChangeWatchedFiles", options);
      documents.client().registerCapability(new RegistrationParams(List.of(watcher)));
    }
  }

  @Override
  public void setTrace(SetTraceParams params) {}

  @Override
  public CompletableFuture<Object> shutdown() {
    isShutDown = true;
    return CompletableFuture.completedFuture(null);
  }

  @Override
  public void exit() {
    status.complete(isShutDown ? 0 : 1);
  }

  @Override
  public TextDocumentService getTextDocumentService() {
    return documents;
  }

  @Override
  public WorkspaceService getWorkspaceService() {
    return documents.workspaceService();
  }
}
