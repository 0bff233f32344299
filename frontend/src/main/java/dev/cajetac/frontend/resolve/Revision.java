package dev.cajetac.frontend.resolve;

import dev.cajetac.frontend.model.Annotated;
import dev.cajetac.frontend.model.Annotation;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.QualifiedNames;
import dev.cajetac.frontend.syntax.CompilationUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Compares files with their edited versions. A program can follow edits of bodies, fields, methods
 * and most imports. It can also follow a top-level class or a file that comes or goes, if no code
 * has looked for its name. Any other change of a class's header needs a new program.
 */
final class Revision {
  /** Any other may concern a generator, which looks at a class only when it is declared. */
  private static final Set<String> INERT_ANNOTATIONS = Set.of("Override", "Test");

  private record Declared(String name, String list, List<String> outline, Annotated symbol) {}

  private final Lookups lookups;
  private final Set<Lookups.Key> changed = new HashSet<>();
  private boolean changesClasses;

  Revision(Lookups lookups) {
    this.lookups = lookups;
  }

  /** Whether a class has come or gone. */
  boolean changesClasses() {
    return changesClasses;
  }

  /** False if the program cannot simply gain or lose all the classes of a file. */
  boolean addWhole(FileScope file) {
    return !file.rooted().unit().isScript() && addWhole(file.classes());
  }

  private boolean addWhole(List<SourceClass> classes) {
    for (SourceClass type : classes) {
      changesClasses = true;
      if (lookups.wasSought(type.simpleName())
          || type.kind() == ClassSymbol.Kind.ANNOTATION
          || !isInert(type)
          || !addWhole(type.nestedClasses())) {
        return false;
      }
      for (Declared member : membersOf(type)) {
        if (!isInert(member.symbol())) {
          return false;
        }
      }
    }
    return true;
  }

  /** The classes of a file that the other has too, or those that it lacks. */
  private static List<SourceClass> named(FileScope own, FileScope others, boolean isAmongThem) {
    List<SourceClass> chosen = new ArrayList<>(own.classes());
    chosen.removeIf(type -> (others.declared(type.simpleName()) != null) != isAmongThem);
    return chosen;
  }

  /** The members that were added, removed or altered. */
  Set<Lookups.Key> changed() {
    return changed;
  }

  /** False if the symbols of the earlier file cannot stand for those of the later. */
  boolean add(FileScope before, FileScope after) {
    CompilationUnit earlier = before.rooted().unit();
    CompilationUnit later = after.rooted().unit();
    List<String> outline = new ArrayList<>();
    return !earlier.isScript()
        && !later.isScript()
        && earlier.file().name().equals(later.file().name())
        && earlier.file().origin() == later.file().origin()
        && earlier.packageName().equals(later.packageName())
        && addClasses(named(before, after, true), named(after, before, true), outline)
        && addWhole(named(before, after, false))
        && addWhole(named(after, before, false))
        && concernOnlyBodies(earlier.imports(), later.imports(), outline)
        && concernOnlyBodies(later.imports(), earlier.imports(), outline);
  }

  /** Whether the imports that only one version has leave the types in declarations as they are. */
  private static boolean concernOnlyBodies(
      List<CompilationUnit.Import> own, List<CompilationUnit.Import> others, List<String> outline) {
    for (CompilationUnit.Import entry : own) {
      String name = QualifiedNames.lastPart(entry.name().text());
      if (!rivals(entry, own).equals(rivals(entry, others))
          && (entry.isStatic() || entry.isWildcard() || String.join(" ", outline).contains(name))) {
        return false;
      }
    }
    return true;
  }

  /** The imports that could give the same name as this one. The first of them wins. */
  private static List<String> rivals(
      CompilationUnit.Import entry, List<CompilationUnit.Import> imports) {
    String name = QualifiedNames.lastPart(entry.name().text());
    List<String> rivals = new ArrayList<>();
    for (CompilationUnit.Import other : imports) {
      if (entry.isWildcard() ? other.isWildcard() : other.name().text().endsWith(name)) {
        rivals.add(other.span().text());
      }
    }
    return rivals;
  }

  private boolean addClasses(
      List<SourceClass> before, List<SourceClass> after, List<String> outline) {
    boolean fits = before.size() == after.size();
    for (int i = 0; fits && i < before.size(); i++) {
      SourceClass earlier = before.get(i);
      SourceClass later = after.get(i);
      List<String> header = Outline.of(earlier);
      outline.addAll(header);
      fits =
          header.equals(Outline.of(later))
              && addMembers(earlier, later, outline)
              && addClasses(earlier.nestedClasses(), later.nestedClasses(), outline);
    }
    return fits;
  }

  private boolean addMembers(SourceClass before, SourceClass after, List<String> outline) {
    List<Declared> earlier = membersOf(before);
    List<Declared> later = membersOf(after);
    Map<String, List<List<String>>> old = byKey(earlier);
    Map<String, List<List<String>>> now = byKey(later);
    earlier.forEach(member -> outline.addAll(member.outline()));
    List<Declared> all = new ArrayList<>(earlier);
    all.addAll(later);
    for (Declared member : all) {
      if (!Objects.equals(old.get(member.list()), now.get(member.list()))) {
        changed.add(new Lookups.Key(before, member.list()));
      }
      if (!Objects.equals(old.get(member.name()), now.get(member.name()))) {
        changed.add(new Lookups.Key(before, member.name()));
        if (!isInert(before) || !isInert(member.symbol())) {
          return false;
        }
      }
    }
    return true;
  }

  private static boolean isInert(Annotated symbol) {
    for (Annotation annotation : symbol.annotations()) {
      if (!INERT_ANNOTATIONS.contains(annotation.name())) {
        return false;
      }
    }
    return true;
  }

  private static List<Declared> membersOf(SourceClass type) {
    List<Declared> members = new ArrayList<>();
    for (SourceField field : type.declaredFields()) {
      members.add(new Declared(field.name(), Lookups.FIELDS, Outline.of(field), field));
    }
    for (MethodSymbol method : type.executables()) {
      List<String> outline = Outline.of((SourceMethod) method);
      members.add(new Declared(method.name(), Lookups.METHODS, outline, method));
    }
    return members;
  }

  /** Each member stands under its name, and in the list of its kind. */
  private static Map<String, List<List<String>>> byKey(List<Declared> members) {
    Map<String, List<List<String>>> outlines = new HashMap<>();
    for (Declared member : members) {
      ClassTable.index(outlines, member.name(), member.outline());
      ClassTable.index(outlines, member.list(), member.outline());
    }
    return outlines;
  }
}
