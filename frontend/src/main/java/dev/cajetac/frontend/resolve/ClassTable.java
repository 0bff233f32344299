package dev.cajetac.frontend.resolve;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.model.Library;
import dev.cajetac.frontend.model.QualifiedNames;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.parser.Parser;
import dev.cajetac.frontend.project.RootedUnit;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.syntax.Member;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Every class of a program. Library classes are loaded when first named. This object is also the
 * lock under which symbols finish their lazy parts.
 */
public final class ClassTable {

  private final Library library;
  private final Lookups lookups;
  private final Generation generation;
  private List<RootedUnit> units;
  private final List<FileScope> projectFiles = new ArrayList<>();
  private final List<SourceClass> projectClasses = new ArrayList<>();
  private final Map<String, List<SourceClass>> projectByName = new HashMap<>();
  private final Map<String, List<SourceClass>> projectBySimpleName = new HashMap<>();
  private final Map<String, @Nullable SourceClass> libraryByName = new HashMap<>();
  private final IdentityHashMap<SourceFile, FileScope> libraryFiles = new IdentityHashMap<>();
  private final Map<String, FieldSymbol> unknownFields = new HashMap<>();
  private final List<Diagnostic> diagnostics = new ArrayList<>();
  private volatile Type.@Nullable Named string;
  private volatile Type.@Nullable Named object;

  public ClassTable(
      List<RootedUnit> units, Library library, List<Generator> generators, Lookups lookups) {
    this.lookups = lookups;
    this.library = library;
    this.units = units;
    generation = new Generation(generators, lookups);
    for (RootedUnit unit : units) {
      projectFiles.add(new FileScope(this, unit, false));
    }
    indexClasses();
  }

  private void indexClasses() {
    projectClasses.clear();
    projectByName.clear();
    projectBySimpleName.clear();
    for (FileScope file : projectFiles) {
      for (SourceClass type : file.classes()) {
        addToProject(type);
        index(projectBySimpleName, type.simpleName(), type);
      }
    }
  }

  /**
   * Follows an edit that a {@link Revision} accepts, and outdates the lookups that it affects.
   *
   * @return the earlier versions of the files that changed or went; null, with nothing done, after
   *     any other edit
   */
  public @Nullable Set<SourceFile> revise(List<RootedUnit> units) {
    Set<String> names = new HashSet<>();
    units.forEach(unit -> names.add(unit.unit().file().name()));
    Revision revision = new Revision(lookups);
    Set<SourceFile> replaced = new HashSet<>();
    Deque<FileScope> staying = new ArrayDeque<>();
    for (FileScope file : projectFiles) {
      if (names.contains(file.rooted().unit().file().name())) {
        staying.add(file);
      } else if (!revision.addWhole(file) || !replace(file, replaced)) {
        return null;
      }
    }
    List<FileScope> files = new ArrayList<>();
    Map<FileScope, FileScope> edited = new LinkedHashMap<>();
    for (RootedUnit unit : units) {
      FileScope before = staying.peek();
      SourceFile text = unit.unit().file();
      if (before == null || !before.rooted().unit().file().name().equals(text.name())) {
        files.add(new FileScope(this, unit, false));
        if (!revision.addWhole(files.getLast())) {
          return null;
        }
        continue;
      }
      files.add(staying.remove());
      if (!before.rooted().root().equals(unit.root())) {
        return null;
      }
      if (before.rooted().unit().file() != text) {
        FileScope later = new FileScope(this, unit, false);
        if (!replace(before, replaced) || !revision.add(before, later)) {
          return null;
        }
        edited.put(before, later);
      }
    }
    // The faults of a new class would come after the others, and not in the order of the classes.
    if (!staying.isEmpty()
        || (revision.changesClasses() && !diagnostics().isEmpty())
        || !lookups.outdate(revision.changed())) {
      return null;
    }
    this.units = units;
    projectFiles.clear();
    projectFiles.addAll(files);
    edited.forEach(FileScope::revise);
    if (revision.changesClasses()) {
      indexClasses();
    }
    return replaced;
  }

  /** Notes that a file's text goes, and says whether it can. */
  private boolean replace(FileScope scope, Set<SourceFile> replaced) {
    SourceFile file = scope.rooted().unit().file();
    replaced.add(file);
    return !hasFaultIn(file) && !generation.isAnchoredIn(file);
  }

  private boolean hasFaultIn(SourceFile file) {
    for (Diagnostic diagnostic : diagnostics()) {
      Span span = diagnostic.span();
      if (span != null && span.file() == file) {
        return true;
      }
    }
    return false;
  }

  private void addToProject(SourceClass type) {
    projectClasses.add(type);
    index(projectByName, type.name(), type);
    for (SourceClass nested : type.nestedClasses()) {
      addToProject(nested);
    }
  }

  static <K, V> void index(Map<K, List<V>> index, K key, V value) {
    List<V> values = index.get(key);
    if (values == null) {
      values = new ArrayList<>(2);
      index.put(key, values);
    }
    values.add(value);
  }

