package dev.cajetac.frontend.diag;

import dev.cajetac.frontend.source.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thing to tell the user. Text, JSON and edits are all derived from it.
 *
 * @param code a lint rule such as {@code use-after-drop}, an official error id, or {@code syntax}
 * @param span the primary place; null for a matter of the whole run
 * @param label what to write under the primary place; may be empty
 * @param related the other places of the story
 */
public record Diagnostic(
    Severity severity,
    String code,
    String message,
    @Nullable Span span,
    String label,
    List<Related> related,
    List<String> notes,
    List<Fix> fixes) {

  /** Generated code is shown at its anchor, and cannot be edited. */
  public Diagnostic {
    span = span == null ? null : span.shown();
    if (!fixes.isEmpty()) {
      List<Fix> possible = new ArrayList<>();
      for (Fix fix : fixes) {
        if (!fix.editsGeneratedCode()) {
          possible.add(fix);
        }
      }
      fixes = possible;
    }
  }

  public enum Severity {
    ERROR,
    WARNING,
    NOTE
  }

  /** A further place. The role is one word: made, lent, stored, dropped, used, escapes, caller. */
  public record Related(String role, Span span, String message) {
    public Related {
      span = span.shown();
    }
  }

  /**
   * A suggested change; its edits apply together.
   *
   * @param safe whether it is proved to change no run that was correct
   */
  public record Fix(String message, List<Edit> edits, boolean safe) {
    private boolean editsGeneratedCode() {
      for (Edit edit : edits) {
        if (edit.span().isGenerated()) {
          return true;
        }
      }
      return false;
    }
  }

  /** Replaces a span, which is empty for an insertion. */
  public record Edit(Span span, String replacement) {}

  public static Diagnostic of(Severity severity, String code, @Nullable Span span, String message) {
    return new Diagnostic(severity, code, message, span, "", List.of(), List.of(), List.of());
  }

  public static Diagnostic error(String code, @Nullable Span span, String message) {
    return of(Severity.ERROR, code, span, message);
  }

  /** The tool itself failed on one method. */
  public static Diagnostic internal(Span span, String method, Throwable failure) {
    StackTraceElement[] stack = failure.getStackTrace();
    String where = stack.length == 0 ? "" : " at " + stack[0];
    return error(
        "internal",
        span,
        "internal error, so `" + method + "` was not checked: " + failure + where);
  }

  public static Diagnostic note(String code, @Nullable Span span, String message) {
    return of(Severity.NOTE, code, span, message);
  }

  public Diagnostic withSeverity(Severity severity) {
    return new Diagnostic(severity, code, message, span, label, related, notes, fixes);
  }

  public Diagnostic withRelated(List<Related> related) {
    return new Diagnostic(severity, code, message, span, label, related, notes, fixes);
  }

  public Diagnostic withNotes(List<String> notes) {
    return new Diagnostic(severity, code, message, span, label, related, notes, fixes);
  }

  public Diagnostic withFixes(List<Fix> fixes) {
    return new Diagnostic(severity, code, message, span, label, related, notes, fixes);
  }
}
