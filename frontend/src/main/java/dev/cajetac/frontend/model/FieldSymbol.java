package dev.cajetac.frontend.model;

import dev.cajetac.frontend.source.Span;
import org.jspecify.annotations.Nullable;

/** A field. One that could not be resolved has no owner and an opaque type. */
public interface FieldSymbol extends Annotated {
  String name();

  @Nullable ClassSymbol owner();

  /** As declared, in terms of the owner's template parameters. */
  Type type();

  /** The size that an array field's type gives as a literal, else -1. */
  default long inlineLength() {
    return -1;
  }

  boolean isStatic();

  boolean isPublic();

  boolean isPrivate();

  /** The place of the name. */
  Span span();
}
