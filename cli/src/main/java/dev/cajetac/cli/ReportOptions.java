package dev.cajetac.cli;

import dev.cajetac.cli.report.Report;
import dev.cajetac.cli.report.Terminal;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The options of every command that reports diagnostics. */
final class ReportOptions {
  /** Work that adds to a report, ends it, and gives the exit status. */
  interface Work {
    int run(Report report) throws IOException;
  }

  private final OptionSpec format =
      Options.choice(
              "--diag-format",
              "FORMAT",
              List.of("text", "json", "sarif"),
              "text (the default) or json on standard error; sarif on standard output.")
          .initialValue("text")
          .build();
  private final OptionSpec color =
      Options.choice(
              "--color",
              "WHEN",
              List.of("auto", "always", "never"),
              "auto (on a terminal, unless NO_COLOR is set), always or never.")
          .initialValue("auto")
          .build();
  private final OptionSpec noFold =
      Options.flag("--no-fold", "Show a long report in full, in the order of the source.");
  private final OptionSpec stats =
      Options.flag("--stats", "Show the time per phase, and which callees are unknown.");

  void declare(CommandSpec spec) {
    spec.addOption(format).addOption(color).addOption(noFold).addOption(stats);
  }

  boolean usesStandardOutput() {
    return "sarif".equals(format.getValue());
  }

  boolean wantsStatistics() {
    return Options.isSet(stats);
  }

  /**
   * Does the work on a new report. If it throws, the report still ends well-formed and says why.
   */
  int report(Terminal terminal, Work work) throws IOException {
    Report report = open(terminal);
    try {
      return work.run(report);
    } catch (IOException
        | RuntimeException
        | VirtualMachineError
        | LinkageError
        | AssertionError e) {
      if (report.hasEnded()) {
        throw e;
      }
      return report.fail(Faults.explain(e, terminal));
    }
  }

  /** For standard output, which may be a file while standard error is a terminal. */
  boolean wantsColorOnOutput(Terminal terminal) {
    return wantsColor(terminal.wantsColor() && terminal.showsOutput());
  }

  private boolean wantsColor(boolean byDefault) {
    String when = color.getValue();
    return when.equals("auto") ? byDefault : when.equals("always");
  }

  private Report open(Terminal terminal) throws IOException {
    return switch (format.<String>getValue()) {
      case "json" -> Report.json(terminal);
      case "sarif" -> Report.sarif(terminal);
      default -> Report.text(terminal, wantsColor(terminal.wantsColor()), !Options.isSet(noFold));
    };
  }
}
