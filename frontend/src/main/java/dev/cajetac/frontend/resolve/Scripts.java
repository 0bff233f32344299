package dev.cajetac.frontend.resolve;

import dev.cajetac.frontend.model.Mark;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.syntax.CompilationUnit;
import dev.cajetac.frontend.syntax.MarkedType;
import dev.cajetac.frontend.syntax.Member;
import dev.cajetac.frontend.syntax.Modifiers;
import dev.cajetac.frontend.syntax.Name;
import dev.cajetac.frontend.syntax.Statement;
import dev.cajetac.frontend.syntax.TypeSyntax;
import java.util.ArrayList;
import java.util.List;

/** Turns the loose methods and statements of a script into a class. */
final class Scripts {
  private static final String SUFFIX = "$script";

  private Scripts() {}

  static Member.TypeDeclaration classOf(CompilationUnit unit) {
    List<Member> members = new ArrayList<>(unit.scriptMethods());
    List<Statement> statements = unit.scriptStatements();
    Span first = statements.isEmpty() ? members.get(0).span() : statements.get(0).span();
    Span start = first.prefix(0);
    if (!statements.isEmpty()) {
      Span extent = new Span(unit.file(), first.start(), statements.getLast().span().end());
      members.add(
          new Member.Method(
              Modifiers.NONE,
              Member.Method.Kind.METHOD,
              new MarkedType(Mark.PLAIN, new TypeSyntax.Primitive("int32", start), start),
              new Name("main", start),
              List.of(),
              List.of(),
              List.of(),
              new Statement.Block(statements, extent),
              false,
              extent));
    }
    return new Member.TypeDeclaration(
        Modifiers.NONE,
        Member.TypeDeclaration.Kind.CLASS,
        new Name(stem(unit.file().name()) + SUFFIX, start),
        List.of(),
        List.of(),
        List.of(),
        List.of(),
        members,
        new Span(unit.file(), 0, unit.file().text().length()));
  }

  private static String stem(String path) {
    StringBuilder stem = new StringBuilder();
    for (int at = path.lastIndexOf('/') + 1; at < path.length() && path.charAt(at) != '.'; at++) {
      stem.append(Character.isJavaIdentifierPart(path.charAt(at)) ? path.charAt(at) : '_');
    }
    return stem.toString();
  }
}
