package dev.cajetac.cli;

import picocli.CommandLine;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The text of {@code --help}, with options spelled as compilers spell them. */
final class HelpText extends Help {
  private HelpText(CommandSpec spec, ColorScheme colors) {
    super(spec, colors);
  }

  static String of(CommandLine command) {
    command
        .getCommandSpec()
        .usageMessage()
        .sortOptions(false)
        .width(100)
        .longOptionsMaxWidth(26)
        .descriptionHeading("%n")
        .parameterListHeading("%n")
        .optionListHeading("%nOptions:%n")
        .commandListHeading("%nCommands:%n")
        .footerHeading("%n");
    return command.setHelpFactory(HelpText::new).getUsageMessage(Ansi.OFF);
  }

  /** An option with its value, as in {@code --std=VERSION}, {@code -o FILE} and {@code -WRULE}. */
  static String spelling(OptionSpec option) {
    String name = option.longestName();
    String separator = name.length() > 2 ? "=" : Character.isUpperCase(name.charAt(1)) ? "" : " ";
    return String.join(", ", option.names())
        + (option.arity().max() > 0 ? separator + option.paramLabel() : "");
  }

  @Override
  public String customSynopsis(Object... parameters) {
    String indent = " ".repeat(synopsisHeadingLength());
    return String.join("\n" + indent, commandSpec().usageMessage().customSynopsis()) + "\n";
  }

  @Override
  public IOptionRenderer createDefaultOptionRenderer() {
    return (option, labels, colors) -> {
      String[] lines = option.description();
      Ansi.Text none = colors.text("");
      Ansi.Text[][] rows = new Ansi.Text[lines.length][];
      for (int i = 0; i < lines.length; i++) {
        Ansi.Text spelling = i == 0 ? colors.text(spelling(option)) : none;
        rows[i] = new Ansi.Text[] {none, none, none, spelling, colors.text(lines[i])};
      }
      return rows;
    };
  }
}
