package dev.cajetac.frontend.bind;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.generate.Components;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.lower.Instances;
import dev.cajetac.frontend.lower.Lowered;
import dev.cajetac.frontend.lower.Lowerer;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.Dialects;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.project.RootedUnit;
import dev.cajetac.frontend.resolve.ClassTable;
import dev.cajetac.frontend.resolve.Hierarchy;
import dev.cajetac.frontend.resolve.Lookups;
import dev.cajetac.frontend.resolve.SourceClass;
import dev.cajetac.frontend.resolve.SourceMethod;
import dev.cajetac.frontend.resolve.Substitution;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.symbols.Resolution;
import dev.cajetac.frontend.syntax.Expression;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Answers a program's questions from its class table, and keeps the bodies that were lowered. */
final class BoundProgram implements Program, Resolver {
  private final ClassTable table;
  private final Dialects dialects;
  private final String profile;
  private final Hierarchy hierarchy;
  private final Lowerer lowerer;
  private final Instances instances;
  private final Map<MethodSymbol, Lookups.Derived<Lowered>> bodies = new ConcurrentHashMap<>();

  /** The program that this one reads under other versions, and whose bodies it shares if it can. */
  private final @Nullable BoundProgram original;

  BoundProgram(ClassTable table, Dialects dialects, String profile) {
    this(table, dialects, profile, null);
  }

  private BoundProgram(
      ClassTable table, Dialects dialects, String profile, @Nullable BoundProgram original) {
    this.original = original;
    this.table = table;
    this.dialects = dialects;
    this.profile = profile;
    hierarchy = original == null ? new Hierarchy(table) : original.hierarchy;
    lowerer = new Lowerer(table, hierarchy, dialects, profile);
    instances = new Instances(lowerer);
  }

  @Override
  public Program underProfile(String profile) {
    return profile.equals(this.profile) ? this : new BoundProgram(table, dialects, profile);
  }

  @Override
  public List<Diagnostic> injectionFaults() {
    return new Components(table, profile).faults(ownClasses());
  }

  @Override
  public Program under(Dialects versions) {
    if (versions.equals(dialects)) {
      return this;
    }
    return original == null
        ? new BoundProgram(table, versions, profile, this)
        : original.under(versions);
  }

  boolean revise(List<RootedUnit> units) {
    Set<SourceFile> replaced = table.revise(units);
    if (replaced == null) {
      return false;
    }
    hierarchy.revise();
    forget(replaced);
    return true;
  }

  private void forget(Set<SourceFile> replaced) {
    Predicate<Lookups.Derived<Lowered>> isStale =
        known -> !known.isCurrent() || known.value().basis().hasCodeFromAny(replaced);
    bodies.values().removeIf(isStale);
    instances.forget(isStale);
    if (original != null) {
      original.forget(replaced);
    }
  }

  @Override
  public Lookups lookups() {
    return table.lookups();
  }

  @Override
  public Dialects dialects() {
    return dialects;
  }

  @Override
  public List<ClassSymbol> classes() {
    return Collections.unmodifiableList(table.projectClasses());
  }

  @Override
  public @Nullable ClassSymbol findClass(String qualifiedName) {
    return table.find(qualifiedName, null);
  }

  @Override
  public List<Diagnostic> diagnostics() {
    return table.diagnostics();
  }

  @Override
  public @Nullable Body body(MethodSymbol method) {
    return method.showsBody() ? lowered(method) : null;
  }

  private @Nullable Body lowered(MethodSymbol method) {
    return method.hasBody() ? walked(method).body() : null;
  }

  @Override
  public Resolution resolution(MethodSymbol method) {
    return new Resolution(method.hasBody() ? walked(method).notes() : new Resolution.Recorder());
  }

  @Override
  public Resolution resolution(MethodSymbol host, Expression value, Type type) {
    return lowerer.resolve((SourceMethod) host, value, type);
  }

  private Lowered walked(MethodSymbol method) {
    Lookups.Derived<Lowered> known = bodies.get(method);
    if (known == null) {
      known = original == null ? null : original.bodies.get(method);
      if (known == null || !known.value().basis().holdsUnder(dialects)) {
        known = lookups().derive(() -> lowerer.lower((SourceMethod) method, Substitution.NONE));
      }
      known = Objects.requireNonNullElse(bodies.putIfAbsent(method, known), known);
    }
    return lookups().use(known);
  }

  @Override
  public @Nullable Body instantiate(
      MethodSymbol method, Type.Named owner, List<Type> typeArguments) {
    boolean isTemplate =
        !method.typeParameters().isEmpty() || !method.owner().typeParameters().isEmpty();
    if (!isTemplate || !method.hasBody()) {
      return lowered(method);
    }
    Type.Named declaring =
        Objects.requireNonNullElse(Types.asAncestor(owner, method.owner()), owner);
    return instances.of((SourceMethod) method, declaring, typeArguments);
  }

  @Override
  public List<MethodSymbol> overriders(MethodSymbol method) {
    return hierarchy.overriders((SourceMethod) method);
  }

  @Override
  public List<ClassSymbol> subtypes(ClassSymbol type) {
    return hierarchy.subtypes((SourceClass) type);
  }

  @Override
  public @Nullable MethodSymbol implementation(ClassSymbol dynamicType, MethodSymbol method) {
    return Hierarchy.implementation((SourceClass) dynamicType, (SourceMethod) method);
  }

  @Override
  public Type substitute(Type declared, Type.Named owner) {
    Substitution values = Substitution.NONE;
    for (Type ancestor : Types.ancestors(owner)) {
      if (ancestor instanceof Type.Named named) {
        values = values.with(named.symbol().typeParameters(), named.arguments());
      }
    }
    Type type = values.apply(declared);
    return Types.isRunaway(type)
        ? new Type.Opaque("a template that expands without end", List.of())
        : type;
  }
}
