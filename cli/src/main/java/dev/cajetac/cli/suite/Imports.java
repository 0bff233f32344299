package dev.cajetac.cli.suite;

import dev.cajetac.frontend.model.QualifiedNames;
import dev.cajetac.frontend.project.RootedUnit;
import dev.cajetac.frontend.syntax.CompilationUnit;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The names that some sources import from packages that they do not hold. */
record Imports(Set<String> unmet) {
  static Imports of(List<RootedUnit> units) {
    Set<String> packages = new HashSet<>();
    units.forEach(rooted -> packages.add(rooted.unit().packageName()));
    Set<String> unmet = new TreeSet<>();
    for (RootedUnit rooted : units) {
      for (CompilationUnit.Import imported : rooted.unit().imports()) {
        String name = imported.name().text() + (imported.isWildcard() ? ".*" : "");
        if (!name.startsWith("cajeta.") && !packages.contains(packageOf(name))) {
          unmet.add(packageOf(name));
        }
      }
    }
    return new Imports(unmet);
  }

  /** The name without its classes and members. */
  private static String packageOf(String imported) {
    return imported.replaceFirst("\\.[*\\p{Lu}].*", "");
  }

  /** The names that a library which holds one of the packages may have. */
  Set<String> libraryNames() {
    Set<String> names = new TreeSet<>();
    for (String name : unmet) {
      for (String prefix = name; !prefix.isEmpty(); prefix = QualifiedNames.qualifier(prefix)) {
        names.add(prefix);
      }
    }
    return names;
  }
}
