package dev.cajetac.frontend.lower;

import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.model.Annotation;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Components;
import dev.cajetac.frontend.resolve.SourceClass;
import dev.cajetac.frontend.resolve.SourceField;
import dev.cajetac.frontend.source.Span;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Dependency injection, as calls of the core library's {@code ComponentInjector<T>}. */
final class Injection {
  private static final String INJECTOR = "cajeta.aot.ComponentInjector";
  static final String ACCESSOR = "__cajeta_inject";

  private final Frame frame;

  Injection(Frame frame) {
    this.frame = frame;
  }

  /** A lint without the core library takes the fields and the accessor as unknown. */
  private boolean isAvailable() {
    return frame.table.find(INJECTOR, null) != null;
  }

  /** Null unless this is {@code Component.__cajeta_inject()}. */
  @Nullable Operand accessor(Site site) {
    SourceClass type = site.name().equals(ACCESSOR) ? SourceClass.of(site.searched()) : null;
    if (type == null || !site.actuals().isEmpty() || !isAvailable()) {
      return null;
    }
    String fault = frame.lowerer.components().faultOf(type);
    return fault == null
        ? call(site.searched(), "singleton", List.of(), site.span())
        : frame.emit.unsupported(site.searched(), fault, List.of(), site.span());
  }

  boolean fills(SourceField field) {
    return Components.isInjected(field) && isAvailable();
  }

  Operand valueOf(SourceField field, Type type) {
    Span span = field.span();
    Components components = frame.lowerer.components();
    String fault = components.faultOf(field, type);
    if (fault != null) {
      return frame.emit.unsupported(type, fault, List.of(), span);
    }
    Type provider = components.providers(field, type).getFirst().selfType();
    Annotation inject = Objects.requireNonNull(field.annotation("Inject"));
    List<String> scope = inject.arguments().getOrDefault("allocate", List.of());
    if (!scope.isEmpty() && !scope.getFirst().endsWith("SINGLETON")) {
      return call(provider, "fresh", List.of(), span);
    }
    Operand shared = frame.emit.lend(call(provider, "singleton", List.of(), span));
    return components.isTesting() ? call(type, "substituted", List.of(shared), span) : shared;
  }

  private Operand call(Type component, String name, List<Operand> arguments, Span span) {
    Type injector = frame.table.standard(INJECTOR, List.of(component));
    return frame.calls.supplied(injector, name, arguments, component, span);
  }
}
