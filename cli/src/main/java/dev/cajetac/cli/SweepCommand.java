package dev.cajetac.cli;

import dev.cajetac.cli.input.Failure;
import dev.cajetac.cli.report.Terminal;
import java.io.IOException;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** {@code cajetac sweep}: a library's contracts and annotations, made or verified. */
final class SweepCommand implements Command {
  private final PositionalParamSpec paths =
      Options.paths("A project, or files and directories of one. Default: the current directory.");
  private final OptionSpec output =
      Options.file("-o", "Write the contracts to FILE. Default: standard output.");
  private final OptionSpec write =
      Options.flag("--write", "Put @stores and @calls into the source, and take wrong ones out.");
  private final OptionSpec check =
      Options.flag(
          "--check",
          "Change nothing; fail if the annotations, or with -o the contracts, are out of date.");
  private final OptionSpec evidence =
      Options.flag("--evidence", "List each effect with the chain of calls that causes it.");
  private final OptionSpec commit =
      OptionSpec.builder("--commit")
          .paramLabel("ID")
          .type(String.class)
          .initialValue("")
          .description("Record ID in the contracts as the version that was read.")
          .build();
  private final SettingsOptions settings = new SettingsOptions();
  private final ReportOptions reporting = new ReportOptions();

  @Override
  public void declare(CommandSpec spec) {
    spec.usageMessage()
        .customSynopsis("cajetac sweep [PATH...] [-o FILE] [--write] [--check] [OPTION...]")
        .description("Infers what each method of a library keeps, lends, calls and drops.");
    spec.addPositional(paths).addOption(output).addOption(write).addOption(check);
    spec.addOption(evidence).addOption(commit);
    settings.declareInputs(spec);
    reporting.declare(spec);
  }

  @Override
  public int run(Terminal terminal) throws IOException {
    SweepRun run =
        new SweepRun(
            Options.list(paths),
            settings.settings(),
            output.getValue(),
            Options.isSet(write),
            Options.isSet(check),
            Options.isSet(evidence),
            commit.<String>getValue().strip(),
            reporting.wantsStatistics());
    if (run.printsListing() && reporting.usesStandardOutput()) {
      throw new Failure("SARIF needs standard output; give -o FILE, --write or --check alone");
    }
    return reporting.report(terminal, report -> run.run(report, terminal.out()));
  }
}
