package dev.cajetac.cli;

import dev.cajetac.cli.input.Failure;
import dev.cajetac.cli.input.Spelling;
import dev.cajetac.cli.settings.NativeCode;
import dev.cajetac.cli.settings.Settings;
import dev.cajetac.cli.settings.TestSettings;
import dev.cajetac.frontend.model.Dialect;
import dev.cajetac.lint.rules.Rule;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The options that a project can also keep in its settings file. */
final class SettingsOptions {
  private static final String ERROR = "error";
  private static final String NEGATION = "no-";

  private final OptionSpec std =
      OptionSpec.builder("--std")
          .paramLabel("VERSION")
          .type(Dialect.class)
          .completionCandidates(List.of("current", "0.34", "0.27"))
          .converters(SettingsOptions::version)
          .description(
              "The language: current, or a release such as 0.21.1. Default: the project's own.")
          .build();
  private final OptionSpec warnings =
      OptionSpec.builder("-W")
          .paramLabel("[no-]RULE")
          .type(List.class)
          .auxiliaryTypes(String.class)
          .converters(
              word -> Spelling.oneOf("-W" + word, warningFlags(), "warning option").substring(2))
          .description(
              "-Wno-RULE silences a rule, and -WRULE turns it on again.",
              "-Werror makes findings fail the run, and -Wno-error undoes that.")
          .build();
  private final OptionSpec contracts =
      Options.files("--contracts", "Read a dependency's contracts. May be repeated.").build();
  private final OptionSpec classpath =
      Options.files(
              "--classpath",
              "Read dependencies from .cja archives or source directories, separated by commas.")
          .paramLabel("FILES")
          .splitRegex(",")
          .hideParamSyntax(true)
          .build();
  private final OptionSpec stdlib =
      Options.file("--stdlib", "Take missing standard classes from `cajeta stdlib extract DIR`.")
          .toBuilder()
          .paramLabel("DIR")
          .build();
  private final OptionSpec baseline =
      Options.file(
          "--baseline", "Hide the findings listed in FILE. Default: cajetac-baseline.yaml.");

  void declare(CommandSpec spec) {
    declareInputs(spec);
    spec.addOption(warnings).addOption(baseline);
  }

  /** Only the options that say how code is read, for a command that gives no findings. */
  void declareInputs(CommandSpec spec) {
    spec.addOption(std).addOption(contracts).addOption(classpath).addOption(stdlib);
  }

  private static Dialect version(String word) {
    Dialect version = Dialect.parse(word);
    if (version == null) {
      throw new Failure(Settings.noVersion(word, "--std"));
    }
    return version;
  }

  /** Every spelling of {@code -W}. */
  static List<String> warningFlags() {
    List<String> flags = new ArrayList<>(List.of("-W" + ERROR, "-W" + NEGATION + ERROR));
    for (Rule rule : Rule.values()) {
      flags.add("-W" + NEGATION + rule.id());
      flags.add("-W" + rule.id());
    }
    return flags;
  }

  Settings settings() {
    Map<Rule, Boolean> rules = new EnumMap<>(Rule.class);
    Boolean findingsAreErrors = null;
    for (String word : Options.<String>list(warnings)) {
      boolean on = !word.startsWith(NEGATION);
      Rule rule = Rule.withId(on ? word : word.substring(NEGATION.length()));
      if (rule == null) {
        findingsAreErrors = on;
      } else {
        rules.put(rule, on);
      }
    }
    return new Settings(
        std.getValue(),
        rules,
        findingsAreErrors,
        Options.list(contracts),
        Options.list(classpath),
        stdlib.getValue(),
        List.of(),
        baseline.getValue(),
        NativeCode.NONE,
        TestSettings.NONE);
  }
}
