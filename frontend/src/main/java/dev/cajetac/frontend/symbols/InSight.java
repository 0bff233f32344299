package dev.cajetac.frontend.symbols;

import dev.cajetac.frontend.diag.Suggestions;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.QualifiedNames;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Candidate;
import dev.cajetac.frontend.resolve.FileScope;
import dev.cajetac.frontend.resolve.Members;
import dev.cajetac.frontend.resolve.SourceClass;
import dev.cajetac.frontend.resolve.SourceField;
import dev.cajetac.frontend.resolve.SourceMethod;
import dev.cajetac.frontend.resolve.TypeScope;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.frontend.syntax.Member;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Lists the symbols that a name could stand for, nearest first. */
public final class InSight {
  private InSight() {}

  /**
   * The fields, methods and constants that may follow a dot, less those that are overridden.
   *
   * @param statics whether a type stands before the dot, and not a value
   */
  public static List<Symbol> members(Type type, boolean statics, TypeScope from) {
    Set<Symbol> found = new LinkedHashSet<>();
    for (Type bound : from.bounds(type)) {
      List<Type> ancestors = new ArrayList<>(Types.ancestors(bound));
      ancestors.add(from.owner().file().table().object());
      for (Type ancestor : ancestors) {
        SourceClass declaring = SourceClass.of(ancestor);
        if (declaring != null) {
          addDeclared(
              bound, declaring, statics, declaring.outermost() == from.owner().outermost(), found);
        }
      }
    }
    return new ArrayList<>(found);
  }

  private static void addDeclared(
      Type type, SourceClass declaring, boolean statics, boolean seesPrivate, Set<Symbol> found) {
    if (statics) {
      declaring
          .enumConstants()
          .forEach(name -> found.add(new Symbol.EnumConstant(declaring, name)));
      declaring.nestedClasses().forEach(nested -> found.add(new Symbol.Declared(nested)));
    }
    for (SourceField field : declaring.declaredFields()) {
      if (field.isStatic() == statics && (seesPrivate || !field.isPrivate())) {
        found.add(new Symbol.Field(field));
      }
    }
    for (MethodSymbol declared : declaring.methods()) {
      for (Candidate candidate : Members.methods(type, declared.name())) {
        SourceMethod method = candidate.method();
        if (method.syntax().kind() == Member.Method.Kind.METHOD
            && method.isStatic() == statics
            && (seesPrivate || !method.isPrivate())) {
          found.add(new Symbol.Method(method));
        }
      }
    }
  }

  /** What the compiler supplies after {@code Math.} or {@code Cajeta.}. */
  public static List<Symbol> intrinsics(String root, TypeScope from) {
    if (!root.equals("Math") && !root.equals("Cajeta")) {
      return List.of();
    }
    String declarer = "cajeta.intrinsic." + root + "Intrinsics";
    return members(from.owner().file().table().standard(declarer, List.of()), true, from);
  }

  /** The members that a method may name without a receiver. */
  public static List<Symbol> withoutReceiver(SourceMethod method) {
    TypeScope scope = TypeScope.of(method);
    List<Symbol> found = new ArrayList<>();
    if (!method.isStatic()) {
      found.addAll(members(scope.self(), false, scope));
    }
    for (SourceClass type = method.owner(); type != null; type = type.outer()) {
      found.addAll(members(type.selfType(), true, scope));
    }
    SourceClass script = method.owner().file().script();
    if (script != null && script != method.owner()) {
      found.addAll(members(script.selfType(), true, scope));
    }
    return found;
  }

  /** The project's classes and the imported ones that their simple names mean here. */
  public static List<Symbol> types(TypeScope scope) {
    FileScope file = scope.owner().file();
    Set<String> names = new LinkedHashSet<>();
    file.rooted()
        .unit()
        .imports()
        .forEach(entry -> names.add(QualifiedNames.lastPart(entry.name().text())));
    file.table().projectClasses().forEach(type -> names.add(type.simpleName()));
    names.addAll(List.of("String", "Object"));
    List<Symbol> found = new ArrayList<>();
    for (String name : names) {
      SourceClass type = SourceClass.of(scope.find(name));
      if (type != null && !type.isScript()) {
        found.add(new Symbol.Declared(type));
      }
    }
    return found;
  }

  /** The end of a message about an unknown name; empty if no symbol has a like one. */
  public static String didYouMean(String name, Collection<? extends Symbol> symbols) {
    List<String> names = new ArrayList<>();
    symbols.forEach(symbol -> names.add(symbol.name()));
    names.removeIf(name::equals);
    String near = Suggestions.nearest(name, names);
    return near == null ? "" : "; did you mean `" + near + "`?";
  }
}
