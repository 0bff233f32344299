package dev.cajetac.frontend.ownership;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.lower.Programs;
import dev.cajetac.frontend.model.Dialect;
import dev.cajetac.frontend.parser.Parser;
import dev.cajetac.frontend.project.RootedUnit;
import dev.cajetac.frontend.source.SourceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/**
 * In the programs, {@code // error: ID} marks a line that every dialect refuses, and {@code //
 * today: ID} one that only today's does. Every other line must be accepted.
 */
class OwnershipCheckTest {
  static final List<String> PROGRAMS =
      List.of("variables", "arguments", "stores", "returns", "signatures", "script");

  private static final Path DATA = Path.of("src/test/resources/ownership");
  private static final Pattern MARK = Pattern.compile("// (error|today): (\\w+)");

  @ParameterizedTest
  @FieldSource("PROGRAMS")
  void exactlyTheMarkedLinesAreRefused(String program) throws IOException {
    String source = read(program);
    for (Dialect dialect : List.of(Dialect.TODAY, Dialect.of(0, 34))) {
      assertEquals(marked(source, dialect), describe(check(source, dialect)), dialect.toString());
    }
  }

  @ParameterizedTest
  @FieldSource("PROGRAMS")
  void aFixRemovesItsError(String program) throws IOException {
    String source = read(program);
    for (Diagnostic error : check(source, Dialect.TODAY)) {
      for (Diagnostic.Fix fix : error.fixes()) {
        Diagnostic.Edit edit = fix.edits().getFirst();
        String fixed =
            new StringBuilder(source)
                .replace(edit.span().start(), edit.span().end(), edit.replacement())
                .toString();
        String place = describe(List.of(error)).getFirst();
        assertFalse(describe(check(fixed, Dialect.TODAY)).contains(place), place);
      }
    }
  }

  @Test
  void everyErrorIsTestedAndDocumented() throws IOException {
    StringBuilder sources = new StringBuilder();
    for (String program : PROGRAMS) {
      sources.append(read(program));
    }
    String manual = Files.readString(Path.of("../docs/ownership-errors.md"));
    for (OwnershipError error : OwnershipError.values()) {
      assertTrue(sources.toString().contains(": " + error.name() + "\n"), error.name());
      assertTrue(manual.contains("`" + error.name() + "`"), error.name());
    }
  }

  @Test
  void anErrorNamesTheSpellingThatFixesIt() {
    Diagnostic error =
        check("class C { C next; void link(C other) { next = other; } }", Dialect.TODAY).getFirst();
    assertEquals("CAJETA_ERROR_KEEP_NEEDS_SHARP_STORE", error.code());
    assertEquals("= other", error.span().text());
    assertEquals(
        "`=` only lends `other`, which may drop when this call returns; store it with `#=`, or mark"
            + " `other` with `^` if it is only ever borrowed",
        error.message());
    assertEquals("#=", error.fixes().getFirst().edits().getFirst().replacement());
  }

  @Test
  void longChainsAreFollowed() {
    String source =
        "class C { C self() { return this; } void f() { C c = heap C()%s; } }"
            .formatted(".self()".repeat(5000));
    assertEquals(List.of("1 BORROW_OF_TEMPORARY"), describe(check(source, Dialect.TODAY)));
  }

  @ParameterizedTest
  @FieldSource("PROGRAMS")
  void halfWrittenCodeIsCheckedWithoutFailing(String program) throws IOException {
    String[] words = read(program).split("\\b|(?=#)|(?<=#)", -1);
    Random random = new Random(11);
    for (int round = 0; round < 200; round++) {
      String[] mutated = words.clone();
      for (int edit = 0; edit < 12; edit++) {
        String word = words[random.nextInt(words.length)];
        int at = random.nextInt(words.length);
        // A word for a word mostly still parses, and so reaches the rules.
        if (edit == 0 || (word.matches("\\w+") && words[at].matches("\\w+"))) {
          mutated[at] = word;
        }
      }
      String text = String.join("", mutated);
      SourceFile file = new SourceFile("Test.cajeta", text, SourceFile.Origin.PROJECT);
      RootedUnit unit = new RootedUnit(Parser.parse(file), "/");
      for (Diagnostic error : OwnershipCheck.check(Programs.of(Dialect.TODAY, unit))) {
        assertFalse(error.span().text().isEmpty(), text);
      }
    }
  }

  private static String read(String program) throws IOException {
    return Files.readString(DATA.resolve(program + ".cajeta"))
        + Files.readString(DATA.resolve("common.cajeta"));
  }

  private static List<Diagnostic> check(String source, Dialect dialect) {
    return OwnershipCheck.check(Programs.of(dialect, Programs.unit("Test.cajeta", "/", source)));
  }

  private static List<String> describe(List<Diagnostic> errors) {
    return errors.stream()
        .map(error -> error.span().line() + " " + error.code().replace("CAJETA_ERROR_", ""))
        .toList();
  }

  private static List<String> marked(String source, Dialect dialect) {
    List<String> marks = new ArrayList<>();
    List<String> lines = source.lines().toList();
    for (int at = 0; at < lines.size(); at++) {
      Matcher mark = MARK.matcher(lines.get(at));
      if (mark.find() && (dialect.isToday() || mark.group(1).equals("error"))) {
        marks.add((at + 1) + " " + mark.group(2));
      }
    }
    return marks;
  }
}
