package dev.cajetac.frontend.check;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.diag.Suggestions;
import dev.cajetac.frontend.diag.TypeError;
import dev.cajetac.frontend.model.Annotation;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Assignability;
import dev.cajetac.frontend.resolve.Candidate;
import dev.cajetac.frontend.resolve.Hierarchy;
import dev.cajetac.frontend.resolve.SourceClass;
import dev.cajetac.frontend.resolve.SourceMethod;
import dev.cajetac.frontend.resolve.Substitution;
import dev.cajetac.frontend.resolve.TypeScope;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.syntax.Modifiers.Keyword;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Each signature that a class has must lead to one body, whose result suits every caller. */
final class InheritanceRules {
  private final SourceClass type;
  private final List<Diagnostic> found;

  /** The instance methods of the class and its ancestors, nearest first. */
  private final Map<String, List<Candidate>> byName = new LinkedHashMap<>();

  InheritanceRules(SourceClass type, List<Diagnostic> found) {
    this.type = type;
    this.found = found;
  }

  void check() {
    for (Type parent : type.supertypes()) {
      if (parent instanceof Type.Named named && named.symbol().isFinal()) {
        String message =
            "`" + named.symbol().simpleName() + "` is final, and is not to be extended";
        found.add(TypeError.EXTENDS_FINAL.at(type.span(), message));
      }
    }
    for (Type ancestor : type.ancestors()) {
      if (ancestor instanceof Type.Named named) {
        collect(named);
      }
    }
    if (!type.kind().isValue() && !type.selfType().isObject()) {
      collect(type.file().table().object());
    }
    for (List<Candidate> overloads : byName.values()) {
      List<Candidate> left = new ArrayList<>(overloads);
      while (!left.isEmpty()) {
        List<Candidate> same = new ArrayList<>(List.of(left.removeFirst()));
        for (int at = 0; at < left.size(); at++) {
          if (left.get(at).hasSignatureOf(same.getFirst())) {
            same.add(left.remove(at--));
          }
        }
        checkSignature(same);
      }
    }
  }

  private void collect(Type.Named owner) {
    for (MethodSymbol method : owner.symbol().methods()) {
      boolean isVisible = !method.isPrivate() || owner.symbol() == type;
      if (method.kind() == MethodSymbol.Kind.METHOD && !method.isStatic() && isVisible) {
        byName
            .computeIfAbsent(method.name(), name -> new ArrayList<>())
            .add(new Candidate((SourceMethod) method, owner));
      }
    }
  }

  private void checkSignature(List<Candidate> same) {
    SourceMethod nearest = same.getFirst().method();
    boolean isOwn = nearest.owner() == type;
    Annotation override = isOwn ? nearest.annotation("Override") : null;
    if (override != null && !override.argument("from").isEmpty()) {
      checkNamedParent(override, same);
    } else if (override != null && same.size() == 1) {
      reportNothingOverridden(nearest);
    }
    SourceMethod body = isOwn ? nearest : Hierarchy.implementation(type, nearest);
    if (body == null || body.isAbstract()) {
      if (!isOwn && !type.isAbstract() && !type.hasOpaqueAncestor()) {
        reportNotImplemented(nearest);
      }
      return;
    }
    Candidate chosen = same.getFirst();
    for (Candidate candidate : same) {
      chosen = candidate.method() == body ? candidate : chosen;
    }
    for (Candidate other : same) {
      if (other.method().owner() != chosen.method().owner() && meetHere(chosen, other)) {
        checkPair(chosen, other);
      }
    }
  }

  /** Whether no parent has both, in which case the parent is to blame. */
  private boolean meetHere(Candidate first, Candidate second) {
    for (Type parent : type.supertypes()) {
      if (parent instanceof Type.Named named
          && named.symbol().isOrInherits(first.method().owner())
          && named.symbol().isOrInherits(second.method().owner())) {
        return false;
      }
    }
    return true;
  }

