package dev.cajetac.contracts.format;

import dev.cajetac.frontend.model.QualifiedNames;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the users of one type need to know without its source.
 *
 * @param name qualified; the type is nested if the name before its last dot has a contract too
 * @param declaration the header as in source: {@code final class Box<T> extends a.Base}
 * @param commit the version of the source that was read; may be empty
 * @param constants those of an enum, by ordinal
 * @param fields the public ones as in source: {@code static int32 LIMIT}
 */
public record ClassContract(
    String name,
    String declaration,
    String commit,
    List<String> constants,
    List<String> fields,
    List<MethodContract> methods) {

  /** The package or the enclosing type; empty if there is neither. */
  public String qualifier() {
    return QualifiedNames.qualifier(name);
  }

  /** The entry for the same overload, whether or not it spells its types with their packages. */
  public @Nullable MethodContract find(Signature wanted) {
    MethodContract similar = null;
    for (MethodContract method : methods) {
      Signature listed = method.signature();
      if (listed.name().equals(wanted.name())
          && listed.parameters().size() == wanted.parameters().size()) {
        if (listed.key().equals(wanted.key())) {
          return method;
        }
        if (listed.simpleKey().equals(wanted.simpleKey())) {
          similar = method;
        }
      }
    }
    return similar;
  }

  public String simpleName() {
    return QualifiedNames.lastPart(name);
  }
}
