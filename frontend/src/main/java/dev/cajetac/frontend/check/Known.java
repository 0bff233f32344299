package dev.cajetac.frontend.check;

import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.SourceClass;
import dev.cajetac.frontend.resolve.Types;
import java.util.Objects;

/** Whether source shows all there is to a type. A library's declarations may be partial. */
final class Known {
  private Known() {}

  /**
   * Whether its supertypes, and those of its parts, are all in sight. A pointer may be anything.
   */
  static boolean isWhole(Type type) {
    if (Types.isOpen(type) || type instanceof Type.Wildcard || type == Type.Primitive.POINTER) {
      return false;
    }
    for (Type part : Types.parts(type)) {
      if (!isWhole(part)) {
        return false;
      }
    }
    return !(type instanceof Type.Named) || type.isString() || isWritten(type);
  }

  /** Whether it has no members but those that its source declares. */
  static boolean showsMembers(Type type) {
    if (!isWritten(type)) {
      return false;
    }
    for (Type ancestor : Types.ancestors(type)) {
      SourceClass symbol = Objects.requireNonNull(SourceClass.of(ancestor));
      // An annotation that we do not know may stand for members.
      if (!symbol.annotations().isEmpty() && !symbol.kind().isValue()) {
        return false;
      }
    }
    return true;
  }

  private static boolean isWritten(Type type) {
    for (Type ancestor : Types.ancestors(type)) {
      SourceClass symbol = SourceClass.of(ancestor);
      if (symbol == null || !isWritten(symbol)) {
        return false;
      }
    }
    return true;
  }

  static boolean isWritten(SourceClass type) {
    return !type.file().isLibrary() && type.file().rooted().unit().diagnostics().isEmpty();
  }
}
