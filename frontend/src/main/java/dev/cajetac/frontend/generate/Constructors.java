package dev.cajetac.frontend.generate;

import dev.cajetac.frontend.model.Annotation;
import dev.cajetac.frontend.resolve.Code;
import dev.cajetac.frontend.resolve.Draft;
import dev.cajetac.frontend.resolve.Generator;
import dev.cajetac.frontend.syntax.TypeSyntax;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Constructors that take no field, every field, or those that are final or {@code @NonNull}. */
final class Constructors implements Generator {
  @Override
  public void declare(Draft type) {
    if (!type.isAnnotatedClass()) {
      return;
    }
    List<Attribute> all = Attribute.of(type.syntax());
    List<Attribute> required = new ArrayList<>();
    for (Attribute field : all) {
      if (field.isFinal() || field.annotation("NonNull") != null) {
        required.add(field);
      }
    }
    add(type, type.annotation("NoArgsConstructor"), List.of());
    add(type, type.firstAnnotation("AllArgsConstructor", "Value", "Builder"), all);
    add(type, type.firstAnnotation("RequiredArgsConstructor", "Data"), required);
  }

  private static void add(Draft type, @Nullable Annotation cause, List<Attribute> fields) {
    String name = type.syntax().name().text();
    if (cause == null || type.declares(name, fields.size())) {
      return;
    }
    StringJoiner formals = new StringJoiner(", ");
    StringJoiner arguments = new StringJoiner(", ");
    StringJoiner stores = new StringJoiner(" ");
    for (Attribute field : fields) {
      formals.add(field.formal());
      boolean isNumber = field.variable().type() instanceof TypeSyntax.Primitive;
      arguments.add((isNumber ? "" : "#") + field.name());
      stores.add(field.storeIn("this"));
    }
    String access = Options.access(type, cause);
    String factory = Options.name(type, cause, "staticName", "");
    Code code = new Code(cause.span());
    code.add("%s %s(%s) { %s }", factory.isEmpty() ? access : "private", name, formals, stores);
    if (!factory.isEmpty() && !type.declares(factory, fields.size())) {
      String self = Spelling.self(type.syntax());
      code.add("%s static %s %s(%s) {", access, Spelling.made(type), factory, formals)
          .add("return %s %s(%s); }", Spelling.placement(type), self, arguments);
    }
    type.add(code);
  }
}
