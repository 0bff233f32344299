package dev.cajetac.frontend.generate;

import dev.cajetac.frontend.model.Annotation;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.source.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A field or a formal with {@code @Inject}. */
record Dependency(Annotation inject, Type type, ClassSymbol holder, String label, Span span) {
  static final String INJECT = "Inject";

  static List<Dependency> of(MethodSymbol method) {
    List<Dependency> injected = new ArrayList<>();
    for (MethodSymbol.Formal formal : method.formals()) {
      Annotation inject = formal.annotation(INJECT);
      if (inject != null) {
        injected.add(
            new Dependency(inject, formal.type(), method.owner(), formal.name(), formal.span()));
      }
    }
    return injected;
  }

  String wantedName() {
    return inject.argument("name");
  }

  boolean isOptional() {
    return inject.argument("optional").equals("true");
  }

  /** Empty if it asks for none. An {@code allocate} that names no scope is given as written. */
  String scope() {
    return scopeOf(inject);
  }

  static String scopeOf(Annotation inject) {
    String allocate = inject.argument("allocate");
    return switch (allocate.substring(allocate.lastIndexOf('.') + 1).replace("ALLOCATE_", "")) {
      case "" -> inject.argument("scope");
      case "SINGLETON" -> Scopes.SINGLETON;
      case "TRANSIENT" -> Scopes.TRANSIENT;
      case "OWNER_SCOPE" -> Scopes.OWNER;
      case "CALL_SCOPE" -> Scopes.CALL;
      default -> allocate;
    };
  }

  /** Whether the holder gets an instance of its own. */
  boolean isFresh() {
    return Scopes.isBuiltIn(scope()) && !scope().equals(Scopes.SINGLETON);
  }

  /** The {@code T} of a {@code Scoped<T>}. */
  @Nullable Type handled() {
    return lastArgumentOf("cajeta.aot.Scoped");
  }

  /** The {@code T} of an {@code ArrayList<T>} or a {@code HashMap<String, T>}. */
  @Nullable Type collected() {
    return lastArgumentOf(isMap() ? "cajeta.collection.HashMap" : "cajeta.collection.ArrayList");
  }

  boolean isMap() {
    return type instanceof Type.Named named
        && named.arguments().size() == 2
        && named.arguments().getFirst().isString();
  }

  private @Nullable Type lastArgumentOf(String template) {
    return type instanceof Type.Named named
            && named.symbol().name().equals(template)
            && !named.arguments().isEmpty()
        ? named.arguments().getLast()
        : null;
  }

  Dependency on(Type other) {
    return new Dependency(inject, other, holder, label, span);
  }
}
