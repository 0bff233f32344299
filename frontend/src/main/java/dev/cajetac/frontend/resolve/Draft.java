package dev.cajetac.frontend.resolve;

import dev.cajetac.frontend.model.Annotated;
import dev.cajetac.frontend.model.Annotation;
import dev.cajetac.frontend.syntax.Member;
import dev.cajetac.frontend.syntax.Variable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A class whose members are not settled yet. What is added counts as if it had been written. */
public final class Draft implements Annotated {
  private final ClassTable table;
  private final String name;
  private final List<Annotation> annotations;
  private Member.TypeDeclaration syntax;
  private @Nullable Generator specializer;

  Draft(
      ClassTable table, String name, List<Annotation> annotations, Member.TypeDeclaration syntax) {
    this.table = table;
    this.name = name;
    this.annotations = annotations;
    this.syntax = syntax;
  }

  /** The qualified name. */
  public String name() {
    return name;
  }

  /** The declaration, with all that has been added so far. */
  public Member.TypeDeclaration syntax() {
    return syntax;
  }

  @Override
  public List<Annotation> annotations() {
    return annotations;
  }

  public static Annotated annotationsOf(Member member) {
    return new Annotations(Annotations.of(member.modifiers()));
  }

  /** Whether a field or a method has this name. A written member wins over a generated one. */
  public boolean declares(String member) {
    for (Member declared : syntax.members()) {
      if (declared instanceof Member.Method method && method.name().text().equals(member)) {
        return true;
      }
      if (declared instanceof Member.Field field) {
        for (Variable variable : field.variables()) {
          if (variable.name().text().equals(member)) {
            return true;
          }
        }
      }
    }
    return false;
  }

  /** Whether the program or a library has the top-level class that the code would call. */
  public boolean canUse(String qualifiedName) {
    return table.hasSourceOf(qualifiedName);
  }

  public void add(Code members) {
    insert(syntax.members().size(), members);
  }

  /** For initializers, which run in the order of the members. */
  @SuppressWarnings("ReferenceEquality")
  public void addAfter(Member earlier, Code members) {
    int index = 0;
    while (syntax.members().get(index) != earlier) {
      index++;
    }
    insert(index + 1, members);
  }

  private void insert(int index, Code code) {
    List<Member> members = new ArrayList<>(syntax.members());
    members.addAll(index, code.members(syntax.name().text()));
    syntax =
        new Member.TypeDeclaration(
            syntax.modifiers(),
            syntax.kind(),
            syntax.name(),
            syntax.typeParameters(),
            syntax.parents(),
            syntax.interfaces(),
            syntax.constants(),
            members,
            syntax.span());
  }

  /** Has a generator asked for the further members of each instance of this template. */
  public void specialize(Generator generator) {
    specializer = generator;
  }

  @Nullable Generator specializer() {
    return specializer;
  }
}
