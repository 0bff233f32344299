package dev.cajetac.sanitizer;

import static dev.cajetac.sanitizer.Programs.optimised;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cajetac.runtime.RuntimeMode;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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

  @Test
  void manyReturnsTakeNoBranchForEachDrop() {
    String module =
        optimised(returns(100) + "Exits.take(System.args.count());", RuntimeMode.BORROW);
    long branches = module.lines().filter(line -> line.startsWith("  br ")).count();
    assertTrue(branches < 2000, () -> branches + " branches for 5,000 drops");
  }
}
