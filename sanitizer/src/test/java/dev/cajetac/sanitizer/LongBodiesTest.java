package dev.cajetac.sanitizer;

import static dev.cajetac.sanitizer.Programs.optimised;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cajetac.frontend.ir.Program;
import dev.cajetac.runtime.RuntimeMode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Long literals and bodies with many returns compile to short code that does the same. */
class LongBodiesTest {
  private static String joined(int count, String separator, IntFunction<String> part) {
    return IntStream.range(0, count).mapToObj(part).collect(Collectors.joining(separator));
  }

  private static String table(String type, int count, IntFunction<String> element) {
    return "%s[] of_%s = [%s];\n".formatted(type, type, joined(count, ", ", element));
  }

  private static String returns(int count) {
    return """
    class Noisy { int64 id; Noisy(int64 id) { this.id = id; } ~Noisy() { System.stdout.println(this.id); } }
    class Exits { static int32 take(int64 exit) { %s return -1; } }
    """
        .formatted(
            joined(
                count,
                "\n",
                i ->
                    "Noisy n# = heap Noisy(#); if (exit == #) { return #; }".replace("#", "" + i)));
  }

  @ParameterizedTest
  @CsvSource({"false,BORROW", "true,PLAIN", "true,BORROW", "true,REGISTRY", "true,ADDRESS"})
  void theyRunAsWritten(boolean optimise, RuntimeMode mode, @TempDir Path directory)
      throws Exception {
    String source =
        returns(60)
            + table("int8", 40, i -> "" + (i - 20))
            + table("int64", 40, i -> "" + ((long) i << 33))
            + table("float32", 40, i -> i + ".5f")
            + table("boolean", 40, i -> "" + (i % 3 == 0))
            + table("int32", 40, i -> i == 35 ? "(int32) System.args.count() + 7" : "" + i)
            + """
            for (int32 i = 0; i < 40; i++) {
              System.stdout.println(of_int8[i] + " " + of_int64[i] + " " + (int32) (of_float32[i] * 2)
                  + " " + of_boolean[i] + " " + of_int32[i]);
            }
            for (int32 round = 0; round < 2; round++) { %s System.stdout.println(of_int16[39]); of_int16[39] = 0; }
            System.stdout.println("exit " + Exits.take(System.args.count() + 2));
            """
                .formatted(table("int16", 40, i -> "" + i));
    String rows =
        joined(
            40,
            "",
            i ->
                "%d %d %d %b %d\n"
                    .formatted(i - 20, (long) i << 33, 2 * i + 1, i % 3 == 0, i == 35 ? 7 : i));
    Path built = Programs.build(Programs.bind(source), Programs.options(optimise, mode), directory);
    assertEquals(new Execution(0, rows + "39\n39\n2\n1\n0\nexit 2\n", ""), Execution.of(built));
  }

  @Test
  void aLongerTableTakesNoMoreCode() {
    List<Long> lines =
        IntStream.of(100, 2000)
            .mapToObj(count -> table("int32", count, i -> "" + i * i))
            .map(
                table ->
                    optimised(
                        table + "System.stdout.println(of_int32[System.args.count()]);",
                        RuntimeMode.BORROW))
            .map(module -> module.lines().count())
            .toList();
    assertEquals(lines.getFirst(), lines.getLast());
  }

  /** Methods that can be left at every step. The drops go into a hash, in order. */
  private static String exits(int count) {
    IntFunction<String> step =
        i -> "Noisy n%d = heap Noisy(%d); if (exit == %d) ".formatted(i, i, i);
    return """
    class Noisy { int64 id; Noisy(int64 id) { this.id = id; } ~Noisy() { Log.note(this.id); } }
    class Log {
      static int64 hash;
      static void note(int64 id) { Log.hash = (Log.hash * 31 + id + 7) %% 1000003; }
    }
    class Exits {
      static #Noisy object(int64 exit) { %s return heap Noisy(-1); }
      static int64 loop(int64 exit) {
        for (int32 round = 0; round < 2; round++) { %s Log.note(-2); }
        return -3;
      }
      static int64 guarded(int64 exit) {
        Noisy outer = heap Noisy(-4);
        try { %s } finally { Log.note(-5); if (exit %% 7 == 0) { return -6; } }
        return -7;
      }
    }
    """
        .formatted(
            joined(count, "\n", i -> step.apply(i) + "{ return #n" + i / 2 + "; }"),
            joined(count, "\n", i -> step.apply(i) + (i % 2 == 0 ? "{ break; }" : "{ continue; }")),
            joined(count, "\n", i -> step.apply(i) + "{ return n" + i + ".id * 2; }"));
  }

  private static final String EVERY_EXIT =
      """
      for (int64 exit = 0; exit < 120; exit++) {
        Log.note(Exits.object(exit).id);
        Log.note(Exits.loop(exit));
        Log.note(Exits.guarded(exit));
      }
      System.stdout.println(Log.hash);
      """;

  private static List<Integer> notesOf(int exit) {
    List<Integer> drops = IntStream.rangeClosed(0, exit).boxed().toList().reversed();
    List<Integer> notes = new ArrayList<>(drops);
    notes.remove(Integer.valueOf(exit / 2));
    notes.addAll(List.of(exit / 2, exit / 2));
    notes.addAll(drops);
    notes.addAll(exit % 2 == 0 ? List.of() : drops);
    notes.add(-3);
    notes.addAll(drops);
    notes.addAll(List.of(-5, -4, exit % 7 == 0 ? -6 : 2 * exit));
    return notes;
  }

  @ParameterizedTest
  @CsvSource({"false,BORROW", "true,PLAIN", "true,BORROW", "true,REGISTRY"})
  void exitsThatShareTheirCleanupsRunThemInOrder(
      boolean optimise, RuntimeMode mode, @TempDir Path directory) throws Exception {
    long hash = 0;
    for (int exit = 0; exit < 120; exit++) {
      for (int id : notesOf(exit)) {
        hash = (hash * 31 + id + 7) % 1000003;
      }
    }
    Program program = Programs.bind(exits(120) + EVERY_EXIT);
    Path built = Programs.build(program, Programs.options(optimise, mode), directory);
    assertEquals(new Execution(0, hash + "\n", ""), Execution.of(built));
  }

  private static String generated(String source, boolean optimise) {
    return Modules.textOf(Programs.bind(source), Programs.options(optimise, RuntimeMode.BORROW));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void tenTimesTheExitsTakeAtMostTenTimesTheCode(boolean optimise) {
    long few = generated(exits(100) + EVERY_EXIT, optimise).lines().count();
    long many = generated(exits(1000) + EVERY_EXIT, optimise).lines().count();
    assertTrue(many <= 10 * few, () -> many + " lines against " + few);
  }

  @Test
  void aHugeBodyIsOptimisedOnlyForALoopOfOrdinarySize() {
    String sums = "int64 s = System.args.count();\n" + "s = s * 3 % 1001;\n".repeat(4000);
    String loop = "for (int64 i = 0; i < s; i++) { System.stdout.println(i); }";
    assertTrue(generated(sums, true).contains("optnone"));
    assertFalse(generated(sums + loop, true).contains("optnone"));
  }
}
