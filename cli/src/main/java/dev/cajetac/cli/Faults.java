package dev.cajetac.cli;

import dev.cajetac.cli.input.Failure;
import dev.cajetac.cli.report.Terminal;
import dev.cajetac.frontend.project.TextReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;

/** Turns whatever stopped a run into one line. */
final class Faults {
  private static final String DEBUG = "CAJETAC_DEBUG";

  private Faults() {}

  static String explain(Throwable fault, Terminal terminal) {
    if (terminal.environment().containsKey(DEBUG)) {
      fault.printStackTrace(terminal.err());
    }
    return switch (fault) {
      case Failure failure -> String.valueOf(failure.getMessage());
      case IOException io ->
          (io instanceof FileSystemException e ? e.getFile() + ": " : "") + TextReader.reason(io);
      case UncheckedIOException io -> String.valueOf(io.getMessage());
      case OutOfMemoryError unused -> "out of memory; allow more with CAJETAC_JAVA_OPTS=-Xmx8g";
      default ->
          "internal error: "
              + fault
              + "; please report it, with the trace that "
              + DEBUG
              + "=1 prints";
    };
  }
}
