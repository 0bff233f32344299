package dev.cajetac.frontend.resolve;

import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.syntax.MarkedType;
import dev.cajetac.frontend.syntax.TypeParameter;
import dev.cajetac.frontend.syntax.TypeSyntax;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What written types mean inside a class or a method, under a substitution. */
public final class TypeScope {
  private enum Position {
    BODY,
    /** An {@code extends} list. Inherited types are out of sight, since they depend on it. */
    HEADER,
    /** A template parameter's default. It takes no further defaults, so it cannot recur. */
    DEFAULT
  }

  private static final Map<String, Type.Primitive> PRIMITIVES = primitives();

  private final SourceClass owner;
  private final @Nullable SourceMethod method;
  private final Substitution substitution;

  private final Position position;
  private final List<Type> quoted;

  private TypeScope(
      SourceClass owner,
      @Nullable SourceMethod method,
      Substitution substitution,
      Position position) {
    this(owner, method, substitution, position, method == null ? List.of() : method.quoted());
  }

  private TypeScope(
      SourceClass owner,
      @Nullable SourceMethod method,
      Substitution substitution,
      Position position,
      List<Type> quoted) {
    this.quoted = quoted;
    this.owner = owner;
    this.method = method;
    this.substitution = substitution;
    this.position = position;
  }

  private static Map<String, Type.Primitive> primitives() {
    Map<String, Type.Primitive> byName = new HashMap<>();
    for (Type.Primitive primitive : Type.Primitive.values()) {
      byName.put(primitive.toString(), primitive);
    }
    byName.put("uchar", Type.Primitive.UINT8);
    return byName;
  }

  public static TypeScope of(SourceClass owner) {
    return new TypeScope(owner, null, Substitution.NONE, Position.BODY);
  }

  public static TypeScope of(SourceMethod method) {
    return new TypeScope(method.owner(), method, Substitution.NONE, Position.BODY);
  }

  static TypeScope ofHeader(SourceClass owner) {
    return new TypeScope(owner, null, Substitution.NONE, Position.HEADER);
  }

  public TypeScope under(Substitution values) {
    return new TypeScope(owner, method, values, position, quoted);
  }

  /** The scope of generated statements that stand here. */
  public TypeScope around(Code code) {
    return new TypeScope(owner, method, substitution, position, code.quoted());
  }

  public SourceClass owner() {
    return owner;
  }

  public Type apply(Type declared) {
    return substitution.apply(declared);
  }

  /** The type of {@code this}. */
  public Type.Named self() {
    return (Type.Named) substitution.apply(owner.selfType());
  }

  public Type resolve(TypeSyntax written) {
    return substitution.apply(declared(written));
  }

  public List<Type> resolveAll(List<TypeSyntax> written) {
    return written.isEmpty() ? List.of() : substitution.replaceAll(declaredAll(written));
  }

  private Type declared(TypeSyntax written) {
    if (written instanceof TypeSyntax.Primitive primitive) {
      return PRIMITIVES.getOrDefault(primitive.keyword(), Type.Primitive.MINIFLOAT);
    }
    if (written instanceof TypeSyntax.Named named) {
      List<Type> arguments = declaredAll(named.arguments());
      Type found = lookUp(named.name().text(), arguments);
      return found != null ? found : opaque(named.name().text(), arguments);
    }
    if (written instanceof TypeSyntax.Array array) {
      return new Type.Array(declared(array.element()));
    }
    if (written instanceof TypeSyntax.Function function) {
      MarkedType result = function.result();
      return new Type.Function(
          declaredAll(function.parameters()), declared(result.type()), result.mark());
    }
    if (written instanceof TypeSyntax.Wildcard wildcard) {
      TypeSyntax bound = wildcard.isSuper() ? null : wildcard.bound();
      return new Type.Wildcard(bound == null ? owner.file().table().object() : declared(bound));
    }
    return new Type.Constant(((TypeSyntax.Constant) written).value());
  }

