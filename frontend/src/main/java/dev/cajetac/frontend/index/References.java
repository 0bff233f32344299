package dev.cajetac.frontend.index;

import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.symbols.Symbol;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Finds the mentions of a symbol throughout a program's own source. */
public final class References {
  private References() {}

  /**
   * By file and place. Those of a class include its constructors', and those of a method the ones
   * of the methods that it overrides or that override it, since one call may run any of them.
   */
  public static List<Mention> to(
      Symbol symbol, Program program, Function<SourceFile, FileIndex> indexes) {
    Set<SourceFile> files = new LinkedHashSet<>();
    boolean isLocal = symbol instanceof Symbol.TemplateParameter;
    for (ClassSymbol type : program.classes()) {
      SourceFile file = type.span().file();
      if (!isLocal || file == symbol.declaration().file()) {
        files.add(file);
      }
    }
    List<Mention> found = new ArrayList<>();
    for (SourceFile file : files) {
      if (mayMention(file.text(), symbol)) {
        for (Mention mention : indexes.apply(file).mentions()) {
          if (isSame(symbol, mention.symbol(), program)) {
            found.add(mention);
          }
        }
      }
    }
    return found;
  }

  private static boolean mayMention(String text, Symbol symbol) {
    return switch (symbol) {
      // Another file names a formal only as a label.
      case Symbol.Variable variable ->
          text.equals(variable.declaration().file().text()) || text.contains(variable.name() + ":");
      default -> text.contains(symbol.name());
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
