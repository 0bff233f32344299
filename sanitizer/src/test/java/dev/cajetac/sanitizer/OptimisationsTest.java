package dev.cajetac.sanitizer;

import static dev.cajetac.sanitizer.Programs.optimised;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cajetac.runtime.RuntimeMode;
import dev.cajetac.sanitizer.options.BuildOptions;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each optimisation shows in the code. The scenarios under {@code programs/} guard its limits. */
class OptimisationsTest {
  private static final BuildOptions SANITIZED = Programs.options(true, RuntimeMode.BORROW);
  private static final String CELLS =
      """
      class Cell { int64 v; Cell next; }
      class Kept { static Cell a; static Cell b; static int64[] numbers; }
      class C { @Native static void hide(); }
      Kept.a = heap Cell();
      Kept.b = heap Cell();
      Kept.numbers = heap int64[System.args.count()];
      C.hide();
      """;

  /** Before LLVM has seen it. */
  private static String generated(String source) {
    return generated(source, SANITIZED);
  }

  private static String generated(String source, BuildOptions options) {
    return Modules.textOf(Programs.bind(source), options);
  }

  /** The first function whose heading has the name. */
  private static String function(String module, String name) {
    return List.of(module.split("\ndefine ", -1)).stream()
        .skip(1)
        .filter(each -> each.lines().findFirst().orElse("").contains(name))
        .findFirst()
        .orElseThrow();
  }

  private static long calls(String code, String callee) {
    return code.lines().filter(line -> line.contains("call ") && line.contains(callee)).count();
  }

  /** How many more calls the entry has with these statements than without. */
  private static long added(String statements, RuntimeMode mode, String callee) {
    return calls(function(optimised(CELLS + statements, mode), "cj.entry"), callee)
        - calls(function(optimised(CELLS, mode), "cj.entry"), callee);
  }

  @Test
  void theDefaultLevelPutsTheObjectsOfASmallProgramInFrames() {
    String source =
        """
        class Cell { int64 v; static #Cell of(int64 v) { Cell c = heap Cell(); c.v = v; return #c; } }
        class Sum {
          static int64 all() { int64 sum = 0; for (int32 i = 0; i < 9; i++) { sum += Cell.of(i).v; } return sum; }
        }
        System.stdout.println(Sum.all());
        """;
    BuildOptions usual = Programs.options(false, RuntimeMode.BORROW);
    BuildOptions debugged =
        new BuildOptions(false, RuntimeMode.BORROW, true, true, false, null, false, true);
    assertEquals(0, calls(function(generated(source, usual), "Sum.all"), "drop"));
    assertTrue(calls(function(generated(source, debugged), "Sum.all"), "drop") > 0);
    String large = source + "int32 n = 0;" + "n = n ^ n ^ n ^ n ^ 1;".repeat(1500);
    assertTrue(calls(function(generated(large, usual), "Sum.all"), "drop") > 0);
  }

  @Test
  void aCheckIsRepeatedOnlyAfterSomethingMayHaveDropped() {
    String twice = "{ Cell c = Kept.a; c.v = 1; %s c.v = 2; }";
    assertEquals(1, added(twice.formatted("c.v += 5;"), RuntimeMode.BORROW, "cj_report_stale"));
    assertEquals(2, added(twice.formatted("C.hide();"), RuntimeMode.BORROW, "cj_report_stale"));
  }

  @Test
  void whatAFieldAlwaysOwnsNeedsNoCheckWhileNothingOfItsTypeDrops() {
    String source =
        """
        class Cell { int64 v; }
        class Other { }
        class Box {
          static Box only;
          static Other other;
          Cell cell = heap Cell();
          int64 read() { Cell seen = this.cell; %s return seen.v; }
        }
        Box.only = heap Box();
        Box.only.read();
        """;
    String unrelated = generated(source.formatted("Box.other = heap Other();"));
    assertEquals(0, calls(function(unrelated, "Box.read"), "cj_report_stale"));
    String ofItsOwner = generated(source.formatted("Box.only = null;"));
    assertEquals(1, calls(function(ofItsOwner, "Box.read"), "cj_report_stale"));
  }

  @Test
  void aLoopThatIsGivenAKnownClosureCallsNone() {
    String source =
        """
        class Loops {
          static int64 fold(int64 count, (int64) -> int64 step) {
            int64 value = 1;
            for (int64 i = 0; i < count; i++) {
              value = step(value);
              if (value < 0) { throw heap Exception("a " + i + " b " + value + " c " + count); }
            }
            return value;
          }
        }
        System.stdout.println(Loops.fold(System.args.count(), (int64 x) -> x ^ 5));
        System.stdout.println(Loops.fold(System.args.count(), (int64 x) -> x | 6));
        """;
    assertEquals(0, calls(optimised(source, RuntimeMode.BORROW), "} %"));
  }

