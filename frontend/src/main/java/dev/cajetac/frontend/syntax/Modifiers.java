package dev.cajetac.frontend.syntax;

import java.util.List;

/** The keywords and annotations before a declaration. Bit <i>n</i> is the keyword of ordinal n. */
public record Modifiers(int keywords, List<AnnotationUse> annotations) {
  public static final Modifiers NONE = new Modifiers(0, List.of());

  public enum Keyword {
    PUBLIC,
    PROTECTED,
    PRIVATE,
    STATIC,
    ABSTRACT,
    FINAL,
    CONST,
    ASYNC,
    MUT,
    NATIVE,
    TRANSIENT,
    VOLATILE,
    STRICTFP,
    SEALED,
    NON_SEALED,
    DEFAULT
  }

  public boolean has(Keyword keyword) {
    return (keywords & 1 << keyword.ordinal()) != 0;
  }
}
