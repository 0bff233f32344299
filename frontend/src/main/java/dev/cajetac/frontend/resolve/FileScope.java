package dev.cajetac.frontend.resolve;

import dev.cajetac.frontend.model.QualifiedNames;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.project.RootedUnit;
import dev.cajetac.frontend.syntax.CompilationUnit;
import dev.cajetac.frontend.syntax.Member;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** What the names of types mean at the top level of one file. */
public final class FileScope {
  private final ClassTable table;
  private RootedUnit rooted;
  private final boolean isLibrary;
  private final List<SourceClass> classes = new ArrayList<>();
  private final @Nullable SourceClass script;
  private final Map<String, Optional<SourceClass>> found = new ConcurrentHashMap<>();

  FileScope(ClassTable table, RootedUnit rooted, boolean isLibrary) {
    this.table = table;
    this.rooted = rooted;
    this.isLibrary = isLibrary;
    for (Member.TypeDeclaration type : rooted.unit().types()) {
      classes.add(new SourceClass(this, null, type));
    }
    script =
        rooted.unit().isScript()
            ? new SourceClass(this, null, Scripts.classOf(rooted.unit()))
            : null;
    if (script != null) {
      classes.add(script);
    }
  }

  /** Keeps the symbols, and gives them the syntax of a version that a {@link Revision} accepts. */
  void revise(FileScope edited) {
    rooted = edited.rooted;
    found.clear();
    List<SourceClass> earlier = new ArrayList<>(classes);
    classes.clear();
    for (int i = 0; i < edited.classes.size(); i++) {
      SourceClass kept = SourceClass.named(earlier, edited.classes.get(i).simpleName());
      if (kept == null) {
        classes.add(new SourceClass(this, null, rooted.unit().types().get(i)));
      } else {
        earlier.remove(kept);
        kept.revise(edited.classes.get(i));
        classes.add(kept);
      }
    }
  }

  public ClassTable table() {
    return table;
  }

  public RootedUnit rooted() {
    return rooted;
  }

  /** A library's declarations may be partial, so a member that they lack may still exist. */
  public boolean isLibrary() {
    return isLibrary;
  }

  List<SourceClass> classes() {
    return classes;
  }

  public @Nullable SourceClass script() {
    return script;
  }

  String qualified(String simpleName) {
    String packageName = rooted.unit().packageName();
    return packageName.isEmpty() ? simpleName : packageName + "." + simpleName;
  }

  @Nullable SourceClass declared(String simpleName) {
    return SourceClass.named(classes, simpleName);
  }

  @Nullable SourceClass find(String simpleName) {
    Optional<SourceClass> known = found.get(simpleName);
    if (known == null) {
      known = Optional.ofNullable(search(simpleName));
      found.put(simpleName, known);
    }
    return known.orElse(null);
  }

  private @Nullable SourceClass search(String simpleName) {
    table.lookups().noteClass(simpleName);
    SourceClass type = declared(simpleName);
    if (type != null) {
      return type;
    }
    String imported = imported(simpleName);
    if (imported != null) {
      return table.find(imported, this);
    }
    type = table.find(qualified(simpleName), this);
    for (CompilationUnit.Import entry : rooted.unit().imports()) {
      if (type == null && entry.isWildcard()) {
        type = table.find(entry.name().text() + "." + simpleName, this);
      }
    }
    return type != null ? type : table.findUnimported(simpleName, this);
  }

  /** Whether a name that no source declares could come from a library that we lack. */
  public boolean mayImport(String name) {
    boolean may = name.indexOf('.') >= 0 || imported(name) != null;
    for (CompilationUnit.Import entry : rooted.unit().imports()) {
      may |= entry.isWildcard();
    }
    return may;
  }

  private @Nullable String imported(String simpleName) {
    for (CompilationUnit.Import entry : rooted.unit().imports()) {
      if (!entry.isWildcard() && endsWithPart(entry.name().text(), simpleName)) {
        return entry.name().text();
      }
    }
    return null;
  }

  private static boolean endsWithPart(String dotted, String part) {
    int start = dotted.length() - part.length();
    return dotted.endsWith(part) && (start == 0 || dotted.charAt(start - 1) == '.');
  }

  /** The fullest name known for a type without source. */
  String opaqueName(String written) {
    int dot = written.indexOf('.');
    String first = dot < 0 ? written : written.substring(0, dot);
    String qualified = imported(first);
    if (qualified == null) {
      qualified = table.qualify(first);
    }
    return qualified == null ? written : qualified + written.substring(first.length());
  }

  /** The types from which a static import may bring in a member of this name. */
  public List<Type> staticImports(String member) {
    List<Type> owners = new ArrayList<>(0);
    for (CompilationUnit.Import entry : rooted.unit().imports()) {
      String name = entry.name().text();
      if (entry.isStatic() && (entry.isWildcard() || name.endsWith("." + member))) {
        String owner = entry.isWildcard() ? name : QualifiedNames.qualifier(name);
        SourceClass type = table.find(owner, this);
        owners.add(type == null ? new Type.Opaque(owner, List.of()) : type.rawType());
      }
    }
    return owners;
  }
}
