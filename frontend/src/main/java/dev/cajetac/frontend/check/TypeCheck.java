package dev.cajetac.frontend.check;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.index.Region;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.resolve.SourceClass;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;

/**
 * Checks declarations and types without a build. Whatever rests on a class without source is
 * accepted.
 */
public final class TypeCheck {
  private TypeCheck() {}

  /**
   * The errors and warnings in the project's own files, class by class.
   *
   * @param isBuild whether a type that nothing declares or imports is an error
   */
  public static List<Diagnostic> check(Program program, boolean isBuild) {
    List<Diagnostic> found = new ArrayList<>();
    MemberRules members = new MemberRules(found);
    for (ClassSymbol symbol : program.classes()) {
      if (symbol.span().isInProject()) {
        SourceClass type = (SourceClass) symbol;
        try {
          members.check(type);
          type.file().table().generation().check(type, found);
          new InheritanceRules(type, found).check();
          WrittenTypeRules types =
              new WrittenTypeRules(
                  isBuild && program.dialects().of(type.span().file()).isToday(),
                  new HashSet<>(),
                  found);
          types.check(type);
          for (Region region : Region.of(program, type)) {
            new CodeRules(program, region, found).check(types);
          }
          new BodyRules(program, found).check(type);
        } catch (RuntimeException | StackOverflowError failure) {
          found.add(Diagnostic.internal(type.span(), type.simpleName(), failure));
        }
      }
    }
    return found;
  }
}
