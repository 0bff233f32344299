package dev.cajetac.sanitizer;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.cajetac.frontend.ir.Program;
import dev.cajetac.runtime.RuntimeMode;
import dev.cajetac.sanitizer.options.BuildException;
import dev.cajetac.sanitizer.options.BuildOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whole builds whose options or inputs differ from those of the test programs. */
class BuildTest {
  private static final String STALE_READ =
      """
      class Cell { int32 v = 7; }
      class Main {
        static void consume(Cell c) { }
        static int32 main() {
          Cell cell = heap Cell();
          Main.consume(#cell);
          return cell.v;
        }
      }
      """;

  private static final String MISSING =
      """
      import cajeta.error.Exception;
      class Probe { ~Probe() { System.stdout.println("dropped"); } }
      class Main {
        @Native("nowhere_defined") static int32 absent();
        static void unreached() { Nothing.here(); }
        static void main() {
          try { Main.absent(); } catch (Exception e) { System.stdout.println(e.message); }
        }
        static void unknown() {
          try { Gone.take(heap Probe()); } catch (Exception e) { System.stdout.println(e.message); }
          try { Gone g = heap Gone(); } catch (Exception e) { System.stdout.println("unmade"); }
          Main.main();
        }
      }
      """;

  private static final String UNLINKED =
      "Main.cajeta:7:11: nothing defines the C function `nowhere_defined`;"
          + " name its source, object or library on the command line";

  private Path build(String source, BuildOptions options, Path directory, Path... nativeFiles)
      throws IOException {
    return Programs.build(Programs.bind(source), options, directory, nativeFiles);
  }

  @Test
  void reflectionDescribesOnlyTheClassesThatAreAskedFor() {
    String source =
        "class Asked { } class Other { } class Main { static void main() { heap Other(); %s } }";
    BuildOptions options = Programs.options(false, RuntimeMode.PLAIN);
    assertFalse(new Build(Programs.bind(source.formatted("")), options).ir().contains("reflect"));
    String ir = new Build(Programs.bind(source.formatted("Asked.class.getName();")), options).ir();
    assertTrue(ir.contains("Class<Asked>"));
    assertFalse(ir.contains("Class<Other>"));
  }

