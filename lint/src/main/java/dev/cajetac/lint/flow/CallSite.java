package dev.cajetac.lint.flow;

import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.model.Mark;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.source.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A call as the source spells it.
 *
 * @param identity tells this call from all others in the body
 * @param operands the arguments; empty where the language or a callee makes the call
 * @param method null for a closure
 */
record CallSite(
    Object identity,
    Span span,
    String name,
    List<Operand> operands,
    Callee.@Nullable Method method,
    Type result,
    Mark resultMark) {

  /** A call that is not written here: of a destructor, or of a closure by a callee. */
  static CallSite implicit(Object identity, Span span, String name) {
    return new CallSite(identity, span, name, List.of(), null, Type.Primitive.VOID, Mark.PLAIN);
  }

  @Nullable Operand operand(int parameter) {
    return parameter < operands.size() ? operands.get(parameter) : null;
  }

  Span spanOf(int parameter) {
    Operand operand = operand(parameter);
    return operand == null ? span : operand.span();
  }

  boolean isConstructor() {
    return method != null && method.symbol().kind() == MethodSymbol.Kind.CONSTRUCTOR;
  }

  /** Whether the callee's parameter is a String, once template arguments are filled in. */
  boolean takesString(int parameter) {
    int formal = formalIndex(parameter);
    return method != null && formal >= 0 && method.parameterTypes().get(formal).isString();
  }

  /** Whether the callee's parameter is a slice, which any store copies. */
  boolean takesSlice(int parameter) {
    int formal = formalIndex(parameter);
    return method != null && formal >= 0 && method.parameterTypes().get(formal).isSlice();
  }

  /** Whether a template is given a String, which whatever it passes the formal on to will copy. */
  boolean takesStringAsTemplate(int parameter) {
    if (method == null || !takesString(parameter)) {
      return false;
    }
    MethodSymbol.Formal formal = method.symbol().formals().get(formalIndex(parameter));
    return formal.type() instanceof Type.Variable && formal.mark() != Mark.BORROWED;
  }

  /** Whether {@code #} on this argument would hand over a title. */
  boolean acceptsTitle(int parameter) {
    int formal = formalIndex(parameter);
    return method == null
        ? parameter > 0
        : formal >= 0 && method.symbol().formals().get(formal).mark() != Mark.BORROWED;
  }

  /**
   * Whether the parameter is a {@code #T} formal, to which a dead value is wrong even if unread.
   */
  boolean demandsTitle(int parameter) {
    int formal = formalIndex(parameter);
    return method != null
        && formal >= 0
        && method.symbol().formals().get(formal).mark() == Mark.OWNED;
  }

  private int formalIndex(int parameter) {
    if (method == null) {
      return -1;
    }
    int formal = method.symbol().isStatic() ? parameter : parameter - 1;
    return formal < method.parameterTypes().size() ? formal : -1;
  }
}
