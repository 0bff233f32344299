package dev.cajetac.frontend.parser;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.syntax.CompilationUnit;
import dev.cajetac.frontend.syntax.Expression;
import dev.cajetac.frontend.syntax.Modifiers;
import dev.cajetac.frontend.syntax.Name;
import dev.cajetac.frontend.syntax.TypeSyntax;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.RecordComponent;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Parses test text, and prints trees without their spans and their empty parts. */
final class Trees {
  private Trees() {}

  static CompilationUnit parse(String text) {
    return Parser.parse(new SourceFile("Test.cajeta", text, SourceFile.Origin.PROJECT));
  }

  static CompilationUnit parseValid(String text) {
    CompilationUnit unit = parse(text);
    assertEquals(List.of(), errors(unit));
    return unit;
  }

  static List<String> errors(CompilationUnit unit) {
    List<String> errors = new ArrayList<>();
    for (Diagnostic error : unit.diagnostics()) {
      errors.add(error.span().line() + ":" + error.span().column() + " " + error.message());
    }
    return errors;
  }

  /** A file that uses every construct of the language. */
  static String tour() {
    try (InputStream in = Trees.class.getResourceAsStream("Tour.cajeta")) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  static String show(Object node) {
    return switch (node) {
      case null -> "";
      case Span span -> "";
      case Name name -> name.text();
      case Expression.Identifier identifier -> identifier.name();
      case Expression.IntegerLiteral literal -> literal.value() + (literal.isLong() ? "L" : "");
      case Expression.Binary binary ->
          "(%s %s %s)"
              .formatted(show(binary.left()), binary.operator().symbol(), show(binary.right()));
      case TypeSyntax.Primitive primitive -> primitive.keyword();
      case TypeSyntax.Named named -> named.name().text() + show(named.arguments());
      case Modifiers modifiers -> show(modifiers.annotations());
      case Boolean flag -> flag ? "true" : "";
      case Enum<?> constant when List.of("NONE", "PLAIN").contains(constant.name()) -> "";
      case List<?> list -> list.isEmpty() ? "" : join("[", list, "]");
      case Record record -> join(record.getClass().getSimpleName() + "(", parts(record), ")");
      default -> node.toString();
    };
  }

  static List<Object> parts(Record record) {
    List<Object> parts = new ArrayList<>();
    for (RecordComponent component : record.getClass().getRecordComponents()) {
      try {
        parts.add(component.getAccessor().invoke(record));
      } catch (ReflectiveOperationException error) {
        throw new LinkageError(component.toString(), error);
      }
    }
    return parts;
  }

  private static String join(String open, List<?> parts, String close) {
    StringJoiner joined = new StringJoiner(" ", open, close);
    parts.stream().map(Trees::show).filter(part -> !part.isEmpty()).forEach(joined::add);
    return joined.toString().replaceAll("Argument\\((\\w+)\\)", "$1");
  }
}
