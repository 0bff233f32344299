package dev.cajetac.frontend.generate;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.model.Annotation;
import dev.cajetac.frontend.model.MethodSymbol;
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

/** The scopes that a program publishes with {@code @Scope}, each under its package's name. */
final class Scopes {
  static final String SCOPE = "Scope";

  /** The scopes that each is declared to be inside, as written. */
  private final Map<String, List<String>> outer = new TreeMap<>();

  Scopes(ClassTable table) {
    for (SourceClass type : table.projectClasses()) {
      Annotation ofClass = type.annotation(SCOPE);
      if (ofClass != null) {
        publish(type, ofClass);
      }
      for (MethodSymbol method : type.methods()) {
        Annotation ofMethod = method.annotation(SCOPE);
        if (ofMethod != null) {
          List<String> around = publish(type, ofMethod);
          if (ofClass != null && !method.isStatic() && !method.isPrivate()) {
            around.add(nameOf(type, ofClass));
          }
        }
      }
    }
  }

  private List<String> publish(SourceClass type, Annotation scope) {
    List<String> around = outer.computeIfAbsent(nameOf(type, scope), unused -> new ArrayList<>());
    if (!scope.argument("within").isEmpty()) {
      around.add(scope.argument("within"));
    }
    return around;
  }

  static String nameOf(SourceClass publisher, Annotation scope) {
    String packageName = Descriptions.packageOf(publisher);
    return (packageName.isEmpty() ? "" : packageName + ".") + scope.argument("value");
  }

  private List<String> meanings(String written) {
    List<String> found = new ArrayList<>();
    for (String name : outer.keySet()) {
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

  @Nullable Diagnostic faultOf(String written, Span span) {
    List<String> found = meanings(written);
    if (found.size() == 1) {
      return null;
    }
    String message =
        found.isEmpty()
            ? "no @Scope publishes `" + written + "`"
            : "the scope `" + written + "` could be " + String.join(" or ", found);
    return AnnotationError.INVALID_ANNOTATION.at(span, message);
  }

  boolean isInside(String inner, String wanted) {
    return reaches(resolve(inner), resolve(wanted), new HashSet<>());
  }

  private boolean reaches(String inner, String wanted, Set<String> seen) {
    for (String around : outer.getOrDefault(inner, List.of())) {
      if (seen.add(around) && reaches(resolve(around), wanted, seen)) {
        return true;
      }
    }
    return inner.equals(wanted);
  }
}
