package dev.cajetac.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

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
    buildTests("cc", mode, List.of());
    succeed(List.of(directory.resolve("tests").toString()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"gcc", "clang"})
  void everySourceCompilesCleanly(String compiler) throws Exception {
    assumeTrue(run(List.of("sh", "-c", "command -v " + compiler)).status() == 0, "no " + compiler);
    for (RuntimeMode mode : RuntimeMode.values()) {
      List<String> command = compiler(compiler, mode);
      command.addAll(
          List.of("-fsyntax-only", NativeRuntime.BACKTRACE_FLAG, "-I.", NativeRuntime.MAIN_SOURCE));
      if (mode == RuntimeMode.BORROW) {
        command.addAll(sourcesIn("src/main/c/modules"));
      }
      succeed(command);
    }
  }

  @Test
  void testsPassUnderClang() throws Exception {
    assumeTrue(run(List.of("sh", "-c", "command -v clang")).status() == 0, "no clang");
    buildTests("clang", RuntimeMode.REGISTRY, List.of());
    succeed(List.of(directory.resolve("tests").toString()));
  }

  @ParameterizedTest
  @EnumSource
  void eachPartUsesOnlyThoseBeforeIt(RuntimeMode mode) throws Exception {
    Map<String, Set<String>> earlierUsers = new HashMap<>();
    for (String part : compileParts(mode)) {
      for (String symbol : symbols("--defined-only", part)) {
        assertNull(earlierUsers.get(symbol), part + " defines " + symbol + " too late for");
      }
      for (String symbol : symbols("--undefined-only", part)) {
        earlierUsers.computeIfAbsent(symbol, key -> new TreeSet<>()).add(part);
      }
    }
    assertTrue(earlierUsers.containsKey("cj_free"));
  }

  @Test
  void theCrashHandlerReachesOnlySafeFunctions() throws Exception {
    List<String> command = compiler("cc", RuntimeMode.BORROW);
    // What the linker keeps for the handler alone is all that it can reach.
    command.addAll(
        List.of(
            "-O0",
            "-U_FORTIFY_SOURCE",
            "-fdata-sections",
            "-r",
            "-nostdlib",
            "-Wl,--gc-sections,-e,cji_catch_signals",
            NativeRuntime.MAIN_SOURCE,
            "-o",
            "handler.o"));
    succeed(command);
    Set<String> called = new TreeSet<>();
    Pattern.compile("R_\\w+(?:PLT32|CALL26)\\s+(\\w+)")
        .matcher(succeed(List.of("objdump", "-r", "handler.o")))
        .results()
        .forEach(call -> called.add(call.group(1)));
    assertTrue(called.contains("write"), called.toString());
    called.removeIf(name -> name.matches("cji?_.*|mem\\w+|str(chr|cmp|len)|__\\w+"));
    // It calls fflush only outside a handler; a test of its own holds that.
    called.removeAll(Set.of("_exit", "fflush", "raise", "sigaction", "syscall", "write"));
    assertEquals(Set.of(), called);
  }

  /** Compiles each part of a build alone, and gives the objects in the order of the list. */
  private List<String> compileParts(RuntimeMode mode) throws Exception {
    List<String> listing = compiler("cc", mode);
    listing.addAll(List.of("-MM", NativeRuntime.MAIN_SOURCE));
    List<String> parts =
        Stream.of(succeed(listing).split("\\s+"))
            .filter(name -> name.endsWith(".c") && !name.equals(NativeRuntime.MAIN_SOURCE))
            .toList();
    List<String> command = compiler("cc", mode);
    command.addAll(List.of("-O0", "-c"));
    command.addAll(parts);
    succeed(command);
    return parts.stream().map(name -> name.replace(".c", ".o")).toList();
  }

  private List<String> symbols(String which, String object) throws Exception {
    return succeed(List.of("nm", "--extern-only", "--format=posix", which, object))
        .lines()
        .map(line -> line.substring(0, line.indexOf(' ')))
        .toList();
  }

  @Test
  void threadSanitizerFindsNoRace() throws Exception {
    Files.writeString(directory.resolve("empty.c"), "int main(void) { return 0; }\n");
    assumeTrue(
        run(List.of("cc", "-fsanitize=thread", "empty.c", "-o", "empty")).status() == 0
            && run(List.of(directory.resolve("empty").toString())).status() == 0,
        "ThreadSanitizer does not work on this system");
    buildTests("cc", RuntimeMode.REGISTRY, List.of("-fsanitize=thread"));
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
    List<String> command = compiler("cc", mode);
    command.addAll(List.of("-O0", "-S", NativeRuntime.MAIN_SOURCE, "-o", "-"));
    return succeed(command);
  }

  private void buildTests(String compiler, RuntimeMode mode, List<String> flags) throws Exception {
    List<String> command = compiler(compiler, mode);
    command.addAll(flags);
    command.addAll(List.of("-I.", NativeRuntime.MAIN_SOURCE, "-o", "tests"));
    command.addAll(sourcesIn("src/test/c"));
    command.addAll(mode.linkerFlags());
    succeed(command);
  }

  private static List<String> sourcesIn(String folder) throws IOException {
    try (Stream<Path> files = Files.list(Path.of(folder).toAbsolutePath())) {
      return files.map(Path::toString).filter(name -> name.endsWith(".c")).sorted().toList();
    }
  }

  private static List<String> compiler(String name, RuntimeMode mode) {
    List<String> command = new ArrayList<>(List.of(name, "-Wall", "-Wextra", "-Werror"));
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
