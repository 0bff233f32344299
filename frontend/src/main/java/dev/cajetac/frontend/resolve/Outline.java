package dev.cajetac.frontend.resolve;

import dev.cajetac.frontend.syntax.CompilationUnit;
import dev.cajetac.frontend.syntax.MarkedType;
import dev.cajetac.frontend.syntax.Member;
import dev.cajetac.frontend.syntax.Modifiers;
import java.util.ArrayList;
import java.util.List;

/** All of a file that the binding of other files can see: its text, less bodies and layout. */
final class Outline {
  private final List<Object> parts = new ArrayList<>();

  private Outline(CompilationUnit unit) {
    add(unit.file().name(), unit.file().origin(), unit.packageName());
    unit.imports().forEach(entry -> add(entry.span().text()));
    unit.types().forEach(this::addType);
  }

  static boolean isSame(CompilationUnit before, CompilationUnit after) {
    return !before.isScript()
        && !after.isScript()
        && new Outline(before).parts.equals(new Outline(after).parts);
  }

  private void add(Object... some) {
    parts.add(List.of(some));
  }

  private void addModifiers(Modifiers modifiers) {
    add(modifiers.keywords());
    modifiers.annotations().forEach(annotation -> add(annotation.span().text()));
  }

  private void addType(Member.TypeDeclaration type) {
    addModifiers(type.modifiers());
    add(type.kind(), type.name().text(), type.members().size());
    type.typeParameters().forEach(parameter -> add("<", parameter.span().text()));
    type.parents().forEach(parent -> add("extends", parent.span().text()));
    type.interfaces().forEach(parent -> add("implements", parent.span().text()));
    type.constants().forEach(constant -> add("constant", constant.span().text()));
    for (Member member : type.members()) {
      switch (member) {
        case Member.TypeDeclaration nested -> addType(nested);
        case Member.Field field -> add("field", field.span().text());
        case Member.InitializerBlock block -> add("block", block.modifiers().keywords());
        case Member.Method method -> addMethod(method, type);
      }
    }
  }

  private void addMethod(Member.Method method, Member.TypeDeclaration owner) {
    addModifiers(method.modifiers());
    MarkedType result = method.result();
    // Only where it makes the method abstract does a body, or its failure to parse, concern others.
    boolean mayBeAbstract =
        owner.kind() == Member.TypeDeclaration.Kind.INTERFACE
            || method.modifiers().has(Modifiers.Keyword.ABSTRACT);
    add(
        method.kind(),
        result == null ? "" : result.span().text(),
        method.name().text(),
        mayBeAbstract && method.body() == null);
    method.typeParameters().forEach(parameter -> add("<", parameter.span().text()));
    method.parameters().forEach(parameter -> add("(", parameter.span().text()));
  }
}
