package dev.cajetac.cli.report;

import dev.cajetac.frontend.diag.Diagnostic.Severity;

/** The colours of a text report. */
public enum Style {
  ERROR("1;31"),
  WARNING("1;33"),
  NOTE("1;36"),
  MARGIN("1;34"),
  STRONG("1"),
  ADDED("32"),
  REMOVED("31");

  private final String code;

  Style(String code) {
    this.code = code;
  }

  static Style of(Severity severity) {
    return switch (severity) {
      case ERROR -> ERROR;
      case WARNING -> WARNING;
      case NOTE -> NOTE;
    };
  }

  public String paint(String text, boolean color) {
    return color && !text.isEmpty() ? "\033[" + code + "m" + text + "\033[0m" : text;
  }
}
