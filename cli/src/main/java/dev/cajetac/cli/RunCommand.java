package dev.cajetac.cli;

import dev.cajetac.cli.driver.Baselines;
import dev.cajetac.cli.report.Terminal;
import dev.cajetac.sanitizer.link.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** {@code cajetac run}: builds a program in a temporary directory and runs it. */
final class RunCommand implements Command {
  private final PositionalParamSpec operands =
      Options.paths("Cajeta files, directories or a project, and C sources, objects or libraries.");
  private final BuildFlags flags = new BuildFlags();
  private final SettingsOptions settings = new SettingsOptions();
  private final ReportOptions reporting = new ReportOptions();
  private final Host host;

  RunCommand(Host host) {
    this.host = host;
  }

  @Override
  public void declare(CommandSpec spec) {
    spec.usageMessage()
        .customSynopsis("cajetac run [OPTION...] [PATH...] [-- ARGUMENT...]")
        .description("Builds a program and runs it.")
        .footer("Exit status: the program's, or 1 if the build fails.");
    spec.addPositional(operands);
    flags.declare(spec);
    settings.declare(spec);
    reporting.declare(spec);
  }

  @Override
  public int run(Terminal terminal) throws IOException {
    // The parser takes the program's arguments for more paths, so they are read as they were typed.
    List<String> typed = Options.typed(operands);
    int separator = typed.indexOf("--");
    List<String> arguments = separator < 0 ? List.of() : typed.subList(separator + 1, typed.size());
    List<Path> all = Options.list(operands);
    List<Path> paths = all.subList(0, all.size() - arguments.size());
    BuildRun build =
        new BuildRun(
            terminal, paths, flags, settings.settings(), Baselines.Mode.APPLY, reporting, host);
    Process process;
    try (Workspace workspace = Workspace.create()) {
      Path executable = workspace.resolve("program");
      // A daemon only builds: the program needs this process's streams.
      List<String> building = new ArrayList<>(List.of("-o", executable.toString()));
      building.addAll(separator < 0 ? typed : typed.subList(0, separator));
      OptionalInt delegated = host.delegate(terminal, paths, building);
      int status = delegated.isPresent() ? delegated.getAsInt() : build.writeExecutable(executable);
      if (status != 0) {
        return status;
      }
      terminal.out().flush();
      terminal.err().flush();
      List<String> command = new ArrayList<>(List.of(executable.toString()));
      command.addAll(arguments);
      // A running program needs its file no longer, and nothing is left if either process is
      // killed.
      process = new ProcessBuilder(command).inheritIO().start();
    }
    Runtime.getRuntime().addShutdownHook(new Thread(process::destroy));
    return process.onExit().join().exitValue();
  }
}
