package dev.cajetac.frontend.generate;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.model.Annotation;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Code;
import dev.cajetac.frontend.resolve.Draft;
import dev.cajetac.frontend.resolve.Generator;
import dev.cajetac.frontend.resolve.Members;
import dev.cajetac.frontend.resolve.SourceClass;
import dev.cajetac.frontend.resolve.SourceMethod;
import dev.cajetac.frontend.resolve.TypeScope;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A {@code hash()} of all of an object's fields, by which {@code ==} then compares objects. */
final class AutoHash implements Generator {
  private static final String NAME = "hash";
  static final String[] CAUSES = {"AutoHash", "Data", "Value"};

  @Override
  public void declare(Draft type) {
    Annotation cause = type.firstAnnotation(CAUSES);
    if (cause != null && type.isAnnotatedClass() && !type.declares(NAME, 0)) {
      type.add(new Code(cause.span()).add("public int64 %s() { }", NAME));
    }
  }

  private static boolean isOwn(SourceMethod method) {
    return method.isGenerated()
        && method.name().equals(NAME)
        && method.formals().isEmpty()
        && method.owner().firstAnnotation(CAUSES) != null;
  }

  @Override
  public @Nullable Code begin(SourceMethod method, TypeScope scope, String profile) {
    if (!isOwn(method)) {
      return null;
    }
    // Unsigned, since that wraps.
    Code code = new Code(method.span()).add("uint64 sum = 1;");
    for (Members.FoundField found : Members.instanceFields(scope.self())) {
      if (!found.field().isGenerated()) {
        String field = "this." + found.field().name();
        String test = found.type().isReference() ? field + " == null ? 0L : " : "";
        code.add(
            "sum = (uint64) Cajeta.hashOf(sum) * (uint64) 31 + (uint64) (%s%s.hash());",
            test, field);
      }
    }
    return code.add("return (int64) sum;");
  }

  @Override
  public void check(SourceClass type, List<Diagnostic> found) {
    for (MethodSymbol method : type.methods()) {
      if (!isOwn((SourceMethod) method)) {
        continue;
      }
      for (Property field : Property.of(type.selfType())) {
        if (field.type() instanceof Type.Array) {
          String message =
              "a generated hash() cannot cover the array `" + field.name() + "`; write the method";
          found.add(AnnotationError.INVALID_ANNOTATION.at(field.field().span(), message));
        }
      }
    }
  }
}
