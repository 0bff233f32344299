package dev.cajetac.frontend.check;

import static java.util.stream.Collectors.toMap;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.generate.AnnotationError;
import dev.cajetac.frontend.lower.Programs;
import dev.cajetac.frontend.model.Dialect;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** A comment in the program names what is wrong on its line. Every other line must be accepted. */
class TypeCheckTest {
  private static final Path PROGRAMS = Path.of("src/test/resources/types");

  private static List<Diagnostic> check(String source) {
    String rota = "; @Scope(\"Shift\") class Rota { }";
    return TypeCheck.check(
        Programs.of(
            Dialect.TODAY,
            Programs.unit("Test.cajeta", "/", source),
            Programs.unit("day/Rota.cajeta", "/", "package day" + rota),
            Programs.unit("night/Rota.cajeta", "/", "package night" + rota)));
  }

  /** A program, the page that lists its errors, and their codes by name. */
  static Stream<Arguments> catalogues() {
    return Stream.of(
        Arguments.of(
            "declarations.cajeta",
            "type-errors.md",
            Stream.of(TypeError.values()).collect(toMap(Enum::name, TypeError::code))),
        Arguments.of(
            "annotations.cajeta",
            "generated.md",
            Stream.of(AnnotationError.values()).collect(toMap(Enum::name, AnnotationError::code))));
  }

  @ParameterizedTest
  @MethodSource("catalogues")
  void exactlyTheMarkedLinesAreReported(String program, String page, Map<String, String> codes)
      throws IOException {
    List<String> lines = Files.readAllLines(PROGRAMS.resolve(program));
    List<String> marked = new ArrayList<>();
    for (int at = 0; at < lines.size(); at++) {
      String[] parts = lines.get(at).split("// ", -1);
      if (parts.length > 1) {
        marked.add((at + 1) + " " + codes.get(parts[1]));
      }
    }
    assertEquals(
        marked,
        check(String.join("\n", lines)).stream()
            .sorted(Comparator.comparing(Diagnostic::span))
            .map(found -> found.span().line() + " " + found.code())
            .toList());
  }

  @ParameterizedTest
  @MethodSource("catalogues")
  void everyErrorIsTestedAndDocumented(String program, String page, Map<String, String> codes)
      throws IOException {
    String source = Files.readString(PROGRAMS.resolve(program));
    String manual = Files.readString(Path.of("../docs", page));
    codes.forEach(
        (name, code) -> {
          assertTrue(source.contains("// " + name), name);
          assertTrue(manual.contains(code.replace("CAJETA_ERROR_", "") + "`"), name);
        });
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
