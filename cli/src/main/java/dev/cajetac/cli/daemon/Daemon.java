package dev.cajetac.cli.daemon;

import dev.cajetac.cli.report.Terminal;
import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;

/** Runs the commands that arrive at a socket, one at a time, until none has come for a while. */
public final class Daemon implements AutoCloseable {
  /** Runs a command line, and gives its exit status. */
  public interface Commands {
    int run(Terminal terminal, List<String> arguments);
  }

  private static final int MAX_DAEMONS = 3;

  private static final Duration WATCH_INTERVAL = Duration.ofSeconds(1);

  private final Path socket;
  private final ServerSocketChannel listener;
  private final Map<String, Object> ownFile;
  private final SynchronousQueue<SocketChannel> arrivals = new SynchronousQueue<>();

  /** A command that arrives during another is turned away, and its own process runs it. */
  private final AtomicBoolean isBusy = new AtomicBoolean();

  /** Starts to listen. It takes the place of any other daemon at that socket. */
  public Daemon(Path socket) throws IOException {
    this.socket = socket;
    Path draft = socket.resolveSibling("." + ProcessHandle.current().pid());
    Files.deleteIfExists(draft);
    listener = ServerSocketChannel.open(StandardProtocolFamily.UNIX);
    listener.bind(UnixDomainSocketAddress.of(draft));
    ownFile = Files.readAttributes(draft, "fileKey");
    Files.move(draft, socket, StandardCopyOption.ATOMIC_MOVE);
    new Sockets(socket.resolveSibling("")).keepOnly(MAX_DAEMONS);
  }

  /**
   * Returns when it has been idle so long, or its socket or its directory is gone.
   *
   * @param abandoned runs, on another thread, if a client goes before its command has ended
   */
  public void serve(Commands commands, Duration idleLimit, Runnable abandoned)
      throws IOException, InterruptedException {
    Thread.ofPlatform().daemon().start(this::accept);
    long lastUse = System.nanoTime();
    while (true) {
      SocketChannel connection = arrivals.poll(WATCH_INTERVAL.toNanos(), TimeUnit.NANOSECONDS);
      if (connection != null) {
        try (connection) {
          answer(new Wire(connection), commands, abandoned);
        }
        lastUse = System.nanoTime();
      } else if (System.nanoTime() - lastUse > idleLimit.toNanos()
          || !ownsSocket()
          || !Files.isDirectory(Path.of(System.getProperty("user.dir")))) {
        return;
      }
    }
  }

  private void accept() {
    try {
      while (true) {
        SocketChannel connection = listener.accept();
        if (isBusy.getAndSet(true)) {
          connection.close();
        } else {
          arrivals.put(connection);
        }
      }
    } catch (IOException | InterruptedException closed) {
      // The daemon is ending.
    }
  }

  private void answer(Wire wire, Commands commands, Runnable abandoned) throws IOException {
    Wire.Request request = wire.receive();
    socket.toFile().setLastModified(System.currentTimeMillis());
    AtomicBoolean hasEnded = new AtomicBoolean();
    Thread.ofPlatform()
        .daemon()
        .start(
            () -> {
              wire.awaitHangUp();
              if (!hasEnded.get()) {
                abandoned.run();
              }
            });
    int status = commands.run(request.terminal(), request.arguments());
    hasEnded.set(true);
    // Before the status, since the client's next command may follow that at once.
    isBusy.set(false);
    wire.sendStatus(status);
  }

  private boolean ownsSocket() {
    try {
      return ownFile.equals(Files.readAttributes(socket, "fileKey"));
    } catch (IOException gone) {
      return false;
    }
  }

  @Override
  public void close() throws IOException {
    try (listener) {
      if (ownsSocket()) {
        Files.deleteIfExists(socket);
      }
    }
  }
}
