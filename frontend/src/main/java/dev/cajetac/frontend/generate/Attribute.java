package dev.cajetac.frontend.generate;

import dev.cajetac.frontend.model.Annotated;
import dev.cajetac.frontend.model.Annotation;
import dev.cajetac.frontend.resolve.Draft;
import dev.cajetac.frontend.syntax.Member;
import dev.cajetac.frontend.syntax.Modifiers;
import dev.cajetac.frontend.syntax.Variable;
import java.util.ArrayList;
import java.util.List;

/** An instance field as it was written, for generators that run before types are resolved. */
record Attribute(Member.Field declaration, Variable variable) implements Annotated {
  static List<Attribute> of(Member.TypeDeclaration type) {
    List<Attribute> attributes = new ArrayList<>();
    for (Member member : type.members()) {
      if (member instanceof Member.Field field
          && !field.modifiers().has(Modifiers.Keyword.STATIC)
          && !field.span().isGenerated()) {
        for (Variable variable : field.variables()) {
          attributes.add(new Attribute(field, variable));
        }
      }
    }
    return attributes;
  }

  @Override
  public List<Annotation> annotations() {
    return Draft.annotationsOf(declaration.modifiers()).annotations();
  }

  String name() {
    return variable.name().text();
  }

  /** As in {@code withName}. */
  String nameAfter(String prefix) {
    return prefix.isEmpty()
        ? name()
        : prefix + Character.toUpperCase(name().charAt(0)) + name().substring(1);
  }

  String type() {
    return Spelling.of(variable.type());
  }

  String formal() {
    return type() + " " + name();
  }

  /** The statement that keeps the formal, with its title if it has one. */
  String storeIn(String object) {
    return object + "." + name() + " #= " + name() + ";";
  }

  boolean isFinal() {
    return declaration.modifiers().has(Modifiers.Keyword.FINAL);
  }
}
