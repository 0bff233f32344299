package dev.cajetac.frontend.resolve;

import dev.cajetac.frontend.syntax.MarkedType;
import dev.cajetac.frontend.syntax.Member;
import dev.cajetac.frontend.syntax.Modifiers;
import java.util.ArrayList;
import java.util.List;

/** All of a declaration that other files can see: its text, less bodies and layout. */
final class Outline {
  private final List<String> parts = new ArrayList<>();

  private Outline(Modifiers modifiers) {
    add(modifiers.keywords());
    modifiers.annotations().forEach(annotation -> add(annotation.span().text()));
  }

  /** Without the members. */
  static List<String> of(SourceClass symbol) {
    Member.TypeDeclaration type = symbol.syntax();
    Outline outline = new Outline(type.modifiers());
    outline.add(type.kind(), symbol.name());
    type.typeParameters().forEach(parameter -> outline.add("<", parameter.span().text()));
    type.parents().forEach(parent -> outline.add("extends", parent.span().text()));
    type.interfaces().forEach(parent -> outline.add("implements", parent.span().text()));
    type.constants().forEach(constant -> outline.add("constant", constant.span().text()));
    return outline.parts;
  }

  static List<String> of(SourceField field) {
    Outline outline = new Outline(field.modifiers());
    outline.add(field.syntax().type().span().text(), field.syntax().span().text());
    return outline.parts;
  }

  static List<String> of(SourceMethod symbol) {
    Member.Method method = symbol.syntax();
    Outline outline = new Outline(method.modifiers());
    MarkedType result = method.result();
    // Only where it makes the method abstract does a body, or its failure to parse, concern others.
    outline.add(symbol.kind(), method.kind(), symbol.isImplicit(), symbol.isAbstract());
    outline.add(result == null ? "" : result.span().text(), method.name().text());
    method.typeParameters().forEach(parameter -> outline.add("<", parameter.span().text()));
    method.parameters().forEach(parameter -> outline.add("(", parameter.span().text()));
    return outline.parts;
  }

  private void add(Object... some) {
    for (Object part : some) {
      parts.add(part.toString());
    }
  }
}
