package dev.cajetac.frontend.resolve;

import dev.cajetac.frontend.model.Annotated;
import dev.cajetac.frontend.model.Annotation;
import dev.cajetac.frontend.model.QualifiedNames;
import dev.cajetac.frontend.syntax.AnnotationUse;
import dev.cajetac.frontend.syntax.Argument;
import dev.cajetac.frontend.syntax.Expression;
import dev.cajetac.frontend.syntax.Modifiers;
import dev.cajetac.frontend.syntax.Name;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads annotations from their syntax. */
record Annotations(List<Annotation> annotations) implements Annotated {
  static List<Annotation> of(Modifiers modifiers) {
    if (modifiers.annotations().isEmpty()) {
      return List.of();
    }
    List<Annotation> annotations = new ArrayList<>();
    for (AnnotationUse use : modifiers.annotations()) {
      Map<String, List<String>> arguments = new LinkedHashMap<>();
      for (Argument argument : use.arguments()) {
        Name label = argument.label();
        addElements(arguments, label == null ? "value" : label.text(), argument.value());
      }
      annotations.add(
          new Annotation(QualifiedNames.lastPart(use.name().text()), arguments, use.span()));
    }
    return annotations;
  }

  private static void addElements(Map<String, List<String>> into, String key, Expression value) {
    into.putIfAbsent(key, new ArrayList<>());
    if (value instanceof Expression.Aggregate array) {
      for (Argument member : array.members()) {
        addElements(into, key, member.value());
      }
    } else if (value instanceof Expression.ListLiteral list) {
      for (Expression element : list.elements()) {
        addElements(into, key, element);
      }
    } else {
      ClassTable.index(
          into, key, value instanceof Expression.StringLiteral s ? s.value() : value.span().text());
    }
  }
}
