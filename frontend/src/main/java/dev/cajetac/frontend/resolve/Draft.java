package dev.cajetac.frontend.resolve;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.model.Annotated;
import dev.cajetac.frontend.model.Annotation;
import dev.cajetac.frontend.project.RootedUnit;
import dev.cajetac.frontend.syntax.Member;
import dev.cajetac.frontend.syntax.Modifiers;
import dev.cajetac.frontend.syntax.Parameter;
import dev.cajetac.frontend.syntax.Variable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A class whose members are not settled yet. What is added counts as if it had been written. */
public final class Draft implements Annotated {
  private final ClassTable table;
  private final String name;
  private final List<Annotation> annotations;
  private final boolean isAnnotatedClass;
  private final List<Diagnostic> faults = new ArrayList<>(0);
  private Member.TypeDeclaration syntax;
  private @Nullable Generator specializer;

  Draft(
      ClassTable table, String name, List<Annotation> annotations, Member.TypeDeclaration syntax) {
    this.table = table;
    this.name = name;
    this.annotations = annotations;
    this.syntax = syntax;
    boolean isAnnotated = !annotations.isEmpty();
    for (Member member : syntax.members()) {
      isAnnotated |= hasAnnotations(member);
    }
    isAnnotatedClass =
        isAnnotated && (syntax.kind() == Member.TypeDeclaration.Kind.CLASS || isValue());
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

  public static Annotated annotationsOf(Modifiers modifiers) {
    return new Annotations(Annotations.of(modifiers));
  }

  /** All the files of the program, some of which are not declared yet. */
  public List<RootedUnit> units() {
    return table.units();
  }

  /** Whether it is a class or a record with an annotation on it, a member or a formal. */
  public boolean isAnnotatedClass() {
    return isAnnotatedClass;
  }

  private static boolean hasAnnotations(Member member) {
    boolean has = !member.modifiers().annotations().isEmpty();
    if (member instanceof Member.Method method) {
      for (Parameter formal : method.parameters()) {
        has |= !formal.modifiers().annotations().isEmpty();
      }
    }
    return has;
  }

  public boolean isValue() {
    return syntax.kind() == Member.TypeDeclaration.Kind.RECORD || annotation("ValueType") != null;
  }

  /** Notes a fault for the check of declarations. */
  public void report(Diagnostic fault) {
    if (!faults.contains(fault)) {
      faults.add(fault);
    }
  }

  List<Diagnostic> faults() {
    return faults;
  }

  /** A constructor has the name of its class. */
  public Member.@Nullable Method method(String member, int arity) {
    for (Member declared : syntax.members()) {
      if (declared instanceof Member.Method method
          && method.kind() != Member.Method.Kind.DESTRUCTOR
          && method.name().text().equals(member)
          && method.parameters().size() == arity) {
        return method;
      }
    }
    return null;
  }

  public boolean declares(String member, int arity) {
    return method(member, arity) != null;
  }

  /** Whether a member has this name. A written member wins over a generated one. */
  public boolean declares(String member) {
    for (Member declared : syntax.members()) {
      if (declared instanceof Member.Method method && method.name().text().equals(member)) {
        return true;
      }
      if (declared instanceof Member.TypeDeclaration type && type.name().text().equals(member)) {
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
    List<Member> all = new ArrayList<>(syntax.members());
    all.addAll(members.members(syntax.name().text()));
    setMembers(all);
  }

  public void add(Member member) {
    List<Member> members = new ArrayList<>(syntax.members());
    members.add(member);
    setMembers(members);
  }

  /** Gives a field the type and the initializer of the one that the code declares. */
  public void retype(Variable field, Code declaration) {
    Variable model =
        ((Member.Field) declaration.members("Holder").getFirst()).variables().getFirst();
    Variable retyped = new Variable(model.type(), field.name(), model.initializer(), field.span());
    List<Member> members = new ArrayList<>(syntax.members());
    for (int i = 0; i < members.size(); i++) {
      if (members.get(i) instanceof Member.Field old && old.variables().contains(field)) {
        List<Variable> variables = new ArrayList<>(old.variables());
        variables.set(variables.indexOf(field), retyped);
        members.set(i, new Member.Field(old.modifiers(), variables, old.span()));
      }
    }
    setMembers(members);
  }

  private void setMembers(List<Member> members) {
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
