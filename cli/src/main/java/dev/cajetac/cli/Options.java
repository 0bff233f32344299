package dev.cajetac.cli;

import dev.cajetac.cli.input.Spelling;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** Shorthands for declaring options and reading their values. */
final class Options {
  private Options() {}

  static OptionSpec flag(String name, String description) {
    return OptionSpec.builder(name)
        .type(boolean.class)
        .arity("0")
        .initialValue(false)
        .description(description)
        .build();
  }

  /** An option that takes one of a few words; read it with {@code getValue()}. */
  static OptionSpec.Builder choice(
      String name, String label, List<String> choices, String description) {
    return OptionSpec.builder(name)
        .paramLabel(label)
        .type(String.class)
        .completionCandidates(choices)
        .converters(word -> Spelling.oneOf(word, choices, "value for " + name))
        .description(description);
  }

  /** An option that takes words separated by commas, and may be repeated. */
  static OptionSpec choices(String name, String label, List<String> choices, String description) {
    return choice(name, label, choices, description)
        .type(List.class)
        .auxiliaryTypes(String.class)
        .splitRegex(",")
        .hideParamSyntax(true)
        .build();
  }

  static OptionSpec file(String name, String description) {
    return OptionSpec.builder(name)
        .paramLabel("FILE")
        .type(Path.class)
        .description(description)
        .build();
  }

  /** An option that names a file and may be repeated. */
  static OptionSpec.Builder files(String name, String description) {
    return OptionSpec.builder(name)
        .paramLabel("FILE")
        .type(List.class)
        .auxiliaryTypes(Path.class)
        .description(description);
  }

  static PositionalParamSpec paths(String description) {
    return PositionalParamSpec.builder()
        .paramLabel("PATH")
        .index("*")
        .arity("0..*")
        .required(false)
        .type(List.class)
        .auxiliaryTypes(Path.class)
        .description(description)
        .build();
  }

  /** The words of the command that has this operand, as they were typed. */
  static List<String> typed(ArgSpec argument) {
    return argument.command().commandLine().getParseResult().originalArgs();
  }

  static boolean isSet(OptionSpec flag) {
    return Boolean.TRUE.equals(flag.getValue());
  }

  /** The values of a repeatable option or operand; none if it was not given. */
  static <T> List<T> list(ArgSpec argument) {
    List<T> values = argument.getValue();
    return values == null ? List.of() : values;
  }
}
