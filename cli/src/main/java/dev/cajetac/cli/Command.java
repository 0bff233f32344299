package dev.cajetac.cli;

import dev.cajetac.cli.report.Terminal;
import java.io.IOException;
import picocli.CommandLine.Model.CommandSpec;

/**
 * One use of a command. Options are declared through picocli's programmatic API, because its
 * annotations would add a tenth of a second to every run.
 */
interface Command {
  /** Adds the command's description, options and operands. */
  void declare(CommandSpec spec);

  /**
   * Runs with the values that parsing left in the options.
   *
   * @return the exit status
   * @throws dev.cajetac.cli.input.Failure if the user asked for something that cannot be done
   */
  int run(Terminal terminal) throws IOException;
}
