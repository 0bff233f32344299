package dev.cajetac.frontend.generate;

import dev.cajetac.frontend.model.Annotated;
import dev.cajetac.frontend.model.Annotation;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.ClassTable;
import dev.cajetac.frontend.resolve.Members;
import dev.cajetac.frontend.resolve.SourceClass;
import dev.cajetac.frontend.resolve.SourceField;
import dev.cajetac.frontend.resolve.SourceMethod;
import dev.cajetac.frontend.resolve.Types;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The classes that can be injected under one profile. */
public final class Components {
  public static final String DEFAULT_PROFILE = "prod";

  private static final String COMPONENT = "Component";
  private static final String TEST_COMPONENT = "TestComponent";
  static final String INJECT = "Inject";

  private final String profile;
  private final List<SourceClass> active = new ArrayList<>();

  Components(ClassTable table, String profile) {
    this.profile = profile;
    for (SourceClass type : table.projectClasses()) {
      boolean isComponent =
          type.annotation(COMPONENT) != null
              || (isTesting() && type.annotation(TEST_COMPONENT) != null);
      if (isComponent && isInProfile(type)) {
        active.add(type);
      }
    }
  }

  /** The annotation that makes a class a component under some profile. */
  static @Nullable Annotation markOf(Annotated type) {
    Annotation mark = type.annotation(COMPONENT);
    return mark != null ? mark : type.annotation(TEST_COMPONENT);
  }

  private static boolean isInjected(SourceField field) {
    return field.annotation(INJECT) != null && !field.isStatic();
  }

  boolean isTesting() {
    return profile.equals("test");
  }

  private boolean isInProfile(SourceClass type) {
    for (Annotation annotation : type.annotations()) {
      if (annotation.name().equals("Profile") && annotation.values().contains(profile)) {
        return true;
      }
    }
    return type.annotation("Profile") == null;
  }

  /** The components that fit a field. Test components hide the others. */
  List<SourceClass> providers(SourceField field, Type type) {
    List<String> wanted = nameIn(field, INJECT);
    List<SourceClass> ordinary = new ArrayList<>();
    List<SourceClass> forTests = new ArrayList<>();
    for (SourceClass candidate : active) {
      boolean isForTests = candidate.annotation(TEST_COMPONENT) != null;
      List<String> name = nameIn(candidate, isForTests ? TEST_COMPONENT : COMPONENT);
      if (type instanceof Type.Named named
          && type.equals(Types.asAncestor(candidate.selfType(), named.symbol()))
          && (wanted.isEmpty() || wanted.equals(name))) {
        (isForTests ? forTests : ordinary).add(candidate);
      }
    }
    return forTests.isEmpty() ? ordinary : forTests;
  }

  private static List<String> nameIn(Annotated declaration, String annotation) {
    Annotation use = declaration.annotation(annotation);
    return use == null ? List.of() : use.arguments().getOrDefault("name", List.of());
  }

  /** Why a field cannot be filled, if it cannot. */
  @Nullable String faultOf(SourceField field, Type type) {
    List<SourceClass> providers = providers(field, type);
    String under = "`" + field.name() + "` under --profile=" + profile;
    if (providers.isEmpty()) {
      return "no component provides " + under;
    }
    return providers.size() > 1
        ? "several components provide " + under + ": " + providers.get(0) + ", " + providers.get(1)
        : faultOf(providers.getFirst());
  }

  /** Why a class cannot be made as a component, if it cannot. */
  @Nullable String faultOf(SourceClass type) {
    if (!active.contains(type)) {
      return "`" + type + "` is no component under --profile=" + profile;
    }
    for (MethodSymbol method : type.methods()) {
      if (method.annotation("PreDestroy") != null) {
        return "builds do not support the @PreDestroy of `" + type + "`";
      }
    }
    for (SourceMethod constructor : type.constructors()) {
      if (constructor.formals().isEmpty() && !type.isAbstract()) {
        return needs(type, type, new HashSet<>()) ? "`" + type + "` is injected into itself" : null;
      }
    }
    return "the component `" + type + "` needs a constructor without parameters";
  }

  private boolean needs(SourceClass user, SourceClass wanted, Set<SourceClass> seen) {
    for (Members.FoundField found : Members.instanceFields(user.selfType())) {
      if (isInjected(found.field())) {
        for (SourceClass provider : providers(found.field(), found.type())) {
          if (provider.equals(wanted) || (seen.add(provider) && needs(provider, wanted, seen))) {
            return true;
          }
        }
      }
    }
    return false;
  }
}
