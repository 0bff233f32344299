package dev.cajetac.frontend.ownership;

import static dev.cajetac.frontend.ownership.OwnershipError.BORROW_MARK_MISMATCH;
import static dev.cajetac.frontend.ownership.OwnershipError.BORROW_MARK_ON_VALUE;
import static dev.cajetac.frontend.ownership.OwnershipError.BORROW_MARK_ON_VARARGS;
import static dev.cajetac.frontend.ownership.OwnershipError.BORROW_RETURN_MULTI_PARAM;
import static dev.cajetac.frontend.ownership.OwnershipError.TRANSFER_MODE_OVERLOAD;
import static dev.cajetac.frontend.ownership.OwnershipError.TYPE_TRANSFER_RETIRED;
import static dev.cajetac.frontend.ownership.OwnershipError.VIEW_ON_EXTRACTING_OPERATOR;
import static dev.cajetac.frontend.ownership.OwnershipError.VIEW_REFERENCE_UNSUPPORTED;
import static dev.cajetac.frontend.ownership.OwnershipError.VIEW_RETURN_OF_VALUE;
import static dev.cajetac.frontend.ownership.OwnershipError.VIEW_RETURN_STATIC;
import static dev.cajetac.frontend.ownership.OwnershipError.VIEW_STANCE_MISMATCH;

import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.model.Mark;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.MethodSymbol.Formal;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.FileScope;
import dev.cajetac.frontend.resolve.SourceClass;
import dev.cajetac.frontend.resolve.SourceMethod;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.syntax.MarkedType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The rules on the marks of declarations. */
final class SignatureRules {
  private final Context context;
  private final Findings findings;
  private final Set<FileScope> files = new HashSet<>();

  SignatureRules(Context context) {
    this.context = context;
    this.findings = context.findings;
  }

  void check(ClassSymbol symbol) {
    SourceClass type = (SourceClass) symbol;
    if (files.add(type.file())) {
      for (Span mark : type.file().rooted().unit().retiredMarks()) {
        findings
            .add(
                TYPE_TRANSFER_RETIRED,
                mark,
                "`#` marks only the type of a formal or a result; remove it, and store with `#=`")
            .fix("remove the `#`", mark, "");
      }
    }
    for (FieldSymbol field : type.fields()) {
      checkFunctionType(field.type(), field.span(), findings);
    }
    Map<List<Object>, MethodSymbol> overloads = new HashMap<>();
    for (MethodSymbol method : type.methods()) {
      checkResult((SourceMethod) method);
      if (!method.formals().isEmpty()) {
        checkFormals((SourceMethod) method);
        checkOverload(method, overloads);
      }
    }
    checkOverrides(type);
  }

  static void checkFunctionType(Type type, Span name, Findings findings) {
    if (type instanceof Type.Function function && function.resultMark() == Mark.BORROWED) {
      findings.add(
          VIEW_REFERENCE_UNSUPPORTED, name, "a function type cannot return `^`; remove the mark");
    }
    for (Type part : Types.parts(type)) {
      checkFunctionType(part, name, findings);
    }
  }

  static void checkBorrowMark(Mark mark, Type type, Span name, Findings findings) {
    if (mark == Mark.BORROWED && !type.isReference()) {
      findings.add(
          BORROW_MARK_ON_VALUE, name, "`" + type + "` is copied, never borrowed; remove the `^`");
    }
  }

  private void checkResult(SourceMethod method) {
    MarkedType written = method.syntax().result();
    if (written == null) {
      return;
    }
    checkFunctionType(method.result(), written.span(), findings);
    if (written.mark() == Mark.BORROWED) {
      if (!method.result().isReference()) {
        refuseMark(
            VIEW_RETURN_OF_VALUE, written, "`" + method.result() + "` is copied, never borrowed");
      } else if (method.isStatic()) {
        refuseMark(
            VIEW_RETURN_STATIC,
            written,
            "a `^` result borrows from `this`, which a static method lacks");
      } else if (method.name().equals("operator#[]")) {
        refuseMark(
            VIEW_ON_EXTRACTING_OPERATOR, written, "`operator#[]` hands out a title, not a borrow");
      }
    } else if (written.mark() == Mark.PLAIN
        && method.isStatic()
        && method.formals().size() > 1
        && !(method.result() instanceof Type.Variable)
        && context.titles.has(method.result())
        && !context.callees.returnsByValue(method)) {
      findings
          .add(
              BORROW_RETURN_MULTI_PARAM,
              written.span(),
              "a static method with several formals cannot return a borrow, since it could be of"
                  + " any of them; mark the result type with `#`")
          .fix("return a title", written.span().prefix(0), "#");
    }
  }

