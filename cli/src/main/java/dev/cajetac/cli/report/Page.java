package dev.cajetac.cli.report;

/** The text of one diagnostic as it is written: rows behind a margin of line numbers. */
final class Page {
  private static final int NARROWEST_SOURCE = 40;

  private final StringBuilder text = new StringBuilder();
  private final boolean color;
  private final int digits;
  private final int sourceWidth;

  Page(boolean color, int columns, int highestLine) {
    this.color = color;
    this.digits = Integer.toString(highestLine).length();
    this.sourceWidth = Math.max(NARROWEST_SOURCE, columns - digits - " | ".length());
  }

  /** The cells that a row has for source text. */
  int sourceWidth() {
    return sourceWidth;
  }

  String paint(Style style, String part) {
    return style.paint(part, color);
  }

  void line(String content) {
    text.append(content).append('\n');
  }

  /** A row with a sign, such as an arrow, where the margin ends. */
  void pointer(String sign, String content) {
    line(" ".repeat(digits) + paint(Style.MARGIN, sign) + (content.isEmpty() ? "" : " " + content));
  }

  void row(String content) {
    pointer(" |", content);
  }

  void sourceRow(int number, Style signStyle, String sign, String content) {
    String shown = Integer.toString(number);
    String margin = paint(Style.MARGIN, " ".repeat(digits - shown.length()) + shown);
    line(margin + " " + paint(signStyle, sign) + (content.isEmpty() ? "" : " " + content));
  }

  void gap() {
    line(paint(Style.MARGIN, "..."));
  }

  /** A remark such as {@code = note: ...}; its further lines are indented to match. */
  void remark(String kind, String remark) {
    String lead = null;
    for (String part : remark.split("\n", -1)) {
      if (lead == null) {
        pointer(" =", paint(Style.STRONG, kind) + ": " + Printable.of(part));
        lead = " ".repeat(digits + " = ".length() + kind.length() + ": ".length());
      } else {
        line(lead + Printable.of(part));
      }
    }
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
