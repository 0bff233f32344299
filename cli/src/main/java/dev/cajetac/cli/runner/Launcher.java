package dev.cajetac.cli.runner;

import dev.cajetac.cli.suite.TestCase;
import dev.cajetac.sanitizer.link.Workspace;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Runs one test of an executable that was linked with the {@linkplain #supervisor supervisor}.
 *
 * @param directory where the tests run
 * @param environment all their variables
 * @param timeout null for the defaults
 */
public record Launcher(
    Path executable, Path directory, Map<String, String> environment, @Nullable Duration timeout) {

  private static final Duration TEST_TIMEOUT = Duration.ofMinutes(2);
  private static final Duration SUITE_TIMEOUT = Duration.ofMinutes(10);
  private static final String BORROW_OPTIONS = "CAJETA_BORROW_OPTIONS";
  private static final String ASAN_OPTIONS = "ASAN_OPTIONS";

  /** Writes the C source that sees to it that no process outlives its test. */
  public static Path supervisor(Workspace workspace) throws IOException {
    String name = "supervisor.c";
    try (InputStream source = Objects.requireNonNull(Launcher.class.getResourceAsStream(name))) {
      return Files.write(workspace.resolve(name), source.readAllBytes());
    }
  }

  /** Runs the test that has this index in the harness. */
  Result run(TestCase test, int index)
      throws IOException, InterruptedException, ExecutionException {
    Path records = executable.resolveSibling(index + ".jsonl");
    ProcessBuilder builder =
        new ProcessBuilder(executable.toString(), Integer.toString(index))
            .directory(directory.toFile())
            .redirectErrorStream(true);
    configure(builder.environment(), test, records);
    Duration limit =
        Objects.requireNonNullElse(timeout, test.isEntry() ? SUITE_TIMEOUT : TEST_TIMEOUT);
    long start = System.nanoTime();
    Process process = builder.start();
    FutureTask<String> output = new FutureTask<>(() -> Capture.of(process.getInputStream()));
    Thread.ofPlatform().daemon().start(output);
    boolean ended;
    try {
      ended = process.waitFor(limit.toNanos(), TimeUnit.NANOSECONDS);
    } finally {
      // At the end of its input, the supervisor kills the test and all its descendants.
      process.getOutputStream().close();
      process.onExit().join();
    }
    Duration time = Duration.ofNanos(System.nanoTime() - start);
    return new Ending(test, process.exitValue(), ended ? null : limit, Records.read(records))
        .result(time, output.get());
  }

  private void configure(Map<String, String> variables, TestCase test, Path records) {
    variables.clear();
    variables.putAll(environment);
    variables.put("CAJETA_RECORD_PATH", records.toString());
    // A later option wins, so the user's come last.
    String defaults =
        "log_path=/dev/null:history_depth=16:"
            + (test.isEntry() ? "halt_on_error=0" : "quarantine_size=64m");
    variables.merge(BORROW_OPTIONS, defaults, (users, ours) -> ours + ":" + users);
    variables.merge(
        ASAN_OPTIONS, "exitcode=" + Verdict.REPORT_STATUS, (users, ours) -> users + ":" + ours);
  }
}
