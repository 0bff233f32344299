package dev.cajetac.frontend.syntax;

import java.util.List;

/** The keywords and annotations before a declaration. The keywords are a set of bits. */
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
    DEFAULT;

    @SuppressWarnings("EnumOrdinal")
    public int bit() {
      return 1 << ordinal();
    }
  }

  public boolean has(Keyword keyword) {
    return (keywords & keyword.bit()) != 0;
  }
}
