package dev.cajetac.frontend.resolve;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.model.Annotation;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.syntax.Member;
import dev.cajetac.frontend.syntax.Modifiers;
import dev.cajetac.frontend.syntax.TypeSyntax;
import dev.cajetac.frontend.syntax.Variable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A class and its syntax. Its supertypes and the types of its members are resolved on demand. */
public final class SourceClass implements ClassSymbol {
  private final FileScope file;
  private final @Nullable SourceClass outer;
  private Member.TypeDeclaration syntax;
  private final String name;
  private final Kind kind;
  private final @Nullable Generator specializer;
  private boolean hasGeneratedMembers;
  private List<Annotation> annotations;
  private List<Diagnostic> annotationFaults;
  private final List<Type.Variable> typeParameters;
  private final Type.Named selfType;
  private final List<SourceClass> nested = new ArrayList<>(0);
  private final List<SourceField> fields = new ArrayList<>();
  private final List<SourceMethod> methods = new ArrayList<>();
  private final List<SourceMethod> constructors = new ArrayList<>(1);
  private final Map<String, List<SourceMethod>> methodsByName = new HashMap<>();
  private final List<String> enumConstants = new ArrayList<>(0);
  private @Nullable SourceMethod destructor;
  private @Nullable SourceMethod staticInitializer;
  private volatile @Nullable List<Type> supertypes;
  private volatile @Nullable List<Type> ancestors;
  private boolean isResolvingSupertypes;

  SourceClass(FileScope file, @Nullable SourceClass outer, Member.TypeDeclaration syntax) {
    this.file = file;
    this.outer = outer;
    String simpleName = syntax.name().text();
    name = outer == null ? file.qualified(simpleName) : outer.name + "." + simpleName;
    annotations = Annotations.of(syntax.modifiers());
    Draft draft = new Draft(file.table(), name, annotations, syntax);
    file.table().generation().declare(draft);
    this.syntax = draft.syntax();
    annotationFaults = draft.faults();
    specializer = draft.specializer();
    hasGeneratedMembers = this.syntax.members().size() > syntax.members().size();
    kind = annotation("ValueType") != null ? Kind.RECORD : Kind.valueOf(syntax.kind().name());
    typeParameters = Types.variables(syntax.typeParameters(), name);
    selfType = new Type.Named(this, List.copyOf(typeParameters));
    for (Member.EnumConstant constant : syntax.constants()) {
      enumConstants.add(constant.name().text());
    }
    declareMembers();
  }

  private void declareMembers() {
    boolean initializesStatics = false;
    for (Member member : syntax.members()) {
      if (member instanceof Member.Method method) {
        declare(new SourceMethod(this, method, List.of()));
      } else if (member instanceof Member.Field declaration) {
        for (Variable variable : declaration.variables()) {
          SourceField field = new SourceField(this, declaration.modifiers(), variable);
          fields.add(field);
          initializesStatics |= field.isStatic() && field.needsInitializing();
        }
      } else if (member instanceof Member.TypeDeclaration type) {
        nested.add(new SourceClass(file, this, type));
      } else {
        initializesStatics |= member.modifiers().has(Modifiers.Keyword.STATIC);
      }
    }
    if (constructors.isEmpty() && (kind == Kind.CLASS || kind == Kind.RECORD) && !isScript()) {
      declare(SourceMethod.implicit(this, MethodSymbol.Kind.CONSTRUCTOR));
    }
    if (initializesStatics) {
      declare(SourceMethod.implicit(this, MethodSymbol.Kind.STATIC_INITIALIZER));
    }
  }

  private void declare(SourceMethod method) {
    if (method.kind() == MethodSymbol.Kind.DESTRUCTOR) {
      destructor = method;
      return;
    }
    if (method.kind() == MethodSymbol.Kind.STATIC_INITIALIZER) {
      staticInitializer = method;
      return;
    }
    methods.add(method);
    if (method.kind() == MethodSymbol.Kind.CONSTRUCTOR) {
      constructors.add(method);
    } else {
      ClassTable.index(methodsByName, method.name(), method);
    }
  }

