package dev.cajetac.frontend.generate;

import dev.cajetac.frontend.model.Annotation;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Code;
import dev.cajetac.frontend.resolve.Members;
import dev.cajetac.frontend.resolve.SourceField;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A field that a serializer reads into {@code made} and writes from {@code value}. */
record Property(SourceField field, Type type) {
  /** In source order. As officially, inherited fields are not serialized. */
  static List<Property> of(Type.Named message) {
    List<Property> properties = new ArrayList<>();
    for (Members.FoundField found : Members.instanceFields(message)) {
      if (found.field().owner().equals(message.symbol()) && !found.field().isGenerated()) {
        properties.add(new Property(found.field(), found.type()));
      }
    }
    return properties;
  }

  String name() {
    return field.name();
  }

  Shape shape() {
    return Shape.of(type);
  }

  @Nullable Annotation annotation(String name) {
    return field.annotation(name);
  }

  /** The expression that reads it. */
  String read() {
    return "value." + name();
  }

  /** The statement that gives it a value, and the title if there is one. */
  String store(String expression) {
    return "made." + name() + (type.isReference() ? " #= " : " = ") + expression + ";";
  }

  /** Its name in a text format: by its own annotation, else by its class's naming strategy. */
  String key(String renaming, String strategy) {
    Annotation own = annotation(renaming);
    if (own != null && !own.argument("value").isEmpty()) {
      return own.argument("value");
    }
    Annotation naming = field.owner().annotation(strategy);
    return switch (naming == null ? "" : naming.argument("value")) {
      case "PASCAL_CASE" -> Character.toUpperCase(name().charAt(0)) + name().substring(1);
      case "SNAKE_CASE" -> separated('_');
      case "KEBAB_CASE" -> separated('-');
      default -> name();
    };
  }

  private String separated(char separator) {
    StringBuilder key = new StringBuilder();
    for (int i = 0; i < name().length(); i++) {
      char letter = name().charAt(i);
      boolean startsWord = letter >= 'A' && letter <= 'Z';
      if (startsWord && i > 0) {
        key.append(separator);
      }
      key.append(startsWord ? Character.toLowerCase(letter) : letter);
    }
    return key.toString();
  }

  /** The condition that the String {@code key} is this key, or one that an annotation lists. */
  String matches(String key, String aliasing) {
    StringJoiner any = new StringJoiner(" || ").add("key == " + Code.literal(key));
    Annotation aliases = annotation(aliasing);
    for (String alias : aliases == null ? List.<String>of() : aliases.values()) {
      any.add("key == " + Code.literal(alias));
    }
    return any.toString();
  }
}
