package dev.cajetac.frontend.generate;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.model.Annotation;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.ClassTable;
import dev.cajetac.frontend.resolve.Code;
import dev.cajetac.frontend.resolve.Draft;
import dev.cajetac.frontend.resolve.Generator;
import dev.cajetac.frontend.resolve.SourceClass;
import dev.cajetac.frontend.resolve.SourceMethod;
import dev.cajetac.frontend.resolve.TypeScope;
import dev.cajetac.frontend.source.SourceFile;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Dependency injection, as calls of the core library's {@code cajeta.aot}. The members are the same
 * under every profile; only their bodies differ.
 */
final class Injection implements Generator {
  private static final String ACCESSOR = "__cajeta_inject";

  private final Map<String, Components> byProfile = new HashMap<>();

  @Override
  public void declare(Draft type) {
    if (!type.isAnnotatedClass()) {
      return;
    }
    InjectionPoints.declare(type);
    Annotation component = Provider.markOf(type);
    if (component != null && !type.declares(ACCESSOR)) {
      String self = Spelling.self(type.syntax());
      type.add(new Code(component.span()).add("public static %s %s() { }", self, ACCESSOR));
    }
  }

  @Override
  public @Nullable Code begin(SourceMethod method, TypeScope scope, String profile) {
    SourceClass owner = method.owner();
    if (!method.isGenerated()) {
      Annotation wired = method.annotation("Wired");
      return wired == null || method.span().file().origin() != SourceFile.Origin.STDLIB
          ? null
          : wiring(method, profile).library(wired, scope.self().arguments().getFirst());
    }
    if (method.name().equals(ACCESSOR)) {
      return wiring(method, profile).accessor(new Provider(owner, null));
    }
    Annotation inject = method.annotation(Dependency.INJECT);
    if (inject == null) {
      return null;
    }
    String label = method.span().text();
    Type type = scope.apply(method.result());
    return wiring(method, profile)
        .supplier(new Dependency(inject, type, owner, label, method.span()));
  }

  @Override
  public @Nullable Code wrap(SourceMethod method) {
    return method.kind() == MethodSymbol.Kind.CONSTRUCTOR ? InjectionPoints.filling(method) : null;
  }

  private Wiring wiring(SourceMethod method, String profile) {
    return new Wiring(components(method.owner(), profile), new Code(method.span()));
  }

  private synchronized Components components(SourceClass user, String profile) {
    ClassTable table = user.file().table();
    return byProfile.computeIfAbsent(
        profile, unused -> table.lookups().pin(() -> new Components(table, profile)));
  }

  /** Reports the faults that no profile mends. A build reports those of its own. */
  @Override
  public void check(SourceClass type, List<Diagnostic> found) {
    if (Provider.markOf(type) == null) {
      return;
    }
    List<Diagnostic> common = null;
    for (String profile : profiles(type)) {
      Components components = components(type, profile);
      if (components.isInProfile(type)) {
        List<Diagnostic> faults = components.faultsIn(type, Injection::isClosed);
        if (common == null) {
          common = faults;
        }
        common.removeIf(fault -> faults.stream().noneMatch(other -> isSame(fault, other)));
      }
    }
    found.addAll(Objects.requireNonNullElse(common, List.of()));
  }

  private static boolean isSame(Diagnostic one, Diagnostic other) {
    return one.code().equals(other.code()) && Objects.equals(one.span(), other.span());
  }

  private static Set<String> profiles(SourceClass user) {
    Set<String> profiles =
        new LinkedHashSet<>(List.of(Components.DEFAULT_PROFILE, Components.TEST_PROFILE));
    for (SourceClass type : user.file().table().projectClasses()) {
      for (Annotation annotation : type.annotations()) {
        if (annotation.name().equals(Components.PROFILE)) {
          profiles.addAll(annotation.values());
        }
      }
    }
    return profiles;
  }

  /** Whether code that we do not see is unlikely to provide it. */
  private static boolean isClosed(Type type) {
    SourceClass symbol = SourceClass.of(type);
    return symbol != null && symbol.span().isInProject() && !symbol.isAbstract();
  }
}
