package dev.cajetac.frontend.generate;

import dev.cajetac.frontend.model.Type;
import org.jspecify.annotations.Nullable;

/** The classes that hold a number or a boolean as an object. */
final class Boxes {
  private Boxes() {}

  /** The qualified name; null for any other type. */
  static @Nullable String of(Type type) {
    if (!(type instanceof Type.Primitive primitive)) {
      return null;
    }
    return switch (Shape.of(type)) {
      case BOOLEAN -> "cajeta.lang.Boolean";
      case INTEGER -> "cajeta.lang." + (primitive.isSigned() ? "Int" : "UInt") + primitive.bits();
      case FLOAT -> "cajeta.lang.Float" + primitive.bits();
      default -> null;
    };
  }
}
