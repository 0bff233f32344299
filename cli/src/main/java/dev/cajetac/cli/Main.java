package dev.cajetac.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cajetac.cli.report.Terminal;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;

/** The entry point of the process. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    // Java cannot tell whether standard error is a terminal, so the launcher does.
    boolean interactive = Boolean.getBoolean("cajetac.terminal");
    Terminal terminal =
        new Terminal(
            writer(FileDescriptor.out), writer(FileDescriptor.err), interactive, System.getenv());
    System.exit(Cajetac.run(terminal, arguments));
  }

  private static PrintWriter writer(FileDescriptor stream) {
    return new PrintWriter(new FileOutputStream(stream), false, UTF_8);
  }
}
