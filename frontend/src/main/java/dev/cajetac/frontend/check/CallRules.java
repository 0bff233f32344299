package dev.cajetac.frontend.check;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.diag.TypeError;
import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.SourceMethod;
import dev.cajetac.frontend.resolve.TypeScope;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.frontend.symbols.Resolution;
import dev.cajetac.frontend.syntax.Argument;
import dev.cajetac.frontend.syntax.Expression;
import dev.cajetac.frontend.syntax.Nodes;
import dev.cajetac.frontend.syntax.TypeSyntax;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What the arguments of calls and creations must meet. */
record CallRules(
    Resolution resolution, TypeScope scope, Findings findings, List<Diagnostic> found) {
  void check(Expression.Call call) {
    checkArguments(call.arguments());
    Callee.Method callee = resolution.calleeOf(call);
    Expression receiver = call.receiver();
    if (callee == null) {
      if (receiver != null
          && call.name().text().equals("with")
          && resolution.typeOf(receiver) instanceof Type.Named type
          && !type.isReference()
          && Known.showsMembers(type)) {
        new AggregateRules(findings).checkLabels(type, call.arguments());
      }
      return;
    }
    SourceMethod method = (SourceMethod) callee.symbol();
    if (!method.typeParameters().isEmpty() && Known.isWritten(method.owner())) {
      BoundRules.checkFit(
          method.name(),
          method.syntax().typeParameters(),
          scope.resolveAll(call.typeArguments()),
          TypeError.METHOD_TEMPLATE_ARITY,
          (kind, message) -> findings.report(kind, call.span(), message));
    }
    if (receiver != null) {
      checkWildcardWrite(receiver, callee, call.arguments());
    }
  }

  void check(Expression.NewObject creation) {
    checkArguments(creation.arguments());
    Callee.Method callee = resolution.calleeOf(creation);
    if (callee == null
        || !(creation.type() instanceof TypeSyntax.Named written)
        || !written.arguments().isEmpty()
        || !written.span().text().endsWith(">")) {
      return;
    }
    MethodSymbol constructor = callee.symbol();
    if (constructor.owner().typeParameters().isEmpty()) {
      findings.report(
          TypeError.TYPE_INFERENCE,
          written.span(),
          "`" + constructor.name() + "` is no template, and takes no `<>`");
    }
    for (Type.Variable parameter : constructor.owner().typeParameters()) {
      if (constructor.formals().stream().noneMatch(formal -> mentions(formal.type(), parameter))) {
        findings.report(
            TypeError.TYPE_INFERENCE,
            written.span(),
            "`<>` is inferred from the arguments alone, and none gives `"
                + parameter
                + "`; write it out");
      }
    }
    checkAgreement(constructor, creation);
    new BoundRules(found).check(callee.owner(), written.span());
  }

  /** Inference widens nothing, so two arguments for one parameter need one type. */
  private void checkAgreement(MethodSymbol constructor, Expression.NewObject creation) {
    Map<Type, Type> inferred = new HashMap<>();
    List<Argument> arguments = creation.arguments();
    for (int at = 0; at < Math.min(arguments.size(), constructor.formals().size()); at++) {
      Type formal = constructor.formals().get(at).type();
      Type given = resolution.typeOf(arguments.get(at).value());
      if (formal instanceof Type.Variable
          && arguments.get(at).label() == null
          && Known.isWhole(given)
          && given != Type.Null.INSTANCE) {
        Type earlier = inferred.putIfAbsent(formal, given);
        if (earlier != null && !earlier.equals(given)) {
          findings.report(
              TypeError.TYPE_INFERENCE,
              creation.type().span(),
              "`" + formal + "` would be both `" + earlier + "` and `" + given + "`; write it out");
        }
      }
    }
  }

  private static boolean mentions(Type type, Type.Variable variable) {
    return type.equals(variable)
        || Types.parts(type).stream().anyMatch(part -> mentions(part, variable));
  }

  void checkArguments(List<Argument> arguments) {
    boolean hasLabel = false;
    for (Argument argument : arguments) {
      if (hasLabel && argument.label() == null) {
        findings.report(
            TypeError.POSITIONAL_AFTER_NAMED,
            argument.value().span(),
            "an argument after a named one needs a name too");
      }
      hasLabel |= argument.label() != null;
      // The sizes of a kernel's launch are lists with a label, and no arrays.
      if (argument.label() == null) {
        checkUntargeted(argument.value());
      }
    }
  }

  /** A value whose context gives it no type must have one of its own. */
  void checkUntargeted(Expression value) {
    if (value.unparenthesized() instanceof Expression.ListLiteral list
        && list.elements().isEmpty()) {
      findings.report(
          TypeError.UNRESOLVED_EXPRESSION,
          list.span(),
          "nothing gives this `[]` an element type; declare a variable for it");
    }
  }

  /** Behind {@code ? extends B} may stand any subtype, so only what came out of it may go in. */
  private void checkWildcardWrite(
      Expression receiver, Callee.Method callee, List<Argument> arguments) {
    Type.Named seen = Types.asAncestor(resolution.typeOf(receiver), callee.symbol().owner());
    List<MethodSymbol.Formal> formals = callee.symbol().formals();
    for (int at = 0; seen != null && at < Math.min(arguments.size(), formals.size()); at++) {
      int position =
          formals.get(at).type() instanceof Type.Variable variable
              ? seen.symbol().typeParameters().indexOf(variable)
              : -1;
      Expression value = arguments.get(at).value();
      if (position >= 0
          && position < seen.arguments().size()
          && seen.arguments().get(position) instanceof Type.Wildcard wildcard
          && !wildcard.bound().isObject()
          && !(value instanceof Expression.NullLiteral)
          && Nodes.all(value).stream()
              .noneMatch(node -> node.span().text().equals(receiver.span().text()))) {
        findings.report(
            TypeError.PECS_WRITE_VIOLATION,
            value.span(),
            "a `" + seen + "` may hold any subtype, so it takes no other value");
      }
    }
  }
}
