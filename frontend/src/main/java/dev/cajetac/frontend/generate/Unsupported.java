package dev.cajetac.frontend.generate;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.model.Annotated;
import dev.cajetac.frontend.model.Annotation;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.resolve.Generator;
import dev.cajetac.frontend.resolve.SourceClass;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The annotations that generate nothing here, although their names promise it. */
public final class Unsupported implements Generator {
  /** On a method, each changes what a call of it does in the official compiler. */
  private static final String[] REFUSED = {
    "Grad", "Vmap", "Einsum", "Vertex", "Fragment", "Geometry", "TessControl", "TessEval", "Mesh"
  };

  private static final String[] FOR_CLASSES = {
    "Getter",
    "Setter",
    "With",
    "ToString",
    "AutoHash",
    "Data",
    "Value",
    "Builder",
    "NoArgsConstructor",
    "AllArgsConstructor",
    "RequiredArgsConstructor"
  };

  /** Why a build cannot call a method, if an annotation is the reason. */
  public static @Nullable String refusalOf(Annotated method, String name) {
    Annotation refused = method.firstAnnotation(REFUSED);
    return refused == null ? null : "builds do not support the @" + refused.name() + " of " + name;
  }

  @Override
  public void check(SourceClass type, List<Diagnostic> found) {
    Annotation misplaced = type.firstAnnotation(FOR_CLASSES);
    if (misplaced != null
        && type.kind() != ClassSymbol.Kind.CLASS
        && type.kind() != ClassSymbol.Kind.RECORD) {
      String message = "@" + misplaced.name() + " generates members only for a class or a record";
      found.add(AnnotationError.ANNOTATION_HAS_NO_EFFECT.at(misplaced.span(), message));
    }
    Annotation idle = type.annotation("EqualsAndHashCode");
    if (idle != null && type.firstAnnotation(AutoHash.CAUSES) == null) {
      String message = "the official compiler generates nothing for this; use @AutoHash";
      found.add(AnnotationError.ANNOTATION_HAS_NO_EFFECT.at(idle.span(), message));
    }
  }
}
