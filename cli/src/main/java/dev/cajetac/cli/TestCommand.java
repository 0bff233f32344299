package dev.cajetac.cli;

import dev.cajetac.cli.input.Failure;
import dev.cajetac.cli.report.Terminal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** {@code cajetac test}: builds a project's tests with the sanitizer and runs them. */
final class TestCommand implements Command {
  static final String EXIT_STATUS =
      "66 if a test gave a report; else 1 if one failed, timed out or reached unsupported code, or"
          + " if the build fails; else 0.";

  private final PositionalParamSpec operands =
      Options.paths(
          "A project, or a file or directory of tests in it; and C sources, objects or libraries.");
  private final TestOptions testing = new TestOptions();
  private final BuildFlags flags = new BuildFlags();
  private final SettingsOptions settings = new SettingsOptions();
  private final ReportOptions reporting = new ReportOptions();
  private final Host host;

  TestCommand(Host host) {
    this.host = host;
  }

  @Override
  public void declare(CommandSpec spec) {
    spec.usageMessage()
        .customSynopsis("cajetac test [OPTION...] [PATH]")
        .description("Runs a project's tests under the sanitizer, each in a process of its own.")
        .footer("Exit status: " + EXIT_STATUS);
    spec.addPositional(operands);
    testing.declare(spec);
    flags.declare(spec);
    settings.declare(spec);
    reporting.declare(spec);
  }

  @Override
  public int run(Terminal terminal) throws IOException {
    List<Path> paths = new ArrayList<>(Options.<Path>list(operands));
    List<Path> nativeFiles = BuildRun.nativeFiles(paths);
    paths.removeAll(nativeFiles);
    if (paths.size() > 1) {
      throw new Failure(
          "test takes one project, directory or file; --filter chooses among its tests");
    }
    List<String> command = new ArrayList<>(List.of("test"));
    command.addAll(Options.typed(operands));
    OptionalInt delegated = host.delegate(terminal, paths, command);
    if (delegated.isPresent()) {
      return delegated.getAsInt();
    }
    Path path = paths.isEmpty() ? null : paths.getFirst();
    return new TestRun(
            terminal, path, nativeFiles, testing, flags, settings.settings(), reporting, host)
        .run();
  }
}
