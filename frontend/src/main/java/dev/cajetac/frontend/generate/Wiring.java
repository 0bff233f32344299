package dev.cajetac.frontend.generate;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.model.Annotation;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Code;
import dev.cajetac.frontend.resolve.SourceClass;
import dev.cajetac.frontend.resolve.SourceMethod;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Writes the body of one method that makes or finds an injected value. */
final class Wiring {
  private final Components components;
  private final Code code;

  Wiring(Components components, Code code) {
    this.components = components;
    this.code = code;
  }

  Code accessor(Provider component) {
    return refuses(components.faultOf(component))
        ? code.add("return null;")
        : code.add("return #= %s;", inScope(component, false));
  }

  Code supplier(Dependency dependency) {
    if (refuses(components.faultOf(dependency))) {
      return code.add("return null;");
    }
    Type type = dependency.type();
    List<Provider> candidates = components.candidates(dependency);
    if (!candidates.isEmpty()) {
      Provider provider = candidates.getFirst();
      boolean isSubstitutable =
          components.isTesting()
              && !dependency.isFresh()
              && provider.scope().equals(Scopes.SINGLETON)
              && type instanceof Type.Named;
      String value = valueOf(provider, dependency);
      return isSubstitutable
          ? code.add("return #= %s.substituted(%s);", injector(type), value)
          : code.add("return #= %s;", value);
    }
    if (dependency.handled() == null && dependency.collected() == null) {
      return code.add("return null;");
    }
    code.add("%s made = heap %s();", type, type);
    for (Provider provider : components.used(dependency)) {
      String value = valueOf(provider, dependency);
      if (dependency.isMap()) {
        String name = provider.name().isEmpty() ? simpleName(provider) : provider.name();
        code.add("made.put(%s, %s);", Code.literal(name), value);
      } else {
        code.add("made.add(%s);", value);
      }
    }
    return code.add("return #made;");
  }

  private static String simpleName(Provider provider) {
    SourceClass type = SourceClass.of(provider.type());
    return type == null ? provider.type().toString() : type.simpleName();
  }

  /** A {@code @Wired} method of the core library, once its {@code T} is known. */
  @Nullable Code library(Annotation wired, Type type) {
    SourceClass symbol = SourceClass.of(type);
    if (symbol == null) {
      return null;
    }
    return switch (wired.argument("value")) {
      case "make" -> {
        code.add("T made = heap T();");
        yield hooks(symbol, "PostConstruct").add("return #made;");
      }
      case "stop" -> Provider.markOf(symbol) == null ? null : hooks(symbol, "PreDestroy");
      case "find" -> supplier(new Dependency(wired, type, symbol, type.toString(), symbol.span()));
      default -> provide(type, symbol);
    };
  }

  /** Calls them on {@code made}, those of its parents first. */
  private Code hooks(SourceClass type, String annotation) {
    Set<String> names = new LinkedHashSet<>();
    for (Type ancestor : type.ancestors().reversed()) {
      SourceClass part = SourceClass.of(ancestor);
      for (MethodSymbol method : part == null ? List.<MethodSymbol>of() : part.methods()) {
        if (method.annotation(annotation) != null && !method.isStatic()) {
          names.add(method.name());
        }
      }
    }
    for (String name : names) {
      code.add("made.%s();", name);
    }
    return code;
  }

  private Code provide(Type type, SourceClass symbol) {
    for (Provider provider : components.assignableTo(type)) {
      if (provider.type().equals(type) && provider.hasPublishedScope()) {
        return code.add("%s.place<T>(%s, #value);", scopeOf(provider), keyOf(provider));
      }
    }
    return code.refuse(
        symbol.span(), "`" + type + "` has no published scope, so it cannot be provided");
  }

  private boolean refuses(@Nullable Diagnostic fault) {
    if (fault != null) {
      code.refuse(Objects.requireNonNull(fault.span()), fault.message());
    }
    return fault != null;
  }

  private String valueOf(Provider provider, Dependency dependency) {
    if (refuses(components.faultOf(provider))) {
      return "null";
    }
    return dependency.isFresh() ? fresh(provider) : inScope(provider, dependency.isOptional());
  }

  private String inScope(Provider provider, boolean isOptional) {
    if (provider.scope().equals(Scopes.TRANSIENT)) {
      return fresh(provider);
    }
    String type = code.quote(provider.type());
    String key = keyOf(provider);
    boolean isOnlyProvided = provider.maker() == null && provider.constructor() == null;
    String value =
        isOnlyProvided
            ? "%s.provided<%s>(%s)".formatted(scopeOf(provider), type, key)
            : "%s.obtain<%s>(%s, () -> %s)"
                .formatted(scopeOf(provider), type, key, fresh(provider));
    return isOptional || !provider.hasPublishedScope()
        ? value
        : "%s.required<%s>(%s, %s, %s)"
            .formatted(ScopeEntries.TABLE, type, value, key, scopeName(provider));
  }

  /** Exceptions show it too. */
  private static String keyOf(Provider provider) {
    return Code.literal(provider.type() + (provider.maker() == null ? "" : " from " + provider));
  }

  private String scopeName(Provider provider) {
    return Code.literal(components.scopes.resolve(provider.scope()));
  }

  private String scopeOf(Provider provider) {
    return provider.hasPublishedScope()
        ? ScopeEntries.current(scopeName(provider), keyOf(provider))
        : ScopeEntries.TABLE + ".singletons";
  }

  private String fresh(Provider provider) {
    SourceMethod maker = provider.maker();
    if (maker == null) {
      return injector(provider.type()) + ".fresh()";
    }
    String factory = code.quote(provider.owner().selfType());
    StringJoiner arguments = new StringJoiner(", ", "(", ")");
    for (String supplier : InjectionPoints.suppliersOf(maker)) {
      arguments.add(factory + "." + supplier + "()");
    }
    return factory + (maker.isStatic() ? "." : ".__cajeta_inject().") + maker.name() + arguments;
  }

  private String injector(Type component) {
    return "cajeta.aot.ComponentInjector<" + code.quote(component) + ">";
  }
}
