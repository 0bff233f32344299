package dev.cajetac.cli;

import picocli.AutoComplete;
import picocli.CommandLine;

/** The completion script for bash and zsh. */
final class Completion {
  /**
   * Picocli's script knows {@code --option value} only, and bash splits a word at its {@code =}.
   */
  private static final String AFTER_EQUALS =
      """

      _complete_cajetac_after_equals() {
        if [[ ${COMP_WORDS[COMP_CWORD]} == "=" ]]; then
          COMP_WORDS[COMP_CWORD]=
        elif [[ ${COMP_WORDS[COMP_CWORD - 1]} == "=" ]]; then
          COMP_WORDS[COMP_CWORD - 1]=${COMP_WORDS[COMP_CWORD - 2]}
        fi
        _complete_cajetac
      }
      complete -F _complete_cajetac_after_equals -o default cajetac
      """;

  private Completion() {}

  static String of(CommandLine root) {
    // A completion is a whole word, so each spelling of -W is offered as an option of its own.
    for (String flag : SettingsOptions.warningFlags()) {
      root.getCommandSpec().addOption(Options.flag(flag, ""));
    }
    return AutoComplete.bash(Commands.PROGRAM, root) + AFTER_EQUALS;
  }
}
