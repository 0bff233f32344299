package dev.cajetac.cli;

import dev.cajetac.cli.driver.Baselines;
import dev.cajetac.cli.driver.Lint;
import dev.cajetac.cli.input.Failure;
import dev.cajetac.cli.input.Spelling;
import dev.cajetac.cli.report.RulePage;
import dev.cajetac.cli.report.Terminal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.Set;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** What {@code cajetac} does when no command is named: its options decide. */
final class RootCommand implements Command {
  static final String EXIT_STATUS =
      "0 with no error; 1 for errors, bad usage, or findings under -Werror.";

  private final PositionalParamSpec paths =
      Options.paths("Files, directories or projects. Default: the current directory.");
  private final OptionSpec lint =
      Options.choices(
          "--lint",
          "CHECKS",
          List.of("borrow", "ownership", "types"),
          "borrow finds dangling borrows; ownership, the official compiler's ownership errors;"
              + " types, faulty declarations and types. Separate several by commas.");
  private final OptionSpec writeBaseline =
      Options.flag("--write-baseline", "Record today's findings in the baseline.");
  private final OptionSpec noBaseline =
      Options.flag("--no-baseline", "Show the findings in the baseline too.");
  private final OptionSpec output =
      OptionSpec.builder("-o", "--output")
          .paramLabel("FILE")
          .type(Path.class)
          .description("Build an executable, and write it to FILE.")
          .build();
  private final OptionSpec emit =
      Options.choice(
              "--emit",
              "KIND",
              List.of("exe", "ir"),
              "exe (the default), or ir for LLVM IR, on standard output unless -o is given.")
          .build();
  private final FixOptions fixing = new FixOptions();
  private final BuildFlags building = new BuildFlags();
  private final SettingsOptions settings = new SettingsOptions();
  private final ReportOptions reporting = new ReportOptions();
  private final Host host;

  RootCommand(Host host) {
    this.host = host;
  }

  @Override
  public void declare(CommandSpec spec) {
    spec.usageMessage()
        .customSynopsis(
            "cajetac --lint=borrow[,ownership] [OPTION...] [PATH...]",
            "cajetac --fix|--diff [--unsafe-fixes] [OPTION...] [PATH...]",
            "cajetac [-O0|-O2] [-fsanitize=LIST] [OPTION...] [PATH...] -o FILE")
        .description("Finds borrows that outlive their owner in Cajeta code.")
        .footer(footer());
    spec.addPositional(paths).addOption(lint);
    fixing.declare(spec);
    spec.addOption(output).addOption(emit);
    building.declare(spec);
    settings.declare(spec);
    spec.addOption(writeBaseline).addOption(noBaseline);
    reporting.declare(spec);
  }

  private static String[] footer() {
    List<String> lines = new ArrayList<>(List.of("Rules:"));
    for (String rule : RulePage.index()) {
      lines.add("  " + rule);
    }
    lines.add("%nA project keeps its settings in cajetac.yaml; options win over them.");
    lines.add("Exit status: " + EXIT_STATUS);
    return lines.toArray(new String[0]);
  }

  @Override
  public int run(Terminal terminal) throws IOException {
    List<Path> operands = Options.list(paths);
    Set<Lint> lints = EnumSet.noneOf(Lint.class);
    for (String name : Options.<String>list(lint)) {
      lints.add(Lint.valueOf(name.toUpperCase(Locale.ROOT)));
    }
    boolean builds = output.getValue() != null || emit.getValue() != null;
    if (fixing.isAsked()) {
      if (builds || Options.isSet(writeBaseline)) {
        throw new Failure("fixing excludes a build and --write-baseline; run those afterwards");
      }
      lints.add(Lint.BORROW);
    }
    if (builds) {
      return build(terminal, operands);
    }
    if (building.anyGiven() != null) {
      throw new Failure(building.anyGiven() + " is for builds; add -o FILE, or use 'cajetac run'");
    }
    if (lints.isEmpty()) {
      String hint =
          operands.isEmpty()
              ? ""
              : Spelling.suggestion(operands.getFirst().toString(), Commands.named(host).keySet());
      throw new Failure(
          hint.isEmpty()
              ? "nothing to do; add --lint=borrow, or see 'cajetac --help'"
              : "unknown command '" + operands.getFirst() + "'" + hint);
    }
    LintRun run =
        new LintRun(
            operands, lints, settings.settings(), baselineMode(lints), reporting.wantsStatistics());
    return reporting.report(
        terminal, fixing.isAsked() ? fixing.around(run, terminal, reporting) : run::run);
  }

  private int build(Terminal terminal, List<Path> operands) throws IOException {
    OptionalInt delegated = host.delegate(terminal, operands, Options.typed(paths));
    if (delegated.isPresent()) {
      return delegated.getAsInt();
    }
    Path file = output.getValue();
    BuildRun run =
        new BuildRun(
            terminal,
            operands,
            building,
            settings.settings(),
            baselineMode(Set.of()),
            reporting,
            host);
    if ("ir".equals(emit.getValue())) {
      return run.writeIr(file);
    }
    if (file == null) {
      throw new Failure("--emit=exe needs -o FILE");
    }
    return run.writeExecutable(file);
  }

  private Baselines.Mode baselineMode(Set<Lint> lints) {
    if (!Options.isSet(writeBaseline)) {
      return Options.isSet(noBaseline) ? Baselines.Mode.IGNORE : Baselines.Mode.APPLY;
    }
    if (Options.isSet(noBaseline) || !lints.contains(Lint.BORROW)) {
      throw new Failure("--write-baseline needs --lint=borrow, and excludes --no-baseline");
    }
    return Baselines.Mode.WRITE;
  }
}
