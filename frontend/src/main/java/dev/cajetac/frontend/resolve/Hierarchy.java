package dev.cajetac.frontend.resolve;

import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Which of the project's classes extend which, and which methods override which. */
public final class Hierarchy {
  private final ClassTable table;
  private final Map<ClassSymbol, List<ClassSymbol>> subtypes = new HashMap<>();
  private final Map<MethodSymbol, Lookups.Derived<List<MethodSymbol>>> overriders =
      new ConcurrentHashMap<>();

  public Hierarchy(ClassTable table) {
    this.table = table;
    for (SourceClass type : table.projectClasses()) {
      List<Type> ancestors = type.ancestors();
      for (Type ancestor : ancestors.subList(1, ancestors.size())) {
        if (ancestor instanceof Type.Named named) {
          ClassTable.index(subtypes, named.symbol(), type);
        }
      }
    }
  }

  public List<ClassSymbol> subtypes(SourceClass type) {
    if (!type.selfType().isObject()) {
      return subtypes.getOrDefault(type, List.of());
    }
    List<ClassSymbol> all = new ArrayList<>();
    for (SourceClass candidate : table.projectClasses()) {
      if (candidate != type && candidate.isOrInherits(type)) {
        all.add(candidate);
      }
    }
    return all;
  }

  public List<MethodSymbol> overriders(SourceMethod method) {
    Lookups.Derived<List<MethodSymbol>> known = overriders.get(method);
    if (known == null || !known.isCurrent()) {
      known = table.lookups().derive(() -> findOverriders(method));
      overriders.put(method, known);
    }
    return table.lookups().use(known);
  }

  private List<MethodSymbol> findOverriders(SourceMethod method) {
    Set<MethodSymbol> found = new LinkedHashSet<>();
    if (method.isVirtual()) {
      for (ClassSymbol subtype : subtypes(method.owner())) {
        SourceMethod implementation = implementation((SourceClass) subtype, method);
        if (implementation != null && implementation != method) {
          found.add(implementation);
        }
      }
    }
    return List.copyOf(found);
  }

  public static @Nullable SourceMethod implementation(SourceClass type, SourceMethod method) {
    if (!type.isOrInherits(method.owner())) {
      return null;
    }
    if (!method.isVirtual()) {
      return method;
    }
    Type.Named owner = Types.asAncestor(type.selfType(), method.owner());
    Candidate declared = new Candidate(method, owner == null ? method.owner().selfType() : owner);
    for (Candidate candidate : Members.methods(type.selfType(), method.name())) {
      SourceMethod found = candidate.method();
      if (!found.isAbstract() && !found.isStatic() && candidate.hasSignatureOf(declared)) {
        return found;
      }
    }
    return method.isAbstract() ? inheritedFromObject(type, declared) : method;
  }

  /** An interface may declare a method that every class has from {@code Object}. */
  private static @Nullable SourceMethod inheritedFromObject(SourceClass type, Candidate declared) {
    for (Candidate candidate :
        Members.methods(type.file().table().object(), declared.method().name())) {
      if (!type.isAbstract() && candidate.hasSignatureOf(declared)) {
        return candidate.method();
      }
    }
    return null;
  }

  /** Whether some object of this static type may have a {@code hash()} that is not its identity. */
  public boolean mayOverrideHash(SourceClass type) {
    if (type.selfType().isObject() || declaresHash(type)) {
      return true;
    }
    for (ClassSymbol subtype : subtypes(type)) {
      if (declaresHash((SourceClass) subtype)) {
        return true;
      }
    }
    return false;
  }

  private static boolean declaresHash(SourceClass type) {
    for (Candidate candidate : Members.methods(type.selfType(), "hash")) {
      if (candidate.method().formals().isEmpty()
          && !candidate.method().isStatic()
          && !candidate.owner().isObject()) {
        return true;
      }
    }
    return false;
  }
}
