package dev.cajetac.frontend.generate;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.model.Annotation;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.ClassTable;
import dev.cajetac.frontend.resolve.SourceClass;
import dev.cajetac.frontend.resolve.Types;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What can be injected under one profile, and what is wrong with the graph. */
public final class Components {
  public static final String DEFAULT_PROFILE = "prod";

  static final String TEST_PROFILE = "test";
  static final String PROFILE = "Profile";

  final Scopes scopes;
  private final String profile;
  private final List<Provider> active = new ArrayList<>();

  public Components(ClassTable table, String profile) {
    this.profile = profile;
    scopes = new Scopes(table);
    for (SourceClass type : table.projectClasses()) {
      if (Provider.markOf(type) != null && isInProfile(type)) {
        active.addAll(Provider.in(type));
      }
    }
    active.sort(Comparator.comparing(Provider::toString));
  }

  boolean isTesting() {
    return profile.equals(TEST_PROFILE);
  }

  boolean isInProfile(SourceClass type) {
    if (new Provider(type, null).isForTests() && !isTesting()) {
      return false;
    }
    for (Annotation annotation : type.annotations()) {
      if (annotation.name().equals(PROFILE) && annotation.values().contains(profile)) {
        return true;
      }
    }
    return type.annotation(PROFILE) == null;
  }

  /** In the order of their names. Test components hide the others. */
  List<Provider> assignableTo(Type type) {
    List<Provider> ordinary = new ArrayList<>();
    List<Provider> forTests = new ArrayList<>();
    for (Provider provider : active) {
      if (type.equals(provider.type())
          || (type instanceof Type.Named named
              && type.equals(Types.asAncestor(provider.type(), named.symbol())))) {
        (provider.isForTests() ? forTests : ordinary).add(provider);
      }
    }
    return forTests.isEmpty() ? ordinary : forTests;
  }

  /** Among several, those of exactly the type win, and then the one without a name. */
  List<Provider> candidates(Dependency dependency) {
    List<Provider> fitting = new ArrayList<>();
    List<Provider> exact = new ArrayList<>();
    for (Provider provider : assignableTo(dependency.type())) {
      if (dependency.wantedName().isEmpty() || dependency.wantedName().equals(provider.name())) {
        fitting.add(provider);
        if (provider.type().equals(dependency.type())) {
          exact.add(provider);
        }
      }
    }
    List<Provider> best = exact.isEmpty() ? fitting : exact;
    List<Provider> unnamed = new ArrayList<>(best);
    unnamed.removeIf(provider -> !provider.name().isEmpty());
    return unnamed.size() == 1 ? unnamed : best;
  }

  /** The providers that filling it calls on at once. */
  List<Provider> used(Dependency dependency) {
    List<Provider> candidates = candidates(dependency);
    Type element = dependency.collected();
    if (!candidates.isEmpty() || element == null) {
      return candidates;
    }
    List<Provider> members = assignableTo(element);
    members.removeIf(
        member -> member.maker() == null && member.owner().equals(dependency.holder()));
    return members;
  }

  /** Those of the components among these classes, whether or not a program uses them. */
  public List<Diagnostic> faults(List<ClassSymbol> classes) {
    List<Diagnostic> faults = new ArrayList<>();
    for (ClassSymbol symbol : classes) {
      SourceClass type = (SourceClass) symbol;
      if (Provider.markOf(type) != null && isInProfile(type)) {
        faults.addAll(faultsIn(type, wanted -> !Types.mentionsUnknown(wanted)));
      }
    }
    return faults;
  }

  /** A type that nothing provides is a fault only if all its providers must be in sight. */
  List<Diagnostic> faultsIn(SourceClass component, Predicate<Type> isInSight) {
    List<@Nullable Diagnostic> all = new ArrayList<>();
    for (Provider provider : Provider.in(component)) {
      for (Dependency dependency : provider.dependencies()) {
        if (!assignableTo(dependency.type()).isEmpty() || isInSight.test(dependency.type())) {
          all.add(faultOf(dependency));
        }
      }
      // A component that cannot be constructed is a fault only where it is wanted.
      if (provider.maker() != null
          || provider.hasPublishedScope()
          || provider.constructor() != null) {
        all.add(faultOf(provider));
      }
    }
    all.removeIf(Objects::isNull);
    return all;
  }

