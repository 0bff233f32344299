package dev.cajetac.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cajetac.cli.driver.Analysis;
import dev.cajetac.cli.driver.Driver;
import dev.cajetac.cli.driver.Progress;
import dev.cajetac.cli.settings.Settings;
import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.runtime.RuntimeMode;
import dev.cajetac.sanitizer.Build;
import dev.cajetac.sanitizer.llvm.ModuleText;
import dev.cajetac.sanitizer.options.BuildOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * After any edits, a process that keeps its work builds what a new one does. Each {@code [[a||b]]}
 * of the program is an edit that concerns the code of another file.
 */
class RebuildTest {
  private static final Pattern CHOICE = Pattern.compile("(?s)\\[\\[(.*?)\\|\\|(.*?)]]");

  /** So large that a part ends after it. */
  private static final String FILLER =
      "static int32 zzz(int32 n) { "
          + "n = n ^ n ^ n ^ n ^ n ^ n ^ 1; ".repeat(300)
          + "return n; }";

  private static final BuildOptions OPTIONS =
      new BuildOptions(false, RuntimeMode.BORROW, true, true, false, null);

  @TempDir Path directory;
  private final Host daemon = Host.daemon();
  private final BitSet edits = new BitSet();
  private String program;

  @BeforeEach
  void read() throws IOException {
    program = Files.readString(Path.of("src/test/resources/rebuild.txt")).replace("FILLER", FILLER);
  }

  private int choices() {
    return (int) CHOICE.matcher(program).results().count();
  }

  private void write() throws IOException {
    AtomicInteger next = new AtomicInteger();
    String text =
        CHOICE
            .matcher(program)
            .replaceAll(
                choice ->
                    Matcher.quoteReplacement(
                        choice.group(edits.get(next.getAndIncrement()) ? 2 : 1)));
    for (String file : text.substring("--- ".length()).split("(?m)^--- ", -1)) {
      String[] nameAndText = file.split("\n", 2);
      Sources.write(directory, nameAndText[0] + ".cajeta", nameAndText[1]);
    }
  }

  private List<ModuleText> build(Host host) {
    Driver driver = new Driver(Settings.NONE, Progress.SILENT, host.reuse());
    List<Diagnostic> faults = new ArrayList<>();
    Analysis analysis = driver.bind(driver.loadForBuild(List.of(directory)), faults);
    assertEquals(List.of(), faults);
    return new Build(Objects.requireNonNull(analysis).program(), OPTIONS, host.programParts())
        .modules();
  }

  private List<ModuleText> rebuildAfter(int edit) throws IOException {
    edits.flip(edit);
    write();
    List<ModuleText> modules = build(daemon);
    assertTrue(modules.equals(build(Host.once(null))), "after edit " + edit + " to " + edits);
    return modules;
  }

  @Test
  void eachEditAloneGivesTheCodeOfAColdBuild() throws IOException {
    write();
    List<ModuleText> original = build(daemon);
    for (int edit = 0; edit < choices(); edit++) {
      assertFalse(original.equals(rebuildAfter(edit)), "edit " + edit + " changes nothing");
      edits.flip(edit);
      write();
      assertTrue(original.equals(build(daemon)), "after undoing edit " + edit);
    }
  }

  @Test
  void soDoManyEdits() throws IOException {
    Random random = new Random(1);
    int reused = 0;
    for (int step = 0; step < 40; step++) {
      rebuildAfter(random.nextInt(choices()));
      reused += daemon.programParts().reused();
    }
    assertTrue(reused > 100, "only " + reused + " parts were reused");
  }

  @Test
  void anEditOfOneBodyWritesOnlyThePartsThatHoldIt() throws IOException {
    write();
    int parts = build(daemon).size() - 2;
    assertTrue(parts >= 8, parts + " parts");
    build(daemon);
    assertEquals(parts, daemon.programParts().reused());
    rebuildAfter(choices() - 2);
    assertEquals(parts - 1, daemon.programParts().reused());
  }

  @Test
  void testsFollowEditsAndFilters() throws Exception {
    String tests =
        "class Tests { @Test void first() { Lib.check(1); } @Test void second() { Lib.check(2); }"
            + " }";
    String library =
        "class Lib { static void check(int32 n) { if (n == BAD) { throw heap"
            + " RecoverableException(\"bad\"); } } }";
    TestProject project = TestProject.in(directory, "lib", "").withTests(tests);
    List<Integer> statuses = new ArrayList<>();
    for (String run : List.of("2 first", "2 second", "1 second", "1 first", "3 Tests", "2 Tests")) {
      String[] badAndFilter = run.split(" ", -1);
      project.with("src/main/cajeta/Lib.cajeta", library.replace("BAD", badAndFilter[0]));
      statuses.add(Run.on(daemon, "test", project.root(), "--filter=" + badAndFilter[1]).status());
    }
    assertEquals(List.of(0, 1, 0, 1, 0, 1), statuses);
  }
}
