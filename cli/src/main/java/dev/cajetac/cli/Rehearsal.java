package dev.cajetac.cli;

import dev.cajetac.cli.daemon.Loopback;
import dev.cajetac.cli.driver.Analysis;
import dev.cajetac.cli.driver.Baselines;
import dev.cajetac.cli.driver.Driver;
import dev.cajetac.cli.driver.Lint;
import dev.cajetac.cli.driver.Progress;
import dev.cajetac.cli.report.Terminal;
import dev.cajetac.cli.settings.Settings;
import dev.cajetac.runtime.RuntimeMode;
import dev.cajetac.sanitizer.Build;
import dev.cajetac.sanitizer.options.BuildOptions;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Lints or builds some examples and discards it all, so that the launcher can record which classes
 * such a run loads.
 */
public final class Rehearsal {
  private static final PrintWriter NOWHERE = new PrintWriter(Writer.nullWriter());

  private static final String SANITIZE = "-fsanitize=cajeta-borrow";

  private Rehearsal() {}

  /** Takes {@code lint} or {@code build}, and the directory of the examples. */
  public static void main(String[] arguments) throws IOException {
    Terminal terminal = new Terminal(NOWHERE, NOWHERE, false, Map.of());
    String examples = arguments[1];
    for (String format : List.of("text", "json", "sarif")) {
      Cajetac.run(
          terminal,
          Main.host(),
          "--lint=borrow,ownership",
          "-Werror",
          "--diag-format=" + format,
          examples);
    }
    if (arguments[0].equals("build")) {
      for (String example : List.of("channel", "index", "stored-closure")) {
        generate(Path.of(examples, example, "fixed.cajeta"));
      }
      // LLVM's native code is not on the class path, so this stops where it needs that.
      Loopback.run(
          DaemonMain.commands(),
          terminal,
          List.of(SANITIZE, examples + "/index/fixed.cajeta", "--emit=ir"));
    }
    System.exit(0);
  }

  private static void generate(Path file) {
    Driver driver = new Driver(Settings.NONE, Progress.SILENT);
    Analysis analysis =
        Objects.requireNonNull(driver.bind(driver.loadForBuild(List.of(file)), new ArrayList<>()));
    driver.check(
        analysis, EnumSet.allOf(Lint.class), new Baselines(Baselines.Mode.APPLY, List.of(file)));
    for (boolean optimise : new boolean[] {false, true}) {
      BuildOptions options =
          new BuildOptions(optimise, RuntimeMode.BORROW, true, true, false, null);
      new Build(analysis.program(), options).modules();
    }
  }
}
