package dev.cajetac.frontend.check;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.diag.TypeError;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Members;
import dev.cajetac.frontend.resolve.SourceClass;
import dev.cajetac.frontend.resolve.SourceMethod;
import dev.cajetac.frontend.resolve.TypeScope;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.syntax.Member;
import dev.cajetac.frontend.syntax.TypeSyntax;
import java.util.List;

/** What records, value classes and views may hold and inherit. */
record LayoutRules(SourceClass type, List<Diagnostic> found) {
  void check() {
    for (FieldSymbol field : type.fields()) {
      if (!field.isStatic()) {
        checkField(field);
      }
    }
    if (isRecord(type)) {
      checkRecord();
    }
    if (type.kind() != ClassSymbol.Kind.RECORD
        || !type.typeParameters().isEmpty()
        || type.hasOpaqueAncestor()) {
      return;
    }
    List<Members.FoundField> fields = Members.instanceFields(type.selfType());
    if (type.syntax().kind() == Member.TypeDeclaration.Kind.INTERFACE) {
      report(TypeError.VALUE_TYPE, type.span(), "an interface cannot be a `@ValueType`");
    } else if (fields.isEmpty()) {
      report(
          TypeError.VALUE_TYPE,
          type.span(),
          "`" + type.simpleName() + "` is a value, and needs a field");
    } else if (!isRecord(type) && !fields.getFirst().field().owner().equals(type)) {
      report(
          TypeError.VALUE_TYPE,
          type.span(),
          "a `@ValueType` class cannot inherit fields; a record can");
    }
  }

  static boolean isRecord(SourceClass type) {
    return type.syntax().kind() == Member.TypeDeclaration.Kind.RECORD;
  }

  private void checkField(FieldSymbol field) {
    Type held = field.type();
    String name = "`" + field.name() + "`";
    if (type.kind() == ClassSymbol.Kind.VIEW) {
      if (held.equals(type.selfType())) {
        report(TypeError.VIEW_RECURSIVE, field.span(), name + " would make its view endless");
      } else if (held instanceof Type.Array(Type.Array(Type element))
          && Types.scalar(element) == null) {
        report(
            TypeError.VIEW_NESTED_ELEMENT_ARRAY,
            field.span(),
            name + " nests arrays whose elements have no fixed size; use an array of views");
      }
    } else if (Types.isKind(held, ClassSymbol.Kind.VIEW)) {
      report(
          TypeError.VIEW_AS_CLASS_FIELD,
          field.span(),
          name + " is a view, which may outlive its bytes; keep those instead");
    } else if (isRecord(type)
        && held.isReference()
        && !held.isSlice()
        && (held instanceof Type.Named || held instanceof Type.Function)) {
      report(
          TypeError.VALUE_TYPE,
          field.span(),
          "a record holds values only, and " + name + " is a reference; use a class");
    }
  }

  private void checkRecord() {
    for (TypeSyntax written : type.syntax().interfaces()) {
      report(
          TypeError.RECORD_IMPLEMENTS,
          written.span(),
          "a record has no dispatch, and implements nothing; use a class");
    }
    for (TypeSyntax written : type.syntax().parents()) {
      Type parent = TypeScope.of(type).resolve(written);
      SourceClass symbol = SourceClass.of(parent);
      if (symbol != null && isRecord(symbol)) {
        checkOverrides(parent);
      } else if (symbol != null && !parent.isObject()) {
        report(TypeError.RECORD_EXTENDS, written.span(), "a record extends records alone");
      }
    }
  }

  private void checkOverrides(Type parent) {
    for (MethodSymbol method : type.methods()) {
      if (isWrittenForInstances((SourceMethod) method)
          && Members.methods(parent, method.name()).stream()
              .anyMatch(inherited -> isWrittenForInstances(inherited.method()))) {
        report(
            TypeError.RECORD_OVERRIDE,
            method.span(),
            "`" + method.name() + "` is inherited, and a record overrides nothing");
      }
    }
  }

  private static boolean isWrittenForInstances(SourceMethod method) {
    return method.kind() == MethodSymbol.Kind.METHOD && !method.isStatic() && !method.isGenerated();
  }

  private void report(TypeError error, Span span, String message) {
    found.add(error.at(span, message));
  }
}
