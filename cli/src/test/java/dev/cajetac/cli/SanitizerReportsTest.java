package dev.cajetac.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.cajetac.runtime.NativeRuntime;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Pins the text of each kind of run-time report. A program names its {@code // flags:} and {@code
 * // options:}; the file beside it holds the outcome. Run with {@code -Dsnapshots=update} to write
 * those anew.
 */
class SanitizerReportsTest {
  private static final Path PROGRAMS = Path.of("src/test/cajeta/reports");

  /** Stacks depend on the system's compiler, and registers on its choices. */
  private static final Pattern UNPINNED =
      Pattern.compile("(?m)^  stack:\\n(?:    .*\\n)+|^  the likely source (?s:.*)");

  @TempDir Path directory;

  static List<String> programs() throws IOException {
    try (Stream<Path> files = Files.list(PROGRAMS)) {
      return files
          .map(file -> file.getFileName().toString())
          .filter(name -> name.endsWith(".cajeta"))
          .map(name -> name.substring(0, name.indexOf('.')))
          .sorted()
          .toList();
    }
  }

  @ParameterizedTest
  @MethodSource("programs")
  void reportIsAsPinnedAtBothLevels(String name) throws Exception {
    Path pinned = PROGRAMS.resolve(name + ".txt");
    String unoptimized = outcome(name, "-O0");
    if ("update".equals(System.getProperty("snapshots"))) {
      Files.writeString(pinned, unoptimized);
    }
    assertEquals(Files.readString(pinned), unoptimized);
    assertEquals(unoptimized, outcome(name, "-O2"));
  }

  private static void assumeStacks() throws IOException {
    Process lookup =
        new ProcessBuilder("cc", "-print-file-name=" + NativeRuntime.BACKTRACE_ARCHIVE).start();
    String archive = new String(lookup.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assumeTrue(Path.of(archive.strip()).isAbsolute(), "this system has no libbacktrace");
  }

  @ParameterizedTest
  @ValueSource(strings = {"-O0", "-O2"})
  void stackNamesEveryCaller(String level) throws Exception {
    assumeStacks();
    String report = shortened(build("read", level).run("", "").err());
    String stack =
        """
          stack:
            #0 Cache.valueOf at read.cajeta:13
            #1 Main.main at read.cajeta:24
          allocated
        """;
    assertTrue(report.contains(stack.stripTrailing()), report);
  }

  @Test
  void logCollectsTheReportsOfSeveralRuns() throws Exception {
    Path log = directory.resolve("reports é.log");
    Executable program = build("read", "-O0");
    String report = program.run("", "").err();
    for (int run = 0; run < 2; run++) {
      assertEquals(new Run(66, "", ""), program.run("log_path=" + log, ""));
    }
    assertEquals(report + report, Files.readString(log));
  }

  @Test
  void optimisedCodeRefusesToGoOnUnlessItWasBuiltTo() throws Exception {
    String refusal =
        "CAJETA_BORROW_OPTIONS: `halt_on_error=0` needs a build with -O0 or -fsanitize-recover\n";
    assertEquals(new Run(1, "", refusal), build("read", "-O2").run("halt_on_error=0", ""));
  }

  @ParameterizedTest
  @ValueSource(strings = {"-O0", "-O2"})
  void anOptionKeepsTheStacksOfAllocationAndDrop(String level) throws Exception {
    assumeStacks();
    String report = shortened(build("reused", level).run("history_depth=4", "").err());
    for (String stack :
        List.of(
            """
              stack of the allocation:
                #0 Main.renew at reused.cajeta:8
                #1 Main.main at reused.cajeta:14
            """,
            """
              stack of the drop:
                #0 Main.clear at reused.cajeta:10
                #1 Main.main at reused.cajeta:16
            """)) {
      assertTrue(report.contains(stack), report);
    }
  }

  private String outcome(String name, String level) throws Exception {
    Run run = build(name, level).run(note(name, "options"), "");
    String report = UNPINNED.matcher(shortened(run.err())).replaceAll("");
    return run.out() + report + "status " + run.status() + "\n";
  }

  private Executable build(String name, String level) throws IOException {
    List<String> arguments = new ArrayList<>(List.of(level, source(name).toString()));
    for (String flag : note(name, "flags").split(" ", -1)) {
      if (!flag.isEmpty()) {
        arguments.add(flag.startsWith("-") ? flag : PROGRAMS.resolve(flag).toString());
      }
    }
    return Executable.build(directory.resolve(name + level), arguments);
  }

  private static String shortened(String report) {
    return report.replace(PROGRAMS.toAbsolutePath() + "/", "").replace(PROGRAMS + "/", "");
  }

  private static Path source(String name) {
    return PROGRAMS.resolve(name + ".cajeta");
  }

  private static String note(String name, String key) throws IOException {
    Matcher line =
        Pattern.compile("(?m)^// " + key + ":(.*)$").matcher(Files.readString(source(name)));
    return line.find() ? line.group(1).strip() : "";
  }
}
