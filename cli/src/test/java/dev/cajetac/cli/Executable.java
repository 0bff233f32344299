package dev.cajetac.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A program that the command line has built. */
record Executable(Path file) {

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

    List<String> command = new ArrayList<>(List.of(file.toString()));
    command.addAll(List.of(arguments));
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .redirectInput(Files.writeString(streams.resolve("in"), input).toFile());
    builder.environment().put("CAJETA_BORROW_OPTIONS", sanitizerOptions);
    return Run.ofProcess(builder, streams);
  }
}
