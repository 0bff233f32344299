package dev.cajetac.frontend.check;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.source.Span;
import java.util.Locale;

/** What the check of declarations and types can find. */
public enum TypeError {
  ABSTRACT_FINAL_CLASS(Kind.OFFICIAL),
  ABSTRACT_METHOD_HAS_BODY(Kind.OFFICIAL),
  ABSTRACT_METHOD_IN_CONCRETE_CLASS(Kind.OFFICIAL),
  ABSTRACT_NOT_IMPLEMENTED(Kind.OFFICIAL),
  ABSTRACT_PRIVATE_METHOD(Kind.OFFICIAL),
  ABSTRACT_STATIC_METHOD(Kind.OFFICIAL),
  AMBIGUOUS_METHOD_DISPATCH(Kind.OFFICIAL),
  INTERFACE_NOT_IMPLEMENTED(Kind.OFFICIAL),
  METHOD_MISSING_BODY(Kind.OFFICIAL),
  METHOD_TEMPLATE_NOT_FINAL(Kind.OFFICIAL),
  OPERATOR_NOT_INSTANCE(Kind.OFFICIAL),
  OPERATOR_NOT_STATIC(Kind.OFFICIAL),
  RECORD_ABSTRACT(Kind.OFFICIAL),
  RECORD_ABSTRACT_METHOD(Kind.OFFICIAL),
  RETURN_TYPE_COLLISION(Kind.OFFICIAL),
  TYPE_PARAMETER_BOUND(Kind.OFFICIAL),
  VALUE_TYPE_MUTATING_OPERATOR(Kind.OFFICIAL),
  DUPLICATE_DECLARATION(Kind.ERROR),
  INEQUALITY_WITHOUT_EQUALITY(Kind.ERROR),
  RECORD_HOLDS_REFERENCE(Kind.ERROR),
  EXTENDS_FINAL(Kind.WARNING),
  MISSING_RETURN(Kind.WARNING),
  OVERRIDES_FINAL(Kind.WARNING),
  OVERRIDES_NOTHING(Kind.WARNING),
  THROWS_NON_THROWABLE(Kind.ERROR);

  private enum Kind {
    /** The official compiler refuses it under this id. */
    OFFICIAL,
    /** It refuses it under an id that we do not know, or memory could be corrupted. */
    ERROR,
    WARNING
  }

  private final Kind kind;

  TypeError(Kind kind) {
    this.kind = kind;
  }

  public String code() {
    return kind == Kind.OFFICIAL
        ? "CAJETA_ERROR_" + name()
        : name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  Diagnostic at(Span span, String message) {
    Diagnostic.Severity severity =
        kind == Kind.WARNING ? Diagnostic.Severity.WARNING : Diagnostic.Severity.ERROR;
    return Diagnostic.of(severity, code(), span, message);
  }
}
