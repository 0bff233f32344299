package dev.cajetac.frontend.generate;

import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Code;
import dev.cajetac.frontend.resolve.Generator;
import dev.cajetac.frontend.resolve.SourceMethod;
import dev.cajetac.frontend.resolve.TypeScope;
import dev.cajetac.frontend.resolve.Types;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code Csv.parse<R[]>}: the first row names the columns, and each further one is an object. */
final class TypedCsv implements Generator {
  @Override
  public @Nullable Code begin(SourceMethod method, TypeScope scope, String profile) {
    if (!method.owner().name().equals("cajeta.codec.csv.Csv")
        || method.annotation("Generated") == null) {
      return null;
    }
    Type type = scope.apply(method.typeParameters().getFirst());
    if (type instanceof Type.Array array && Shape.of(array.element()) == Shape.MESSAGE) {
      return rows((Type.Named) array.element());
    }
    return Types.isOpen(type)
        ? null
        : new Code(method.span())
            .refuse(method.span(), "`Csv.parse` needs an array of a class, not `" + type + "`");
  }

  private static Code rows(Type.Named row) {
    List<Property> properties = Property.of(row);
    properties.removeIf(property -> cellOf(property) == null);
    Code code = new Code(row.symbol().span());
    properties.forEach(property -> code.add("int32 at$%s = -1;", property.name()));
    code.add("int32 width = from.nextRow() ? from.fieldCount() : 0;");
    code.add("for (int32 i = 0; i < width; i++) { String key #= text(from, i);");
    for (Property property : properties) {
      String matches = property.matches(keyOf(property), "CsvAlias");
      code.add("if (%s) { at$%s = i; } else", matches, property.name());
    }
    code.add("{ } }");
    for (Property property : properties) {
      if (property.annotation("CsvRequired") != null) {
        code.add("require(at$%s, %s);", property.name(), Code.literal(keyOf(property)));
      }
    }
    code.add("cajeta.aot.Gathered<%s> all = heap cajeta.aot.Gathered<%s>();", row, row);
    code.add("while (from.nextRow()) { %s made = heap %s();", row, row);
    for (Property property : properties) {
      code.add("if (at$%s >= 0) { int32 at = at$%s;", property.name(), property.name());
      code.add("%s }", property.store(String.valueOf(cellOf(property))));
    }
    return code.add("all.add(#made); } return all.toArray();");
  }

  private static String keyOf(Property property) {
    return property.key("CsvColumn", "CsvNamingStrategy");
  }

  /** The value in the column {@code at}; null for a field that is not read. */
  private static @Nullable String cellOf(Property property) {
    if (property.annotation("CsvIgnore") != null) {
      return null;
    }
    return switch (property.shape()) {
      case INTEGER -> "(" + property.type() + ") CsvReader.parseI64(cell(from, at))";
      case FLOAT -> "(" + property.type() + ") CsvReader.parseF64(cell(from, at))";
      case BOOLEAN -> "CsvReader.parseBool(cell(from, at))";
      case STRING -> "text(from, at)";
      default -> null;
    };
  }
}
