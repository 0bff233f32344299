package dev.cajetac.frontend.generate;

import dev.cajetac.frontend.model.Annotation;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Candidate;
import dev.cajetac.frontend.resolve.SourceClass;
import dev.cajetac.frontend.resolve.SourceMethod;
import dev.cajetac.frontend.resolve.Types;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A declaration that publishes a scope with {@code @Scope}.
 *
 * @param method null for a class, each of whose objects is one activation
 */
record Anchor(Annotation mark, SourceClass owner, @Nullable SourceMethod method) {
  static final String SCOPE = "Scope";

  static List<Anchor> declaredIn(SourceClass type) {
    List<Anchor> anchors = new ArrayList<>();
    Annotation ofClass = type.annotation(SCOPE);
    if (ofClass != null) {
      anchors.add(new Anchor(ofClass, type, null));
    }
    for (MethodSymbol method : type.methods()) {
      Annotation ofMethod = method.annotation(SCOPE);
      if (ofMethod != null) {
        anchors.add(new Anchor(ofMethod, type, (SourceMethod) method));
      }
    }
    return anchors;
  }

  /** That of the class or of its nearest ancestor that has one. */
  static @Nullable Anchor ofObjects(SourceClass type) {
    for (Type ancestor : type.ancestors()) {
      SourceClass part = SourceClass.of(ancestor);
      Annotation mark = part == null ? null : part.annotation(SCOPE);
      if (part != null && mark != null && part.kind() == SourceClass.Kind.CLASS) {
        return new Anchor(mark, part, null);
      }
    }
    return null;
  }

  /** That of the method, or of the nearest one that it overrides or implements. */
  static @Nullable Anchor ofCalls(SourceMethod method) {
    Candidate own = new Candidate(method, method.owner().selfType());
    for (Type ancestor : Types.ancestors(own.owner())) {
      if (!(ancestor instanceof Type.Named named)) {
        continue;
      }
      for (Anchor anchor : declaredIn((SourceClass) named.symbol())) {
        SourceMethod other = anchor.method();
        if (other != null
            && other.name().equals(method.name())
            && (other.equals(method) || !method.isStatic())
            && own.hasSignatureOf(new Candidate(other, named))) {
          return anchor;
        }
      }
    }
    return null;
  }

  /** With the publisher's package. */
  String name() {
    String packageName = Descriptions.packageOf(owner);
    return (packageName.isEmpty() ? "" : packageName + ".") + mark.argument("value");
  }

  /** As written; empty if it can start anywhere. */
  String within() {
    return mark.argument("within");
  }

  boolean agreesWith(Anchor other) {
    return (method == null) == (other.method == null) && within().equals(other.within());
  }
}
