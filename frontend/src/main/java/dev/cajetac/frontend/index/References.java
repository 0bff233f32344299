package dev.cajetac.frontend.index;

import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.symbols.Symbol;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Finds the mentions of a symbol throughout a program's own source. */
public final class References {
  private References() {}

  /**
   * By file and place. Those of a class include its constructors', and those of a method the ones
   * of the methods that it overrides or that override it, since one call may run any of them.
   */
  public static List<Mention> to(Symbol symbol, Program program) {
    Map<SourceFile, List<ClassSymbol>> files = new LinkedHashMap<>();
    for (ClassSymbol type : program.classes()) {
      files.computeIfAbsent(type.span().file(), file -> new ArrayList<>()).add(type);
    }
    List<Mention> found = new ArrayList<>();
    files.forEach(
        (file, classes) -> {
          if (mayMention(file, symbol)) {
            for (Mention mention : new FileIndex(program, classes, symbol.name()).mentions()) {
              if (isSame(symbol, mention.symbol(), program)) {
                found.add(mention);
              }
            }
          }
        });
    return found;
  }

  private static boolean mayMention(SourceFile file, Symbol symbol) {
    boolean isHome = file == symbol.declaration().file();
    return switch (symbol) {
      case Symbol.TemplateParameter unused -> isHome;
      // Another file names a formal only as a label.
      case Symbol.Variable variable -> isHome || file.text().contains(variable.name() + ":");
      default -> file.text().contains(symbol.name());
    };
  }

  private static boolean isSame(Symbol sought, Symbol met, Program program) {
    if (!sought.name().equals(met.name())) {
      return false;
    }
    if (sought.declaration().equals(met.declaration())) {
      return true;
    }
    if (!(met instanceof Symbol.Method(MethodSymbol other))) {
      return false;
    }
    if (sought instanceof Symbol.Declared(ClassSymbol type)) {
      return other.kind() != MethodSymbol.Kind.METHOD && other.owner().equals(type);
    }
    return sought instanceof Symbol.Method(MethodSymbol own)
        && (program.overriders(own).contains(other) || program.overriders(other).contains(own));
  }
}