  @Nullable Diagnostic faultOf(Dependency dependency) {
    Type handled = dependency.handled();
    if (handled != null) {
      return faultOf(dependency.on(handled));
    }
    List<Provider> candidates = candidates(dependency);
    String under = "`" + dependency.label() + "` under --profile=" + profile;
    if (candidates.isEmpty() && !assignableTo(dependency.type()).isEmpty()) {
      String message = "no component named " + dependency.wantedName() + " provides " + under;
      return AnnotationError.DI_AMBIGUOUS.at(dependency.span(), message);
    }
    if (candidates.isEmpty()) {
      Type element = dependency.collected();
      return dependency.isOptional() || (element != null && element.isReference())
          ? null
          : AnnotationError.MISSING_COMPONENT.at(
              dependency.span(), "no component provides " + under);
    }
    if (candidates.size() > 1) {
      String two = candidates.get(0) + ", " + candidates.get(1);
      return AnnotationError.DI_AMBIGUOUS.at(
          dependency.span(), "several components provide " + under + ": " + two);
    }
    return scopeFaultOf(dependency, candidates.getFirst());
  }

  private @Nullable Diagnostic scopeFaultOf(Dependency dependency, Provider provider) {
    String asked = dependency.scope();
    if (asked.isEmpty()
        || scopes.resolve(asked).equals(scopes.resolve(provider.scope()))
        || (dependency.isFresh() && provider.declaredScope().isEmpty())) {
      return null;
    }
    String message =
        "`" + provider + "` has the scope " + provider.scope() + ", and cannot be had as " + asked;
    return AnnotationError.SCOPE_CONFLICT.at(dependency.span(), message);
  }

  @Nullable Diagnostic faultOf(Provider provider) {
    if (!active.contains(provider)) {
      String message = "`" + provider + "` is no component under --profile=" + profile;
      return AnnotationError.MISSING_COMPONENT.at(provider.span(), message);
    }
    if (provider.scope().equals(Scopes.OWNER) || provider.scope().equals(Scopes.CALL)) {
      String message = "the scope " + provider.scope() + " belongs on @Inject";
      return AnnotationError.SCOPE_SITE_ONLY.at(provider.span(), message);
    }
    if (provider.hasPublishedScope()) {
      Diagnostic unknown = scopes.faultOf(provider.scope(), provider.span());
      if (unknown != null) {
        return unknown;
      }
    } else if (provider.maker() == null && provider.constructor() == null) {
      String message = "the component `" + provider + "` needs a constructor without parameters";
      return AnnotationError.MISSING_COMPONENT.at(provider.span(), message);
    }
    if (needs(provider, provider, new HashSet<>())) {
      String message = "`" + provider + "` is injected into itself";
      return AnnotationError.DI_CYCLE.at(provider.span(), message);
    }
    return wideningIn(provider);
  }

  private @Nullable Diagnostic wideningIn(Provider holder) {
    for (Dependency dependency : holder.dependencies()) {
      for (Provider held : used(dependency)) {
        if (held.hasPublishedScope() && !scopes.isInside(holder.scope(), held.scope())) {

          String message =
              "`%s` (scope %s) can outlive `%s` (scope %s); inject a `Scoped<%s>`"
                  .formatted(holder, holder.scope(), held, held.scope(), held.type());
          return AnnotationError.SCOPE_WIDENING.at(dependency.span(), message);
        }
      }
    }
    return null;
  }

  private boolean needs(Provider user, Provider wanted, Set<Provider> seen) {
    List<Provider> needed = new ArrayList<>();
    if (user.maker() != null) {
      needed.add(new Provider(user.owner(), null));
    }
    for (Dependency dependency : user.dependencies()) {
      needed.addAll(used(dependency));
    }
    for (Provider provider : needed) {
      if (provider.equals(wanted) || (seen.add(provider) && needs(provider, wanted, seen))) {
        return true;
      }
    }
    return false;
  }
}
