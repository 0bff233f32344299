package dev.cajetac.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.fail;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** A program that the command line has built. */
record Executable(Path file) {
  private static final int MINUTES_BEFORE_HANG = 5;

  static Executable build(Path file, List<String> arguments) {
    List<Object> command = new ArrayList<>(arguments);
    command.addAll(List.of("-o", file));
    Run built = Run.of(command.toArray());
    assertEquals(0, built.status(), built.err());
    return new Executable(file);
  }

  Run run(String sanitizerOptions, String input, String... arguments)
      throws IOException, InterruptedException {
    Path streams = Files.createTempDirectory(file.getParent(), "run");
    Path out = streams.resolve("out");
    Path err = streams.resolve("err");
    List<String> command = new ArrayList<>(List.of(file.toString()));
    command.addAll(List.of(arguments));
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .redirectInput(Files.writeString(streams.resolve("in"), input).toFile())
            .redirectOutput(out.toFile())
            .redirectError(err.toFile());
    builder.environment().put("CAJETA_BORROW_OPTIONS", sanitizerOptions);
    Process process = builder.start();
    if (!process.waitFor(MINUTES_BEFORE_HANG, TimeUnit.MINUTES)) {
      process.destroyForcibly();
      fail("the program hangs: " + command);
    }
    return new Run(process.exitValue(), Files.readString(out), Files.readString(err));
  }
}
