package dev.cajetac.frontend.generate;

import dev.cajetac.frontend.model.Annotation;
import dev.cajetac.frontend.resolve.Code;
import dev.cajetac.frontend.resolve.Draft;
import dev.cajetac.frontend.resolve.SourceField;
import dev.cajetac.frontend.resolve.SourceMethod;
import dev.cajetac.frontend.syntax.Member;
import dev.cajetac.frontend.syntax.Modifiers;
import dev.cajetac.frontend.syntax.Name;
import dev.cajetac.frontend.syntax.Parameter;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * Gives each {@code @Inject} field and formal a supplier: a static method that bears the
 * annotation, and whose body {@link Injection} writes for a profile.
 */
final class InjectionPoints {
  static final String SUPPLIER = "inject$";

  private InjectionPoints() {}

  static void declare(Draft type) {
    List<Member> members = type.syntax().members();
    int ordinal = 0;
    for (Member member : members) {
      if (member instanceof Member.Method method) {
        declareOverload(type, method, ordinal++);
      }
    }
    for (Attribute field : Attribute.of(type.syntax())) {
      Annotation inject = field.annotation(Dependency.INJECT);
      if (inject != null) {
        type.add(supplier(inject, field.type(), SUPPLIER + field.name(), field.variable().name()));
        checkField(type, inject);
      }
    }
  }

  private static void checkField(Draft type, Annotation inject) {
    String scope = Dependency.scopeOf(inject);
    if (scope.equals(Scopes.CALL)) {
      String message = "a field is filled once, so it cannot have the scope Call";
      type.report(AnnotationError.CALL_SCOPE_FIELD.at(inject.span(), message));
    } else if (inject.arguments().containsKey("allocate")) {
      String message = "today's compiler refuses `allocate`; write `scope = \"" + scope + "\"`";
      type.report(AnnotationError.ALLOCATE_RETIRED.at(inject.span(), message));
    }
  }

  /** As officially, fields are filled after the constructor. One that it has set is left alone. */
  static @Nullable Code filling(SourceMethod constructor) {
    StringBuilder fills = new StringBuilder();
    for (SourceField field : constructor.owner().declaredFields()) {
      if (!field.isStatic() && field.annotation(Dependency.INJECT) != null) {
        String place = "this." + field.name();
        fills.append(field.type().isReference() ? "if (" + place + " == null) " : "");
        fills.append("{ %s #= %s(); }".formatted(place, SUPPLIER + field.name()));
      }
    }
    return fills.isEmpty()
        ? null
        : new Code(constructor.span())
            .add("%s", new Exits("", "", fills.toString()).around(Code.BODY, "filling"));
  }

  private static Code supplier(Annotation inject, String type, String name, Name anchor) {
    return new Code(anchor.span())
        .add("%s private static %s %s() { }", inject.span().text(), type, name);
  }

  private static String supplierName(int ordinal, Parameter formal) {
    return SUPPLIER + ordinal + "$" + formal.name().text();
  }

  /** The suppliers of a written method whose formals are all injected. */
  static List<String> suppliersOf(SourceMethod method) {
    List<Member> methods =
        method.owner().syntax().members().stream().filter(Member.Method.class::isInstance).toList();
    int ordinal = methods.indexOf(method.syntax());
    return method.syntax().parameters().stream().map(f -> supplierName(ordinal, f)).toList();
  }

  /** Callers leave out the injected arguments, by way of an overload without them. */
  private static void declareOverload(Draft type, Member.Method method, int ordinal) {
    StringJoiner formals = new StringJoiner(", ");
    StringJoiner arguments = new StringJoiner(", ");
    int left = 0;
    for (Parameter formal : method.parameters()) {
      Annotation inject = Draft.annotationsOf(formal.modifiers()).annotation(Dependency.INJECT);
      if (inject == null) {
        left++;
        formals.add(formal.span().text());
        arguments.add(Spelling.forwarded(formal, formal.name().text()));
      } else {
        String supplier = supplierName(ordinal, formal);
        String written = Spelling.of(Objects.requireNonNull(formal.type()).type());
        type.add(supplier(inject, written, supplier, formal.name()));
        arguments.add(supplier + "()");
      }
    }
    String name = method.name().text();
    if (left == method.parameters().size() || type.declares(name, left)) {
      return;
    }
    Code code = new Code(method.name().span());
    if (method.kind() == Member.Method.Kind.CONSTRUCTOR) {
      type.add(code.add("public %s(%s) { this(%s); }", name, formals, arguments));
    } else if (method.kind() == Member.Method.Kind.METHOD) {
      String binding = method.modifiers().has(Modifiers.Keyword.STATIC) ? "static" : "final";
      String call = name + Spelling.arguments(method.typeParameters()) + "(" + arguments + ")";
      type.add(
          code.add("public %s %s %s", binding, Spelling.of(method.result()), name)
              .add("%s(%s)", Spelling.parameters(method.typeParameters()), formals)
              .add("{ %s }", Spelling.returning(method.result(), call)));
    }
  }
}
