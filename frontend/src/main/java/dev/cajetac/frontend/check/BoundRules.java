package dev.cajetac.frontend.check;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Assignability;
import dev.cajetac.frontend.resolve.SourceClass;
import dev.cajetac.frontend.resolve.SourceMethod;
import dev.cajetac.frontend.resolve.Substitution;
import dev.cajetac.frontend.resolve.TypeScope;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.syntax.TypeParameter;
import java.util.List;

/** Template arguments must meet their parameters' bounds. */
record BoundRules(List<Diagnostic> found) {

  /** The types that a class's declarations name. */
  void check(SourceClass type) {
    for (Type parent : type.supertypes()) {
      check(parent, type.span());
    }
    for (FieldSymbol field : type.fields()) {
      check(field.type(), field.span());
    }
    for (MethodSymbol method : type.methods()) {
      check(method.result(), method.span());
      for (MethodSymbol.Formal formal : method.formals()) {
        check(formal.type(), formal.span());
      }
    }
  }

  void check(Type type, Span place) {
    if (type instanceof Type.Named named && !named.arguments().isEmpty()) {
      SourceClass template = (SourceClass) named.symbol();
      TypeScope scope = TypeScope.of(template).under(Substitution.of(named));
      check(template.syntax().typeParameters(), named.arguments(), scope, place);
    }
    for (Type part : Types.parts(type)) {
      check(part, place);
    }
  }

  void checkCall(SourceMethod method, Type.Named owner, List<Type> arguments, Span place) {
    Substitution values = Substitution.of(owner).with(method.typeParameters(), arguments);
    check(method.syntax().typeParameters(), arguments, TypeScope.of(method).under(values), place);
  }

  private void check(
      List<TypeParameter> parameters, List<Type> arguments, TypeScope scope, Span place) {
    for (int at = 0; at < Math.min(parameters.size(), arguments.size()); at++) {
      for (Type bound : scope.resolveAll(parameters.get(at).bounds())) {
        if (!meets(arguments.get(at), bound)) {
          String name = parameters.get(at).name().text();
          String message = "`" + name + "` must be a `" + bound + "`, and `" + arguments.get(at);
          found.add(TypeError.TYPE_PARAMETER_BOUND.at(place, message + "` is none"));
        }
      }
    }
  }

  private static boolean meets(Type argument, Type bound) {
    if (!(bound instanceof Type.Named named) || argument instanceof Type.Wildcard) {
      return true;
    }
    if (!(argument instanceof Type.Primitive number)) {
      return Assignability.cost(argument, bound) < Assignability.IMPOSSIBLE;
    }
    // Numbers have no supertypes; the standard markers stand for their families.
    return named.symbol().name().startsWith("cajeta.")
        && switch (named.symbol().simpleName()) {
          case "Floating" -> number.isFloat();
          case "Integral", "Integer" -> number.isInteger();
          case "Numeric" -> number.isFloat() || number.isInteger();
          default -> true;
        };
  }
}
