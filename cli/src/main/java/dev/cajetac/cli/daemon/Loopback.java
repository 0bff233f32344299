package dev.cajetac.cli.daemon;

import dev.cajetac.cli.report.Terminal;
import dev.cajetac.sanitizer.link.Workspace;
import java.io.IOException;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;

/** Is client and daemon at once, so that the launcher's class cache gets the classes of both. */
public final class Loopback {
  private Loopback() {}

  public static void run(Daemon.Commands commands, Terminal terminal, List<String> arguments)
      throws IOException {
    try (Workspace workspace = Workspace.create()) {
      Path socket = workspace.resolve(Context.name(workspace.directory(), terminal.environment()));
      exchange(socket, commands, new Wire.Request(arguments, terminal));
    }
  }

  private static void exchange(Path socket, Daemon.Commands commands, Wire.Request request)
      throws IOException {
    try (Daemon daemon = new Daemon(socket);
        SocketChannel connection = SocketChannel.open(UnixDomainSocketAddress.of(socket))) {
      Callable<Boolean> serving =
          () -> {
            daemon.serve(commands, Duration.ZERO, () -> {});
            return true;
          };
      Thread.ofPlatform().daemon().start(new FutureTask<>(serving));
      Client.exchange(connection, request);
    }
  }
}
