package dev.cajetac.frontend.generate;

import dev.cajetac.frontend.model.Annotated;
import dev.cajetac.frontend.model.Annotation;
import dev.cajetac.frontend.model.QualifiedNames;
import dev.cajetac.frontend.resolve.Draft;
import dev.cajetac.frontend.syntax.Member;
import dev.cajetac.frontend.syntax.Modifiers;
import org.jspecify.annotations.Nullable;

/**
 * A method of an aspect.
 *
 * @param kind the name of its annotation
 * @param pointcut the simple name of the annotation or the type whose methods it advises
 * @param aspect the qualified name of its class
 */
record Advice(String kind, String pointcut, String aspect, String method, int arity, long order)
    implements Comparable<Advice> {
  static final String BEFORE = "Before";
  static final String AFTER = "After";
  static final String AROUND = "Around";
  static final String RETURNING = "AfterReturning";
  static final String THROWING = "AfterThrowing";

  static @Nullable Annotation markOf(Annotated method) {
    return method.firstAnnotation(BEFORE, AFTER, AROUND, RETURNING, THROWING);
  }

  /** Null unless it is advice that runs. */
  static @Nullable Advice of(String aspect, Member.Method method) {
    Annotated annotations = Draft.annotationsOf(method.modifiers());
    Annotation mark = markOf(annotations);
    if (mark == null || whyIdle(method, mark) != null) {
      return null;
    }
    return new Advice(
        mark.name(),
        QualifiedNames.lastPart(Options.className(mark)),
        aspect,
        method.name().text(),
        method.parameters().size(),
        orderOf(annotations.annotation("Order")));
  }

  /** What advice lacks for the official compiler to call it. */
  static @Nullable String whyIdle(Member.Method method, Annotation mark) {
    if (!mark.argument("value").endsWith(".class")) {
      return "its pointcut is no class literal";
    }
    if (!method.modifiers().has(Modifiers.Keyword.STATIC)) {
      return "it is not static";
    }
    if (mark.name().equals(AROUND)) {
      return method.parameters().isEmpty() ? "it takes no function to proceed with" : null;
    }
    return method.parameters().isEmpty() ? null : "it takes parameters";
  }

  private static long orderOf(@Nullable Annotation order) {
    try {
      return order == null ? Long.MAX_VALUE : Long.parseLong(order.argument("value"));
    } catch (NumberFormatException noNumber) {
      return Long.MAX_VALUE;
    }
  }

  @Override
  public int compareTo(Advice other) {
    return Long.compare(order, other.order);
  }
}
