package dev.cajetac.frontend.lower;

import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.SourceField;
import dev.cajetac.frontend.resolve.TypeScope;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.frontend.syntax.Variable;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The values of the {@code static final} fields whose initializers are constant. */
final class StaticConstants {
  private final Map<SourceField, Optional<Operand.Constant>> values = new ConcurrentHashMap<>();

  Operand.@Nullable Constant valueOf(SourceField field, Frame user) {
    Optional<Operand.Constant> known = values.get(field);
    if (known == null) {
      known = user.table.lookups().pin(() -> Optional.ofNullable(evaluate(field, user)));
      values.put(field, known);
    }
    return known.orElse(null);
  }

  private static Operand.@Nullable Constant evaluate(SourceField field, Frame user) {
    Variable.Initializer initializer = field.syntax().initializer();
    Type type = field.type();
    if (!field.isStatic()
        || !field.isFinal()
        || initializer == null
        || (Types.scalar(type) == null && !type.isString())
        || !user.depth.visit(field)) {
      return null;
    }
    Frame scratch = new Frame(user, false);
    Operand value = scratch.lowerElsewhere(TypeScope.of(field.owner()), initializer.value(), type);
    user.depth.unvisit(field);
    return value instanceof Operand.Constant constant && scratch.ir.isEmpty() ? constant : null;
  }
}
