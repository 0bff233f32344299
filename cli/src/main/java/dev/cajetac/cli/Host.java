package dev.cajetac.cli;

import dev.cajetac.cli.daemon.Client;
import dev.cajetac.cli.driver.Reuse;
import dev.cajetac.cli.report.Terminal;
import dev.cajetac.sanitizer.codegen.KeptParts;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * The process that a command which builds finds itself in.
 *
 * @param daemons null if it does all its builds itself
 * @param reuse what it has kept of the analysis for earlier builds
 * @param programParts what it has kept of the program's code
 * @param testParts the same for the tests
 */
record Host(@Nullable Client daemons, Reuse reuse, KeptParts programParts, KeptParts testParts) {
  /** One that runs a single command. */
  static Host once(@Nullable Client daemons) {
    return new Host(daemons, Reuse.none(), KeptParts.none(), KeptParts.none());
  }

  static Host daemon() {
    return new Host(null, Reuse.all(), KeptParts.all(), KeptParts.all());
  }

  /** The status of a command line, if a daemon has run it. */
  OptionalInt delegate(Terminal terminal, List<Path> sources, List<String> arguments) {
    return daemons == null ? OptionalInt.empty() : daemons.run(terminal, sources, arguments);
  }
}
