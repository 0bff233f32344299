package dev.cajetac.cli;

import dev.cajetac.cli.input.Failure;
import dev.cajetac.cli.settings.TestSettings;
import dev.cajetac.cli.suite.Shard;
import dev.cajetac.cli.suite.TestFilter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The options that choose tests, and say how to run and show them. */
final class TestOptions {
  private final OptionSpec filter =
      texts("--filter", "Run the tests whose pkg.Class.method holds TEXT. May be repeated.");
  private final OptionSpec skip =
      texts("--skip", "Leave out the tests whose name holds TEXT. May be repeated.");
  private final OptionSpec shard =
      OptionSpec.builder("--shard")
          .paramLabel("K/N")
          .type(Shard.class)
          .converters(Shard::parse)
          .initialValue(Shard.ALL)
          .description("Run the Kth of N parts of the tests.")
          .build();
  private final OptionSpec list =
      Options.flag("--list", "Print the names of the tests, and run none.");
  private final OptionSpec timeout =
      OptionSpec.builder("--timeout")
          .paramLabel("SECONDS")
          .type(Duration.class)
          .converters(TestOptions::seconds)
          .description(
              "Stop a test after this time. Default: 120, and 600 for a suite that is one main.")
          .build();
  private final OptionSpec jobs =
      OptionSpec.builder("--jobs")
          .paramLabel("N")
          .type(Integer.class)
          .converters(TestOptions::jobCount)
          .description("Run N tests at a time. Default: one for each processor.")
          .build();
  private final OptionSpec junit =
      Options.file("--junit", "Write the results to FILE as JUnit XML.");
  private final OptionSpec showOutput =
      Options.flag("--show-output", "Show the tests that pass too, with their output.");

  private static OptionSpec texts(String name, String description) {
    return Options.files(name, description).paramLabel("TEXT").auxiliaryTypes(String.class).build();
  }

  private static Duration seconds(String text) {
    Duration time = TestSettings.timeoutOf(text);
    if (time == null) {
      throw new Failure("--timeout takes a number of seconds above 0, and not '" + text + "'");
    }
    return time;
  }

  private static int jobCount(String text) {
    if (!text.matches("[1-9]\\d{0,3}")) {
      throw new Failure("--jobs takes a number from 1 to 9999, and not '" + text + "'");
    }
    return Integer.parseInt(text);
  }

  void declare(CommandSpec spec) {
    List.of(filter, skip, shard, list, timeout, jobs, junit, showOutput).forEach(spec::addOption);
  }

  TestFilter filter(@Nullable Path under, TestSettings settings) {
    List<String> unwanted = new ArrayList<>(settings.skipped());
    unwanted.addAll(Options.list(skip));
    return new TestFilter(under, Options.list(filter), unwanted);
  }

  Shard shard() {
    return shard.getValue();
  }

  boolean onlyLists() {
    return Options.isSet(list);
  }

  @Nullable Duration timeout(TestSettings settings) {
    Duration given = timeout.getValue();
    return given != null ? given : settings.timeout();
  }

  int jobs() {
    return Objects.requireNonNullElse(jobs.getValue(), Runtime.getRuntime().availableProcessors());
  }

  @Nullable Path junit() {
    return junit.getValue();
  }

  boolean showsOutput() {
    return Options.isSet(showOutput);
  }
}
