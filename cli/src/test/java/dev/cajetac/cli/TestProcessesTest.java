package dev.cajetac.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No process outlives its test, not even a grandchild that has left the session. */
@Timeout(100)
class TestProcessesTest {
  private static final String DAEMON =
      """
      #include <signal.h>
      #include <stdio.h>
      #include <unistd.h>
      void start(int hang) {
        signal(SIGTERM, SIG_IGN);
        signal(SIGINT, SIG_IGN);
        int test = getpid(), supervisor = getppid();
        if (fork() == 0) {
          setsid();
          if (fork() != 0) _exit(0);
          FILE *file = fopen("draft", "w");
          fprintf(file, "%d\\n%d\\n%d\\n", supervisor, test, getpid());
          fclose(file);
          rename("draft", "processes");
          sleep(600);
          _exit(0);
        }
        while (access("processes", F_OK) != 0) usleep(1000);
        if (hang) sleep(600);
      }
      """;

  @TempDir Path directory;
  @TempDir Path temporary;

  private TestProject project() throws IOException {
    return TestProject.in(directory, "app", "")
        .with("native/daemon.c", DAEMON)
        .withTests(
            """
            class T {
              @Native("start") static void start(int32 hang);
              @Test void returns() { T.start(0); }
              @Test void hangs() { T.start(1); }
            }
            """);
  }

  /** A process that has ended, but that nobody has waited for, has no command. */
  private static boolean anyRuns(TestProject project) throws IOException {
    return Files.readAllLines(project.root().resolve("processes")).stream()
        .anyMatch(
            id ->
                ProcessHandle.of(Long.parseLong(id))
                    .flatMap(one -> one.info().command())
                    .isPresent());
  }

  @ParameterizedTest
  @ValueSource(strings = {"returns", "hangs"})
  void afterTheTestOrItsTimeout(String test) throws Exception {
    TestProject project = project();
    project.test("--filter=" + test, "--timeout=3");
    assertEquals(Map.of(test, test.equals("hangs") ? "timed out" : "passed"), project.results());
    assertFalse(anyRuns(project));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void afterCajetacIsStoppedOrKilled(boolean forcibly) throws Exception {
    TestProject project = project();
    ProcessBuilder builder =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin/java").toString(),
                "-XX:TieredStopAtLevel=1",
                "--enable-native-access=ALL-UNNAMED",
                "-Djava.io.tmpdir=" + temporary,
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "test",
                "--filter=hangs",
                project.root().toString())
            .redirectErrorStream(true)
            .redirectOutput(directory.resolve("output").toFile());
    builder.environment().put("CAJETAC_CACHE_DIR", Run.CACHE.toString());
    Process cajetac = builder.start();
    try {
      while (cajetac.isAlive() && !Files.exists(project.root().resolve("processes"))) {
        Thread.sleep(20);
      }
      assertTrue(
          cajetac.isAlive() && anyRuns(project), Files.readString(directory.resolve("output")));
    } finally {
      (forcibly ? cajetac.destroyForcibly() : stop(cajetac)).waitFor();
    }
    while (anyRuns(project)) {
      Thread.sleep(20);
    }
    try (Stream<Path> left = Files.list(temporary)) {
      assertTrue(forcibly || left.findAny().isEmpty());
    }
  }

  private static Process stop(Process process) {
    process.destroy();
    return process;
  }
}
