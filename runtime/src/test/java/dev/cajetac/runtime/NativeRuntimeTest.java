package dev.cajetac.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Builds the shipped sources with the tests of src/test/c, and runs those. */
class NativeRuntimeTest {
  private record Outcome(int status, String output) {}

  @TempDir Path directory;

  @BeforeEach
  void unpack() throws IOException {
    for (Map.Entry<String, String> source : NativeRuntime.sources().entrySet()) {
      Files.writeString(directory.resolve(source.getKey()), source.getValue());
    }
  }

  @ParameterizedTest
  @EnumSource
  void unitAndStressTestsPass(RuntimeMode mode) throws Exception {
    buildTests(mode, List.of());
    succeed(List.of(directory.resolve("tests").toString()));
  }

  @Test
  void threadSanitizerFindsNoRace() throws Exception {
    Files.writeString(directory.resolve("empty.c"), "int main(void) { return 0; }\n");
    assumeTrue(
        run(List.of("cc", "-fsanitize=thread", "empty.c", "-o", "empty")).status() == 0
            && run(List.of(directory.resolve("empty").toString())).status() == 0,
        "ThreadSanitizer does not work on this system");
    buildTests(RuntimeMode.REGISTRY, List.of("-fsanitize=thread"));
    succeed(List.of(directory.resolve("tests").toString()));
  }

  @Test
  void plainBuildHasNoSanitizerCode() throws Exception {
    String plain = assembly(RuntimeMode.PLAIN);
    String sanitized = assembly(RuntimeMode.REGISTRY);
    for (String word : List.of("cajeta-borrow", "quarantine", "registry", "cj_report_stale")) {
      assertFalse(plain.contains(word), word);
      assertTrue(sanitized.contains(word), word);
    }
  }

  private String assembly(RuntimeMode mode) throws Exception {
    List<String> command = compiler(mode);
    command.addAll(List.of("-O0", "-S", NativeRuntime.MAIN_SOURCE, "-o", "-"));
    return succeed(command);
  }

  private void buildTests(RuntimeMode mode, List<String> flags) throws Exception {
    List<String> command = compiler(mode);
    command.addAll(flags);
    command.addAll(List.of("-I.", NativeRuntime.MAIN_SOURCE, "-o", "tests"));
    try (Stream<Path> files = Files.list(Path.of("src/test/c").toAbsolutePath())) {
      files.map(Path::toString).filter(name -> name.endsWith(".c")).sorted().forEach(command::add);
    }
    command.addAll(mode.linkerFlags());
    succeed(command);
  }

  private static List<String> compiler(RuntimeMode mode) {
    List<String> command = new ArrayList<>(List.of("cc", "-Wall", "-Wextra", "-Werror"));
    command.addAll(mode.compilerFlags());
    return command;
  }

  private String succeed(List<String> command) throws Exception {
    Outcome outcome = run(command);
    assertEquals(0, outcome.status(), outcome.output());
    return outcome.output();
  }

  private Outcome run(List<String> command) throws Exception {
    Process process =
        new ProcessBuilder(command).directory(directory.toFile()).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    return new Outcome(process.waitFor(), output);
  }
}