  private void refuseMark(OwnershipError error, MarkedType written, String reason) {
    findings
        .add(error, written.span(), reason + "; remove the `^`")
        .fix("remove the `^`", written.span().prefix(1), "");
  }

  private void checkFormals(SourceMethod method) {
    for (Formal formal : method.formals()) {
      checkFunctionType(formal.type(), formal.span(), findings);
      checkBorrowMark(formal.mark(), formal.type(), formal.span(), findings);
    }
    MarkedType last = method.isVarargs() ? method.syntax().parameters().getLast().type() : null;
    if (last != null && last.mark() == Mark.BORROWED) {
      refuseMark(
          BORROW_MARK_ON_VARARGS,
          last,
          "varargs arrive in a fresh array, which cannot be borrowed");
    }
  }

  private void checkOverload(MethodSymbol method, Map<List<Object>, MethodSymbol> overloads) {
    List<Object> key = new ArrayList<>(List.of(method.name(), method.typeParameters().size()));
    for (Formal formal : method.formals()) {
      key.add(formal.type());
    }
    MethodSymbol other = overloads.putIfAbsent(key, method);
    for (int at = 0; other != null && at < method.formals().size(); at++) {
      if (method.formals().get(at).mark() != other.formals().get(at).mark()) {
        findings
            .add(
                TRANSFER_MODE_OVERLOAD,
                method.span(),
                "overloads of `"
                    + method.name()
                    + "` differ only in `#` or `^`; keep one with a plain formal, which takes both,"
                    + " or rename one")
            .related("declared", other.span(), "the other is declared here");
      }
    }
  }

  private void checkOverrides(SourceClass type) {
    for (Type ancestor : type.ancestors()) {
      if (!(ancestor instanceof Type.Named parent) || parent.symbol().equals(type)) {
        continue;
      }
      for (MethodSymbol declared : parent.symbol().methods()) {
        MethodSymbol override = context.program.implementation(type, declared);
        if (override != null && override.owner().equals(type)) {
          checkOverride(override, declared);
        }
      }
    }
  }

  private void checkOverride(MethodSymbol override, MethodSymbol declared) {
    if (declared.owner().kind() == ClassSymbol.Kind.INTERFACE
        && differ(override.resultMark(), declared.resultMark())) {
      reportMismatch(
          VIEW_STANCE_MISMATCH, override.span(), "the result", declared.resultMark(), declared);
    }
    for (int at = 0; at < override.formals().size(); at++) {
      Formal formal = override.formals().get(at);
      Mark wanted = declared.formals().get(at).mark();
      // A template's `^T` means nothing for a value, and may not be written on one.
      if (differ(formal.mark(), wanted) && formal.type().isReference()) {
        reportMismatch(
            BORROW_MARK_MISMATCH, formal.span(), "`" + formal.name() + "`", wanted, declared);
      }
    }
  }

  private static boolean differ(Mark one, Mark other) {
    return (one == Mark.BORROWED) != (other == Mark.BORROWED);
  }

  private void reportMismatch(
      OwnershipError error, Span span, String what, Mark wanted, MethodSymbol declared) {
    String parent = "`" + declared.owner().simpleName() + "." + declared.name() + "`";
    String message =
        wanted == Mark.BORROWED
            ? what + " must be marked `^`, as it is in " + parent
            : what + " must not be marked `^`, since it is not in " + parent;
    findings.add(error, span, message).related("declared", declared.span(), "declared here");
  }
}
