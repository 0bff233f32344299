package dev.cajetac.frontend.generate;

import dev.cajetac.frontend.model.Annotated;
import dev.cajetac.frontend.model.Annotation;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Members;
import dev.cajetac.frontend.resolve.SourceClass;
import dev.cajetac.frontend.resolve.SourceField;
import dev.cajetac.frontend.resolve.SourceMethod;
import dev.cajetac.frontend.source.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A source of injected values.
 *
 * @param maker the method of a factory; null for a component, which provides itself
 */
record Provider(SourceClass owner, @Nullable SourceMethod maker) {
  private static final String TEST_COMPONENT = "TestComponent";

  /** The annotation that makes a class a component under some profile. */
  static @Nullable Annotation markOf(Annotated type) {
    return type.firstAnnotation(
        TEST_COMPONENT, "Component", "Repository", "Factory", Pointcuts.ASPECT);
  }

  /** The class itself, and then a factory's methods whose formals are all injected. */
  static List<Provider> in(SourceClass type) {
    List<Provider> providers = new ArrayList<>(List.of(new Provider(type, null)));
    if (type.annotation("Factory") != null) {
      for (MethodSymbol symbol : type.methods()) {
        SourceMethod method = (SourceMethod) symbol;
        if (method.kind() == MethodSymbol.Kind.METHOD
            && !method.isGenerated()
            && !method.isPrivate()
            && method.result().isReference()
            && Dependency.of(method).size() == method.formals().size()) {
          providers.add(new Provider(type, method));
        }
      }
    }
    return providers;
  }

  Type type() {
    return maker == null ? owner.selfType() : maker.result();
  }

  Span span() {
    return maker == null ? owner.span() : maker.span();
  }

  boolean isForTests() {
    return owner.annotation(TEST_COMPONENT) != null;
  }

  private Annotated declaration() {
    return maker == null ? owner : maker;
  }

  private String option(String key) {
    Annotation mark = markOf(declaration());
    return mark == null ? "" : mark.argument(key);
  }

  String name() {
    return option("name");
  }

  /** Empty if it leaves the choice to each place of injection. */
  String declaredScope() {
    Annotation mark = declaration().firstAnnotation(Scopes.SINGLETON, Scopes.TRANSIENT);
    return mark != null && maker != null ? mark.name() : option("scope");
  }

  String scope() {
    return declaredScope().isEmpty() ? Scopes.SINGLETON : declaredScope();
  }

  boolean hasPublishedScope() {
    return !Scopes.isBuiltIn(scope());
  }

  /** The constructor that needs no arguments but injected ones. */
  @Nullable SourceMethod constructor() {
    for (SourceMethod constructor : owner.constructors()) {
      if (Dependency.of(constructor).size() == constructor.formals().size()) {
        return owner.isAbstract() ? null : constructor;
      }
    }
    return null;
  }

  List<Dependency> dependencies() {
    SourceMethod method = maker == null ? constructor() : maker;
    List<Dependency> all = method == null ? new ArrayList<>() : Dependency.of(method);
    if (maker == null) {
      for (Members.FoundField found : Members.instanceFields(owner.selfType())) {
        Annotation inject = found.field().annotation(Dependency.INJECT);
        if (inject != null) {
          SourceField field = found.field();
          all.add(new Dependency(inject, found.type(), field.owner(), field.name(), field.span()));
        }
      }
    }
    return all;
  }

  @Override
  public String toString() {
    return maker == null ? owner.name() : maker.toString();
  }
}
