package dev.cajetac.cli.report;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.diag.Diagnostic.Severity;

/** Wording that the formats share. */
public final class Words {
  private Words() {}

  /** A number with its noun, as in "1 file" and "2 files". */
  public static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  static String of(Severity severity) {
    return switch (severity) {
      case ERROR -> "error";
      case WARNING -> "warning";
      case NOTE -> "note";
    };
  }

  /** What a fix does, and its kind. */
  public static String of(Diagnostic.Fix fix) {
    return fix.message() + (fix.safe() ? " (safe fix)" : " (unsafe fix)");
  }
}
