package dev.cajetac.frontend.check;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.diag.TypeError;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.resolve.Members;
import dev.cajetac.frontend.resolve.SourceClass;
import dev.cajetac.frontend.resolve.SourceMethod;
import dev.cajetac.frontend.syntax.Member;
import java.util.List;

/** An operator that gives a new value is static; one that indexes or changes its operand is not. */
record OperatorRules(SourceClass type, List<Diagnostic> found) {
  private static final String PREFIX = "operator";

  void check() {
    for (MethodSymbol method : type.methods()) {
      if (((SourceMethod) method).syntax().kind() == Member.Method.Kind.OPERATOR) {
        check(method, method.name().substring(PREFIX.length()));
      }
    }
  }

  private void check(MethodSymbol method, String symbol) {
    switch (symbol) {
      case "+", "-" -> requireStatic(method, method.formals().size() == 1 ? 1 : 2);
      case "!", "~" -> requireStatic(method, 1);
      case "*", "/", "%", "&", "|", "^", "==", "!=", "<", ">", "<=", ">=" ->
          requireStatic(method, 2);
      case "[]", "#[]" -> requireInstance(method, 1, false);
      case "[]=" -> requireInstance(method, 2, true);
      case "++", "--" -> requireInstance(method, 0, true);
      default -> {
        if (symbol.length() > 1 && symbol.endsWith("=")) {
          requireInstance(method, 1, true);
        }
      }
    }
    if (symbol.equals("!=") && Members.methods(type.selfType(), PREFIX + "==").isEmpty()) {
      String message = "`operator!=` needs `operator==`, from which it is derived anyway";
      found.add(TypeError.OPERATOR_NE_WITHOUT_EQ.at(method.span(), message));
    }
  }

  private void requireStatic(MethodSymbol method, int formals) {
    if (!method.isStatic() || method.formals().size() != formals) {
      found.add(
          TypeError.OPERATOR_NOT_STATIC.at(method.span(), shape(method, "a static", formals)));
    }
  }

  private void requireInstance(MethodSymbol method, int formals, boolean changes) {
    if (method.isStatic() || method.formals().size() != formals) {
      String message = shape(method, "an instance", formals);
      found.add(TypeError.OPERATOR_NOT_INSTANCE.at(method.span(), message));
    } else if (changes && type.annotation("ValueType") != null) {
      String message = "`" + method.name() + "` would change a copy; return a new value instead";
      found.add(TypeError.VALUE_TYPE_MUTATING_OPERATOR.at(method.span(), message));
    }
  }

  private static String shape(MethodSymbol method, String kind, int formals) {
    String count = formals == 0 ? "no formals" : formals == 1 ? "one formal" : "two formals";
    return "`" + method.name() + "` must be " + kind + " method with " + count;
  }
}