  @Test
  void aScriptRunsItsStatementsAndDropsItsBindingsLast(@TempDir Path directory) throws Exception {
    String script =
        """
        class Probe { ~Probe() { System.stdout.println("dropped"); } }
        Probe p = heap Probe();
        System.stdout.println(twice(System.args.get(0)));
        return 4;
        #String twice(String s) { return s + s; }
        """;
    Path program = build(script, Programs.options(false, RuntimeMode.PLAIN), directory);
    assertEquals(new Execution(4, "abab\ndropped\n", ""), Execution.of(program, "ab"));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void wrappingArithmeticNeverFaults(boolean optimise, @TempDir Path directory) throws Exception {
    String source =
        """
        int32 most = 2147483647;
        int32 one = 1;
        int32 far = 33;
        int32 least = most + one;
        System.stdout.println("{} {} {} {}", least, least / -one, -least, one << far);
        """;
    Path program =
        build(
            source,
            new BuildOptions(optimise, RuntimeMode.PLAIN, false, false, false, null),
            directory);
    assertEquals(
        new Execution(0, "-2147483648 -2147483648 -2147483648 2\n", ""), Execution.of(program));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void nativeMethodsGetPlainCValuesAndCheckedAddresses(boolean optimise, @TempDir Path directory)
      throws Exception {
    Path c =
        Files.writeString(
            directory.resolve("shim.c"),
            """
            #include <cajeta.h>
            double weigh(int8_t a, uint16_t b, float c, bool d) { return a + b + c + d; }
            bool fill(cj_array *out, const cj_string *text) {
              for (int i = 0; out != NULL && i < out->count; i++) out->data[i] = text->bytes[i];
              return out != NULL;
            }
            int32_t counter_next(int32_t *self) { return ++*self; }
            """);
    String source =
        """
        class Counter { int32 n = 4; @Native("counter_next") int32 next(); }
        class Main {
          @Native static float64 weigh(int8 a, uint16 b, float32 c, boolean d);
          @Native(symbol = "fill", lib = "shim") static boolean copy(int8[] out, String text);
          static void consume(int8[] bytes) { }
          static void main() {
            int8[] out = heap int8[2];
            System.stdout.println("{} {} {}", weigh(-1, 65535, 0.5f, true), copy(out, "A" + "B"), copy(null, ""));
            System.stdout.println("{} {}", out[1], heap Counter().next());
            consume(#out);
            copy(out, "CD");
          }
        }
        """;
    Execution run =
        Execution.of(build(source, Programs.options(optimise, RuntimeMode.BORROW), directory, c));
    assertEquals("65535.5 true false\n66 5\n", run.out());
    assertEquals(66, run.status());
    assertTrue(run.err().contains("Main.cajeta:11:10"), run.err());
  }

  @Test
  void anUnlinkedFunctionIsAnErrorAtItsCall(@TempDir Path directory) {
    BuildException refusal =
        assertThrows(
            BuildException.class,
            () -> build(MISSING, Programs.options(false, RuntimeMode.PLAIN), directory));
    assertEquals(List.of(UNLINKED), Programs.describe(refusal.diagnostics()));
  }

  @Test
  void whatIsMissingCanBeCaughtWhereThatIsAllowed(@TempDir Path directory) throws Exception {
    BuildOptions options =
        new BuildOptions(false, RuntimeMode.BORROW, true, true, true, "Main::unknown");
    Execution run = Execution.of(build(MISSING, options, directory));
    assertEquals(
        new Execution(
            0, "dropped\nMain.cajeta:10:11: unknown type `Gone`\nunmade\n" + UNLINKED + "\n", ""),
        run);
  }

  @Test
  void unknownFieldsAndValuesThrowToo(@TempDir Path directory) throws Exception {
    String source =
        """
        import cajeta.error.Exception;
        @ToString class Probe { Gone gone; ~Probe() { System.stdout.println("dropped"); } }
        class Main {
          static void attempt(() -> void action) {
            try { action(); } catch (Exception e) { System.stdout.println(e.message); }
          }
          static void main() {
            attempt(() -> { int32 n = Gone.LIMIT; });
            attempt(() -> { int32 n = "text".missing; });
            attempt(() -> { Probe p = heap Probe(); p.gone.next = heap Probe(); });
            attempt(() -> { Probe p = heap Probe(); p.gone = 1; });
            attempt(() -> { Probe p = heap Probe(); String s = "" + p; });
          }
        }
        """;
    BuildOptions options = new BuildOptions(true, RuntimeMode.BORROW, true, true, true, null);
    Execution run = Execution.of(build(source, options, directory));
    assertEquals(
        List.of(
            "unknown type `Gone`",
            "`cajeta.lang.String` has no field `missing`",
            "dropped",
            "unknown type `Gone`",
            "dropped",
            "unknown type `Gone`",
            "dropped",
            "unknown type `Gone`"),
        run.out().lines().map(line -> line.replaceFirst(".*\\d: ", "")).toList(),
        run.err());
    assertEquals(0, run.status());
  }

  @Test
  void onlyASanitizedExecutableHasSanitizerCode(@TempDir Path directory) throws IOException {
    for (RuntimeMode mode : List.of(RuntimeMode.PLAIN, RuntimeMode.BORROW)) {
      String bytes =
          Files.readString(build(STALE_READ, Programs.options(false, mode), directory), ISO_8859_1);
      for (String trace :
          List.of("cj_report_stale", "quarantine", "cajeta-borrow", "CAJETA_BORROW_OPTIONS")) {
        assertEquals(mode == RuntimeMode.BORROW, bytes.contains(trace), trace + " in " + mode);
      }
    }
  }

  @Test
  void addressSanitizerNamesTheCajetaLine(@TempDir Path directory) throws Exception {
    Execution run =
        Execution.of(build(STALE_READ, Programs.options(false, RuntimeMode.ADDRESS), directory));
    assertTrue(
        run.err().contains("heap-use-after-free") && run.err().contains("Main.cajeta:7"),
        run.err());
  }

  @Test
  void gdbShowsCajetaLinesAndVariables(@TempDir Path directory) throws Exception {
    assumeTrue(Files.isExecutable(Path.of("/usr/bin/gdb")));
    BuildOptions options =
        new BuildOptions(false, RuntimeMode.BORROW, true, true, false, null, false, true);
    Path program = build(STALE_READ, options, directory);
    List<String> command =
        new ArrayList<>(List.of("/usr/bin/gdb", "-nx", "-batch", program.toString()));
    for (String step : List.of("break Main.consume", "run", "backtrace", "print c.v")) {
      command.addAll(List.of("-ex", step));
    }
    String session = Execution.of(command, directory.resolve("gdb")).out();
    for (String expected :
        List.of(
            "Main.consume (c=...) at Main.cajeta:3", "Main.main () at Main.cajeta:6", "$1 = 7")) {
      assertTrue(session.contains(expected), session);
    }
  }

  @Test
  void optimisedCodeChecksNothingThatTheFrameOwnsAndCallsNothingThatItKnows() {
    Program program =
        Programs.bind(
            """
            interface Shape { int64 area(); }
            class Square implements Shape { public int64 area() { return 4; } }
            class Unmade implements Shape { public int64 area() { return Nothing.here(); } }
            Shape shape = heap Square();
            int64[] areas = heap int64[System.args.count()];
            for (int64 i = 0; i < areas.count(); i++) { areas[i] = shape.area(); }
            """);
    String ir = new Build(program, Programs.options(true, RuntimeMode.BORROW)).ir();
    assertTrue(ir.contains("@cj_alloc_array"), ir);
    assertFalse(ir.contains("@cj_report_stale") || ir.contains("@Square.area"), ir);
  }
}
