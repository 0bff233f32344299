package dev.cajetac.frontend.resolve;

import dev.cajetac.frontend.model.Annotation;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.source.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A field without a declaration. Its place is that of one of its uses. */
final class UnknownField implements FieldSymbol {
  private final String name;
  private final boolean isStatic;
  private final Span span;

  UnknownField(String name, boolean isStatic, Span span) {
    this.name = name;
    this.isStatic = isStatic;
    this.span = span;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public @Nullable ClassSymbol owner() {
    return null;
  }

  @Override
  public Type type() {
    return Types.UNKNOWN;
  }

  @Override
  public boolean isStatic() {
    return isStatic;
  }

  @Override
  public boolean isPrivate() {
    return false;
  }

  @Override
  public boolean isPublic() {
    return true;
  }

  @Override
  public Span span() {
    return span;
  }

  @Override
  public List<Annotation> annotations() {
    return List.of();
  }

  @Override
  public String toString() {
    return name;
  }
}
