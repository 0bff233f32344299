package dev.cajetac.frontend.parser;

import dev.cajetac.frontend.source.Span;
import org.antlr.v4.runtime.RecognitionException;

/** A fault with a message of its own. It abandons the enclosing method body or declaration. */
final class SyntaxError extends RecognitionException {
  private static final long serialVersionUID = 1;

  final transient Span span;
  final String reason;

  SyntaxError(Span span, String reason) {
    super(reason, null, null, null);
    this.span = span;
    this.reason = reason;
  }
}
