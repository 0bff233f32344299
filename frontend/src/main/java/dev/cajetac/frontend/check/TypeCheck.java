package dev.cajetac.frontend.check;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.resolve.SourceClass;
import java.util.ArrayList;
import java.util.List;

/**
 * Checks declarations and types without a build. Whatever rests on a class without source is
 * accepted.
 */
public final class TypeCheck {
  private TypeCheck() {}

  /** The errors and warnings in the project's own files, class by class. */
  public static List<Diagnostic> check(Program program) {
    List<Diagnostic> found = new ArrayList<>();
    MemberRules members = new MemberRules(found);
    for (ClassSymbol symbol : program.classes()) {
      if (symbol.span().isInProject()) {
        SourceClass type = (SourceClass) symbol;
        try {
          members.check(type);
          type.file().table().generation().check(type, found);
          new InheritanceRules(type, found).check();
          new BoundRules(found).check(type);
          new BodyRules(program, found).check(type);
        } catch (RuntimeException | StackOverflowError failure) {
          found.add(Diagnostic.internal(type.span(), type.simpleName(), failure));
        }
      }
    }
    return found;
  }
}
