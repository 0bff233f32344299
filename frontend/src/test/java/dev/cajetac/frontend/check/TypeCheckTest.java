package dev.cajetac.frontend.check;

import static java.util.stream.Collectors.toMap;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.diag.TypeError;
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

  private static List<Diagnostic> check(Dialect dialect, boolean isBuild, String source) {
    String rota = "; @Scope(\"Shift\") class Rota { }";
    return TypeCheck.check(
        Programs.of(
            dialect,
            Programs.unit("Test.cajeta", "/", source),
            Programs.unit("day/Rota.cajeta", "/", "package day" + rota),
            Programs.unit("night/Rota.cajeta", "/", "package night" + rota)),
        isBuild);
  }

  /** Programs, the page that lists their errors, and their codes by name. */
  static Stream<Arguments> catalogues() {
    return Stream.of(
        Arguments.of(
            List.of("declarations.cajeta", "bodies.cajeta"),
            "type-errors.md",
            Stream.of(TypeError.values()).collect(toMap(Enum::name, TypeError::code))),
        Arguments.of(
            List.of("annotations.cajeta"),
            "generated.md",
            Stream.of(AnnotationError.values()).collect(toMap(Enum::name, AnnotationError::code))));
  }

  @ParameterizedTest
  @MethodSource("catalogues")
  void exactlyTheMarkedLinesAreReported(
      List<String> programs, String page, Map<String, String> codes) throws IOException {
    for (String program : programs) {
      assertReported(Files.readAllLines(PROGRAMS.resolve(program)), codes);
    }
  }

  private static void assertReported(List<String> lines, Map<String, String> codes) {
    List<String> marked = new ArrayList<>();
    for (int at = 0; at < lines.size(); at++) {
      String[] parts = lines.get(at).split("// ", -1);
      if (parts.length > 1) {
        marked.add((at + 1) + " " + codes.get(parts[1]));
      }
    }
    assertEquals(
        marked,
        check(Dialect.TODAY, true, String.join("\n", lines)).stream()
            .sorted(Comparator.comparing(Diagnostic::span))
            .map(found -> found.span().line() + " " + found.code())
            .toList());
  }

  @ParameterizedTest
  @MethodSource("catalogues")
  void everyErrorIsTestedAndDocumented(
      List<String> programs, String page, Map<String, String> codes) throws IOException {
    StringBuilder source = new StringBuilder();
    for (String program : programs) {
      source.append(Files.readString(PROGRAMS.resolve(program)));
    }
    String manual = Files.readString(Path.of("../docs", page));
    codes.forEach(
        (name, code) -> {
          assertTrue(source.indexOf("// " + name) >= 0, name);
          assertTrue(manual.contains(code.replace("CAJETA_ERROR_", "") + "`"), name);
        });
  }

  private static List<String> said(Dialect dialect, boolean isBuild, String source) {
    return check(dialect, isBuild, source).stream()
        .map(found -> found.severity() + " " + found.message())
        .toList();
  }

  @Test
  void misspeltNamesArePointedOut() {
    assertEquals(
        List.of(
            "WARNING `rign` overrides nothing; did you mean `ring`?",
            "ERROR `B` has no method `rnig`; did you mean `ring`?",
            "ERROR unknown name `cuont`; did you mean `count`?"),
        said(
            Dialect.TODAY,
            false,
            "class A { void ring() { } } class B extends A { @Override void rign() { int32 count ="
                + " 1; count = cuont; this.rnig(); } }"));
  }

  @Test
  void anUnknownTypeIsAnErrorInABuildAlone() {
    String source = "class Phone { Phnoe near; Elsewhere far; }";
    assertEquals(
        List.of("WARNING unknown type `Phnoe`; did you mean `Phone`?"),
        said(Dialect.TODAY, false, source));
    assertEquals(
        List.of(
            "ERROR unknown type `Phnoe`; did you mean `Phone`?", "ERROR unknown type `Elsewhere`"),
        said(Dialect.TODAY, true, source));
    assertEquals(List.of(), said(Dialect.TODAY, true, "import other.*; " + source));
  }

  @Test
  void bodiesOfTemplatesAndOfOlderCodeGetWarnings() {
    List<String> warning = List.of("WARNING unknown name `gone`");
    assertEquals(warning, said(Dialect.TODAY, true, "class A<T> { int32 f() { return gone; } }"));
    assertEquals(warning, said(Dialect.of(0, 15), true, "class A { int32 f() { return gone; } }"));
  }
}
