package dev.cajetac.frontend.resolve;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.model.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes code that the official compiler supplies for an annotation or a class. Each hook is asked
 * about everything, so it must decline quickly. Names that users are not meant to see hold a {@code
 * $}. Whatever a generator remembers of a class's members, it must {@linkplain Lookups#pin pin}.
 */
public interface Generator {
  /** A method with this prefix and no formals is read as the field that the rest names. */
  String GETTER = "get$";

  /** Adds members while a class is declared. No name can be resolved yet. */
  default void declare(Draft type) {}

  /** The methods and constructors of one instance of a template, after {@link Draft#specialize}. */
  default @Nullable Code specialize(Type.Named instance) {
    return null;
  }

  /**
   * The statements that run before those written in a method. Types are resolved by now; a
   * template's arguments are known in a build, and are open to the lint.
   */
  default @Nullable Code begin(SourceMethod method, TypeScope scope, String profile) {
    return null;
  }

  /** The statements that run in place of the written ones, for which {@link Code#BODY} stands. */
  default @Nullable Code wrap(SourceMethod method) {
    return null;
  }

  /** Finds the faults in a class's use of annotations that show only once types are known. */
  default void check(SourceClass type, List<Diagnostic> found) {}

  /** The type for a name that nothing declares, but which derives from one that is declared. */
  default @Nullable Type companion(String name, TypeScope scope) {
    return null;
  }
}
