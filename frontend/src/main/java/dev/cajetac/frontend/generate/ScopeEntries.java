package dev.cajetac.frontend.generate;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.model.Annotated;
import dev.cajetac.frontend.model.Annotation;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.resolve.Code;
import dev.cajetac.frontend.resolve.Draft;
import dev.cajetac.frontend.resolve.Generator;
import dev.cajetac.frontend.resolve.SourceClass;
import dev.cajetac.frontend.resolve.SourceMethod;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes a {@code @Scope} current while its method, or a method of its object, runs. */
final class ScopeEntries implements Generator {
  private static final String TABLE = "cajeta.aot.ComponentScope";
  private static final String FIELD = "scope$";

  @Override
  public void declare(Draft type) {
    Annotation scope = type.annotation(Scopes.SCOPE);
    if (scope != null && type.isAnnotatedClass() && !type.isValue()) {
      type.add(new Code(scope.span()).add("private %s %s = heap %s();", TABLE, FIELD, TABLE));
    }
  }

  @Override
  public @Nullable Code wrap(SourceMethod method) {
    SourceClass owner = method.owner();
    Annotation ofMethod = method.annotation(Scopes.SCOPE);
    Annotation ofClass =
        method.kind() == MethodSymbol.Kind.METHOD
                && !method.isStatic()
                && !method.isPrivate()
                && owner.selfType().isReference()
            ? owner.annotation(Scopes.SCOPE)
            : null;
    if (ofMethod == null && ofClass == null) {
      return null;
    }
    Code code = new Code(method.span());
    if (ofClass != null) {
      enter(owner, ofClass, "this." + FIELD, "outer$", code);
    }
    if (ofMethod != null) {
      code.add("%s table$ = heap %s();", TABLE, TABLE);
      enter(owner, ofMethod, "table$", "inner$", code);
    }
    // Tasks see the scope, so they are joined before it ends.
    return code.add("scope { %s }", Code.BODY);
  }

  private static void enter(
      SourceClass owner, Annotation scope, String table, String local, Code code) {
    String name = Code.literal(Scopes.nameOf(owner, scope));
    String within = scope.argument("within");
    if (!within.isEmpty()) {
      String outer = new Scopes(owner.file().table()).resolve(within);
      code.add("%s.current(%s, %s);", TABLE, Code.literal(outer), name);
    }
    code.add("cajeta.aot.ScopeEntry %s #= %s.enter(%s);", local, table, name);
  }

  @Override
  public void check(SourceClass type, List<Diagnostic> found) {
    List<Annotated> publishers = new ArrayList<>(type.methods());
    publishers.add(type);
    for (Annotated publisher : publishers) {
      Annotation scope = publisher.annotation(Scopes.SCOPE);
      Diagnostic fault = scope == null ? null : faultOf(type, scope);
      if (fault != null) {
        found.add(fault);
      }
    }
  }

  private static @Nullable Diagnostic faultOf(SourceClass type, Annotation scope) {
    String name = scope.argument("value");
    if (name.isEmpty() || name.equals(Provider.SINGLETON) || name.equals(Provider.TRANSIENT)) {
      String message = "@Scope needs a name other than Singleton and Transient";
      return AnnotationError.INVALID_ANNOTATION.at(scope.span(), message);
    }
    String within = scope.argument("within");
    return within.isEmpty() ? null : new Scopes(type.file().table()).faultOf(within, scope.span());
  }
}
