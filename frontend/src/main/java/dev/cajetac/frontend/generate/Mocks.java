package dev.cajetac.frontend.generate;

import dev.cajetac.frontend.model.Annotation;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Code;
import dev.cajetac.frontend.resolve.Draft;
import dev.cajetac.frontend.resolve.Generator;
import dev.cajetac.frontend.resolve.SourceClass;
import dev.cajetac.frontend.resolve.SourceMethod;
import dev.cajetac.frontend.resolve.TypeScope;
import dev.cajetac.frontend.syntax.Member;
import dev.cajetac.frontend.syntax.Modifiers;
import dev.cajetac.frontend.syntax.Parameter;
import dev.cajetac.frontend.syntax.TypeSyntax;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * {@code @GenerateMock} on {@code T} makes {@code MockT}, whose methods ask cajeta-unit's engine.
 * It is nested in {@code T}, and found by its name wherever {@code T} is. A {@code @Mock} field
 * holds a new one.
 */
final class Mocks implements Generator {
  private static final String CAUSE = "GenerateMock";
  private static final String MOCK = "Mock";
  private static final String ENGINE = "dev.cajeta.unit.MockEngine";

  @Override
  public void declare(Draft type) {
    Annotation cause = type.annotation(CAUSE);
    if (cause != null) {
      type.add(mockOf(type.syntax(), new Code(cause.span())));
    }
    if (!type.isAnnotatedClass()) {
      return;
    }
    for (Attribute field : Attribute.of(type.syntax())) {
      Annotation mock = field.annotation(MOCK);
      if (mock != null && field.variable().type() instanceof TypeSyntax.Named named) {
        String written = named.name().text();
        int last = written.lastIndexOf('.') + 1;
        String name = written.substring(0, last) + MOCK + written.substring(last);
        type.retype(field.variable(), new Code(mock.span()).add("%s f = heap %s();", name, name));
      }
    }
  }

  private static Code mockOf(Member.TypeDeclaration target, Code code) {
    String parameters = Spelling.parameters(target.typeParameters());
    boolean isInterface = target.kind() == Member.TypeDeclaration.Kind.INTERFACE;
    code.add("public static class %s%s", MOCK + target.name().text(), parameters)
        .add("%s %s {", isInterface ? "implements" : "extends", Spelling.self(target))
        .add("public %s engine = heap %s();", ENGINE, ENGINE);
    for (Member member : target.members()) {
      if (member instanceof Member.Method method && isOverridable(method)) {
        StringJoiner formals = new StringJoiner(", ");
        for (Parameter formal : method.parameters()) {
          formals.add(formal.span().text());
        }
        code.add(
            "public %s %s(%s) { }", Spelling.of(method.result()), method.name().text(), formals);
      }
    }
    return code.add("}");
  }

  private static boolean isOverridable(Member.Method method) {
    Modifiers modifiers = method.modifiers();
    return method.kind() == Member.Method.Kind.METHOD
        && !method.span().isGenerated()
        && !modifiers.has(Modifiers.Keyword.STATIC)
        && !modifiers.has(Modifiers.Keyword.FINAL)
        && !modifiers.has(Modifiers.Keyword.PRIVATE);
  }

  @Override
  public @Nullable Code begin(SourceMethod method, TypeScope scope, String profile) {
    SourceClass target = method.owner().outer();
    if (!method.isGenerated()
        || target == null
        || target.annotation(CAUSE) == null
        || !method.owner().simpleName().equals(MOCK + target.simpleName())) {
      return null;
    }
    Code code = new Code(method.span());
    code.add("Object[] arguments$ = heap Object[%s];", method.formals().size());
    for (int i = 0; i < method.formals().size(); i++) {
      MethodSymbol.Formal formal = method.formals().get(i);
      String box = Boxes.of(scope.apply(formal.type()));
      code.add(
          "arguments$[%s] #= %s;",
          i, box == null ? formal.name() : box + ".of(" + formal.name() + ")");
    }
    String answer = "this.engine.handle(" + Code.literal(method.name()) + ", #arguments$)";
    Type result = scope.apply(method.result());
    if (result == Type.Primitive.VOID) {
      return code.add("%s;", answer);
    }
    String box = Boxes.of(result);
    return box == null
        ? code.add("return #= (%s) %s;", result, answer)
        : code.add("return ((%s) %s).value();", box, answer);
  }

  @Override
  public @Nullable Type companion(String name, TypeScope scope) {
    int last = name.lastIndexOf('.') + 1;
    if (!name.startsWith(MOCK, last) || name.length() == last + MOCK.length()) {
      return null;
    }
    String written = name.substring(0, last) + name.substring(last + MOCK.length());
    SourceClass target = SourceClass.of(scope.find(written));
    SourceClass mock =
        target == null || target.annotation(CAUSE) == null
            ? null
            : target.declaredNested(name.substring(last));
    return mock == null ? null : mock.rawType();
  }
}
