package dev.cajetac.cli;

import dev.cajetac.cli.daemon.Daemon;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;

/** The entry point of a build daemon. Its argument is the socket. */
public final class DaemonMain {
  private static final Duration IDLE_LIMIT = Duration.ofMinutes(15);

  private DaemonMain() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    try (Daemon daemon = new Daemon(Path.of(arguments[0]))) {
      System.out.close();
      // Ctrl-C then ends a command here as it would in the user's own process.
      daemon.serve(commands(), IDLE_LIMIT, () -> System.exit(1));
    }
    System.exit(0);
  }

  static Daemon.Commands commands() {
    Host host = Host.daemon();
    return (terminal, words) -> Cajetac.run(terminal, host, words.toArray(String[]::new));
  }
}
