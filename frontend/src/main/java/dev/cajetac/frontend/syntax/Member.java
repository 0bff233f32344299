package dev.cajetac.frontend.syntax;

import dev.cajetac.frontend.source.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A declaration in a type's body or at the top of a file. Its span includes its modifiers. */
public sealed interface Member {
  Modifiers modifiers();

  Span span();

  /**
   * A class, interface, record, enum, view or annotation type.
   *
   * @param parents the {@code extends} list
   * @param interfaces the {@code implements} list
   */
  record TypeDeclaration(
      Modifiers modifiers,
      TypeDeclaration.Kind kind,
      Name name,
      List<TypeParameter> typeParameters,
      List<TypeSyntax> parents,
      List<TypeSyntax> interfaces,
      List<EnumConstant> constants,
      List<Member> members,
      Span span)
      implements Member {
    public enum Kind {
      CLASS,
      INTERFACE,
      RECORD,
      ENUM,
      VIEW,
      ANNOTATION
    }
  }

  record EnumConstant(Name name, List<Argument> arguments, List<Member> body, Span span) {}

  record Field(Modifiers modifiers, List<Variable> variables, Span span) implements Member {}

  /**
   * A method, operator, constructor or destructor.
   *
   * @param result null for a constructor or destructor
   * @param name a destructor's is without the {@code ~}; an operator's is like {@code operator[]=}
   * @param body null for {@code ;}, and where it is broken
   * @param isBroken whether a body was written but did not parse
   */
  record Method(
      Modifiers modifiers,
      Method.Kind kind,
      @Nullable MarkedType result,
      Name name,
      List<TypeParameter> typeParameters,
      List<Parameter> parameters,
      List<TypeSyntax> thrown,
      Statement.@Nullable Block body,
      boolean isBroken,
      Span span)
      implements Member {
    public enum Kind {
      METHOD,
      OPERATOR,
      CONSTRUCTOR,
      DESTRUCTOR
    }
  }

  /** {@code static { ... }}, or the same without {@code static}. */
  record InitializerBlock(Modifiers modifiers, Statement.Block body, Span span) implements Member {}
}
