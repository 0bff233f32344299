package dev.cajetac.cli;

import java.util.LinkedHashMap;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The table of commands. Help, completion and the manual page are all made from it. */
final class Commands {
  static final String PROGRAM = "cajetac";

  private Commands() {}

  /**
   * The commands that a first argument names. Any other first argument means {@link RootCommand}.
   */
  static Map<String, Command> named(Host host) {
    Map<String, Command> commands = new LinkedHashMap<>();
    commands.put("run", new RunCommand(host));
    commands.put("test", new TestCommand(host));
    commands.put("migrate", new MigrateCommand());
    commands.put("sweep", new SweepCommand());
    commands.put("explain", new ExplainCommand());
    commands.put("lsp", new LspCommand());
    return commands;
  }

  /** The parser of one command. A run builds only the one that it uses. */
  static CommandLine parser(String name, Command command) {
    CommandSpec spec = CommandSpec.create().name(name);
    command.declare(spec);
    spec.addOption(
        OptionSpec.builder("-h", "--help").usageHelp(true).description("Show this help.").build());
    return new CommandLine(spec)
        .setExpandAtFiles(false)
        .setInterpolateVariables(false)
        .setOverwrittenOptionsAllowed(true);
  }

  /** The root command with all the others below it. */
  static CommandLine tree() {
    Host host = Host.once(null);
    CommandLine root = parser(PROGRAM, new RootCommand(host));
    for (Map.Entry<String, Command> named : named(host).entrySet()) {
      root.addSubcommand(named.getKey(), parser(named.getKey(), named.getValue()));
    }
    return root;
  }
}
