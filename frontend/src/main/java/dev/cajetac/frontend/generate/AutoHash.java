package dev.cajetac.frontend.generate;

import dev.cajetac.frontend.model.Annotation;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Code;
import dev.cajetac.frontend.resolve.Draft;
import dev.cajetac.frontend.resolve.Generator;
import dev.cajetac.frontend.resolve.Members;
import dev.cajetac.frontend.resolve.SourceMethod;
import dev.cajetac.frontend.resolve.TypeScope;
import dev.cajetac.frontend.syntax.Member;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A {@code hash()} of all of an object's fields, by which {@code ==} then compares objects. */
final class AutoHash implements Generator {
  private static final Set<String> MARKS = Set.of("AutoHash", "Data", "Value");

  @Override
  public void declare(Draft type) {
    for (Annotation mark : type.annotations()) {
      if (MARKS.contains(mark.name())
          && type.syntax().kind() == Member.TypeDeclaration.Kind.CLASS
          && !type.declares("hash")) {
        type.add(new Code(mark.span()).add("public int64 hash() { return 0; }"));
      }
    }
  }

  @Override
  public @Nullable Code begin(SourceMethod method, TypeScope scope, String profile) {
    if (!method.isGenerated()
        || !method.name().equals("hash")
        || method.result() != Type.Primitive.INT64) {
      return null;
    }
    Code code = new Code(method.span()).add("int64 sum = 1;");
    for (Members.FoundField found : Members.instanceFields(scope.self())) {
      String field = "this." + found.field().name();
      String test = found.type().isReference() ? field + " == null ? 0L : " : "";
      code.add("sum = Cajeta.hashOf(sum) * 31 + (%s%s.hash());", test, field);
    }
    return code.add("return sum;");
  }
}
