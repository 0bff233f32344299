package dev.cajetac.lint.shares;

import static dev.cajetac.lint.rules.AnnotationNames.CALLS;
import static dev.cajetac.lint.rules.AnnotationNames.OWNED_BY;
import static dev.cajetac.lint.rules.AnnotationNames.REFCOUNT;
import static dev.cajetac.lint.rules.AnnotationNames.RELEASES;
import static dev.cajetac.lint.rules.AnnotationNames.RETAINS;
import static dev.cajetac.lint.rules.AnnotationNames.STORES;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.model.Annotated;
import dev.cajetac.frontend.model.Annotation;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.model.Mark;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.MethodSymbol.Formal;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.lint.rules.Rule;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the lint's annotations in places and combinations that mean nothing. */
final class InvalidAnnotations {

  private final List<Diagnostic> findings = new ArrayList<>();

  private InvalidAnnotations() {}

  static List<Diagnostic> check(Program program) {
    InvalidAnnotations check = new InvalidAnnotations();
    for (ClassSymbol type : program.classes()) {
      check.judge(type);
      for (FieldSymbol field : type.fields()) {
        check.judge(field);
      }
      for (MethodSymbol method : type.executables()) {
        check.judge(method);
        for (Formal formal : method.formals()) {
          check.judge(formal);
        }
      }
    }
    return check.findings;
  }

  private void judge(Annotated declaration) {
    for (int i = 0; i < declaration.annotations().size(); i++) {
      Annotation annotation = declaration.annotations().get(i);
      String fault =
          switch (annotation.name()) {
            case STORES, CALLS -> faultOfKeeping(annotation, declaration);
            case RETAINS, RELEASES -> faultOfCounting(annotation, declaration);
            case REFCOUNT -> faultOfCount(declaration);
            case OWNED_BY -> faultOfFamily(declaration);
            default -> null;
          };
      if (fault != null) {
        String message = "`@" + annotation.name() + "` " + fault;
        findings.add(
            ShareFindings.warning(
                Rule.INVALID_ANNOTATION,
                message,
                annotation.span(),
                "means nothing here",
                List.of(),
                List.of()));
      }
    }
  }

  private static @Nullable String faultOfKeeping(Annotation annotation, Annotated declaration) {
    if (!(declaration instanceof Formal formal)) {
      return "belongs on a formal, not on " + describe(declaration);
    }
    Type type = formal.type();
    if (annotation.name().equals(STORES)) {
      return type.isReference() ? null : isValue(formal);
    }
    if (!(type instanceof Type.Function
        || type instanceof Type.Variable
        || type instanceof Type.Opaque)) {
      return "needs a function, and `" + formal.name() + "` has the type `" + type + "`";
    }
    return formal.annotation(STORES) == null
        ? null
        : "says that `" + formal.name() + "` is not kept, and `@stores` that it is";
  }

  private static @Nullable String faultOfCounting(Annotation annotation, Annotated declaration) {
    if (declaration instanceof Formal formal) {
      if (!formal.type().isReference()) {
        return isValue(formal);
      }
      if (formal.type() instanceof Type.Function) {
        return "needs an object, and `" + formal.name() + "` is a function";
      }
    } else if (!(declaration instanceof MethodSymbol method)) {
      return "belongs on a formal or a method, not on " + describe(declaration);
    } else if (!Declared.hasReceiver(method)) {
      return "on a method speaks of its receiver, and `"
          + method.name()
          + "` has none to count; put it on a formal";
    }
    boolean contradicts =
        annotation.name().equals(RELEASES) && declaration.annotation(RETAINS) != null;
    return contradicts ? "contradicts the `@retains` on the same declaration" : null;
  }

  private static @Nullable String faultOfCount(Annotated declaration) {
    if (!(declaration instanceof FieldSymbol field)) {
      return "belongs on a field, not on " + describe(declaration);
    }
    if (field.isStatic()) {
      return "needs a field of each object, and `" + field.name() + "` is static";
    }
    return Count.canBe(field) || field.type() instanceof Type.Opaque
        ? null
        : "needs an integer or an atomic one, and `"
            + field.name()
            + "` has the type `"
            + field.type()
            + "`";
  }

  private static @Nullable String faultOfFamily(Annotated declaration) {
    Mark mark;
    if (declaration instanceof Formal formal) {
      if (!formal.type().isReference()) {
        return isValue(formal);
      }
      mark = formal.mark();
    } else if (declaration instanceof MethodSymbol method) {
      mark = method.resultMark();
    } else {
      return "belongs on a formal or a method, not on " + describe(declaration);
    }
    if (Declared.familyOf(declaration).isEmpty()) {
      return "needs the name of one family, as in `@ownedBy(\"pool\")`";
    }
    return mark == Mark.OWNED || Declared.countsShares(declaration)
        ? null
        : "needs a `#` formal or result, or a `@retains` or `@releases` beside it";
  }

  private static String isValue(Formal formal) {
    return "needs a reference, and `"
        + formal.name()
        + "` is a value of the type `"
        + formal.type()
        + "`";
  }

  private static String describe(Annotated declaration) {
    if (declaration instanceof Formal) {
      return "a formal";
    }
    return declaration instanceof MethodSymbol
        ? "a method"
        : declaration instanceof FieldSymbol ? "a field" : "a type";
  }
}
