package dev.cajetac.frontend.resolve;

import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Which of the project's classes extend which, and which methods override which. */
public final class Hierarchy {
  private final ClassTable table;
  private List<SourceClass> classes = List.of();
  private Map<SourceClass, List<ClassSymbol>> subtypes = Map.of();
  private final Map<MethodSymbol, Lookups.Derived<List<MethodSymbol>>> overriders =
      new ConcurrentHashMap<>();

  public Hierarchy(ClassTable table) {
    this.table = table;
    index();
  }

  private void index() {
    classes = List.copyOf(table.projectClasses());
    subtypes = new HashMap<>();
    for (SourceClass type : classes) {
      List<Type> ancestors = type.ancestors();
      for (int i = 1; i < ancestors.size(); i++) {
        SourceClass ancestor = SourceClass.of(ancestors.get(i));
        if (ancestor != null) {
          ClassTable.index(subtypes, ancestor, type);
        }
      }
    }
  }

  /** Follows a revision of the table, and outdates what rests on the subtypes that changed. */
  public void revise() {
    if (classes.equals(table.projectClasses())) {
      return;
    }
    Map<SourceClass, List<ClassSymbol>> before = subtypes;
    index();
    Set<SourceClass> parents = new HashSet<>(before.keySet());
    parents.addAll(subtypes.keySet());
    parents.removeIf(type -> Objects.equals(before.get(type), subtypes.get(type)));
    parents.add(root());
    Set<Lookups.Key> changed = new HashSet<>();
    parents.forEach(type -> changed.add(new Lookups.Key(type, Lookups.SUBTYPES)));
    // Only generators pin their lookups, and they have no hierarchy to ask.
    table.lookups().outdate(changed);
    overriders.clear();
  }

  private SourceClass root() {
    return (SourceClass) table.object().symbol();
  }

  /** All the project's classes, for a result that rests on which there are. */
  public List<SourceClass> classes() {
    table.lookups().note(root(), Lookups.SUBTYPES);
    return classes;
  }

  public List<ClassSymbol> subtypes(SourceClass type) {
    if (!type.selfType().isObject()) {
      table.lookups().note(type, Lookups.SUBTYPES);
      return subtypes.getOrDefault(type, List.of());
    }
    List<ClassSymbol> all = new ArrayList<>();
    for (SourceClass candidate : classes()) {
      if (candidate != type && candidate.isOrInherits(type)) {
        all.add(candidate);
      }
    }
    return all;
  }

  public List<MethodSymbol> overriders(SourceMethod method) {
    if (!method.owner().selfType().isObject() && subtypes(method.owner()).isEmpty()) {
      return List.of();
    }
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
