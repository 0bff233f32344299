package dev.cajetac.frontend.generate;

import dev.cajetac.frontend.model.Annotated;
import dev.cajetac.frontend.model.QualifiedNames;
import dev.cajetac.frontend.project.RootedUnit;
import dev.cajetac.frontend.resolve.Draft;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.syntax.Member;
import dev.cajetac.frontend.syntax.TypeSyntax;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Which advice applies to which method. As officially, types match by their simple names, so the
 * answer is known before any class is declared.
 */
final class Pointcuts {
  static final String ASPECT = "Aspect";

  private final List<Advice> all = new ArrayList<>();
  private final Map<String, List<TypeSyntax>> supertypes = new HashMap<>();

  Pointcuts(List<RootedUnit> units) {
    for (RootedUnit rooted : units) {
      for (Member.TypeDeclaration type : rooted.unit().types()) {
        add(rooted.unit().packageName(), type);
      }
    }
    Collections.sort(all);
  }

  private void add(String qualifier, Member.TypeDeclaration type) {
    String name = type.name().text();
    String qualified = qualifier.isEmpty() ? name : qualifier + "." + name;
    List<TypeSyntax> above = new ArrayList<>(supertypes.getOrDefault(name, List.of()));
    above.addAll(type.parents());
    above.addAll(type.interfaces());
    supertypes.put(name, above);
    boolean isAspect = isAspect(type);
    for (Member member : type.members()) {
      if (member instanceof Member.TypeDeclaration nested) {
        add(qualified, nested);
      } else if (isAspect && member instanceof Member.Method method) {
        Advice advice = Advice.of(qualified, method);
        if (advice != null) {
          all.add(advice);
        }
      }
    }
  }

  private static boolean isAspect(Member.TypeDeclaration type) {
    return Draft.annotationsOf(type.modifiers()).annotation(ASPECT) != null;
  }

  /** In the order in which it runs. */
  List<Advice> adviceFor(Member.TypeDeclaration owner, Member.Method method) {
    if (all.isEmpty()
        || method.body() == null
        || method.kind() == Member.Method.Kind.DESTRUCTOR
        || method.span().isGenerated()
        || method.span().file().origin() == SourceFile.Origin.STDLIB
        || isAspect(owner)) {
      return List.of();
    }
    Annotated annotations = Draft.annotationsOf(method.modifiers());
    if (annotations.annotation("NoAdvice") != null) {
      return List.of();
    }
    Set<String> types = new HashSet<>();
    addAncestors(owner.name().text(), types);
    List<Advice> matching = new ArrayList<>();
    for (Advice advice : all) {
      boolean fits =
          method.kind() != Member.Method.Kind.CONSTRUCTOR || !advice.kind().equals(Advice.AROUND);
      if (fits
          && (annotations.annotation(advice.pointcut()) != null
              || types.contains(advice.pointcut()))) {
        matching.add(advice);
      }
    }
    return matching;
  }

  private void addAncestors(String name, Set<String> into) {
    if (into.add(name)) {
      for (TypeSyntax supertype : supertypes.getOrDefault(name, List.of())) {
        if (supertype instanceof TypeSyntax.Named named) {
          addAncestors(QualifiedNames.lastPart(named.name().text()), into);
        }
      }
    }
  }
}
