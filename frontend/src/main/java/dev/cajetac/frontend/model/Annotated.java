package dev.cajetac.frontend.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A declaration that may carry annotations. */
public interface Annotated {
  List<Annotation> annotations();

  default @Nullable Annotation annotation(String simpleName) {
    for (Annotation annotation : annotations()) {
      if (annotation.name().equals(simpleName)) {
        return annotation;
      }
    }
    return null;
  }

  /** The annotation with the first of these names that is present. */
  default @Nullable Annotation firstAnnotation(String... simpleNames) {
    for (String name : simpleNames) {
      Annotation annotation = annotation(name);
      if (annotation != null) {
        return annotation;
      }
    }
    return null;
  }
}
