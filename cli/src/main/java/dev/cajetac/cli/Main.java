package dev.cajetac.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cajetac.cli.daemon.Client;
import dev.cajetac.cli.report.Terminal;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;

/** The entry point of the process. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    // Java cannot tell which streams are terminals, so the launcher does.
    String terminals = System.getProperty("cajetac.terminal", "");
    Terminal terminal =
        new Terminal(
            writer(FileDescriptor.out),
            writer(FileDescriptor.err),
            !terminals.isEmpty(),
            terminals.equals("both"),
            System.getenv());
    System.exit(Cajetac.run(terminal, host(), arguments));
  }

  static Host host() {
    return Host.once(new Client(DaemonMain.class.getName()));
  }

  private static PrintWriter writer(FileDescriptor stream) {
    return new PrintWriter(new FileOutputStream(stream), false, UTF_8);
  }
}
