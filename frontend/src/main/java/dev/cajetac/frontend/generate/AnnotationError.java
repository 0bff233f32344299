package dev.cajetac.frontend.generate;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.source.Span;
import java.util.Locale;

/** What can be wrong with the use of an annotation that the compiler acts on. */
public enum AnnotationError {
  ACCESSOR_BAD_ACCESS(true),
  /** A warning, since older compilers took it. */
  ALLOCATE_RETIRED(true),
  AMBIGUOUS_SCOPE(true),
  BUILDER_DEFAULT_NO_INIT(true),
  CALL_SCOPE_FIELD(true),
  DI_AMBIGUOUS(true),
  DI_CYCLE(true),
  DUPLICATE_SCOPE(true),
  ENCODING_CONFLICT(true),
  ENCODING_ENCODER_BAD_ARITY(true),
  ENCODING_ENCODER_NOT_FOUND(true),
  ENCODING_ENCODER_T_MISMATCH(true),
  ENCODING_ENCODE_MISSING(true),
  ENCODING_NO_ARG(true),
  MISSING_COMPONENT(true),
  SCOPE_CONFLICT(true),
  SCOPE_PLACEMENT(true),
  SCOPE_SITE_ONLY(true),
  SCOPE_WIDENING(true),
  TOSTRING_BAD_FORMAT(true),
  TOSTRING_FIELD(true),
  TOSTRING_UNKNOWN_FIELD(true),
  UNKNOWN_SCOPE(true),
  INVALID_ANNOTATION(false),
  /** A warning, since the official compiler accepts it and does nothing. */
  ANNOTATION_HAS_NO_EFFECT(false);

  private final boolean hasOfficialId;

  AnnotationError(boolean hasOfficialId) {
    this.hasOfficialId = hasOfficialId;
  }

  public String code() {
    return hasOfficialId
        ? "CAJETA_ERROR_" + name()
        : name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  Diagnostic at(Span span, String message) {
    Diagnostic.Severity severity =
        this == ANNOTATION_HAS_NO_EFFECT || this == ALLOCATE_RETIRED
            ? Diagnostic.Severity.WARNING
            : Diagnostic.Severity.ERROR;
    return Diagnostic.of(severity, code(), span, message);
  }
}
