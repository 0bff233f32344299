package dev.cajetac.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Builds through the launcher of the archive, which starts real daemons. */
class DaemonIT {
  /** The comment makes it large enough for a daemon. */
  private static final String PROGRAM =
      """
      class Main {
        @Native("getchar") static int32 next();
        static int32 main() { System.stdout.println("one " + Main.next()); return 3; }
      }
      """
          + "// padding\n".repeat(10_000);

  @TempDir static Path home;
  @TempDir Path work;

  @BeforeAll
  static void install() throws Exception {
    String archive = System.getProperty("cajetac.archive");
    ProcessBuilder unpack =
        new ProcessBuilder("tar", "-xzf", archive, "-C", home.toString(), "--strip-components=1");
    assertEquals(0, Run.ofProcess(unpack, home).status());
    Path llvm = Files.createDirectories(home.resolve("cache/llvm"));
    for (String jar : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      if (jar.endsWith("-linux-x86_64.jar")) {
        Files.createSymbolicLink(llvm.resolve(Path.of(jar).getFileName()), Path.of(jar));
      }
    }
  }

  @BeforeEach
  void writeProgram() throws IOException {
    Sources.write(work, "my app/Main.cajeta", PROGRAM);
  }

  @AfterEach
  void stop() throws Exception {
    shell("cajetac --stop-daemons");
    await("a daemon does not end", () -> daemons().isEmpty());
  }

  private static void await(String otherwise, BooleanSupplier condition) throws Exception {
    for (int tries = 0; !condition.getAsBoolean(); tries++) {
      assertTrue(tries < 3000, otherwise);
      TimeUnit.MILLISECONDS.sleep(100);
    }
  }

  /** A process that nobody reaps stays "alive", but loses its command line. */
  private static String commandLine(ProcessHandle process) {
    try {
      return Files.readString(Path.of("/proc/" + process.pid() + "/cmdline"));
    } catch (IOException gone) {
      return "";
    }
  }

  private static List<ProcessHandle> processes(String pattern) {
    Predicate<String> matches = Pattern.compile(pattern).asPredicate();
    return ProcessHandle.allProcesses().filter(one -> matches.test(commandLine(one))).toList();
  }

  private static List<ProcessHandle> daemons() {
    return processes("DaemonMain\0" + Pattern.quote(home.toString()));
  }

  private ProcessBuilder bash(String script) {
    ProcessBuilder process = new ProcessBuilder("bash", "-c", script).directory(work.toFile());
    process.environment().remove("CAJETAC_NO_DAEMON");
    process.environment().put("PATH", home + ":" + System.getenv("PATH"));
    process.environment().put("JAVA_HOME", System.getProperty("java.home"));
    process.environment().put("CAJETAC_CACHE_DIR", home + "/cache");
    process.environment().put("CAJETAC_NO_CLASS_CACHE", "1");
    return process;
  }

  private Run shell(String script) throws Exception {
    return Run.ofProcess(bash(script), work);
  }

  private void succeed(String script) throws Exception {
    assertEquals(new Run(0, "", ""), shell(script));
  }

  @Test
  void aRebuildIsTheFileThatAColdBuildMakes() throws Exception {
    String build = "cajetac -fsanitize=cajeta-borrow 'my app' -o ";
    succeed("CAJETAC_NO_DAEMON=1 " + build + "alone");
    assertEquals(List.of(), daemons());
    // The daemon must not keep the pipe open.
    succeed(build + "first 2>&1 | cat && cmp first alone");
    List<ProcessHandle> first = daemons();
    assertEquals(1, first.size());
    succeed("sed -i s/one/two/ my*/Main.cajeta && " + build + "second && ! cmp -s first second");
    succeed("CAJETAC_NO_DAEMON=1 " + build + "alone && cmp second alone");
    assertEquals(first, daemons());
  }

  @Test
  void runGivesTheProgramTheUsersStreamsAndErrorsComeBack() throws Exception {
    assertEquals(new Run(3, "one 65\n", ""), shell("echo A | cajetac run 'my app' -- -o x"));
    assertEquals(1, daemons().size());
    Run withoutCompiler = shell("CC=no-such-compiler cajetac run 'my app'");
    assertTrue(withoutCompiler.err().contains("`no-such-compiler` cannot be run"));
    String broken = "sed -i 's/return 3;/return 3/' my*/Main.cajeta; ";
    Run throughDaemon = shell(broken + "cajetac run 'my app'");
    assertEquals(1, throughDaemon.status());
    assertEquals(shell("CAJETAC_NO_DAEMON=1 cajetac run 'my app'"), throughDaemon);
  }

  @Test
  void survivesBeingKilledAndRunTwiceAtOnce() throws Exception {
    String twice = "cajetac 'my app' -o a & cajetac 'my app' -o b && wait $! && cmp a b && rm a b";
    succeed(twice);
    List<ProcessHandle> killed = daemons();
    assertFalse(killed.isEmpty());
    killed.forEach(ProcessHandle::destroyForcibly);
    await("a killed daemon does not end", () -> daemons().isEmpty());
    succeed(twice);
  }

  @Test
  void aProcessWithOtherRightsGetsADaemonOfItsOwn() throws Exception {
    succeed("umask 022; cajetac 'my app' -o open; umask 077; cajetac 'my app' -o closed");
    assertEquals("755\n700\n", shell("stat -c %a open closed").out());
    assertEquals(2, daemons().size());
  }

  @Test
  void killingTheCommandEndsItsTests() throws Exception {
    Sources.write(
        work,
        "my app/Tests.cajeta",
        """
        class Tests {
          @Native("pause") static int32 pause();
          @Test void hangs() { Tests.pause(); }
        }
        """);
    String test = "^" + Pattern.quote(work.toString()) + "/[^\\x00]*/program\\x000\\x00$";
    // Not a job of the shell, which reports a killed job at a moment of its own choosing.
    Process command =
        bash("CAJETAC_JAVA_OPTS=-Djava.io.tmpdir=$PWD exec cajetac test 'my app'")
            .redirectErrorStream(true)
            .redirectOutput(work.resolve("out").toFile())
            .start();
    try {
      await("the test does not start", () -> !command.isAlive() || !processes(test).isEmpty());
      assertTrue(command.isAlive(), Files.readString(work.resolve("out")));
      assertFalse(daemons().isEmpty());
    } finally {
      command.destroyForcibly().waitFor();
    }
    await("the test outlives its command", () -> processes(test).isEmpty());
    await("the daemon outlives its command", () -> daemons().isEmpty());
  }
}
