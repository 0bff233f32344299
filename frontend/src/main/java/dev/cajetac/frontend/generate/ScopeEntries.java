package dev.cajetac.frontend.generate;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.model.Annotated;
import dev.cajetac.frontend.model.Annotation;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.resolve.Code;
import dev.cajetac.frontend.resolve.Draft;
import dev.cajetac.frontend.resolve.Generator;
import dev.cajetac.frontend.resolve.SourceClass;
import dev.cajetac.frontend.resolve.SourceMethod;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.syntax.Member;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes a {@code @Scope} current while its method, or a method of its object, runs. */
final class ScopeEntries implements Generator {
  static final String TABLE = "cajeta.aot.ComponentScope";
  private static final String ENTRY = "cajeta.aot.ScopeEntry";
  private static final String FIELD = "scope$";

  /** Until it is, no method needs to look at its ancestors. */
  private volatile boolean isUsed;

  @Override
  public void declare(Draft type) {
    Annotation scope = type.annotation(Anchor.SCOPE);
    if (scope != null) {
      isUsed = true;
      if (type.isAnnotatedClass() && !type.isValue()) {
        type.add(new Code(scope.span()).add("protected %s %s = heap %s();", TABLE, FIELD, TABLE));
      }
    }
    for (Member member : type.syntax().members()) {
      if (!member.modifiers().annotations().isEmpty()
          && Draft.annotationsOf(member.modifiers()).annotation(Anchor.SCOPE) != null) {
        isUsed = true;
      }
    }
  }

  @Override
  public @Nullable Code wrap(SourceMethod method) {
    if (!isUsed || method.kind() != MethodSymbol.Kind.METHOD) {
      return null;
    }
    Anchor call = Anchor.ofCalls(method);
    Anchor object =
        method.isStatic() || method.isPrivate() ? null : Anchor.ofObjects(method.owner());
    if (call == null && object == null) {
      return null;
    }
    Code code = new Code(method.span());
    if (object != null) {
      enter(object, "this." + FIELD, "outer$", code);
    }
    if (call != null) {
      code.add("%s table$ = stack %s();", TABLE, TABLE);
      enter(call, "table$", "inner$", code);
    }
    // Tasks see the scope, so they are joined before it ends.
    return code.add("scope { %s }", Code.BODY);
  }

  /** The expression for the table of a scope, which throws outside it. Both texts are literals. */
  static String current(String scope, String user) {
    return "%s.current<%s>(%s, %s)".formatted(ENTRY, TABLE, scope, user);
  }

  private static void enter(Anchor anchor, String table, String local, Code code) {
    String name = Code.literal(anchor.name());
    if (!anchor.within().isEmpty()) {
      String outer = new Scopes(anchor.owner().file().table()).resolve(anchor.within());
      code.add("%s;", current(Code.literal(outer), name));
    }
    code.add("%s %s = stack %s(%s, %s); %s.start();", ENTRY, local, ENTRY, name, table, local);
  }

  @Override
  public void check(SourceClass type, List<Diagnostic> found) {
    if (!isUsed) {
      return;
    }
    List<Annotated> misplaced = new ArrayList<>(type.fields());
    misplaced.addAll(type.constructors());
    if (type.kind() != ClassSymbol.Kind.CLASS) {
      misplaced.add(type);
    }
    for (Annotated declaration : misplaced) {
      Annotation mark = declaration.annotation(Anchor.SCOPE);
      if (mark != null) {
        String message = "@Scope belongs on a class or a method";
        found.add(AnnotationError.SCOPE_PLACEMENT.at(mark.span(), message));
      }
    }
    for (Anchor anchor : Anchor.declaredIn(type)) {
      Diagnostic fault = faultOf(anchor, new Scopes(type.file().table()));
      if (fault != null) {
        found.add(fault);
      }
    }
  }

  private static @Nullable Diagnostic faultOf(Anchor anchor, Scopes scopes) {
    String name = anchor.mark().argument("value");
    Span span = anchor.mark().span();
    if (name.isEmpty() || name.contains(".") || Scopes.isBuiltIn(name)) {
      String message = "@Scope needs a plain name that is not built in, as in @Scope(\"Request\")";
      return AnnotationError.SCOPE_PLACEMENT.at(span, message);
    }
    Anchor first = scopes.firstLike(anchor);
    if (!first.agreesWith(anchor)) {
      String message =
          "`" + first.owner() + "` publishes `" + name + "` as another kind, or `within` another";
      return AnnotationError.DUPLICATE_SCOPE.at(span, message);
    }
    return anchor.within().isEmpty() ? null : scopes.faultOf(anchor.within(), span);
  }
}