  @Test
  void checksLeaveALoopWhichCanThenBeVectorised() {
    String loop = "for (int64 i = 0; i < Kept.numbers.count(); i++) { Kept.numbers[i] ^= 5; }";
    assertTrue(optimised(CELLS + loop, RuntimeMode.BORROW).contains("xor <2 x i64>"));
  }

  @Test
  void aLoopThroughAccessorsHasACopyWithoutChecks() {
    String source =
        """
        class Grid {
          static Grid only;
          int32 width = (int32) System.args.count();
          float64[] cells = heap float64[System.args.count() * 9];
          float64 get(int32 row, int32 column) { return this.cells[row * this.width + column]; }
          void set(int32 row, int32 column, float64 v) { this.cells[row * this.width + column] = v; }
        }
        class C { @Native static void hide(); }
        Grid.only = heap Grid();
        C.hide();
        int32 row = (int32) System.args.count();
        for (int32 i = 0; i < Grid.only.width; i++) { Grid.only.set(row, i, Grid.only.get(row, i) * 3.0); }
        """;
    assertTrue(optimised(source, RuntimeMode.BORROW).contains("fmul <2 x double>"));
  }

  @Test
  void anArrayThatNeverGetsATitleHasNoDropAtItsStores() {
    String source =
        """
        class Cell { }
        class Queue {
          Cell[] cells = heap Cell[4];
          void put(^Cell cell) { this.cells[0] = cell; }
          void share(^Cell[] cells) { this.cells = cells; }
        }
        Cell[] owners = heap Cell[1];
        owners[0] = heap Cell();
        Queue queue = heap Queue();
        %s
        queue.put(owners[0]);
        """;
    assertEquals(0, calls(function(generated(source.formatted("")), "Queue.put"), "drop.Cell"));
    String shared = generated(source.formatted("queue.share(owners);"));
    assertEquals(1, calls(function(shared, "Queue.put"), "drop.Cell"));
  }

  private static final String TREES =
      """
      class Tree {
        Tree left;
        Tree right;
        static #Tree build(int64 depth) {
          Tree tree = heap Tree();
          if (depth > 0) { %s tree.left #= Tree.build(depth - 1); tree.right #= Tree.build(depth - 1); }
          return #tree;
        }
        int64 size() { return this.left == null ? 1 : 1 + this.left.size() + this.right.size(); }
      }
      class Kept { static Tree tree; }
      Kept.tree #= Tree.build(System.args.count());
      System.stdout.println(Kept.tree.size());
      """;

  @Test
  void theFirstStoreIntoANewObjectDropsNothing() {
    String first = function(optimised(TREES.formatted(""), RuntimeMode.PLAIN), "Tree.build");
    assertEquals(0, calls(first, "drop"), first);
    String second = TREES.formatted("if (depth > 3) { tree.left #= Tree.build(1); }");
    assertTrue(calls(function(optimised(second, RuntimeMode.PLAIN), "Tree.build"), "drop") > 0);
  }

  @Test
  void aSmallRecursiveMethodHoldsTwoLevels() {
    String size = function(optimised(TREES.formatted(""), RuntimeMode.PLAIN), "Tree.size");
    assertEquals(4, calls(size, "Tree.size"), size);
  }

  @Test
  void theRegistryLeavesAHolderInItsFrameUnlessWhatItBorrowsMayDrop() {
    String source =
        """
        class Cell { int64 v; }
        class Holder { Cell cell; }
        class Kept {
          static Cell cell;
          static int64 read() { Holder holder = heap Holder(); holder.cell = Kept.cell; %s return 1; }
        }
        Kept.cell = heap Cell();
        Kept.read();
        """;
    BuildOptions registry = Programs.options(true, RuntimeMode.REGISTRY);
    String calm = generated(source.formatted(""), registry);
    assertEquals(0, calls(function(calm, "Kept.read"), "cj_refill"));
    String risky = generated(source.formatted("Kept.cell = null;"), registry);
    assertEquals(1, calls(function(risky, "Kept.read"), "cj_refill"));
  }

