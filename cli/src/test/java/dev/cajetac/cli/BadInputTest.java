package dev.cajetac.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * A bad file gets a clear message from the lint and from a build. An unusual one is no bad file.
 */
class BadInputTest {
  private static final String MAIN = "\nclass Main { static void main() { A.f<int8>(); } }\n";
  private static final String FAULTY =
      """
      class Cell { int32 v; }
      class Main {
       static int32 main() {
        Cell outer = null;
        { Cell inner = heap Cell(); /* x */ outer = inner; }
        return outer.v;
       }
      }
      """;
  private static final Pattern POSITION =
      Pattern.compile("\"(?:code|line|column|endLine|endColumn)\": ?(\"[^\"]*\"|\\d+)");

  @TempDir Path directory;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          class A { void f() {                                                | 1 | is never closed
          class A { } // ÿ                                                    | 1 | not valid UTF-8
          ELF\\0\\0                                                           | 1 | holds NUL bytes
          class A extends B { } class B extends A { }                         | 1 | inherits from itself
          class A { static void f<T>() { A.f<T[]>(); } }                      | 0 | grow without end
          class B<T> { void g() { A.f<B<T>>(); } } class A { static void f<T>() { heap B<T>().g(); } } | 0 | grow without end
          """)
  void theMessageNamesTheCauseAndTheFile(String text, int lintStatus, String message)
      throws IOException {
    Path file = directory.resolve("Bad.cajeta");
    Files.writeString(file, text.replace("\\0", "\0") + MAIN, ISO_8859_1);
    expect(file, lintStatus, message);
  }

  @Test
  void aLinkToItselfIsAnError() throws IOException {
    Path link = directory.resolve("Bad.cajeta");
    expect(Files.createSymbolicLink(link, link), 1, "link");
  }

  private static void expect(Path file, int lintStatus, String message) {
    List<Run> runs = List.of(Run.of("--lint=borrow", file), Run.of("--emit=ir", file));
    assertEquals(List.of(lintStatus, 1), runs.stream().map(Run::status).toList());
    for (Run run : runs) {
      assertTrue(run.err().contains(message) && run.err().contains("Bad.cajeta"), run.err());
      assertFalse(run.err().contains("internal"), run.err());
    }
  }

  @Test
  void aTemplateThatNestsAnotherOnceIsNotEndless() throws IOException {
    String text = "class A { static void f<T>() { A.g<T[]>(); A.f<T>(); } static void g<T>() { } }";
    Run run = Run.of("--lint=borrow", Sources.write(directory, "A.cajeta", text));
    assertEquals("cajetac: no findings in 1 file", run.err().strip());
  }

  static Stream<Named<UnaryOperator<String>>> spellings() {
    return Stream.of(
        Named.of("CRLF", text -> text.replace("\n", "\r\n")),
        Named.of("a byte order mark", text -> "\uFEFF" + text),
        Named.of("tabs", text -> text.replace(' ', '\t')),
        Named.of("accents", text -> text.replace("inner", "ïnnér").replace("Cell", "细胞的类")),
        Named.of("a character outside the basic plane", text -> text.replace(" x ", " 😀 ")));
  }

  @ParameterizedTest
  @MethodSource("spellings")
  void theSpellingOfAFileMovesNoFinding(UnaryOperator<String> spelling) throws IOException {
    List<String> plain = positions(Sources.write(directory, "a/Main.cajeta", FAULTY));
    assertTrue(plain.contains("\"use-after-drop\""), plain::toString);
    assertEquals(
        plain, positions(Sources.write(directory, "b c/Main.cajeta", spelling.apply(FAULTY))));
  }

  private static List<String> positions(Path file) {
    String json = Run.of("--lint=borrow", "--diag-format=json", file).err();
    return POSITION.matcher(json).results().map(found -> found.group(1)).toList();
  }
}