  private void checkPair(Candidate chosen, Candidate other) {
    SourceMethod method = chosen.method();
    boolean isOwn = method.owner() == type;
    Span place = isOwn ? method.span() : type.span();
    Type given = resultOf(chosen);
    Type wanted = resultOf(other);
    Diagnostic problem = null;
    if (method.typeParameters().isEmpty() && !serves(given, wanted)) {
      String message = nameOf(method) + " returns `" + given + "`, but callers of ";
      problem =
          TypeError.RETURN_TYPE_COLLISION.at(
              place, message + nameOf(other.method()) + " expect `" + wanted + "`");
    } else if (isOwn && other.method().syntax().modifiers().has(Keyword.FINAL)) {
      String message = nameOf(other.method()) + " is final, so its callers never reach this method";
      problem = TypeError.OVERRIDES_FINAL.at(place, message);
    } else if (!isOwn
        && !other.method().isAbstract()
        && !method.owner().isOrInherits(other.method().owner())) {
      String message = "`" + type.simpleName() + "` inherits both " + nameOf(method) + " and ";
      problem =
          TypeError.AMBIGUOUS_METHOD_DISPATCH.at(
              place, message + nameOf(other.method()) + "; override the method to choose");
    }
    if (problem != null) {
      found.add(withDeclaration(problem, other.method()));
    }
  }

  private static Type resultOf(Candidate candidate) {
    return Substitution.of(candidate.owner()).apply(candidate.method().result());
  }

  /** A result is passed on as it is, so only a reference may be of a narrower type. */
  private static boolean serves(Type given, Type wanted) {
    return given.equals(wanted)
        || Types.isOpen(given)
        || Types.isOpen(wanted)
        || (given.isReference()
            && wanted.isReference()
            && Assignability.cost(given, wanted) < Assignability.IMPOSSIBLE);
  }

  /** {@code @Override(from = Parent)} is a claim that the compiler checks. */
  private void checkNamedParent(Annotation override, List<Candidate> same) {
    String name = override.argument("from");
    SourceClass parent = SourceClass.of(TypeScope.of(type).find(name));
    boolean holds =
        parent != null
            && type.isOrInherits(parent)
            && same.stream().skip(1).anyMatch(other -> parent.isOrInherits(other.method().owner()));
    if (!holds && !type.hasOpaqueAncestor()) {
      String message =
          "`" + same.getFirst().method().name() + "` overrides nothing of `" + name + "`";
      found.add(TypeError.OVERRIDES_OTHER_PARENT.at(override.span(), message));
    }
  }

  private void reportNothingOverridden(SourceMethod method) {
    if (!type.hasOpaqueAncestor()) {
      String message = "`" + method.name() + "` overrides nothing";
      found.add(TypeError.OVERRIDES_NOTHING.at(method.span(), message + hint(method, false)));
    }
  }

  private void reportNotImplemented(SourceMethod method) {
    TypeError error =
        method.owner().kind() == ClassSymbol.Kind.INTERFACE
            ? TypeError.INTERFACE_NOT_IMPLEMENTED
            : TypeError.ABSTRACT_NOT_IMPLEMENTED;
    String message = "`" + type.simpleName() + "` does not implement " + nameOf(method);
    found.add(withDeclaration(error.at(type.span(), message + hint(method, true)), method));
  }

  /** Points to a like method among the class's own, or among those that it inherits. */
  private String hint(SourceMethod method, boolean amongOwn) {
    List<String> names = new ArrayList<>();
    for (List<Candidate> overloads : byName.values()) {
      for (Candidate candidate : overloads) {
        if ((candidate.method().owner() == type) == amongOwn) {
          names.add(candidate.method().name());
        }
      }
    }
    if (names.contains(method.name())) {
      return "; the formals' types differ";
    }
    String near = Suggestions.nearest(method.name(), names);
    return near == null
        ? ""
        : amongOwn ? "; is `" + near + "` misspelt?" : "; did you mean `" + near + "`?";
  }

  private static Diagnostic withDeclaration(Diagnostic problem, SourceMethod method) {
    return problem.withRelated(
        List.of(new Diagnostic.Related("declared", method.span(), "declared here")));
  }

  private static String nameOf(SourceMethod method) {
    return "`" + method.owner().simpleName() + "." + method.name() + "`";
  }
}
