package dev.cajetac.frontend.resolve;

import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.QualifiedNames;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.syntax.TypeParameter;
import dev.cajetac.frontend.syntax.TypeSyntax;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Questions about the shape of types. */
public final class Types {
  /** The type of a value about which nothing is known. */
  public static final Type UNKNOWN = new Type.Opaque("?", List.of());

  private static final List<String> NUMBER_BOUNDS =
      List.of("Numeric", "Floating", "Integral", "TensorElement");
  private static final int MAX_PARTS = 200;
  private static final int MAX_DEPTH = 24;

  private Types() {}

  static List<Type.Variable> variables(List<TypeParameter> parameters, String owner) {
    List<Type.Variable> variables = new ArrayList<>(parameters.size());
    for (TypeParameter parameter : parameters) {
      variables.add(new Type.Variable(parameter.name().text(), owner, isNumber(parameter)));
    }
    return variables;
  }

  private static boolean isNumber(TypeParameter parameter) {
    for (TypeSyntax bound : parameter.bounds()) {
      if (bound instanceof TypeSyntax.Named named && NUMBER_BOUNDS.contains(named.name().text())) {
        return true;
      }
    }
    return false;
  }

  /** Whether it is opaque or a template parameter, so that it might be any type. */
  public static boolean isOpen(Type type) {
    return type instanceof Type.Opaque || type instanceof Type.Variable;
  }

  /** The type of a variable for such a value: no variable is of type void or null. */
  public static Type storable(Type type) {
    return type == Type.Primitive.VOID || type == Type.Null.INSTANCE ? UNKNOWN : type;
  }

  public static boolean isKind(Type type, ClassSymbol.Kind kind) {
    return type instanceof Type.Named named && named.symbol().kind() == kind;
  }

  public static boolean isOptional(Type type) {
    return type instanceof Type.Named named && named.symbol().name().equals("cajeta.lang.Optional");
  }

  /** The primitive that a primitive or an enum computes as. */
  public static Type.@Nullable Primitive scalar(Type type) {
    if (type instanceof Type.Primitive primitive) {
      return primitive == Type.Primitive.VOID ? null : primitive;
    }
    return isKind(type, ClassSymbol.Kind.ENUM) ? Type.Primitive.INT32 : null;
  }

  /** The type of a binary operation: a float beats an integer, then width, then unsignedness. */
  public static Type.Primitive promote(Type.Primitive left, Type.Primitive right) {
    if (left.isFloat() != right.isFloat()) {
      return left.isFloat() ? left : right;
    }
    if (left.bits() != right.bits()) {
      return left.bits() > right.bits() ? left : right;
    }
    if (left.isFloat() && left != right) {
      // Neither float16 nor bfloat16 holds all the values of the other.
      return Type.Primitive.FLOAT32;
    }
    return left == Type.Primitive.CHAR || (left.isSigned() && !right.isSigned()) ? right : left;
  }

  /** The types that a type is made of: template arguments, element, parameters and result. */
  public static List<Type> parts(Type type) {
    if (type instanceof Type.Named named) {
      return named.arguments();
    }
    if (type instanceof Type.Opaque opaque) {
      return opaque.arguments();
    }
    if (type instanceof Type.Array array) {
      return List.of(array.element());
    }
    if (type instanceof Type.Function function) {
      List<Type> parts = new ArrayList<>(function.parameters());
      parts.add(function.result());
      return parts;
    }
    return type instanceof Type.Wildcard wildcard ? List.of(wildcard.bound()) : List.of();
  }

  public static boolean mentionsUnknown(Type type) {
    for (Type part : parts(type)) {
      if (mentionsUnknown(part)) {
        return true;
      }
    }
    return type.equals(UNKNOWN);
  }

  /** Whether only a template that expands without end would produce it. */
  public static boolean isRunaway(Type type) {
    return budgetAfter(type, 0, MAX_PARTS) < 0;
  }

  /** How deep it nests: 1 for a type without parts. */
  public static int depth(Type type) {
    int deepest = 0;
    for (Type part : parts(type)) {
      deepest = Math.max(deepest, depth(part));
    }
    return 1 + deepest;
  }

  private static int budgetAfter(Type type, int depth, int budget) {
    int left = depth > MAX_DEPTH ? -1 : budget - 1;
    for (Type part : parts(type)) {
      if (left >= 0) {
        left = budgetAfter(part, depth + 1, left);
      }
    }
    return left;
  }

  /** {@link SourceClass#ancestors} with this type's template arguments filled in. */
  public static List<Type> ancestors(Type type) {
    if (!(type instanceof Type.Named named)) {
      return List.of(type);
    }
    SourceClass symbol = (SourceClass) named.symbol();
    if (symbol.typeParameters().isEmpty()) {
      return symbol.ancestors();
    }
    if (symbol.supertypes().isEmpty()
        && named.arguments().size() == symbol.typeParameters().size()) {
      return List.of(type);
    }
    List<Type> ancestors = Substitution.of(named).replaceAll(symbol.ancestors());
    ancestors.set(0, type);
    return ancestors;
  }

  /** A type seen as one of its ancestors. */
  public static Type.@Nullable Named asAncestor(Type type, ClassSymbol ancestor) {
    for (Type candidate : ancestors(type)) {
      if (candidate instanceof Type.Named named && named.symbol().equals(ancestor)) {
        return named;
      }
    }
    return null;
  }

  /** The nearest type that both inherit from, {@code Object} aside. */
  public static @Nullable Type commonAncestor(Type first, Type second) {
    List<Type> others = ancestors(second);
    for (Type ancestor : ancestors(first)) {
      if (others.contains(ancestor)) {
        return ancestor;
      }
    }
    return null;
  }

  /** Equality, except that one type without source may be spelled with or without its package. */
  static boolean areSame(Type first, Type second) {
    if (first instanceof Type.Opaque a && second instanceof Type.Opaque b) {
      return QualifiedNames.lastPart(a.name()).equals(QualifiedNames.lastPart(b.name()));
    }
    return first.equals(second)
        || (haveSameShape(first, second) && areSame(parts(first), parts(second)));
  }

  static boolean areSame(List<Type> first, List<Type> second) {
    boolean same = first.size() == second.size();
    for (int i = 0; same && i < first.size(); i++) {
      same = areSame(first.get(i), second.get(i));
    }
    return same;
  }

  /** Whether they differ at most in their {@link #parts}. */
  static boolean haveSameShape(Type first, Type second) {
    if (first instanceof Type.Named a) {
      return second instanceof Type.Named b && a.symbol().equals(b.symbol());
    }
    if (first instanceof Type.Function a) {
      return second instanceof Type.Function b && a.parameters().size() == b.parameters().size();
    }
    if (first instanceof Type.Opaque a) {
      return second instanceof Type.Opaque b
          && QualifiedNames.lastPart(a.name()).equals(QualifiedNames.lastPart(b.name()));
    }
    return first instanceof Type.Array && second instanceof Type.Array;
  }
}
