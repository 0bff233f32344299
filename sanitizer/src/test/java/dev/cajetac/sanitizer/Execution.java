package dev.cajetac.sanitizer;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** A finished run of a program, with every leak check on. */
record Execution(int status, String out, String err) {
  static Execution of(Path executable, String... arguments)
      throws IOException, InterruptedException {
    return with("", executable, arguments);
  }

  /** With more options for the sanitizer, each after a colon. */
  static Execution with(String options, Path executable, String... arguments)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of(executable.toString()));
    command.addAll(List.of(arguments));
    return run(command, executable.resolveSibling("run"), options);
  }

  /** The output goes to files whose names start as {@code stem} does. */
  static Execution of(List<String> command, Path stem) throws IOException, InterruptedException {
    return run(command, stem, "");
  }

  private static Execution run(List<String> command, Path stem, String options)
      throws IOException, InterruptedException {
    Path out = Path.of(stem + ".out");
    Path err = Path.of(stem + ".err");
    ProcessBuilder builder =
        new ProcessBuilder(command).redirectOutput(out.toFile()).redirectError(err.toFile());
    builder.environment().put("CAJETA_BORROW_OPTIONS", "detect_leaks=1" + options);
    builder.environment().put("ASAN_OPTIONS", "detect_leaks=1");
    Process process = builder.start();
    try {
      assertTrue(process.waitFor(2, TimeUnit.MINUTES), () -> command + " hangs");
    } finally {
      process.destroyForcibly();
    }
    return new Execution(process.exitValue(), Files.readString(out), Files.readString(err));
  }
}
