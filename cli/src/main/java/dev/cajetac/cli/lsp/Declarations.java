package dev.cajetac.cli.lsp;

import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.symbols.Symbol;
import java.util.Locale;
import java.util.regex.Pattern;

/** Spells a symbol's declaration for the reader of a hover or a list. */
final class Declarations {
  private static final Pattern PACKAGES = Pattern.compile("\\b(?:\\p{Ll}\\w*\\.)+(?=\\p{Lu})");
  private static final Pattern COMMENT_MARGIN = Pattern.compile("(?m)^\\s*\\* ?");

  private Declarations() {}

  static String of(Symbol symbol) {
    return switch (symbol) {
      case Symbol.Variable variable -> brief(variable.type() + " " + variable.name());
      case Symbol.Field(FieldSymbol field) ->
          brief((field.isStatic() ? "static " : "") + field.type() + " " + field.name());
      case Symbol.Method(MethodSymbol method) -> brief(method.signature());
      case Symbol.Declared(ClassSymbol type) ->
          type.kind().name().toLowerCase(Locale.ROOT) + " " + type.name();
      case Symbol.EnumConstant constant -> constant.type().simpleName() + "." + constant.name();
      case Symbol.TemplateParameter parameter -> parameter.name();
    };
  }

  static String brief(String qualified) {
    return PACKAGES.matcher(qualified).replaceAll("");
  }

  /** The text of the doc comment just before a class or a method; else empty. */
  static String comment(Symbol symbol) {
    Span extent =
        switch (symbol) {
          case Symbol.Method(MethodSymbol method) -> method.extent();
          case Symbol.Declared(ClassSymbol type) -> type.extent();
          default -> null;
        };
    String before =
        extent == null ? "" : extent.file().text().substring(0, extent.start()).stripTrailing();
    int start = before.lastIndexOf("/**");
    int end = before.length() - "*/".length();
    return start >= 0 && before.indexOf("*/", start + "/**".length()) == end
        ? COMMENT_MARGIN
            .matcher(before.substring(start + "/**".length(), end))
            .replaceAll("")
            .replace("\r", "")
            .strip()
        : "";
  }
}
