package dev.cajetac.frontend.check;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.diag.TypeError;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.resolve.SourceClass;
import dev.cajetac.frontend.resolve.SourceMethod;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.syntax.Member;
import dev.cajetac.frontend.syntax.Modifiers.Keyword;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What a class's own declarations must meet: modifiers, bodies, and one meaning for a name. */
final class MemberRules {
  private final List<Diagnostic> found;
  private final Map<List<Object>, Span> declared = new HashMap<>();

  MemberRules(List<Diagnostic> found) {
    this.found = found;
  }

  void check(SourceClass type) {
    if (!type.isScript()) {
      declare(List.of(type.file().rooted().root(), type.name()), type.simpleName(), type.span());
    }
    if (type.syntax().modifiers().has(Keyword.ABSTRACT)) {
      if (LayoutRules.isRecord(type)) {
        report(TypeError.RECORD_ABSTRACT, type.span(), "a record cannot be abstract");
      } else if (type.isFinal()) {
        String message = "`" + type.simpleName() + "` is abstract and final, so it has no instance";
        report(TypeError.ABSTRACT_FINAL_CLASS, type.span(), message);
      }
    }
    for (FieldSymbol field : type.fields()) {
      declare(List.of(type, field.name()), field.name(), field.span());
    }
    for (MethodSymbol symbol : type.methods()) {
      SourceMethod method = (SourceMethod) symbol;
      if (!method.isGenerated() && type.kind() != ClassSymbol.Kind.ANNOTATION) {
        declare(keyOf(method), method.name(), method.span());
        checkMethod(type, method);
      }
    }
    checkDestructors(type);
    new LayoutRules(type, found).check();
    new OperatorRules(type, found).check();
  }

  /** Marks are part of it, since overloads that differ only in those have an error of their own. */
  private static List<Object> keyOf(MethodSymbol method) {
    List<Object> key =
        new ArrayList<>(List.of(method.owner(), method.name(), method.typeParameters().size()));
    for (MethodSymbol.Formal formal : method.formals()) {
      key.add(formal.type());
      key.add(formal.mark());
    }
    return key;
  }

  private void declare(List<Object> key, String name, Span span) {
    Span first = declared.putIfAbsent(key, span);
    if (first != null) {
      found.add(
          TypeError.DUPLICATE_DECLARATION
              .at(span, "`" + name + "` is declared twice")
              .withRelated(List.of(new Diagnostic.Related("declared", first, "first here"))));
    }
  }

  private void checkDestructors(SourceClass type) {
    for (Member member : type.syntax().members()) {
      if (member instanceof Member.Method method
          && method.kind() == Member.Method.Kind.DESTRUCTOR
          && !method.span().isGenerated()) {
        String name = "~" + type.simpleName();
        declare(List.of(type, name), name, method.name().span());
        if (!method.name().text().equals(type.simpleName())) {
          report(
              TypeError.TYPE,
              method.name().span(),
              "this destructor must be called `" + name + "`");
        }
      }
    }
  }

  private void checkMethod(SourceClass type, SourceMethod method) {
    Member.Method syntax = method.syntax();
    String name = "`" + method.name() + "`";
    boolean isInterface = type.kind() == ClassSymbol.Kind.INTERFACE;
    boolean isWritten = syntax.body() != null || syntax.isBroken();
    if (!syntax.modifiers().has(Keyword.ABSTRACT)) {
      if (isWritten && isInterface && !method.isStatic()) {
        report(
            TypeError.INTERFACE_METHOD_BODY,
            method.span(),
            "the official compiler ignores the body of " + name + "; move it to a class");
      }
      // Any annotation may stand for a body that some compiler supplies.
      if (!isWritten && !isInterface && method.annotations().isEmpty()) {
        String message = name + " has no body; write one, or mark it `abstract` or `@Native`";
        report(TypeError.METHOD_MISSING_BODY, method.span(), message);
      }
    } else if (LayoutRules.isRecord(type)) {
      report(TypeError.RECORD_ABSTRACT_METHOD, method.span(), "a record has no abstract methods");
    } else if (isWritten) {
      report(
          TypeError.ABSTRACT_METHOD_HAS_BODY, method.span(), name + " is abstract, yet has a body");
    } else if (method.isStatic()) {
      report(
          TypeError.ABSTRACT_STATIC_METHOD,
          method.span(),
          "nothing can override the static " + name);
    } else if (method.isPrivate()) {
      report(
          TypeError.ABSTRACT_PRIVATE_METHOD,
          method.span(),
          "nothing can override the private " + name);
    } else if (!type.isAbstract()) {
      String message = name + " is abstract, so `" + type.simpleName() + "` must be too";
      report(TypeError.ABSTRACT_METHOD_IN_CONCRETE_CLASS, method.span(), message);
    }
    if (isInterface && !method.typeParameters().isEmpty()) {
      report(
          TypeError.INTERFACE_METHOD_GENERIC,
          method.span(),
          name + " is a template, which an interface cannot dispatch");
    } else if (!method.typeParameters().isEmpty()
        && !method.isStatic()
        && !syntax.modifiers().has(Keyword.FINAL)) {
      String message = name + " is a template, which is never virtual; mark it `final` or `static`";
      report(TypeError.METHOD_TEMPLATE_NOT_FINAL, method.span(), message);
    }
  }

  private void report(TypeError error, Span span, String message) {
    found.add(error.at(span, message));
  }
}
