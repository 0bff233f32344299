package dev.cajetac.frontend.resolve;

import dev.cajetac.frontend.model.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Values for template parameters. A parameter without one stays as it is. */
public final class Substitution {
  public static final Substitution NONE = new Substitution(Map.of());

  private final Map<Type.Variable, Type> values;

  Substitution(Map<Type.Variable, Type> values) {
    this.values = values;
  }

  /** The class's parameters as this type gives them; those of a raw type are unknown. */
  public static Substitution of(Type.Named owner) {
    return NONE.with(owner.symbol().typeParameters(), owner.arguments());
  }

  public Substitution with(List<Type.Variable> parameters, List<Type> arguments) {
    if (parameters.isEmpty()) {
      return this;
    }
    Map<Type.Variable, Type> extended = new HashMap<>(values);
    for (int i = 0; i < parameters.size(); i++) {
      extended.put(parameters.get(i), i < arguments.size() ? arguments.get(i) : Types.UNKNOWN);
    }
    return new Substitution(extended);
  }

  /** The type of a value that was declared with this type. A wildcard becomes its bound. */
  public Type apply(Type type) {
    Type replaced = values.isEmpty() ? type : replace(type);
    return replaced instanceof Type.Wildcard wildcard ? wildcard.bound() : replaced;
  }

  Type replace(Type type) {
    if (type instanceof Type.Variable variable) {
      return values.getOrDefault(variable, type);
    }
    if (type instanceof Type.Array array) {
      return new Type.Array(apply(array.element()));
    }
    if (type instanceof Type.Named named && !named.arguments().isEmpty()) {
      return new Type.Named(named.symbol(), replaceAll(named.arguments()));
    }
    if (type instanceof Type.Opaque opaque && !opaque.arguments().isEmpty()) {
      return new Type.Opaque(opaque.name(), replaceAll(opaque.arguments()));
    }
    if (type instanceof Type.Function function) {
      return new Type.Function(
          applyAll(function.parameters()), apply(function.result()), function.resultMark());
    }
    return type instanceof Type.Wildcard wildcard
        ? new Type.Wildcard(apply(wildcard.bound()))
        : type;
  }

  private List<Type> applyAll(List<Type> types) {
    List<Type> applied = new ArrayList<>(types.size());
    for (Type type : types) {
      applied.add(apply(type));
    }
    return applied;
  }

  List<Type> replaceAll(List<? extends Type> types) {
    List<Type> replaced = new ArrayList<>(types.size());
    for (Type type : types) {
      replaced.add(replace(type));
    }
    return replaced;
  }
}