  private List<Type> declaredAll(List<TypeSyntax> written) {
    if (written.isEmpty()) {
      return List.of();
    }
    List<Type> types = new ArrayList<>(written.size());
    for (TypeSyntax entry : written) {
      types.add(declared(entry));
    }
    return types;
  }

  public Type opaque(String written, List<Type> arguments) {
    return new Type.Opaque(owner.file().opaqueName(written), arguments);
  }

  /** The declared type or template parameter of a simple or dotted name. */
  public @Nullable Type find(String name) {
    Type found = lookUp(name, List.of());
    return found == null ? null : substitution.apply(found);
  }

  private @Nullable Type lookUp(String name, List<Type> arguments) {
    Type.Variable variable = variable(name);
    if (variable != null) {
      return variable;
    }
    if (!quoted.isEmpty() && name.startsWith(Code.QUOTED) && name.indexOf('.') < 0) {
      return quoted.get(Integer.parseInt(name.substring(Code.QUOTED.length())));
    }
    SourceClass type = findClass(name);
    if (type != null) {
      return withDefaults(type, arguments);
    }
    Type primitive = PRIMITIVES.get(name);
    return primitive != null ? primitive : owner.file().table().generation().companion(name, this);
  }

  private Type withDefaults(SourceClass type, List<Type> arguments) {
    List<TypeParameter> parameters = type.syntax().typeParameters();
    if (parameters.isEmpty()) {
      return type.selfType();
    }
    List<Type> filled = new ArrayList<>(arguments);
    for (int i = filled.size(); i < parameters.size(); i++) {
      TypeSyntax fallback = parameters.get(i).defaultType();
      if (fallback == null || position == Position.DEFAULT) {
        break;
      }
      Substitution earlier = Substitution.NONE.with(type.typeParameters(), filled);
      filled.add(new TypeScope(type, null, earlier, Position.DEFAULT).resolve(fallback));
    }
    return new Type.Named(type, filled);
  }

  private Type.@Nullable Variable variable(String name) {
    Type.Variable found = method == null ? null : named(method.typeParameters(), name);
    for (SourceClass type = owner; found == null && type != null; type = type.outer()) {
      found = named(type.typeParameters(), name);
    }
    return found;
  }

  private static Type.@Nullable Variable named(List<Type.Variable> variables, String name) {
    for (int i = 0; i < variables.size(); i++) {
      if (variables.get(i).name().equals(name)) {
        return variables.get(i);
      }
    }
    return null;
  }

  /** The declaration of the template parameter of this name. */
  public @Nullable TypeParameter parameter(String name) {
    List<TypeParameter> visible = new ArrayList<>(owner.syntax().typeParameters());
    if (method != null) {
      visible.addAll(0, method.syntax().typeParameters());
    }
    for (TypeParameter parameter : visible) {
      if (parameter.name().text().equals(name)) {
        return parameter;
      }
    }
    return null;
  }

  /**
   * The types in which to look for the members of a value: for a template parameter, its bounds.
   */
  public List<Type> bounds(Type type) {
    TypeParameter parameter =
        type instanceof Type.Variable variable ? parameter(variable.name()) : null;
    return parameter == null ? List.of(type) : resolveAll(parameter.bounds());
  }

  private @Nullable SourceClass findClass(String name) {
    int dot = name.lastIndexOf('.');
    if (dot >= 0) {
      SourceClass outer = findClass(name.substring(0, dot));
      SourceClass found = outer == null ? null : nested(outer, name.substring(dot + 1));
      return found != null ? found : owner.file().table().find(name, owner.file());
    }
    for (SourceClass type = owner; type != null; type = type.outer()) {
      SourceClass found = nested(type, name);
      if (found != null) {
        return found;
      }
    }
    return owner.file().find(name);
  }

  private @Nullable SourceClass nested(SourceClass outer, String name) {
    if (position != Position.BODY) {
      return outer.declaredNested(name);
    }
    for (Type ancestor : outer.ancestors()) {
      SourceClass type = SourceClass.of(ancestor);
      SourceClass found = type == null ? null : type.declaredNested(name);
      if (found != null) {
        return found;
      }
    }
    return null;
  }
}
