package dev.cajetac.cli;

import dev.cajetac.cli.daemon.Sockets;
import dev.cajetac.cli.input.Failure;
import dev.cajetac.cli.input.Spelling;
import dev.cajetac.cli.report.Printable;
import dev.cajetac.cli.report.Terminal;
import dev.cajetac.cli.report.Version;
import dev.cajetac.cli.report.Words;
import java.io.IOException;
import java.util.Arrays;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** Runs a command line. Whatever goes wrong ends in a line of explanation and status 1. */
public final class Cajetac {
  private Cajetac() {}

  /** Runs it in this process, and keeps nothing. */
  public static int run(Terminal terminal, String... arguments) {
    return run(terminal, Host.once(null), arguments);
  }

  static int run(Terminal terminal, Host host, String... arguments) {
    try {
      int status = dispatch(terminal, host, arguments);
      return terminal.out().checkError()
          ? complain(terminal, "cannot write to standard output")
          : status;
    } catch (IOException
        | RuntimeException
        | VirtualMachineError
        | LinkageError
        | AssertionError e) {
      host.reuse().forgetAll();
      return complain(terminal, Faults.explain(e, terminal));
    } finally {
      terminal.out().flush();
      terminal.err().flush();
    }
  }

  private static int dispatch(Terminal terminal, Host host, String[] arguments) throws IOException {
    if (arguments.length == 0) {
      terminal.err().print(HelpText.of(described()));
      return 1;
    }
    Command named = Commands.named(host).get(arguments[0]);
    Command command = named != null ? named : new RootCommand(host);
    String name = Commands.PROGRAM + (named != null ? " " + arguments[0] : "");
    CommandLine parser = Commands.parser(name, command);
    if (named == null) {
      declareOwnOptions(parser);
    }
    ParseResult parsed;
    try {
      parsed =
          parser.parseArgs(Arrays.copyOfRange(arguments, named != null ? 1 : 0, arguments.length));
    } catch (ParameterException e) {
      complain(terminal, explain(e));
      terminal.err().println("Run '" + name + " --help' for the options.");
      return 1;
    }
    if (parsed.isUsageHelpRequested()) {
      terminal.out().print(HelpText.of(named != null ? parser : described()));
    } else if (parsed.isVersionHelpRequested()) {
      terminal.out().println(Commands.PROGRAM + " " + Version.number());
    } else if (parsed.hasMatchedOption("--completion")) {
      terminal.out().print(Completion.of(described()));
    } else if (parsed.hasMatchedOption("--man-page")) {
      terminal.out().print(ManPage.of(described().getCommandSpec()));
    } else if (parsed.hasMatchedOption("--stop-daemons")) {
      Sockets sockets = Sockets.of(terminal.environment());
      int count = sockets == null ? 0 : sockets.keepOnly(0);
      terminal.err().println("cajetac: stopping " + Words.count(count, "build daemon"));
    } else {
      return command.run(terminal);
    }
    return 0;
  }

  private static CommandLine described() {
    CommandLine tree = Commands.tree();
    declareOwnOptions(tree);
    return tree;
  }

  private static void declareOwnOptions(CommandLine root) {
    root.getCommandSpec()
        .addOption(
            OptionSpec.builder("--version")
                .versionHelp(true)
                .description("Print the version.")
                .build())
        .addOption(Options.flag("--stop-daemons", "End the processes that speed up rebuilds."))
        .addOption(Options.flag("--completion", "Print the completion script for bash and zsh."))
        .addOption(Options.flag("--man-page", "Print the manual page, for 'man -l -'."));
  }

  private static String explain(ParameterException e) {
    if (e instanceof UnmatchedArgumentException unmatched && unmatched.isUnknownOption()) {
      String typed = unmatched.getUnmatched().getFirst().split("=", 2)[0];
      return "unknown option '"
          + typed
          + "'"
          + Spelling.suggestion(typed, e.getCommandLine().getCommandSpec().optionsMap().keySet());
    }
    return Objects.requireNonNullElse(
        e.getCause() instanceof Failure failure ? failure.getMessage() : e.getMessage(),
        "bad usage");
  }

  private static int complain(Terminal terminal, String message) {
    terminal.err().println("cajetac: error: " + Printable.of(message));
    return 1;
  }
}
