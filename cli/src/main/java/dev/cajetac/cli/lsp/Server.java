package dev.cajetac.cli.lsp;

import dev.cajetac.cli.report.Version;
import dev.cajetac.cli.settings.Settings;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.jsonrpc.Endpoint;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.jspecify.annotations.Nullable;

/** The language server's life, and which messages it takes at each stage of that. */
public final class Server {
  private enum Stage {
    NEW,
    RUNNING,
    SHUT_DOWN
  }

  private final Routes routes = new Routes();
  private final Worker worker = new Worker();
  private final CompletableFuture<Integer> status = new CompletableFuture<>();
  private final Connection connection;
  private final Features features;
  private volatile Stage stage = Stage.NEW;

  private Server(Settings flags, boolean unsafeFixes, Path cache, OutputStream out) {
    features = new Features(flags, unsafeFixes, cache, worker);
    features.addTo(routes);
    routes.request("initialize", InitializeParams.class, this::initialize);
    connection = new Connection(routes.methods(), new Gate(), out);
  }

  /**
   * Serves until the editor says {@code exit} or hangs up, and gives the exit status.
   *
   * @param cache where the library files that the editor is sent to are written
   */
  public static int serve(
      Settings flags, boolean unsafeFixes, Path cache, InputStream in, OutputStream out) {
    Server server = new Server(flags, unsafeFixes, cache, out);
    server.worker.start();
    Thread.ofPlatform().name("editor").daemon().start(() -> server.listen(in));
    int status = server.status.join();
    server.worker.stop();
    return status;
  }

  private void listen(InputStream in) {
    try {
      connection.listen(in);
    } finally {
      exit();
    }
  }

  private CompletableFuture<?> initialize(InitializeParams params) {
    stage = Stage.RUNNING;
    features.connect(connection.client(), new Abilities(params));
    return CompletableFuture.completedFuture(
        new InitializeResult(Features.capabilities(), new ServerInfo("cajetac", Version.number())));
  }

  /** Its answer follows those of all earlier requests. */
  private CompletableFuture<?> shutDown() {
    stage = Stage.SHUT_DOWN;
    CompletableFuture<@Nullable Object> done = new CompletableFuture<>();
    worker.addQuick(features::stopLinting);
    worker.addLong(() -> done.complete(null));
    return done;
  }

  private void exit() {
    if (stage == Stage.SHUT_DOWN) {
      // An editor need not wait for the answer to its shutdown.
      worker.addLong(() -> status.complete(0));
    } else {
      status.complete(1);
    }
  }

  private final class Gate implements Endpoint {
    @Override
    public CompletableFuture<?> request(String method, @Nullable Object params) {
      if (stage == Stage.SHUT_DOWN) {
        return Routes.refusal(ResponseErrorCode.InvalidRequest, "the server is shut down");
      }
      if (stage == Stage.NEW && !method.equals("initialize")) {
        return Routes.refusal(ResponseErrorCode.ServerNotInitialized, "`initialize` comes first");
      }
      if (stage == Stage.RUNNING && method.equals("initialize")) {
        return Routes.refusal(ResponseErrorCode.InvalidRequest, "`initialize` comes only once");
      }
      return method.equals("shutdown") ? shutDown() : routes.request(method, params);
    }

    @Override
    public void notify(String method, @Nullable Object params) {
      if (method.equals("exit")) {
        exit();
      } else if (stage == Stage.RUNNING) {
        routes.notify(method, params);
      }
    }
  }
}