  @Test
  void aFormalOrFieldThatNeverGetsATitleHasNoDrop() {
    String source =
        """
        class Cell { int64 v; }
        class Holder { Cell cell; void keep(Cell cell) { this.cell #= cell; } }
        class Kept { static Holder holder; }
        Cell cell = heap Cell();
        Kept.holder = heap Holder();
        Kept.holder.keep(%s);
        """;
    String lent = generated(source.formatted("cell"));
    assertEquals(0, calls(function(lent, "Holder.keep") + function(lent, "drop.Holder"), "drop."));
    String given = generated(source.formatted("#cell"));
    assertEquals(2, calls(function(given, "Holder.keep"), "drop.Cell"));
    assertEquals(1, calls(function(given, "drop.Holder"), "drop.Cell"));
  }

  @Test
  void aDropIsInlinedAndFollowsAChainInALoop() {
    String module =
        optimised(CELLS + "Kept.a.next = heap Cell(); Kept.a = null;", RuntimeMode.PLAIN);
    assertEquals(0, calls(function(module, "cj.entry"), "drop"), module);
  }

  @Test
  void anAllocationAfterADropKeepsTheBlock() {
    String source =
        """
        class Cell { int64 v; }
        class Kept { static Cell seen; static void see(^Cell cell) { Kept.seen = cell; } }
        class C { @Native static void hide(); }
        { Cell first = heap Cell(); Kept.see(first); C.hide(); }
        %s
        { Cell second = heap Cell(); Kept.see(second); C.hide(); }
        """;
    assertEquals(1, calls(optimised(source.formatted(""), RuntimeMode.PLAIN), "cj_refill"));
    assertEquals(
        2, calls(optimised(source.formatted("C.hide();"), RuntimeMode.PLAIN), "cj_refill"));
  }

  @Test
  void objectsThatNeverEscapeAreNeitherAllocatedNorChecked() {
    String source =
        """
        class Point {
          int64 x;
          Point(int64 x) { this.x = x; }
          #Point plus(Point other) { return heap Point(this.x + other.x); }
        }
        class Kept { static Point last; }
        int64 apply((int64) -> int64 f) { return 1; }
        Point sum #= heap Point(1).plus(heap Point(2).plus(heap Point(3)));
        Optional<int64> some = heap Optional<int64>(true, sum.x);
        System.stdout.println(apply((int64 n) -> n) + some.orElse(0L));
        """;
    String module = generated(source);
    assertEquals(0, calls(module, "cj_refill") + calls(module, "cj_report_stale"), module);
    assertEquals(1, calls(generated(source + "Kept.last #= sum;"), "cj_refill"));
  }

  @Test
  void aLocalSubstringIsAWindowUnlessItsSourceMayDrop() {
    String source =
        """
        class Kept { static String text; }
        Kept.text = "text" + 1;
        String part #= Kept.text.substring(1, 3);
        %s
        System.stdout.println(part.size());
        """;
    String local = generated(source.formatted(""));
    assertEquals(List.of(1L, 0L), List.of(calls(local, "_window"), calls(local, "_substring")));
    String risky = generated(source.formatted("Kept.text = null;"));
    assertEquals(List.of(0L, 1L), List.of(calls(risky, "_window"), calls(risky, "_substring")));
  }

  @Test
  void aStringIsMovedToItsKeeperAtItsLastUse() {
    String source =
        """
        class Note { String text; void keep(String text) { this.text #= text; } }
        Note note = heap Note();
        String text = "text" + 1;
        note.keep(text);
        """;
    // Only a formal that can arrive with its title has a drop, beside that of the old text.
    assertEquals(2, calls(function(generated(source), "Note.keep"), "cj_string_drop"));
    String usedLater = source + "System.stdout.println(text);";
    assertEquals(1, calls(function(generated(usedLater), "Note.keep"), "cj_string_drop"));
  }

  @Test
  void aProgramThatCountsObjectsKeepsThemOnTheHeap(@TempDir Path directory) throws Exception {
    String source =
        """
        class Cell { }
        int64 before = Cajeta.liveCount();
        Cell cell = heap Cell();
        System.stdout.println(Cajeta.liveCount() - before);
        """;
    Path program = Programs.build(Programs.bind(source), SANITIZED, directory);
    assertEquals(new Execution(0, "1\n", ""), Execution.of(program));
  }

  @Test
  void onlyAProgramWithCCodePoisons() {
    String poison = "i8 -37";
    String source = "class Cell { } class Kept { static Cell a; } Kept.a = heap Cell();";
    assertFalse(generated(source).contains(poison));
    assertTrue(generated(CELLS).contains(poison));
  }
}
