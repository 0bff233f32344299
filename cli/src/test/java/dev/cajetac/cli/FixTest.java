package dev.cajetac.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The cases are written as diffs: a line with {@code -} is only in the text before the fix, and one
 * with {@code +} only in the text after it. A name that starts with "unsafe" needs that flag, and
 * one that starts with "refused" keeps its findings.
 */
class FixTest {
  private static final Path CASES = Path.of("src/test/resources/fixes");

  @TempDir Path directory;

  static List<String> cases() throws IOException {
    try (Stream<Path> files = Files.list(CASES)) {
      return files.map(file -> file.getFileName().toString()).sorted().toList();
    }
  }

  private static String side(String name, char left, char kept) throws IOException {
    return Files.readString(CASES.resolve(name))
        .replaceAll("(?m)^\\" + left + ".*\n", "")
        .replaceAll("(?m)^\\" + kept, " ");
  }

  @ParameterizedTest
  @MethodSource("cases")
  void fixesAsTheCaseShows(String name) throws IOException {
    String before = side(name, '+', '-');
    Path file = Sources.write(directory, "Case.cajeta", before);
    assertFalse(Run.of("--lint=borrow", file).findings().isEmpty());
    Run run = Run.of("--fix", file);
    if (name.startsWith("unsafe") || name.startsWith("refused")) {
      assertEquals(before, Files.readString(file));
      assertTrue(name.startsWith("refused") || run.lastLine().contains("--unsafe-fixes may"));
      run = Run.of("--fix", "--unsafe-fixes", file);
    }
    assertEquals(side(name, '-', '+'), Files.readString(file), run.err());
    assertEquals(name.startsWith("refused"), !run.findings().isEmpty(), run.err());
    assertEquals(0, run.status(), run.err());
  }

  @Test
  void keepsEveryOtherByteAndThePermissions() throws IOException {
    String name = "fluent-chain.diff";
    Path file = Sources.write(directory, "é ü/Case.cajeta", unusual(side(name, '+', '-')));
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxr-----"));
    Path link = Files.createSymbolicLink(directory.resolve("Link.cajeta"), file);
    assertEquals(0, Run.of("--fix", link).status());
    assertEquals(unusual(side(name, '-', '+')), Files.readString(file));
    assertEquals("rwxr-----", PosixFilePermissions.toString(Files.getPosixFilePermissions(file)));
    assertTrue(Files.isSymbolicLink(link));
  }

  private static String unusual(String text) {
    return "\uFEFF// 😀 é\r\n" + text.replace("\n", "\r\n").replace("  ", "\t").stripTrailing();
  }

  @Test
  void aDiffChangesNothing() throws IOException {
    String text = Sources.faulty("A", "m").stripTrailing();
    Path file = Sources.write(directory, "A.cajeta", text);
    Run run = Run.of("--diff", file);
    assertEquals(
        """
        --- FILE\t
        +++ FILE\t
        @@ -2,6 +2,6 @@
           A next;
           void m() {
             A n = heap A();
        -    this.next = n;
        +    this.next #= n;
           }
         }
        \\ No newline at end of file
        """
            .replace("FILE", file.toString()),
        run.out());
    assertEquals("cajetac: would fix 1 finding in 1 file", run.lastLine());
    assertEquals(0, run.status());
    assertEquals(1, Run.of("--diff", "-Werror", file).status());
    assertEquals(text, Files.readString(file));
  }

  @Test
  void editsOnlyWhatIsReported() throws IOException {
    Sources.write(directory, "cajeta.json", "{}");
    Path named = Sources.write(directory, "A.cajeta", Sources.faulty("A", "m"));
    Path other = Sources.write(directory, "B.cajeta", Sources.faulty("B", "m"));
    Run.of("--fix", "-Wno-escaping-borrow", directory);
    assertEquals(Sources.faulty("A", "m"), Files.readString(named));
    assertEquals(0, Run.of("--fix", "-Werror", named).status());
    assertTrue(Files.readString(named).contains("#="));
    Run.of("--lint=borrow", "--write-baseline", directory);
    Run.of("--fix", directory);
    assertEquals(Sources.faulty("B", "m"), Files.readString(other));
    Run.of("--fix", "--no-baseline", directory);
    assertTrue(Files.readString(other).contains("#="));
  }

  @Test
  void fixesNothingAmidErrors() throws IOException {
    Path file = Sources.write(directory, "A.cajeta", Sources.faulty("A", "m"));
    Sources.write(directory, "B.cajeta", "class B { void m() { int32 = ; } }");
    Run run = Run.of("--fix", directory);
    assertEquals(1, run.status());
    assertTrue(run.err().contains("nothing was fixed"), run.err());
    assertEquals(Sources.faulty("A", "m"), Files.readString(file));
  }

  @Test
  void aFixThatFailsDoesNotHoldUpTheOthers() throws IOException {
    Path refused = Sources.write(directory, "R.cajeta", side("refused-two-keepers.diff", '+', '-'));
    String before = Files.readString(refused);
    Sources.write(directory, "A.cajeta", Sources.faulty("A", "a", "b", "c"));
    Run run = Run.of("--fix", directory);
    assertTrue(run.lastLine().contains("fixed 3 findings in 1 file"), run.err());
    assertEquals(before, Files.readString(refused));
  }

  @Test
  void refusesOptionsThatDoNotGoTogether() {
    assertEquals(1, Run.of("--lint=borrow", "--unsafe-fixes", directory).status());
    assertTrue(Run.of("--fix", "--write-baseline", directory).err().contains("excludes"));
    assertTrue(Run.of("--diff", "--diag-format=sarif", directory).err().contains("both need"));
  }
}
