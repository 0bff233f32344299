package dev.cajetac.frontend.generate;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.model.QualifiedNames;
import dev.cajetac.frontend.resolve.ClassTable;
import dev.cajetac.frontend.resolve.SourceClass;
import dev.cajetac.frontend.source.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The scopes that a program publishes, and the names of those that are built in. */
final class Scopes {
  static final String SINGLETON = "Singleton";
  static final String TRANSIENT = "Transient";

  // These two are relative to a place of injection.
  static final String OWNER = "Owner";
  static final String CALL = "Call";

  private final Map<String, List<Anchor>> anchors = new TreeMap<>();

  Scopes(ClassTable table) {
    for (SourceClass type : table.projectClasses()) {
      for (Anchor anchor : Anchor.declaredIn(type)) {
        anchors.computeIfAbsent(anchor.name(), unused -> new ArrayList<>()).add(anchor);
      }
    }
  }

  static boolean isBuiltIn(String name) {
    return List.of(SINGLETON, TRANSIENT, OWNER, CALL).contains(name);
  }

  /** The first anchor of the same scope. */
  Anchor firstLike(Anchor anchor) {
    return anchors.getOrDefault(anchor.name(), List.of(anchor)).getFirst();
  }

  private List<String> meanings(String written) {
    List<String> found = new ArrayList<>();
    for (String name : anchors.keySet()) {
      if (name.equals(written) || QualifiedNames.lastPart(name).equals(written)) {
        found.add(name);
      }
    }
    return found;
  }

  /** The full name of a published scope; any other name as it is. */
  String resolve(String written) {
    List<String> found = meanings(written);
    return found.size() == 1 ? found.getFirst() : written;
  }

  /** Null if the name means one published scope. */
  @Nullable Diagnostic faultOf(String written, Span span) {
    List<String> found = meanings(written);
    if (found.isEmpty()) {
      String known = anchors.isEmpty() ? "" : "; there are " + String.join(", ", anchors.keySet());
      return AnnotationError.UNKNOWN_SCOPE.at(
          span, "no @Scope publishes `" + written + "`" + known);
    }
    return found.size() == 1
        ? null
        : AnnotationError.AMBIGUOUS_SCOPE.at(
            span, "the scope `" + written + "` could be " + String.join(" or ", found));
  }

  /** Whether the inner scope is the outer one, or can only start inside it. */
  boolean isInside(String inner, String outer) {
    return isInside(resolve(inner), resolve(outer), new HashSet<>());
  }

  private boolean isInside(String inner, String outer, Set<String> path) {
    if (inner.equals(outer)) {
      return true;
    }
    if (!anchors.containsKey(inner) || !path.add(inner)) {
      return false;
    }
    boolean always = true;
    for (Anchor anchor : anchors.get(inner)) {
      Anchor object = anchor.method() == null ? null : Anchor.ofObjects(anchor.owner());
      always &=
          isInside(resolve(anchor.within()), outer, path)
              || (object != null && isInside(object.name(), outer, path));
    }
    path.remove(inner);
    return always;
  }
}