  /**
   * Takes over the syntax of a later version of itself, which has the same header and classes. A
   * member whose {@link Outline} is as it was keeps its symbol.
   */
  void revise(SourceClass edited) {
    Map<List<String>, SourceField> oldFields = new HashMap<>();
    fields.forEach(field -> oldFields.putIfAbsent(Outline.of(field), field));
    Map<List<String>, SourceMethod> oldMethods = new HashMap<>();
    for (MethodSymbol method : executables()) {
      oldMethods.putIfAbsent(Outline.of((SourceMethod) method), (SourceMethod) method);
    }
    syntax = edited.syntax;
    annotations = edited.annotations;
    annotationFaults = edited.annotationFaults;
    hasGeneratedMembers = edited.hasGeneratedMembers;
    for (int i = 0; i < nested.size(); i++) {
      nested.get(i).revise(edited.nested.get(i));
    }
    fields.clear();
    for (SourceField field : edited.fields) {
      SourceField kept = oldFields.remove(Outline.of(field));
      fields.add(kept == null ? new SourceField(this, field.modifiers(), field.syntax()) : kept);
      fields.getLast().revise(field);
    }
    methods.clear();
    constructors.clear();
    methodsByName.clear();
    destructor = null;
    staticInitializer = null;
    for (MethodSymbol symbol : edited.executables()) {
      SourceMethod method = (SourceMethod) symbol;
      SourceMethod kept = oldMethods.remove(Outline.of(method));
      if (kept != null) {
        kept.revise(method.syntax());
      }
      declare(kept == null ? method.copyFor(this) : kept);
    }
  }

  private void noteLookup(String member) {
    file.table().lookups().note(this, member);
  }

  /** The class of a named type, else null. */
  public static @Nullable SourceClass of(@Nullable Type type) {
    return type instanceof Type.Named named ? (SourceClass) named.symbol() : null;
  }

  static @Nullable SourceClass named(List<SourceClass> classes, String simpleName) {
    for (SourceClass type : classes) {
      if (type.simpleName().equals(simpleName)) {
        return type;
      }
    }
    return null;
  }

  public FileScope file() {
    return file;
  }

  public @Nullable SourceClass outer() {
    return outer;
  }

  List<Diagnostic> annotationFaults() {
    return annotationFaults;
  }

  /** The top-level class, throughout which private members are in sight. */
  public SourceClass outermost() {
    return outer == null ? this : outer.outermost();
  }

  public boolean hasGeneratedMembers() {
    return hasGeneratedMembers;
  }

  /** With the members that generators have added. */
  public Member.TypeDeclaration syntax() {
    return syntax;
  }

  /** Whether this class stands for the loose methods and statements of a script. */
  public boolean isScript() {
    return syntax.name().span().start() == syntax.name().span().end();
  }

  /** The type of {@code this}: the class applied to its own template parameters. */
  public Type.Named selfType() {
    return selfType;
  }

  /** The class without template arguments. */
  public Type.Named rawType() {
    return typeParameters.isEmpty() ? selfType : new Type.Named(this, List.of());
  }

  public List<SourceClass> nestedClasses() {
    return nested;
  }

  public @Nullable SourceClass declaredNested(String simpleName) {
    return named(nested, simpleName);
  }

  public List<SourceField> declaredFields() {
    noteLookup(Lookups.FIELDS);
    return fields;
  }

  @Nullable SourceField declaredField(String fieldName) {
    noteLookup(fieldName);
    for (SourceField field : fields) {
      if (field.name().equals(fieldName)) {
        return field;
      }
    }
    return null;
  }

  public List<SourceMethod> constructors() {
    noteLookup(simpleName());
    return constructors;
  }

  /** The methods and constructors that only this instance of the template has. */
  List<SourceMethod> specialized(Type.Named instance) {
    return specializer == null
        ? List.of()
        : file.table().generation().specialize(instance, specializer);
  }

  List<SourceMethod> declaredMethods(String methodName) {
    noteLookup(methodName);
    return methodsByName.getOrDefault(methodName, List.of());
  }

