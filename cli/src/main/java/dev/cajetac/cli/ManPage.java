package dev.cajetac.cli;

import dev.cajetac.cli.report.Version;
import dev.cajetac.lint.rules.Rule;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** The manual page in roff, from the same declarations as the help. */
final class ManPage {
  private final StringBuilder roff = new StringBuilder();

  private ManPage() {}

  static String of(CommandSpec root) {
    ManPage page = new ManPage();
    page.write(root);
    return page.roff.toString();
  }

  private void write(CommandSpec root) {
    request(".TH CAJETAC 1 \"\" \"cajetac " + Version.number() + "\"");
    request(".SH NAME");
    text("cajetac - borrow lint and debug builds for the Cajeta language");
    request(".SH SYNOPSIS");
    request(".nf");
    for (String line : root.usageMessage().customSynopsis()) {
      text(line.strip());
    }
    request(".fi");
    request(".SH DESCRIPTION");
    command(root);
    for (CommandLine command : root.subcommands().values()) {
      request(".SS cajetac " + command.getCommandName());
      command(command.getCommandSpec());
    }
    request(".SH RULES");
    for (Rule rule : Rule.values()) {
      item(rule.id(), rule.description());
    }
    request(".SH FILES");
    item("cajetac.yaml", "The project's settings. Options win over them.");
    item("cajetac-baseline.yaml", "The findings that a run hides.");
    request(".SH ENVIRONMENT");
    item("NO_COLOR", "Turns colour off.");
    item("CAJETAC_JAVA_HOME", "The Java to run on, 21 or newer.");
    item("CAJETAC_JAVA_OPTS", "Further options for the JVM.");
    item(
        "CAJETAC_CACHE_DIR", "Where LLVM and the class cache are kept. Default: ~/.cache/cajetac.");
    item("CAJETAC_NO_DAEMON", "If set, no process stays behind to speed up the next build.");
    request(".SH EXIT STATUS");
    text(RootCommand.EXIT_STATUS);
    text("Of cajetac test: " + TestCommand.EXIT_STATUS);
  }

  private void command(CommandSpec command) {
    text(String.join(" ", command.usageMessage().description()));
    for (PositionalParamSpec operand : command.positionalParameters()) {
      item(operand.paramLabel(), operand.description());
    }
    for (OptionSpec option : command.options()) {
      if (!option.hidden()) {
        item(HelpText.spelling(option), option.description());
      }
    }
  }

  private void item(String term, String... description) {
    request(".TP");
    request("\\fB" + escape(term) + "\\fR");
    text(String.join(" ", description));
  }

  private void text(String line) {
    request("\\&" + escape(line));
  }

  private static String escape(String text) {
    return text.replace("\\", "\\e").replace("-", "\\-").replace("'", "\\(aq");
  }

  private void request(String line) {
    roff.append(line).append('\n');
  }
}
