package dev.cajetac.sanitizer.reach;

import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.sanitizer.options.BuildException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Chooses the method at which a program starts. */
public final class EntryPoint {
  private EntryPoint() {}

  /**
   * The method called {@code pkg.Class.method} or {@code pkg.Class::method}, else the only main.
   */
  public static MethodSymbol find(Program program, @Nullable String name) {
    List<MethodSymbol> named = name == null ? mains(program) : methodsCalled(program, name);
    List<MethodSymbol> usable = named.stream().filter(MethodSymbol::canStart).toList();
    if (usable.isEmpty()) {
      String rule =
          "an entry method is static, is no template, takes nothing or one String[],"
              + " and returns an integer or void";
      throw new BuildException(rule, named.getFirst().span());
    }
    List<ClassSymbol> owners = usable.stream().map(MethodSymbol::owner).distinct().toList();
    if (owners.size() > 1) {
      String choices =
          owners.stream()
              .map(owner -> owner.name() + "." + usable.getFirst().name())
              .collect(Collectors.joining(", "));
      throw new BuildException("several entry methods; choose one with --entry: " + choices);
    }
    return usable.stream()
        .filter(m -> !m.formals().isEmpty())
        .findFirst()
        .orElse(usable.getFirst());
  }

  private static List<MethodSymbol> mains(Program program) {
    List<MethodSymbol> found = new ArrayList<>();
    for (ClassSymbol type : program.classes()) {
      if (type.span().file().origin() == SourceFile.Origin.PROJECT) {
        found.addAll(methodsOf(type, "main"));
      }
    }
    if (found.isEmpty()) {
      throw new BuildException(
          "no static main method; name the entry with --entry=pkg.Class.method");
    }
    return found;
  }

  private static List<MethodSymbol> methodsCalled(Program program, String name) {
    String dotted = name.replace("::", ".");
    int dot = dotted.lastIndexOf('.');
    if (dot < 0) {
      throw new BuildException("the entry `" + name + "` is not of the form pkg.Class.method");
    }
    ClassSymbol type = classCalled(program, dotted.substring(0, dot));
    if (type == null) {
      throw new BuildException("no class `" + dotted.substring(0, dot) + "` for the entry method");
    }
    List<MethodSymbol> found = methodsOf(type, dotted.substring(dot + 1));
    if (found.isEmpty()) {
      throw new BuildException("no entry method `" + name + "`");
    }
    return found;
  }

  /** By its qualified name, or by a simple name that only one class has. */
  private static @Nullable ClassSymbol classCalled(Program program, String name) {
    ClassSymbol exact = program.findClass(name);
    List<ClassSymbol> alike =
        program.ownClasses().stream().filter(type -> type.simpleName().equals(name)).toList();
    return exact == null && alike.size() == 1 ? alike.getFirst() : exact;
  }

  private static List<MethodSymbol> methodsOf(ClassSymbol type, String name) {
    return type.methods().stream().filter(method -> method.name().equals(name)).toList();
  }
}
