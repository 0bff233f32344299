package dev.cajetac.frontend.check;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.lower.Programs;
import dev.cajetac.frontend.model.Dialect;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A comment in the program names what is wrong on its line. Every other line must be accepted. */
class TypeCheckTest {
  private static final Path PROGRAM = Path.of("src/test/resources/types/declarations.cajeta");

  private static List<Diagnostic> check(String source) {
    return TypeCheck.check(Programs.of(Dialect.TODAY, Programs.unit("Test.cajeta", "/", source)));
  }

  @Test
  void exactlyTheMarkedLinesAreReported() throws IOException {
    List<String> lines = Files.readAllLines(PROGRAM);
    List<String> marked = new ArrayList<>();
    for (int at = 0; at < lines.size(); at++) {
      String[] parts = lines.get(at).split("// ", -1);
      if (parts.length > 1) {
        marked.add((at + 1) + " " + TypeError.valueOf(parts[1]).code());
      }
    }
    assertEquals(
        marked,
        check(Files.readString(PROGRAM)).stream()
            .sorted(Comparator.comparing(Diagnostic::span))
            .map(found -> found.span().line() + " " + found.code())
            .toList());
  }

  @Test
  void everyErrorIsTestedAndDocumented() throws IOException {
    String manual = Files.readString(Path.of("../docs/type-errors.md"));
    for (TypeError error : TypeError.values()) {
      assertTrue(Files.readString(PROGRAM).contains("// " + error.name()), error.name());
      assertTrue(manual.contains(error.code().replace("CAJETA_ERROR_", "") + "`"), error.name());
    }
  }

  @Test
  void aMisspeltOverrideIsPointedOut() {
    assertEquals(
        "`rign` overrides nothing; did you mean `ring`?",
        check("class A { void ring() { } } class B extends A { @Override void rign() { } }")
            .getFirst()
            .message());
  }
}
