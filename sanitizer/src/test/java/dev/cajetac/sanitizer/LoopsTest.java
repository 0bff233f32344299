package dev.cajetac.sanitizer;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.cajetac.frontend.ir.Program;
import dev.cajetac.runtime.RuntimeMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Random counted loops that run up to, and just past, the ends of their arrays and of their types.
 * Where {@code -O2} takes their checks out, they must still end as at {@code -O0}.
 */
class LoopsTest {
  private static final int LOOPS = Integer.getInteger("loops", 150);
  private static final int RUNS_PER_LOOP = 10;
  private static final int SIZE = 40;

  private static final String GRID =
      """
      class Grid {
        int64[] cells = heap int64[40];
        int32[] small = heap int32[40];
        int32 width = 2;
        Grid other;
        void link(^Grid other) { this.other = other; }
        int64 get(int32 i) { return this.cells[i]; }
        void set(int32 i, int64 v) { this.cells[i] = v; }
      }
      """;

  /** A number arrives as the length of an argument, so that no compiler knows it. */
  private static String entry(CharSequence calls) {
    return """
    static int32 main(String[] args) {
      Grid g = heap Grid();
      Grid kept = heap Grid();
      for (int32 i = 0; i < 40; i++) { g.cells[i] = i * 7 %% 11; g.small[i] = i; }
      int64 state = args[1].count();
      if (state == 0) { Grid gone = heap Grid(); g.link(gone); }
      if (state > 1) { g.link(kept); }
      int32 from = (int32) args[2].count() - 2;
      int32 to = (int32) args[3].count() - 2;
      int32 k = (int32) args[4].count() - 2;
      int64 which = args[0].count();
      int64 sum = 0;
      %s
      for (int32 i = 0; i < 40; i++) { sum = sum * 3 %% 1000003 + g.cells[i] + g.small[i] + kept.cells[i]; }
      System.stdout.println(sum);
      return 0;
    }
    """
        .formatted(calls);
  }

  private final Random random = new Random(Long.getLong("seed", 1));

  private String any(String... choices) {
    return choices[random.nextInt(choices.length)];
  }

  private String index() {
    return any(
        "i",
        "i",
        "i",
        "i + 1",
        "i - 1",
        "i + k",
        "i * k",
        "i * g.width",
        "39 - i",
        "k",
        "i * 2 + 1",
        "j",
        "j + i",
        "(i << 1) - k",
        "i * i",
        "i & 7",
        "~i + 40",
        "(int8) (i * 4)",
        "(uint32) i");
  }

  private String statement() {
    String at = "(int32) (" + index() + ")";
    return any(
        "sum += g.get(" + at + ");",
        "sum += g.small[" + index() + "];",
        "sum += g.other.cells[" + index() + "];",
        "g.set(" + at + ", i);",
        "g.other.set(" + at + ", g.get(i));",
        "g.small[" + index() + "] = k;",
        "sum ^= high + i;",
        "sum ^= low - i;",
        "sum ^= i * large;",
        "if (i > k) { sum += g.get(" + at + "); }",
        "if (g.cells[i] == k + 7) { break; }",
        "if (i == k + 20) { g.width = 3; }",
        "sum += 100 / (i - k - 9);",
        "j += k;");
  }

  private String loop(int number) {
    String head =
        any(
            "int32 i = from; i < to; i++",
            "int32 i = from; i <= to; i++",
            "int32 i = to; i > from; i--",
            "int32 i = to; i >= from; i -= 3",
            "int32 i = from; i < to; i += 2",
            "int32 i = from + k; i <= to; i += stride",
            "int32 i = from; i <= to; i += stride",
            "int32 i = to; i > from; i -= stride",
            "int64 n = from; n < to; n++",
            "int32 i = from; i != to + 4; i++",
            "int32 i = from; i < g.cells.count(); i++",
            "int32 i = from; i * 2 < to; i++");
    StringBuilder body = new StringBuilder(head.startsWith("int64") ? "int32 i = (int32) n;" : "");
    for (int left = random.nextInt(3); left >= 0; left--) {
      body.append("\n").append(statement());
    }
    return """
    static int64 loop%d(Grid g, int32 from, int32 to, int32 k) {
      int64 sum = 0;
      int32 j = from;
      int32 stride = k + 3;
      int32 high = 2147483600 + k + 8;
      int32 low = -2147483600 - k - 9;
      int32 large = 55000000 + k;
      for (%s) { %s }
      return sum + j;
    }
    """
        .formatted(number, head, body);
  }

  private String program() {
    StringBuilder loops = new StringBuilder();
    StringBuilder calls = new StringBuilder();
    for (int number = 0; number < LOOPS; number++) {
      loops.append(loop(number));
      calls.append("if (which == %d) { sum = Main.loop%1$d(g, from, to, k); }\n".formatted(number));
    }
    return GRID + "class Main {\n" + loops + entry(calls) + "}\n";
  }

  private String[] arguments(int loop) {
    int to = random.nextBoolean() ? SIZE - 2 + random.nextInt(4) : 8 + random.nextInt(15);
    return IntStream.of(loop, random.nextInt(8), 1 + random.nextInt(4), to + 2, random.nextInt(6))
        .mapToObj("x"::repeat)
        .toArray(String[]::new);
  }

  private static Path build(Program program, boolean optimise, Path directory) throws Exception {
    Path own = Files.createDirectory(directory.resolve("optimise-" + optimise));
    return Programs.build(program, Programs.options(optimise, RuntimeMode.BORROW), own);
  }

  /** The status, the output, and what went wrong where. */
  private static String outcome(Path executable, String[] arguments) throws Exception {
    Execution run = Execution.with(":stack_depth=0", executable, arguments);
    return run.status() + " " + run.out() + run.err().lines().limit(2).toList();
  }

  @Test
  void aLoopEndsAtO2AsItDoesAtO0(@TempDir Path directory) throws Exception {
    String source = program();
    Program program = Programs.bind(source);
    Path plain = build(program, false, directory);
    Path optimised = build(program, true, directory);
    Set<String> statuses = new TreeSet<>();
    for (int run = 0; run < LOOPS * RUNS_PER_LOOP; run++) {
      String[] arguments = arguments(run % LOOPS);
      String expected = outcome(plain, arguments);
      assertEquals(
          expected, outcome(optimised, arguments), () -> List.of(arguments) + "\n" + source);
      statuses.add(expected.substring(0, expected.indexOf(' ')));
    }
    assertEquals(Set.of("0", "66", "70"), statuses);
  }
}
