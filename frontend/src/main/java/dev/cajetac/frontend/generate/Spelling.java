package dev.cajetac.frontend.generate;

import dev.cajetac.frontend.model.Mark;
import dev.cajetac.frontend.resolve.Draft;
import dev.cajetac.frontend.syntax.MarkedType;
import dev.cajetac.frontend.syntax.Member;
import dev.cajetac.frontend.syntax.Parameter;
import dev.cajetac.frontend.syntax.TypeParameter;
import dev.cajetac.frontend.syntax.TypeSyntax;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Pieces of a user's declarations, as text for generated code in the same class. */
final class Spelling {
  private Spelling() {}

  /** An array's brackets may stand after a name or hold a size, so they are written anew. */
  static String of(TypeSyntax type) {
    if (!(type instanceof TypeSyntax.Array array)) {
      return type.span().text();
    }
    String element = of(array.element());
    return (array.element() instanceof TypeSyntax.Function ? "(" + element + ")" : element) + "[]";
  }

  static String of(@Nullable MarkedType type) {
    return type == null ? "" : type.span().text();
  }

  static boolean isVoid(@Nullable MarkedType result) {
    return result == null || result.span().text().equals("void");
  }

  /** A formal as an argument that passes on whatever title it has. */
  static String forwarded(Parameter formal, String name) {
    MarkedType type = formal.type();
    boolean hasNoTitle =
        type == null || type.mark() == Mark.BORROWED || type.type() instanceof TypeSyntax.Primitive;
    return hasNoTitle ? name : "#" + name;
  }

  /** The statement that hands on the result of a call. */
  static String returning(@Nullable MarkedType result, String call) {
    if (result == null || isVoid(result)) {
      return call + ";";
    }
    boolean mayHaveTitle =
        result.mark() != Mark.BORROWED && !(result.type() instanceof TypeSyntax.Primitive);
    return (mayHaveTitle ? "return #= " : "return ") + call + ";";
  }

  /** The type of {@code this}. */
  static String self(Member.TypeDeclaration type) {
    return type.name().text() + arguments(type.typeParameters());
  }

  /** The result of a method that returns a new instance. */
  static String made(Draft type) {
    return (type.isValue() ? "" : "#") + self(type.syntax());
  }

  static String placement(Draft type) {
    return type.isValue() ? "stack" : "heap";
  }

  static String parameters(List<TypeParameter> parameters) {
    StringJoiner text = new StringJoiner(", ", "<", ">").setEmptyValue("");
    for (TypeParameter parameter : parameters) {
      text.add(parameter.span().text());
    }
    return text.toString();
  }

  static String arguments(List<TypeParameter> parameters) {
    StringJoiner text = new StringJoiner(", ", "<", ">").setEmptyValue("");
    for (TypeParameter parameter : parameters) {
      text.add(parameter.name().text());
    }
    return text.toString();
  }
}
