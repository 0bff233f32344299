package dev.cajetac.cli.daemon;

import dev.cajetac.cli.input.Failure;
import dev.cajetac.cli.report.Terminal;
import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/**
 * Hands a build to its project's daemon. Wherever that does not work, the caller builds by itself.
 *
 * @param mainClass starts a daemon, and closes its standard output once that listens
 */
public record Client(String mainClass) {
  private static final String OPT_OUT = "CAJETAC_NO_DAEMON";

  /** The kernel allows 107 bytes, and a character may take several. */
  private static final int MAX_SOCKET_PATH = 100;

  /** The command's status; none if it is left to the caller. */
  public OptionalInt run(Terminal terminal, List<Path> sources, List<String> arguments) {
    if (!terminal.environment().getOrDefault(OPT_OUT, "").isEmpty() || namesOwnStream(arguments)) {
      return OptionalInt.empty();
    }
    Workload workload = Workload.of(sources);
    Sockets sockets = workload.isLarge() ? Sockets.of(terminal.environment()) : null;
    if (sockets == null) {
      return OptionalInt.empty();
    }
    try (SocketChannel connection =
        connect(
            sockets.directory().resolve(Context.name(workload.home(), terminal.environment())))) {
      return OptionalInt.of(exchange(connection, new Wire.Request(arguments, terminal)));
    } catch (IOException unavailable) {
      return OptionalInt.empty();
    }
  }

  /** A path such as {@code /dev/fd/63} means something else in another process. */
  private static boolean namesOwnStream(List<String> arguments) {
    for (String argument : arguments) {
      if (argument.contains("/dev/fd/")
          || argument.contains("/dev/std")
          || argument.contains("/proc/self/")) {
        return true;
      }
    }
    return false;
  }

  /** Throws an {@link IOException} only if the user has seen nothing of the command. */
  static int exchange(SocketChannel connection, Wire.Request request) throws IOException {
    Wire wire = new Wire(connection);
    try {
      wire.send(request);
      return wire.relay(request.terminal());
    } catch (IOException lost) {
      if (wire.hasRelayed()) {
        throw new Failure(
            "the build daemon ended in the middle of the command; run it again, or with "
                + OPT_OUT
                + "=1",
            lost);
      }
      throw lost;
    }
  }

  private SocketChannel connect(Path socket) throws IOException {
    if (socket.toString().length() > MAX_SOCKET_PATH) {
      throw new IOException("the path is too long for a socket");
    }
    try {
      return SocketChannel.open(UnixDomainSocketAddress.of(socket));
    } catch (IOException nobodyListens) {
      start(socket);
      return SocketChannel.open(UnixDomainSocketAddress.of(socket));
    }
  }

  /** In a session of its own, and with none of the user's streams: a pipe would stay open. */
  private void start(Path socket) throws IOException {
    // Forked, since a JVM that still has a child takes 0.3 s to exit. The shell waits for `cat`.
    List<String> command = new ArrayList<>(List.of("sh", "-c", "setsid --fork \"$@\" | cat", "sh"));
    command.addAll(Context.jvm());
    command.addAll(List.of(mainClass, socket.toString()));
    new ProcessBuilder(command)
        .redirectInput(new File("/dev/null"))
        .redirectOutput(Redirect.DISCARD)
        .redirectError(Redirect.DISCARD)
        .start()
        .onExit()
        .join();
  }
}
