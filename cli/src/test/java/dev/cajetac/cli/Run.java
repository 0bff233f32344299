package dev.cajetac.cli;

import dev.cajetac.cli.report.Terminal;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/** A finished run of the command line. */
record Run(int status, String out, String err) {
  static final Path CACHE = Path.of("target/test-cache");
  private static final Map<String, String> ENVIRONMENT =
      Map.of("CAJETAC_CACHE_DIR", CACHE.toString());

  private static final Pattern FINDING =
      Pattern.compile("(?m)^(?:warning|error)\\[(.*?)]: .*\\n *--> (?:.*/)?(.*:\\d+):\\d+$");

  private static final int MINUTES_BEFORE_HANG = 5;

  /** Runs a process, and keeps its output in files of a directory. */
  static Run ofProcess(ProcessBuilder builder, Path streams)
      throws IOException, InterruptedException {
    Path out = streams.resolve("out");
    Path err = streams.resolve("err");
    Process process = builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
    if (!process.waitFor(MINUTES_BEFORE_HANG, TimeUnit.MINUTES)) {
      process.destroyForcibly();
      throw new AssertionError("the process hangs: " + builder.command());
    }
    return new Run(process.exitValue(), Files.readString(out), Files.readString(err));
  }

  /** Runs in this process. */
  static Run of(Object... arguments) {
    return in(ENVIRONMENT, arguments);
  }

  static Run in(Map<String, String> environment, Object... arguments) {
    return run(Host.once(null), environment, arguments);
  }

  /** Runs in this process, with what the host has kept. */
  static Run on(Host host, Object... arguments) {
    return run(host, ENVIRONMENT, arguments);
  }

  private static Run run(Host host, Map<String, String> environment, Object... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    Terminal terminal =
        new Terminal(new PrintWriter(out), new PrintWriter(err), false, environment);
    int status =
        Cajetac.run(
            terminal, host, Arrays.stream(arguments).map(Object::toString).toArray(String[]::new));
    return new Run(status, out.toString(), err.toString());
  }

  /** The located errors and warnings of a text report, each as {@code File.cajeta:line code}. */
  List<String> findings() {
    return FINDING
        .matcher(err)
        .results()
        .map(found -> found.group(2) + " " + found.group(1))
        .toList();
  }

  String lastLine() {
    return err.lines().toList().getLast();
  }
}
