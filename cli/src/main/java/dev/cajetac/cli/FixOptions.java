package dev.cajetac.cli;

import dev.cajetac.cli.input.Failure;
import dev.cajetac.cli.report.Terminal;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The options that turn a lint into a run that fixes. */
final class FixOptions {
  private final OptionSpec fix =
      Options.flag("--fix", "Apply the fixes that are proved safe; report what is left.");
  private final OptionSpec diff =
      Options.flag("--diff", "Print those fixes as a patch, and change no file.");
  private final OptionSpec unsafe =
      Options.flag("--unsafe-fixes", "Include the fixes that may change what a correct run does.");

  void declare(CommandSpec spec) {
    spec.addOption(fix).addOption(diff).addOption(unsafe);
  }

  boolean isAsked() {
    boolean asked = Options.isSet(fix) || Options.isSet(diff);
    if (!asked && Options.isSet(unsafe)) {
      throw new Failure("--unsafe-fixes needs --fix or --diff");
    }
    return asked;
  }

  ReportOptions.Work around(LintRun lint, Terminal terminal, ReportOptions reporting) {
    FixRun run = new FixRun(lint, Options.isSet(unsafe));
    if (!Options.isSet(diff)) {
      return run::apply;
    }
    if (reporting.usesStandardOutput()) {
      throw new Failure("--diff and --diag-format=sarif both need standard output");
    }
    return report -> run.printDiff(report, terminal.out());
  }
}
