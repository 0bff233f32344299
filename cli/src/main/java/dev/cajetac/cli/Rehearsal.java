package dev.cajetac.cli;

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
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Lints the examples in each format, generates code for some, and discards it all, so that the
 * launcher can record which classes a run loads.
 */
public final class Rehearsal {
  private Rehearsal() {}

  public static void main(String[] paths) {
    PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
    Terminal terminal = new Terminal(nowhere, nowhere, false, Map.of());
    for (String format : List.of("text", "json", "sarif")) {
      Cajetac.run(
          terminal, "--lint=borrow,ownership", "-Werror", "--diag-format=" + format, paths[0]);
    }
    for (String example : List.of("channel", "index", "stored-closure")) {
      generate(Path.of(paths[0], example, "fixed.cajeta"));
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
