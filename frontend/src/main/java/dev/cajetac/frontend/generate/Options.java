package dev.cajetac.frontend.generate;

import dev.cajetac.frontend.model.Annotation;
import dev.cajetac.frontend.resolve.Code;
import dev.cajetac.frontend.resolve.Draft;

/** The arguments that shape a generated member. A bad one is reported, and counts as absent. */
final class Options {
  private Options() {}

  /** The keyword for {@code access = "private"} and the like. */
  static String access(Draft type, Annotation annotation) {
    String access = annotation.argument("access");
    switch (access) {
      case "private", "protected" -> {
        return access;
      }
      case "package" -> {
        return "";
      }
      case "", "public" -> {}
      default ->
          type.report(
              AnnotationError.ACCESSOR_BAD_ACCESS.at(
                  annotation.span(),
                  "`access` is public, protected, package or private, not `" + access + "`"));
    }
    return "public";
  }

  static String name(Draft type, Annotation annotation, String key, String fallback) {
    String name = annotation.argument(key);
    if (name.isEmpty()) {
      return fallback;
    }
    if (Code.isName(name)) {
      return name;
    }
    type.report(
        AnnotationError.INVALID_ANNOTATION.at(
            annotation.span(), "`" + key + "` must be a method's name, not `" + name + "`"));
    return fallback;
  }

  /** The name in an argument such as {@code Codec.class}, without template arguments. */
  static String className(Annotation annotation) {
    String literal = annotation.argument("value");
    int end = literal.indexOf('<');
    if (end < 0) {
      end = literal.endsWith(".class") ? literal.length() - ".class".length() : literal.length();
    }
    return literal.substring(0, end).strip();
  }
}
