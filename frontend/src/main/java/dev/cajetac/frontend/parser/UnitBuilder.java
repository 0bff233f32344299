package dev.cajetac.frontend.parser;

import dev.cajetac.frontend.parser.CajetaParser.CompilationUnitContext;
import dev.cajetac.frontend.parser.CajetaParser.ItemContext;
import dev.cajetac.frontend.syntax.CompilationUnit;
import dev.cajetac.frontend.syntax.CompilationUnit.Import;
import dev.cajetac.frontend.syntax.Member;
import dev.cajetac.frontend.syntax.Statement;
import java.util.ArrayList;
import java.util.List;

/** Sorts the items of a file into its package, imports, types and script. */
final class UnitBuilder {
  private final Building b;
  private final List<Import> imports = new ArrayList<>();
  private final List<Member.TypeDeclaration> types = new ArrayList<>();
  private final List<Member.Method> methods = new ArrayList<>();
  private final List<Statement> statements = new ArrayList<>();
  private String packageName = "";

  UnitBuilder(Building building) {
    this.b = building;
  }

  CompilationUnit unit(CompilationUnitContext context) {
    boolean isScriptWhole = true;
    for (ItemContext item : context.items) {
      try {
        if (item.exception == null) {
          add(item, item.equals(context.items.getFirst()));
        } else {
          isScriptWhole = false;
        }
      } catch (SyntaxError error) {
        b.abandon(error);
        isScriptWhole = false;
      }
    }
    // A script's statements are one body, and part of a body would mislead the lint.
    List<Statement> script = isScriptWhole ? statements : List.of();
    return new CompilationUnit(
        b.file, packageName, imports, types, methods, script, b.retiredMarks, b.errors.toList());
  }

  private void add(ItemContext item, boolean isFirst) {
    if (item.packageName != null) {
      if (!isFirst) {
        throw new SyntaxError(b.span(item), "`package` must come first in the file");
      }
      packageName = b.name(item.packageName).text();
    } else if (item.imported != null) {
      imports.add(
          new Import(
              b.name(item.imported), item.isStatic != null, item.wildcard != null, b.span(item)));
    } else if (item.declared != null) {
      add(b.members.member(item.mods, item.declared, b.span(item)));
    } else if (item.start.getType() != CajetaParser.SEMICOLON) {
      statements.add(b.statements.statement(item.script));
    }
  }

  private void add(Member member) {
    if (member instanceof Member.TypeDeclaration type) {
      types.add(type);
    } else if (member instanceof Member.Field field) {
      statements.add(new Statement.Declaration(field.modifiers(), field.variables(), field.span()));
    } else if (member instanceof Member.Method method
        && method.kind() == Member.Method.Kind.METHOD) {
      methods.add(method);
    } else {
      throw new SyntaxError(member.span(), "this declaration must be inside a class");
    }
  }
}
