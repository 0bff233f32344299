package dev.cajetac.sanitizer.options;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.source.Span;
import java.util.List;

/** A build cannot go on, for a reason that the user can remove. */
public final class BuildException extends RuntimeException {
  /** The code of every diagnostic that a build adds to those of the lints. */
  public static final String CODE = "cannot-build";

  private static final long serialVersionUID = 1;

  private final transient List<Diagnostic> diagnostics;

  public BuildException(List<Diagnostic> diagnostics) {
    super(diagnostics.getFirst().message());
    this.diagnostics = List.copyOf(diagnostics);
  }

  public BuildException(String message, Span place) {
    this(List.of(Diagnostic.error(CODE, place, message)));
  }

  public BuildException(String message) {
    super(message);
    diagnostics = List.of();
  }

  public BuildException(String message, Throwable cause) {
    super(message, cause);
    diagnostics = List.of();
  }

  /** Empty where the message says it all. */
  public List<Diagnostic> diagnostics() {
    return diagnostics;
  }
}