  @Override
  public List<Type> supertypes() {
    List<Type> known = supertypes;
    if (known != null) {
      return known;
    }
    synchronized (file.table()) {
      known = supertypes;
      if (known == null) {
        known = new ArrayList<>();
        isResolvingSupertypes = true;
        addSupertypes(syntax.parents(), known);
        addSupertypes(syntax.interfaces(), known);
        isResolvingSupertypes = false;
        supertypes = known;
      }
      return known;
    }
  }

  private void addSupertypes(List<TypeSyntax> written, List<Type> into) {
    for (TypeSyntax entry : written) {
      Type type = TypeScope.ofHeader(this).resolve(entry);
      SourceClass parent = of(type);
      if (parent == null && !(type instanceof Type.Opaque)) {
        reject(entry, "invalid-supertype", "`" + simpleName() + "` cannot extend `" + type + "`");
      } else if (parent != null && parent.isResolvingSupertypes) {
        reject(entry, "cyclic-inheritance", "`" + simpleName() + "` inherits from itself");
      } else if (!type.isObject()) {
        if (parent != null) {
          // Resolving the parent while this class is marked is what finds a cycle.
          parent.supertypes();
        }
        into.add(type);
      }
    }
  }

  private void reject(TypeSyntax supertype, String code, String message) {
    file.table().report(Diagnostic.error(code, supertype.span(), message));
  }

  /**
   * This class and all that it inherits from, opaque types too, in terms of its own template
   * parameters. Each comes once, and before its own ancestors. {@code Object} is left out.
   */
  public List<Type> ancestors() {
    List<Type> known = ancestors;
    if (known == null) {
      known = new ArrayList<>();
      known.add(selfType);
      for (Type supertype : supertypes()) {
        for (Type ancestor : Types.ancestors(supertype)) {
          known.remove(ancestor);
          known.add(ancestor);
        }
      }
      ancestors = known;
    }
    return known;
  }

  @Override
  public boolean isOrInherits(ClassSymbol other) {
    for (Type ancestor : ancestors()) {
      if (ancestor instanceof Type.Named named && named.symbol().equals(other)) {
        return true;
      }
    }
    return ((SourceClass) other).selfType.isObject() && !kind.isValue();
  }

  /** Whether it may have members and supertypes that no source shows. */
  public boolean hasOpaqueAncestor() {
    for (Type ancestor : ancestors()) {
      if (ancestor instanceof Type.Opaque) {
        return true;
      }
    }
    return false;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public String simpleName() {
    return syntax.name().text();
  }

  @Override
  public Kind kind() {
    return kind;
  }

  @Override
  public Span span() {
    return syntax.name().span().shown();
  }

  @Override
  public Span extent() {
    return syntax.span();
  }

  @Override
  public boolean isPublic() {
    return syntax.modifiers().has(Modifiers.Keyword.PUBLIC);
  }

  @Override
  public boolean isFinal() {
    return syntax.modifiers().has(Modifiers.Keyword.FINAL) || isScript();
  }

  @Override
  public boolean isAbstract() {
    return syntax.modifiers().has(Modifiers.Keyword.ABSTRACT) || kind == Kind.INTERFACE;
  }

  @Override
  public List<Type.Variable> typeParameters() {
    return typeParameters;
  }

  @Override
  public List<FieldSymbol> fields() {
    return Collections.unmodifiableList(declaredFields());
  }

  @Override
  public List<MethodSymbol> methods() {
    noteLookup(Lookups.METHODS);
    return Collections.unmodifiableList(methods);
  }

  @Override
  public @Nullable MethodSymbol destructor() {
    noteLookup(simpleName());
    return destructor;
  }

  @Override
  public @Nullable MethodSymbol staticInitializer() {
    noteLookup(Lookups.METHODS);
    return staticInitializer;
  }

  @Override
  public List<String> enumConstants() {
    return enumConstants;
  }

  @Override
  public List<Annotation> annotations() {
    return annotations;
  }

  @Override
  public String toString() {
    return name;
  }
}
