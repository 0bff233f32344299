package dev.cajetac.cli;

import dev.cajetac.cli.input.Failure;
import dev.cajetac.cli.report.Terminal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** {@code cajetac migrate}: older code, respelled in today's language. */
final class MigrateCommand implements Command {
  private final PositionalParamSpec paths =
      Options.paths("Projects, directories or files. Default: the current directory.");
  private final OptionSpec diff =
      Options.flag("--diff", "Print the edits as a patch, and change no file.");
  private final SettingsOptions settings = new SettingsOptions();
  private final ReportOptions reporting = new ReportOptions();

  @Override
  public void declare(CommandSpec spec) {
    spec.usageMessage()
        .customSynopsis("cajetac migrate [PATH...] [--diff] [OPTION...]")
        .description("Moves older code to today's language, so that it does what it did.");
    spec.addPositional(paths).addOption(diff);
    settings.declareInputs(spec);
    reporting.declare(spec);
  }

  @Override
  public int run(Terminal terminal) throws IOException {
    boolean printsDiff = Options.isSet(diff);
    if (printsDiff && reporting.usesStandardOutput()) {
      throw new Failure("--diff and --diag-format=sarif both need standard output");
    }
    List<Path> named = Options.list(paths);
    MigrateRun run =
        new MigrateRun(
            named.isEmpty() ? List.of(Path.of(".")) : named, settings.settings(), printsDiff);
    return reporting.report(terminal, report -> run.run(report, terminal.out()));
  }
}
