package dev.cajetac.frontend.generate;

import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.resolve.Code;
import dev.cajetac.frontend.resolve.Generator;
import dev.cajetac.frontend.resolve.SourceMethod;
import dev.cajetac.frontend.resolve.TypeScope;
import org.jspecify.annotations.Nullable;

/** The test of each {@code @NonNull} formal, at the start of its method. */
final class NonNull implements Generator {
  /** The official compiler throws this number, and no object. */
  private static final int NULL_ARGUMENT = 2;

  @Override
  public @Nullable Code begin(SourceMethod method, TypeScope scope, String profile) {
    Code code = null;
    for (MethodSymbol.Formal formal : method.formals()) {
      if (formal.annotation("NonNull") != null && scope.apply(formal.type()).isReference()) {
        code = code == null ? new Code(formal.span()) : code;
        code.add("if (%s == null) { throw %s; }", formal.name(), NULL_ARGUMENT);
      }
    }
    return code;
  }
}
