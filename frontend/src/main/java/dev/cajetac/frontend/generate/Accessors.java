package dev.cajetac.frontend.generate;

import dev.cajetac.frontend.model.Annotation;
import dev.cajetac.frontend.resolve.Code;
import dev.cajetac.frontend.resolve.Draft;
import dev.cajetac.frontend.resolve.Generator;
import org.jspecify.annotations.Nullable;

/** {@code @Getter}, {@code @Setter} and {@code @With}, on a field or on its class. */
final class Accessors implements Generator {
  @Override
  public void declare(Draft type) {
    if (!type.isAnnotatedClass()) {
      return;
    }
    for (Attribute field : Attribute.of(type.syntax())) {
      Annotation getter = cause(type, field, "Getter", "Data", "Value");
      if (getter != null && !type.declares(field.name(), 0)) {
        type.add(
            new Code(getter.span())
                .add("%s %s() {", Options.access(type, getter), field.formal())
                .add("return this.%s; }", field.name()));
      }
      Annotation setter = cause(type, field, "Setter", "Data");
      if (setter != null
          && !field.isFinal()
          && type.annotation("Value") == null
          && !type.declares(field.name(), 1)) {
        type.add(
            new Code(setter.span())
                .add("%s void %s(%s) {", Options.access(type, setter), field.name(), field.formal())
                .add("%s }", field.storeIn("this")));
      }
      Annotation with = cause(type, field, "With");
      if (with != null && !type.declares(field.nameAfter("with"), 1)) {
        type.add(copier(type, field, new Code(with.span())));
      }
    }
  }

  /** The first name may also stand on the field, where it wins. */
  private static @Nullable Annotation cause(Draft type, Attribute field, String... names) {
    Annotation own = field.annotation(names[0]);
    return own != null ? own : type.firstAnnotation(names);
  }

  private static Code copier(Draft type, Attribute field, Code code) {
    String self = Spelling.self(type.syntax());
    code.add("public %s %s(%s) {", self, field.nameAfter("with"), field.formal());
    if (type.isValue()) {
      return code.add("return this.with(%s: %s); }", field.name(), field.name());
    }
    return code.add("%s copy$ = cajeta.aot.Leak.of<%s>((%s) this.clone());", self, self, self)
        .add("%s return #= copy$; }", field.storeIn("copy$"));
  }
}
