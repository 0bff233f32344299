package dev.cajetac.lint.shares;

import static dev.cajetac.lint.rules.AnnotationNames.OWNED_BY;
import static dev.cajetac.lint.rules.AnnotationNames.RELEASES;
import static dev.cajetac.lint.rules.AnnotationNames.RETAINS;

import dev.cajetac.contracts.model.Effect;
import dev.cajetac.contracts.model.Effect.Verb;
import dev.cajetac.contracts.model.Outcomes;
import dev.cajetac.contracts.model.Path;
import dev.cajetac.frontend.model.Annotated;
import dev.cajetac.frontend.model.Annotation;
import dev.cajetac.frontend.model.Mark;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.MethodSymbol.Formal;
import dev.cajetac.lint.summary.Assumptions;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The share effects that annotations declare. On a method they speak of its receiver. */
final class Declared {

  private Declared() {}

  static boolean isAnnotated(MethodSymbol method) {
    boolean found = hasAny(method);
    for (int i = 0; i < method.formals().size(); i++) {
      found |= hasAny(method.formals().get(i));
    }
    return found;
  }

  private static boolean hasAny(Annotated declaration) {
    return !declaration.annotations().isEmpty()
        && (countsShares(declaration) || declaration.annotation(OWNED_BY) != null);
  }

  static boolean countsShares(Annotated declaration) {
    return declaration.annotation(RETAINS) != null || declaration.annotation(RELEASES) != null;
  }

  /** Empty unless the declaration names exactly one. */
  static String familyOf(Annotated declaration) {
    Annotation family = declaration.annotation(OWNED_BY);
    return family == null || family.values().size() != 1 ? "" : family.values().getFirst().strip();
  }

  static boolean hasReceiver(MethodSymbol method) {
    return !method.isStatic()
        && method.kind() != MethodSymbol.Kind.DESTRUCTOR
        && !method.owner().kind().isValue();
  }

  /** Leaves out the annotations that are invalid. */
  static ShareEffects of(MethodSymbol method) {
    Map<Effect, Integer> when = new LinkedHashMap<>();
    if (hasReceiver(method)) {
      add(when, method, Path.parameter(0), null);
    }
    if (method.resultMark() == Mark.OWNED && !familyOf(method).isEmpty()) {
      when.put(Effect.named(Verb.RETAINS, Path.RESULT, familyOf(method)), Outcomes.RETURNED);
    }
    for (int i = 0; i < method.formals().size(); i++) {
      Formal formal = method.formals().get(i);
      boolean consumes = formal.mark() == Mark.OWNED && !familyOf(formal).isEmpty();
      if (formal.type().isReference()) {
        add(
            when,
            formal,
            Path.parameter(Assumptions.parameterOf(method, i)),
            consumes ? Verb.RELEASES : null);
      }
    }
    return new ShareEffects(Outcomes.ANY, when);
  }

  private static void add(
      Map<Effect, Integer> when, Annotated declaration, Path subject, @Nullable Verb otherwise) {
    boolean retains = declaration.annotation(RETAINS) != null;
    boolean releases = declaration.annotation(RELEASES) != null;
    Verb verb = retains ? Verb.RETAINS : releases ? Verb.RELEASES : otherwise;
    if (verb != null && !(retains && releases)) {
      when.put(Effect.named(verb, subject, familyOf(declaration)), Outcomes.RETURNED);
    }
  }
}
