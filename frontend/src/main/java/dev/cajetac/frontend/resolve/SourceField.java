package dev.cajetac.frontend.resolve;

import dev.cajetac.frontend.model.Annotation;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.syntax.Expression;
import dev.cajetac.frontend.syntax.Member;
import dev.cajetac.frontend.syntax.Modifiers;
import dev.cajetac.frontend.syntax.TypeSyntax;
import dev.cajetac.frontend.syntax.Variable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A declared field and its syntax. */
public final class SourceField implements FieldSymbol {
  private final SourceClass owner;
  private Modifiers modifiers;
  private Variable syntax;
  private List<Annotation> annotations;
  private volatile @Nullable Type type;

  SourceField(SourceClass owner, Modifiers modifiers, Variable syntax) {
    this.owner = owner;
    this.modifiers = modifiers;
    this.syntax = syntax;
    annotations = Annotations.of(modifiers);
  }

  void revise(SourceField edited) {
    modifiers = edited.modifiers;
    syntax = edited.syntax;
    annotations = edited.annotations;
  }

  public Modifiers modifiers() {
    return modifiers;
  }

  public Variable syntax() {
    return syntax;
  }

  public boolean isGenerated() {
    return syntax.span().isGenerated();
  }

  /** Whether it has an initializer, or is an array with a size. */
  public boolean needsInitializing() {
    return syntax.initializer() != null
        || (syntax.type() instanceof TypeSyntax.Array array && array.size() != null);
  }

  @Override
  public long inlineLength() {
    return syntax.type() instanceof TypeSyntax.Array array
            && array.size() instanceof Expression.IntegerLiteral size
        ? size.value().intValue()
        : -1;
  }

  public boolean isFinal() {
    return modifiers.has(Modifiers.Keyword.FINAL)
        || modifiers.has(Modifiers.Keyword.CONST)
        || owner.kind() == ClassSymbol.Kind.INTERFACE;
  }

  /** Whether it is a record's field that only a constructor may write. */
  public boolean isImmutable() {
    return owner.syntax().kind() == Member.TypeDeclaration.Kind.RECORD
        && !isStatic()
        && !modifiers.has(Modifiers.Keyword.MUT);
  }

  @Override
  public String name() {
    return syntax.name().text();
  }

  @Override
  public SourceClass owner() {
    return owner;
  }

  @Override
  public Type type() {
    Type known = type;
    if (known == null) {
      known = TypeScope.of(owner).resolve(syntax.type());
      type = known;
    }
    return known;
  }

  @Override
  public boolean isStatic() {
    return modifiers.has(Modifiers.Keyword.STATIC) || owner.kind() == ClassSymbol.Kind.INTERFACE;
  }

  @Override
  public boolean isPrivate() {
    return modifiers.has(Modifiers.Keyword.PRIVATE);
  }

  @Override
  public boolean isPublic() {
    return modifiers.has(Modifiers.Keyword.PUBLIC);
  }

  @Override
  public Span span() {
    return syntax.name().span().shown();
  }

  @Override
  public List<Annotation> annotations() {
    return annotations;
  }

  @Override
  public String toString() {
    return owner.name() + "." + name();
  }
}
