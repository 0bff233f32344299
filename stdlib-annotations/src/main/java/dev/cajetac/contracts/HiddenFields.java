package dev.cajetac.contracts;

import dev.cajetac.contracts.model.Effect;
import dev.cajetac.contracts.model.Effects;
import dev.cajetac.contracts.model.Path;
import dev.cajetac.contracts.model.Step;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Marks the steps through fields that are not declared public, so that reports leave them out. */
final class HiddenFields implements UnaryOperator<Path> {
  private final MethodSymbol method;
  private final Effects effects;

  private HiddenFields(MethodSymbol method, Effects effects) {
    this.method = method;
    this.effects = effects;
  }

  static Effects mark(MethodSymbol method, Effects effects) {
    HiddenFields marker = new HiddenFields(method, effects);
    Map<Effect, Integer> marked = new LinkedHashMap<>();
    for (Map.Entry<Effect, Integer> entry : effects.when().entrySet()) {
      marked.put(entry.getKey().map(marker), entry.getValue());
    }
    return new Effects(effects.outcomes(), marked);
  }

  @Override
  public Path apply(Path path) {
    Path parent = path.parent();
    Step step = path.last();
    if (parent == null || step == null) {
      return path;
    }
    boolean hidden = step.kind() == Step.Kind.FIELD && typeOf(path) == null;
    return apply(parent).then(hidden ? Step.field(step.name(), step.traits() | Step.HIDDEN) : step);
  }

  /** Null unless the path follows public fields and array elements from a root of known type. */
  private @Nullable Type typeOf(Path path) {
    Path parent = path.parent();
    Step step = path.last();
    if (parent == null || step == null) {
      return typeOfRoot(path);
    }
    Type holder = typeOf(parent);
    if (holder instanceof Type.Array array && step.isElement()) {
      return array.element();
    }
    return holder instanceof Type.Named named ? typeOfField(named.symbol(), step.name()) : null;
  }

  private @Nullable Type typeOfRoot(Path root) {
    if (root.isParameter()) {
      int formal = root.index() - (method.isStatic() ? 0 : 1);
      return formal < 0
          ? new Type.Named(method.owner(), List.of())
          : method.formals().get(formal).type();
    }
    boolean returned = effects.when().containsKey(Effect.store(true, root, Path.RESULT));
    return returned ? method.result() : null;
  }

  private static @Nullable Type typeOfField(ClassSymbol holder, String name) {
    for (FieldSymbol field : holder.fields()) {
      if (field.isPublic() && field.name().equals(name)) {
        return field.type();
      }
    }
    for (Type supertype : holder.supertypes()) {
      Type found = supertype instanceof Type.Named named ? typeOfField(named.symbol(), name) : null;
      if (found != null) {
        return found;
      }
    }
    return null;
  }
}
