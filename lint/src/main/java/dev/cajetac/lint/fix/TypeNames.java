package dev.cajetac.lint.fix;

import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.QualifiedNames;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.syntax.CompilationUnit;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Spells a type as a file can: by its simple name where the file sees that, else in full. */
public final class TypeNames {
  private TypeNames() {}

  /** Null for a type that is not known well enough to be written. */
  public static @Nullable String spell(Type type, CompilationUnit unit) {
    if (type instanceof Type.Array array) {
      String element = spell(array.element(), unit);
      return element == null ? null : element + "[]";
    }
    if (!(type instanceof Type.Named named)) {
      return type instanceof Type.Primitive
              || type instanceof Type.Variable
              || type instanceof Type.Constant
          ? type.toString()
          : null;
    }
    List<String> arguments = new ArrayList<>();
    for (Type argument : named.arguments()) {
      String spelled = spell(argument, unit);
      if (spelled == null) {
        return null;
      }
      arguments.add(spelled);
    }
    ClassSymbol symbol = named.symbol();
    String name = isVisible(symbol, unit) ? symbol.simpleName() : symbol.name();
    return arguments.isEmpty() ? name : name + "<" + String.join(", ", arguments) + ">";
  }

  private static boolean isVisible(ClassSymbol type, CompilationUnit unit) {
    String name = type.name();
    String home = QualifiedNames.qualifier(name);
    boolean visible = home.equals(unit.packageName()) || home.equals("cajeta.lang");
    for (CompilationUnit.Import entry : unit.imports()) {
      String imported = entry.name().text();
      if (entry.isWildcard()) {
        visible |= imported.equals(home);
      } else if (imported.endsWith("." + type.simpleName())) {
        return imported.equals(name);
      }
    }
    return visible;
  }
}
