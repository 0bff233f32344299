package dev.cajetac.frontend.generate;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.model.Annotation;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.resolve.Code;
import dev.cajetac.frontend.resolve.Draft;
import dev.cajetac.frontend.resolve.Generator;
import dev.cajetac.frontend.resolve.SourceClass;
import dev.cajetac.frontend.resolve.SourceMethod;
import dev.cajetac.frontend.syntax.AnnotationUse;
import dev.cajetac.frontend.syntax.Member;
import dev.cajetac.frontend.syntax.Modifiers;
import dev.cajetac.frontend.syntax.Name;
import dev.cajetac.frontend.syntax.Parameter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * Weaves advice into the methods that it matches. Under {@code @Around}, the written body runs as a
 * private copy of the method, which the innermost {@code proceed} calls.
 */
final class Aspects implements Generator {
  private static final String ORIGINAL = "$original";

  private volatile @Nullable Pointcuts pointcuts;

  static boolean isOriginal(SourceMethod method) {
    return method.name().endsWith(ORIGINAL);
  }

  @Override
  public void declare(Draft type) {
    Pointcuts known = pointcuts;
    if (known == null) {
      known = new Pointcuts(type.units());
      pointcuts = known;
    }
    for (Member member : type.syntax().members()) {
      if (member instanceof Member.Method method
          && !only(Advice.AROUND, known.adviceFor(type.syntax(), method)).isEmpty()) {
        type.add(original(method));
      }
    }
  }

  private static List<Advice> only(String kind, List<Advice> all) {
    List<Advice> chosen = new ArrayList<>(0);
    for (Advice advice : all) {
      if (advice.kind().equals(kind)) {
        chosen.add(advice);
      }
    }
    return chosen;
  }

  private static String originalName(Member.Method method) {
    return (method.kind() == Member.Method.Kind.OPERATOR
            ? "operator" + Integer.toHexString(method.name().text().hashCode())
            : method.name().text())
        + ORIGINAL;
  }

  private static Member.Method original(Member.Method method) {
    int keywords =
        (method.modifiers().keywords() & Modifiers.Keyword.STATIC.bit())
            | Modifiers.Keyword.PRIVATE.bit()
            | Modifiers.Keyword.FINAL.bit();
    List<AnnotationUse> suppressions = new ArrayList<>();
    for (AnnotationUse use : method.modifiers().annotations()) {
      if (use.name().text().endsWith("SuppressLint")) {
        suppressions.add(use);
      }
    }
    return new Member.Method(
        new Modifiers(keywords, suppressions),
        Member.Method.Kind.METHOD,
        method.result(),
        new Name(originalName(method), method.name().span()),
        method.typeParameters(),
        method.parameters(),
        method.thrown(),
        method.body(),
        false,
        method.span());
  }

  @Override
  public @Nullable Code wrap(SourceMethod method) {
    List<Advice> all =
        Objects.requireNonNull(pointcuts).adviceFor(method.owner().syntax(), method.syntax());
    if (all.isEmpty() || method.isImplicit() || isOriginal(method)) {
      return null;
    }
    Code code = new Code(method.span());
    List<Advice> around = only(Advice.AROUND, all);
    String body =
        around.isEmpty()
            ? Code.BODY
            : Spelling.returning(method.syntax().result(), proceed(method, around, 0, code));
    code.add("%s", calls(Advice.BEFORE, all, method, code));
    String after = calls(Advice.AFTER, all, method, code);
    String returning = calls(Advice.RETURNING, all, method, code);
    String throwing = calls(Advice.THROWING, all, method, code);
    return code.add("%s", new Exits(throwing, after, returning).around(body, "advised"));
  }

  private static String calls(String kind, List<Advice> all, SourceMethod method, Code code) {
    StringBuilder calls = new StringBuilder();
    for (Advice advice : only(kind, all)) {
      calls.append(callee(advice, method, code)).append("();");
    }
    return calls.toString();
  }

  private static String callee(Advice advice, SourceMethod method, Code code) {
    SourceClass aspect = method.owner().file().table().find(advice.aspect(), method.owner().file());
    return (aspect == null ? advice.aspect() : code.quote(aspect.rawType()))
        + "."
        + advice.method();
  }

  /** The call of one advice, whose first argument is a lambda that makes the next call. */
  private static String proceed(SourceMethod method, List<Advice> around, int depth, Code code) {
    List<Parameter> formals = method.syntax().parameters();
    StringJoiner arguments = new StringJoiner(", ");
    String receiver = "this";
    for (int i = 0; i < depth; i++) {
      receiver = takesReceiver(around.get(i), method) ? "this$" + (i + 1) : receiver;
    }
    boolean isLast = depth == around.size();
    StringJoiner next = new StringJoiner(", ", "(", ")");
    if (!isLast && takesReceiver(around.get(depth), method)) {
      arguments.add(receiver);
      next.add("this$" + (depth + 1));
    }
    for (Parameter formal : formals) {
      String name = formal.name().text();
      arguments.add(Spelling.forwarded(formal, depth == 0 ? name : name + "$" + depth));
      next.add(name + "$" + (depth + 1));
    }
    if (isLast) {
      String types = Spelling.arguments(method.syntax().typeParameters());
      String call = originalName(method.syntax()) + types + "(" + arguments + ")";
      return method.isStatic() ? call : receiver + "." + call;
    }
    String rest = arguments.length() == 0 ? "" : ", " + arguments;
    String lambda = next + " -> " + proceed(method, around, depth + 1, code);
    return callee(around.get(depth), method, code) + "(" + lambda + rest + ")";
  }

  private static boolean takesReceiver(Advice advice, SourceMethod method) {
    return !method.isStatic() && advice.arity() == method.formals().size() + 2;
  }

  @Override
  public void check(SourceClass type, List<Diagnostic> found) {
    if (type.annotation(Pointcuts.ASPECT) == null) {
      return;
    }
    for (MethodSymbol method : type.methods()) {
      Annotation mark = Advice.markOf(method);
      String reason = mark == null ? null : Advice.whyIdle(((SourceMethod) method).syntax(), mark);
      if (mark != null && reason != null) {
        String message = "the advice `" + method.name() + "` never runs, since " + reason;
        found.add(AnnotationError.ANNOTATION_HAS_NO_EFFECT.at(mark.span(), message));
      }
    }
  }
}
