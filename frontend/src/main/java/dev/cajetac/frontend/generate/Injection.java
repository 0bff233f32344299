package dev.cajetac.frontend.generate;

import dev.cajetac.frontend.model.Annotation;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Code;
import dev.cajetac.frontend.resolve.Draft;
import dev.cajetac.frontend.resolve.Generator;
import dev.cajetac.frontend.resolve.Members;
import dev.cajetac.frontend.resolve.SourceClass;
import dev.cajetac.frontend.resolve.SourceField;
import dev.cajetac.frontend.resolve.SourceMethod;
import dev.cajetac.frontend.resolve.TypeScope;
import dev.cajetac.frontend.syntax.Member;
import dev.cajetac.frontend.syntax.Modifiers;
import dev.cajetac.frontend.syntax.Variable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Dependency injection, as calls of the core library's {@code ComponentInjector<T>}. The members
 * are the same under every profile; only their bodies differ.
 */
final class Injection implements Generator {
  private static final String INJECTOR = "cajeta.aot.ComponentInjector";
  private static final String ACCESSOR = "__cajeta_inject";
  private static final String FILLER = "inject$";

  private final Map<String, Components> byProfile = new HashMap<>();

  @Override
  public void declare(Draft type) {
    if (type.syntax().kind() != Member.TypeDeclaration.Kind.CLASS) {
      return;
    }
    Annotation component = Components.markOf(type);
    if (component != null && !type.declares(ACCESSOR)) {
      String self = type.syntax().name().text();
      type.add(
          new Code(component.span())
              .add("public static %s %s() {", self, ACCESSOR)
              .add("return %s<%s>.singleton(); }", INJECTOR, self));
    }
    for (Member member : type.syntax().members()) {
      if (member instanceof Member.Field field
          && !field.modifiers().annotations().isEmpty()
          && !field.modifiers().has(Modifiers.Keyword.STATIC)) {
        declareFillers(type, field);
      }
    }
  }

  private static void declareFillers(Draft type, Member.Field field) {
    Annotation inject = Draft.annotationsOf(field).annotation(Components.INJECT);
    if (inject == null) {
      return;
    }
    Code code = new Code(inject.span());
    for (Variable variable : field.variables()) {
      String name = variable.name().text();
      code.add("{ %s(); }", FILLER + name).add("private void %s() { }", FILLER + name);
    }
    type.addAfter(field, code);
  }

  @Override
  public @Nullable Code begin(SourceMethod method, TypeScope scope, String profile) {
    if (!method.isGenerated()) {
      return null;
    }
    SourceClass owner = method.owner();
    if (method.name().equals(ACCESSOR)) {
      String fault = components(owner, profile).faultOf(owner);
      return fault == null ? null : new Code(method.span()).refuse(method.span(), fault);
    }
    if (!method.name().startsWith(FILLER)) {
      return null;
    }
    Members.FoundField found =
        Objects.requireNonNull(
            Members.field(scope.self(), method.name().substring(FILLER.length())));
    return fill(found.field(), found.type(), components(owner, profile));
  }

  private synchronized Components components(SourceClass user, String profile) {
    return byProfile.computeIfAbsent(
        profile, unused -> new Components(user.file().table(), profile));
  }

  private static Code fill(SourceField field, Type type, Components components) {
    Code code = new Code(field.span());
    String fault = components.faultOf(field, type);
    if (fault != null) {
      return code.refuse(field.span(), fault);
    }
    String provider = injector(code, components.providers(field, type).getFirst().selfType());
    Annotation inject = Objects.requireNonNull(field.annotation(Components.INJECT));
    List<String> lifetime = inject.arguments().getOrDefault("allocate", List.of());
    String value = provider + ".singleton()";
    if (!lifetime.isEmpty() && !lifetime.getFirst().endsWith("SINGLETON")) {
      value = provider + ".fresh()";
    } else if (components.isTesting()) {
      value = injector(code, type) + ".substituted(" + value + ")";
    }
    return code.add("this.%s #= %s;", field.name(), value);
  }

  private static String injector(Code code, Type component) {
    return INJECTOR + "<" + code.quote(component) + ">";
  }
}
