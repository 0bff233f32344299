package dev.cajetac.frontend.model;

import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.source.Span;
import java.util.List;

/** A method, operator, constructor, destructor or static initializer. Compared by identity. */
public interface MethodSymbol extends Annotated {
  enum Kind {
    METHOD,
    CONSTRUCTOR,
    DESTRUCTOR,
    STATIC_INITIALIZER
  }

  /**
   * A formal. A varargs formal has its array type.
   *
   * @param span the place of the name
   * @param extent the whole formal, from its first annotation, mark or type
   */
  record Formal(
      String name, Type type, Mark mark, List<Annotation> annotations, Span span, Span extent)
      implements Annotated {}

  /** A constructor has its class's simple name; an operator has one like {@code operator[]=}. */
  String name();

  ClassSymbol owner();

  Kind kind();

  List<Type.Variable> typeParameters();

  List<Formal> formals();

  Type result();

  Mark resultMark();

  boolean isStatic();

  boolean isPublic();

  boolean isPrivate();

  /** Whether source for the body exists and parsed. */
  boolean hasBody();

  /**
   * Whether checks may read the body. Those of the standard library are ours and not the official
   * ones, so its contracts speak for them.
   */
  default boolean showsBody() {
    return hasBody() && span().file().origin() != SourceFile.Origin.STDLIB;
  }

  /** Whether a program can start here. */
  default boolean canStart() {
    List<Formal> formals = formals();
    boolean takesArguments =
        formals.size() == 1
            && formals.getFirst().type() instanceof Type.Array(Type element)
            && element.isString();
    return isStatic()
        && typeParameters().isEmpty()
        && owner().typeParameters().isEmpty()
        && (formals.isEmpty() || takesArguments)
        && result() instanceof Type.Primitive result
        && (result == Type.Primitive.VOID || result.isInteger());
  }

  /** The place of the name. */
  Span span();

  /** The whole declaration. */
  Span extent();

  /**
   * The declaration on one line, without body, access modifier and annotations, and with qualified
   * type names: {@code static #a.B of<E>(^E[] items, int32 n = 4)}. It parses as a member.
   */
  String signature();
}
