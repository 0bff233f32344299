package dev.cajetac.frontend.generate;

import dev.cajetac.frontend.model.Annotation;
import dev.cajetac.frontend.model.Mark;
import dev.cajetac.frontend.resolve.Code;
import dev.cajetac.frontend.resolve.Draft;
import dev.cajetac.frontend.resolve.Generator;
import dev.cajetac.frontend.syntax.MarkedType;
import dev.cajetac.frontend.syntax.Member;
import dev.cajetac.frontend.syntax.Variable;
import java.util.List;
import java.util.StringJoiner;

/**
 * {@code @Builder}: a nested class with a setter for each field, and the method that makes one. As
 * officially, a builder is never dropped, so it and what it was given outlive the chain of calls.
 */
final class Builders implements Generator {
  private static final String BUILDER = "Builder";

  @Override
  public void declare(Draft type) {
    Annotation cause = type.annotation(BUILDER);
    if (cause == null || !type.isAnnotatedClass() || type.declares(BUILDER)) {
      return;
    }
    List<Attribute> fields = Attribute.of(type.syntax());
    String builder = BUILDER + Spelling.arguments(type.syntax().typeParameters());
    String prefix = Options.name(type, cause, "setterPrefix", "");
    Code code = new Code(cause.span());
    code.add(
        "public static class %s%s {", BUILDER, Spelling.parameters(type.syntax().typeParameters()));
    for (Attribute field : fields) {
      code.add("private %s;", field.formal())
          .add("public %s %s(%s) {", builder, field.nameAfter(prefix), field.formal())
          .add("%s return this; }", field.storeIn("this"));
    }
    String build = Options.name(type, cause, "buildMethodName", "build");
    code.add("public %s %s() {", Spelling.made(type), build)
        .add("return %s %s", Spelling.placement(type), Spelling.self(type.syntax()))
        .add("(%s); } }", arguments(type, fields));
    String start = Options.name(type, cause, "builderMethodName", "builder");
    if (!type.declares(start, 0)) {
      code.add("public static %s %s() {", builder, start)
          .add("%s made$ = cajeta.aot.Leak.of<%s>(heap %s());", builder, builder, builder);
      for (Attribute field : fields) {
        addDefault(type, field, code);
      }
      code.add("return #= made$; }");
    }
    type.add(code);
  }

  /** They are lent, so that one builder can build twice, unless the constructor demands a title. */
  private static String arguments(Draft type, List<Attribute> fields) {
    Member.Method constructor = type.method(type.syntax().name().text(), fields.size());
    StringJoiner arguments = new StringJoiner(", ");
    for (int i = 0; i < fields.size(); i++) {
      MarkedType formal = constructor == null ? null : constructor.parameters().get(i).type();
      boolean transfers = formal != null && formal.mark() == Mark.OWNED;
      arguments.add((transfers ? "#this." : "this.") + fields.get(i).name());
    }
    return arguments.toString();
  }

  private static void addDefault(Draft type, Attribute field, Code code) {
    Annotation mark = field.firstAnnotation("Default", "BuilderDefault");
    if (mark == null || !mark.span().text().contains(BUILDER)) {
      return;
    }
    Variable.Initializer initializer = field.variable().initializer();
    if (initializer == null) {
      String message = "`" + field.name() + "` needs an initializer to be the builder's default";
      type.report(AnnotationError.BUILDER_DEFAULT_NO_INIT.at(mark.span(), message));
    } else {
      String value = initializer.value().span().text();
      code.add("made$.%s %s %s;", field.name(), initializer.operator().text(), value);
    }
  }
}