  List<RootedUnit> units() {
    return units;
  }

  public Lookups lookups() {
    return lookups;
  }

  public Generation generation() {
    return generation;
  }

  /** Unlike {@link #find}, this answers while the project's classes are still being declared. */
  synchronized boolean hasSourceOf(String topLevelName) {
    lookups.noteClass(topLevelName);
    for (RootedUnit rooted : units) {
      for (Member.TypeDeclaration type : rooted.unit().types()) {
        if (topLevelName.equals(rooted.unit().packageName() + "." + type.name().text())) {
          return true;
        }
      }
    }
    return library.sourceOf(topLevelName) != null;
  }

  public List<SourceClass> projectClasses() {
    return projectClasses;
  }

  public synchronized List<Diagnostic> diagnostics() {
    return List.copyOf(diagnostics);
  }

  synchronized void report(Diagnostic diagnostic) {
    diagnostics.add(diagnostic);
  }

  /** The class of a qualified name: the project's that is nearest to a file, else the library's. */
  public @Nullable SourceClass find(String name, @Nullable FileScope from) {
    lookups.noteClass(name);
    List<SourceClass> declared = projectByName.get(name);
    return declared != null ? nearest(declared, from) : findInLibrary(name);
  }

  /** The class that a simple name means when no import and no package explains it. */
  @Nullable SourceClass findUnimported(String simpleName, FileScope from) {
    SourceClass found = find("cajeta.lang." + simpleName, from);
    if (found != null) {
      return found;
    }
    String qualified = qualify(simpleName);
    if (qualified != null) {
      return find(qualified, from);
    }
    List<SourceClass> declared = projectBySimpleName.get(simpleName);
    return declared != null && declared.size() == 1 && !from.isLibrary() ? declared.get(0) : null;
  }

  synchronized @Nullable String qualify(String simpleName) {
    return library.qualify(simpleName);
  }

  private static SourceClass nearest(List<SourceClass> candidates, @Nullable FileScope from) {
    SourceClass best = candidates.get(0);
    for (int i = 1; i < candidates.size(); i++) {
      if (remoteness(candidates.get(i), from) < remoteness(best, from)) {
        best = candidates.get(i);
      }
    }
    return best;
  }

  private static int remoteness(SourceClass candidate, @Nullable FileScope from) {
    RootedUnit home = candidate.file().rooted();
    int notMain = home.root().contains("/main/") ? 0 : 1;
    if (from == null || from.isLibrary()) {
      return notMain;
    }
    return candidate.file() == from ? -1 : from.rooted().distanceTo(home) * 2 + notMain;
  }

  private synchronized @Nullable SourceClass findInLibrary(String name) {
    if (!libraryByName.containsKey(name)) {
      libraryByName.put(name, load(name));
    }
    return libraryByName.get(name);
  }

  private @Nullable SourceClass load(String name) {
    int dot = name.lastIndexOf('.');
    String simpleName = name.substring(dot + 1);
    SourceFile source = library.sourceOf(name);
    if (source == null
        && (name.equals(QualifiedNames.STRING) || name.equals(QualifiedNames.OBJECT))) {
      String text = "package cajeta.lang; public class " + simpleName + " {}";
      source = new SourceFile(simpleName + ".cajeta", text, SourceFile.Origin.STDLIB);
    }
    if (source == null) {
      SourceClass outer = dot < 0 ? null : findInLibrary(name.substring(0, dot));
      return outer == null ? null : outer.declaredNested(simpleName);
    }
    FileScope file = libraryFiles.get(source);
    if (file == null) {
      file = new FileScope(this, new RootedUnit(Parser.parse(source), ""), true);
      libraryFiles.put(source, file);
      diagnostics.addAll(file.rooted().unit().diagnostics());
    }
    return file.declared(simpleName);
  }

  public Type.Named string() {
    Type.Named type = string;
    if (type == null) {
      type = Objects.requireNonNull(find(QualifiedNames.STRING, null)).selfType();
      string = type;
    }
    return type;
  }

  public Type.Named object() {
    Type.Named type = object;
    if (type == null) {
      type = Objects.requireNonNull(find(QualifiedNames.OBJECT, null)).selfType();
      object = type;
    }
    return type;
  }

  /** A class that the language itself mentions; opaque if there is no source for it. */
  public Type standard(String name, List<Type> arguments) {
    SourceClass found = find(name, null);
    return found == null ? new Type.Opaque(name, arguments) : new Type.Named(found, arguments);
  }

  /** The one symbol that stands for every unresolved field of this name. */
  public synchronized FieldSymbol unknownField(String name, boolean isStatic, Span use) {
    String key = isStatic ? "static " + name : name;
    FieldSymbol field = unknownFields.get(key);
    if (field == null) {
      field = new UnknownField(name, isStatic, use);
      unknownFields.put(key, field);
    }
    return field;
  }
}
