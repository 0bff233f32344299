package dev.cajetac.frontend.check;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.diag.TypeError;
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
import java.util.function.BiConsumer;

/** Template arguments must meet their parameters' bounds. */
record BoundRules(List<Diagnostic> found) {

  void check(Type.Named type, Span place) {
    SourceClass template = (SourceClass) type.symbol();
    TypeScope scope = TypeScope.of(template).under(Substitution.of(type));
    check(
        template.syntax().typeParameters(),
        type.arguments(),
        scope,
        TypeError.TYPE_PARAMETER_BOUND,
        place);
  }

  /** The written arguments must be as many as the parameters, and constants where those are. */
  static void checkFit(
      String template,
      List<TypeParameter> parameters,
      List<Type> arguments,
      TypeError arity,
      BiConsumer<TypeError, String> report) {
    int given = arguments.size();
    if (given > parameters.size()
        || (given > 0
            && given < parameters.size()
            && parameters.get(given).defaultType() == null)) {
      report.accept(
          arity, "`" + template + "` takes " + parameters.size() + " in `<>`, not " + given);
      return;
    }
    for (int at = 0; at < given; at++) {
      boolean isConstant = parameters.get(at).constantType() != null;
      if (!Types.isOpen(arguments.get(at))
          && !(arguments.get(at) instanceof Type.Wildcard)
          && isConstant != arguments.get(at) instanceof Type.Constant) {
        report.accept(
            TypeError.TYPE_PARAMETER_KIND,
            "`"
                + parameters.get(at).name().text()
                + "` takes "
                + (isConstant ? "an integer" : "a type"));
      }
    }
  }

  void checkCall(SourceMethod method, Type.Named owner, List<Type> arguments, Span place) {
    Substitution values = Substitution.of(owner).with(method.typeParameters(), arguments);
    check(
        method.syntax().typeParameters(),
        arguments,
        TypeScope.of(method).under(values),
        TypeError.METHOD_TEMPLATE_BOUND,
        place);
  }

  private void check(
      List<TypeParameter> parameters,
      List<Type> arguments,
      TypeScope scope,
      TypeError error,
      Span place) {
    for (int at = 0; at < Math.min(parameters.size(), arguments.size()); at++) {
      for (Type bound : scope.resolveAll(parameters.get(at).bounds())) {
        if (!meets(arguments.get(at), bound)) {
          String name = parameters.get(at).name().text();
          String message = "`" + name + "` must be a `" + bound + "`, and `" + arguments.get(at);
          found.add(error.at(place, message + "` is none"));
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
