package dev.cajetac.sanitizer.reach;

import dev.cajetac.frontend.model.Type;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The official runtime's natives by which an object walks the fields that its own class declares.
 */
public enum FieldQuery {
  COUNT("count", ""),
  IS_REFERENCE("is_ref", "int32"),
  NAME_LENGTH("name_len", "int32"),
  COPY_NAME("name_into", "int32, int8[]"),
  REFERENCE("ref", "int32");

  private final String symbol;
  private final String formals;

  FieldQuery(String suffix, String formals) {
    this.symbol = "__cajeta_object_field_" + suffix;
    this.formals = formals;
  }

  static @Nullable FieldQuery named(String symbol) {
    return Arrays.stream(values())
        .filter(query -> query.symbol.equals(symbol))
        .findFirst()
        .orElse(null);
  }

  /** What runs for a native that is declared with these types, the object's first. */
  Routine.Code declaredAs(List<Type> parameters, Type result) {
    boolean fits =
        !parameters.isEmpty()
            && parameters.getFirst().isReference()
            && parameters.stream()
                .skip(1)
                .map(Type::toString)
                .collect(Collectors.joining(", "))
                .equals(formals)
            && result.isReference() == (this == REFERENCE);
    return fits
        ? new Routine.FieldWalk(this)
        : new Routine.Absent("`" + symbol + "` is declared with the wrong parameters or result");
  }
}
