package dev.cajetac.sanitizer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.cajetac.runtime.RuntimeMode;
import dev.cajetac.sanitizer.options.BuildOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.function.ThrowingConsumer;
import org.junit.jupiter.api.io.TempDir;

/**
 * Which objects {@code -O2} leaves untracked. The proof is about a whole program, so each case
 * under {@code tracking/} is one of its own. A line that starts with {@code ==} names the next, and
 * {@code --} parts its classes from its statements.
 */
class TrackingTest {
  private static final BuildOptions OPTIMISED = Programs.options(true, RuntimeMode.BORROW);
  private static final String CLASSES =
      """
      import cajeta.collection.*;
      class Cell { int64 v; }
      class Box {
        Cell cell;
        static #Box full() { Box box = heap Box(); box.cell = heap Cell(); return #box; }
      }
      class Use {
        static void of(Cell cell) { System.stdout.println(cell.v); }
        static Cell lend(Cell cell) { return cell; }
      }
      """;

  @TempDir Path directory;

  private static Stream<DynamicTest> cases(String file, ThrowingConsumer<String> check)
      throws IOException {
    String text = Files.readString(Path.of("src/test/resources/tracking", file));
    return Stream.of(text.split("(?m)^== ", -1))
        .skip(1)
        .map(each -> each.split("\n", 2))
        .map(
            parts ->
                dynamicTest(
                    parts[0], () -> check.accept(CLASSES + parts[1].replace("--\n", "{\n") + "}")));
  }

  private Execution runAtBothLevels(String source) throws Exception {
    Execution expected = run(source, Programs.options(false, RuntimeMode.BORROW));
    Execution found = run(source, OPTIMISED);
    assertEquals(expected.status(), found.status(), source);
    assertEquals(expected.out(), found.out(), source);
    // Leaks come in the order of their marks, which the levels number differently.
    assertEquals(
        expected.err().lines().sorted().toList(), found.err().lines().sorted().toList(), source);
    return expected;
  }

  private Execution run(String source, BuildOptions options) throws Exception {
    Path own = Files.createTempDirectory(directory, "build");
    return Execution.with(":stack_depth=0", Programs.build(Programs.bind(source), options, own));
  }

  private static boolean tracksOrChecks(String source, BuildOptions options) {
    String module = Modules.textOf(Programs.bind(source), options);
    return module.contains("cj_refill_origin") || module.contains("cj_report_stale");
  }

  @TestFactory
  Stream<DynamicTest> noReportIsLost() throws IOException {
    return cases(
        "reported.txt", source -> assertEquals(66, runAtBothLevels(source).status(), source));
  }

  @TestFactory
  Stream<DynamicTest> aProgramCannotTell() throws IOException {
    return cases("alike.txt", this::runAtBothLevels);
  }

  @TestFactory
  Stream<DynamicTest> whatIsNeverStaleIsNeitherTrackedNorChecked() throws IOException {
    return cases(
        "untracked.txt",
        source -> {
          String module = Modules.textOf(Programs.bind(source), OPTIMISED);
          assertFalse(module.contains("cj_refill_origin"), source);
          assertTrue(module.contains("cj_refill"), source);
        });
  }

  @Test
  void aListThatOutgrowsAShortArrayHasRoomForSixteen() throws Exception {
    String source =
        """
        ArrayList<int32> list = heap ArrayList<int32>(heap int32[1]);
        list.add(1);
        cajeta.lang.stream.Stream<int32> early #= list.stream();
        while (list.count() < %d) { list.add(1); }
        System.stdout.println(early.next().get());
        """;
    assertEquals(0, runAtBothLevels(CLASSES + "{" + source.formatted(16) + "}").status());
    assertEquals(66, runAtBothLevels(CLASSES + "{" + source.formatted(17) + "}").status());
  }

  @Test
  void allIsTrackedWhereAReportNeedNotEndTheProgramOrCCodeRuns() {
    String source = CLASSES + "Use.of(Box.full().cell);";
    assertFalse(tracksOrChecks(source, OPTIMISED));
    assertTrue(tracksOrChecks(source + "class C { @Native static void f(); } C.f();", OPTIMISED));
    for (BuildOptions options :
        List.of(
            new BuildOptions(true, RuntimeMode.BORROW, true, true, false, null, true, false),
            Programs.options(true, RuntimeMode.REGISTRY))) {
      assertTrue(tracksOrChecks(source, options));
    }
  }
}
