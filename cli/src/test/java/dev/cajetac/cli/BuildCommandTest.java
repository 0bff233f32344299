package dev.cajetac.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class BuildCommandTest {
  private static final String PRINTS = "// prints: ";
  private static final String QUIET = "class Main { static void main() { } }";

  static List<Path> fixedExamples() throws IOException {
    return ExamplesTest.examples().stream().filter(file -> file.endsWith("fixed.cajeta")).toList();
  }

  @ParameterizedTest
  @MethodSource("fixedExamples")
  void aFixedExampleBuildsSilentlyAndPrintsWhatItSays(Path example, @TempDir Path directory)
      throws Exception {
    Path program = directory.resolve("my prögram");
    assertEquals(new Run(0, "", ""), Run.of("-fsanitize=cajeta-borrow", example, "-o", program));
    List<String> expected =
        Files.readAllLines(example).stream()
            .filter(line -> line.contains(PRINTS))
            .map(line -> line.substring(line.indexOf(PRINTS) + PRINTS.length()))
            .toList();
    Run run = new Executable(program).run("detect_leaks=1", "");
    assertEquals(new Run(0, String.join("\n", expected) + "\n", ""), run);
  }

  @Test
  void runPassesArgumentsAsTypedAndGivesTheProgramsStatus(@TempDir Path directory)
      throws IOException {
    Path source =
        Sources.write(
            directory,
            "Main.cajeta",
            """
            class Main {
              @Native static int32 answer();
              static int32 main(String[] args) {
                return args.count() == 3 && args[0] == "-O2" && args[1] == "a//b/" && args[2] == "--" ? answer() : 1;
              }
            }
            """);
    Sources.write(directory, "include/answer.h", "#define ANSWER 42\n");
    Path c =
        Sources.write(
            directory, "shim.c", "#include <answer.h>\nint answer(void) { return ANSWER; }\n");
    assertEquals(
        new Run(42, "", ""),
        Run.of(
            "run",
            source,
            c,
            "-I",
            directory.resolve("include"),
            "-lm",
            "--",
            "-O2",
            "a//b/",
            "--"));
  }

  @Test
  void theManifestNamesTheEntryUnlessAnOptionDoes(@TempDir Path directory) throws IOException {
    Sources.write(
        directory,
        "cajeta.json",
        "{\"settings\": {\"build\": {\"entry-method\": \"app.A::first\"}}}");
    Sources.write(
        directory,
        "src/main/cajeta/app/A.cajeta",
        "package app; class A { static int32 first() { return 11; } static int32 second() { return"
            + " 12; } }");
    assertEquals(11, Run.of("run", directory).status());
    assertEquals(12, Run.of("run", "--entry=app.A.second", directory).status());
  }

  @Test
  void findingsAreWarningsAndOwnershipErrorsStopTheBuild(@TempDir Path directory)
      throws IOException {
    Path program = directory.resolve("program");
    Path rejected = Sources.write(directory, "A.cajeta", Sources.faulty("A", "f") + QUIET);
    assertTrue(
        Run.of(rejected, "-o", program)
            .findings()
            .contains("A.cajeta:5 CAJETA_ERROR_KEEP_NEEDS_SHARP_STORE"));
    assertEquals(1, Run.of("-Werror", "../examples/cache/faulty.cajeta", "-o", program).status());
    assertFalse(Files.exists(program));

    Run warned = Run.of("../examples/cache/faulty.cajeta", "-o", program);
    assertEquals(List.of("faulty.cajeta:21 use-after-drop"), warned.findings());
    assertTrue(warned.status() == 0 && Files.isExecutable(program));
  }

  @Test
  void anUnknownTypeStopsOnlyABuildThatMustBeWhole(@TempDir Path directory) throws IOException {
    Path source =
        Sources.write(
            directory, "Main.cajeta", "class Main { static void main() {} void idle(Gone g) {} }");
    assertEquals(
        List.of("Main.cajeta:1 CAJETA_ERROR_UNRESOLVED_TYPE"),
        Run.of("--emit=ir", source).findings());
    assertEquals(0, Run.of("--emit=ir", "--allow-missing", source).status());
  }

  @Test
  void irGoesToStandardOutputOrToAFile(@TempDir Path directory) throws IOException {
    Path source = Sources.write(directory, "Main.cajeta", QUIET);
    Run printed = Run.of("--emit=ir", source);
    assertTrue(printed.out().contains(" void @Main.main() "), printed.out());
    assertEquals(
        new Run(0, "", ""), Run.of("--emit=ir", source, "-o", directory.resolve("main.ll")));
    assertEquals(printed.out(), Files.readString(directory.resolve("main.ll")));
  }

  @Test
  void aMissingCompilerIsOneLineAndTheLintNeedsNone(@TempDir Path directory) throws IOException {
    Path source = Sources.write(directory, "Main.cajeta", QUIET);
    Map<String, String> environment = Map.of("CC", "no-such-cc");
    assertEquals(
        new Run(
            1,
            "",
            "cajetac: error: a build needs a C compiler, and `no-such-cc` cannot be run; install"
                + " gcc or clang, or set CC\n"),
        Run.in(environment, source, "-o", directory.resolve("program")));
    assertEquals(0, Run.in(environment, "--lint=borrow", source).status());
  }

  @Test
  void anErrorInCIsShownAndLeavesTheOldExecutable(@TempDir Path directory) throws IOException {
    Path source = Sources.write(directory, "Main.cajeta", QUIET);
    Path program = Sources.write(directory, "program", "old");
    Run run = Run.of(source, Sources.write(directory, "bad.c", "int f( {"), "-o", program);
    assertTrue(run.status() == 1 && run.err().contains("bad.c:1:"), run.err());
    assertEquals("old", Files.readString(program));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          -O2                                      | -O is for builds; add -o FILE, or use 'cajetac run'
          --emit=exe                               | --emit=exe needs -o FILE
          -fsanitize=address,cajeta-borrow -o @/p  | -fsanitize=address needs its own allocator, so it must stand alone
          -o @/Main.cajeta                         | cannot write @/Main.cajeta: that is the name of an input file
          -o @                                     | cannot write @: it is not a regular file
          -o @/absent/p                            | cannot write @/absent/p: there is no such directory
          @/absent.o -o @/p                        | @/absent.o: no such file
          """)
  void badUsageIsOneLine(String flags, String message, @TempDir Path directory) throws IOException {
    Path source = Sources.write(directory, "Main.cajeta", QUIET);
    Object[] arguments = (source + " " + flags.replace("@", directory.toString())).split(" ", -1);
    assertEquals(
        new Run(1, "", "cajetac: error: " + message.replace("@", directory.toString()) + "\n"),
        Run.of(arguments));
    assertEquals(QUIET, Files.readString(source));
  }
}
