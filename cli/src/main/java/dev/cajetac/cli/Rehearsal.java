package dev.cajetac.cli;

import dev.cajetac.cli.report.Terminal;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.List;
import java.util.Map;

/**
 * Lints a directory in each format and discards the reports, so that the launcher can record which
 * classes a run loads.
 */
public final class Rehearsal {
  private Rehearsal() {}

  public static void main(String[] paths) {
    PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
    Terminal terminal = new Terminal(nowhere, nowhere, false, Map.of());
    for (String format : List.of("text", "json", "sarif")) {
      Cajetac.run(
          terminal, "--lint=borrow,ownership", "-Werror", "--diag-format=" + format, paths[0]);
    }
    System.exit(0);
  }
}
