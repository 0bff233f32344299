package dev.cajetac.frontend.generate;

import dev.cajetac.frontend.model.Annotation;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Code;
import dev.cajetac.frontend.resolve.Generator;
import dev.cajetac.frontend.resolve.SourceMethod;
import dev.cajetac.frontend.resolve.TypeScope;
import dev.cajetac.frontend.resolve.Types;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The parts of the core library's {@code JsonBinding} that depend on the type. */
final class TypedJson implements Generator {
  private static final String BINDING = "cajeta.codec.json.JsonBinding";

  @Override
  public @Nullable Code begin(SourceMethod method, TypeScope scope, String profile) {
    if (!method.owner().name().equals(BINDING) || method.annotation("Generated") == null) {
      return null;
    }
    Type type = scope.apply(method.typeParameters().getFirst());
    if (Types.isOpen(type)) {
      return null;
    }
    Code code = new Code(type instanceof Type.Named named ? named.symbol().span() : method.span());
    String kind = kindOf(type);
    boolean reads = method.name().equals("read");
    if (kind == null) {
      code.refuse(method.span(), "JSON cannot carry a `" + type + "`");
    } else if (!kind.isEmpty()) {
      Type part = partOf(type);
      String suffix = part == null ? kind : kind + "<" + code.quote(part) + ">";
      boolean isNumber = type instanceof Type.Primitive;
      code.add(
          reads ? "return " + (isNumber ? "(T) " : "#= ") + "read%s(from);" : "write%s(to, value);",
          suffix);
    } else if (reads) {
      read((Type.Named) type, code);
    } else {
      write((Type.Named) type, code);
    }
    return code;
  }

  /** The end of the names of the methods for a type; empty for an object, null if there is none. */
  private static @Nullable String kindOf(Type type) {
    Type part = partOf(type);
    if (part != null) {
      return kindOf(part) == null ? null : type instanceof Type.Array ? "Array" : "Optional";
    }
    return switch (Shape.of(type)) {
      case BOOLEAN -> "Boolean";
      case INTEGER -> "Integer";
      case FLOAT -> "Float";
      case STRING -> "String";
      case MESSAGE -> type.toString().equals("cajeta.codec.json.JsonValue") ? "Tree" : "";
      default -> null;
    };
  }

  /** The element of an array, or the value of an {@code Optional}. */
  private static @Nullable Type partOf(Type type) {
    if (type instanceof Type.Array array) {
      return array.element();
    }
    return Types.isOptional(type) ? ((Type.Named) type).arguments().getFirst() : null;
  }

  private static boolean skips(Property property, String direction) {
    Annotation ignore = property.annotation("JsonIgnore");
    return kindOf(property.type()) == null
        || (ignore != null
            && (ignore.arguments().isEmpty() || ignore.argument(direction).equals("true")));
  }

  private static String keyOf(Property property) {
    return property.key("JsonProperty", "JsonNamingStrategy");
  }

  private static void read(Type.Named type, Code code) {
    List<Property> properties = Property.of(type);
    properties.removeIf(property -> skips(property, "onRead"));
    code.add("if (skipsNull(from)) { return null; }");
    code.add("expect(from, JsonToken.START_OBJECT, \"an object\"); T made = heap T();");
    properties.forEach(property -> code.add("boolean has$%s = false;", property.name()));
    code.add("while (from.next() == JsonToken.KEY) { String key #= from.currentDecodedString();");
    for (Property property : properties) {
      String reader =
          property.annotation("JsonRaw") != null
              ? "readRaw"
              : "read<" + code.quote(property.type()) + ">";
      code.add("if (%s) {", property.matches(keyOf(property), "JsonAlias"));
      code.add("%s has$%s = true; } else", property.store(reader + "(from)"), property.name());
    }
    ClassSymbol symbol = type.symbol();
    code.add(
        symbol.annotation("JsonStrict") != null ? "refuseKey(from, key);" : "from.skipValue();");
    code.add("}");
    for (Property property : properties) {
      if (property.annotation("JsonRequired") != null) {
        code.add("require(from, has$%s, %s);", property.name(), Code.literal(keyOf(property)));
      }
    }
    code.add("return #made;");
  }

  private static void write(Type.Named type, Code code) {
    code.add("if (value == null) { to.writeNull(); return; } to.beginObject();");
    for (Property property : Property.of(type)) {
      if (!skips(property, "onWrite")) {
        String writer =
            property.annotation("JsonRaw") != null
                ? "writeRaw"
                : "write<" + code.quote(property.type()) + ">";
        code.add("if (%s) { to.key(%s);", isIncluded(property), Code.literal(keyOf(property)));
        code.add("%s(to, %s); }", writer, property.read());
      }
    }
    code.add("to.endObject();");
  }

  private static String isIncluded(Property property) {
    Annotation include = property.annotation("JsonInclude");
    boolean isOptional = "Optional".equals(kindOf(property.type()));
    String policy = include != null ? include.argument("value") : isOptional ? "NON_NULL" : "";
    if (policy.equals("NEVER")) {
      return "false";
    }
    if (policy.startsWith("NON_") && property.type().isReference()) {
      return property.read() + " != null";
    }
    if (policy.equals("NON_DEFAULT")) {
      return property.read() + (property.shape() == Shape.BOOLEAN ? "" : " != 0");
    }
    return "true";
  }
}
