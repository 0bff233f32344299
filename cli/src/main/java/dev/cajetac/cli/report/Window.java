package dev.cajetac.cli.report;

/** The terminal cells of a source line that are shown; {@code to} is exclusive. */
record Window(int from, int to) {
  private static final String ELLIPSIS = "...";

  /** The cells kept on either side of what a window is placed around. */
  static final int CONTEXT = 12;

  /** A window of the given size that shows the line's start if it can, and else the given cells. */
  static Window around(int firstCell, int endCell, int size) {
    boolean fitsFromStart = endCell + ELLIPSIS.length() <= size || firstCell <= CONTEXT;
    int from = fitsFromStart ? 0 : firstCell - CONTEXT;
    return new Window(from, from + size);
  }

  /** The part of a printable line in this window, with an ellipsis where text was left out. */
  String cut(String line) {
    int width = Printable.width(line);
    if (from == 0 && width <= to) {
      return line;
    }
    int first = from == 0 ? 0 : from + ELLIPSIS.length();
    int end = width <= to ? to : to - ELLIPSIS.length();
    StringBuilder shown = new StringBuilder(from == 0 ? "" : ELLIPSIS);
    int cell = 0;
    for (int at = 0; at < line.length() && cell <= end; ) {
      int c = line.codePointAt(at);
      at += Character.charCount(c);
      int next = cell + Printable.width(c);
      if (cell >= first && next <= end) {
        shown.appendCodePoint(c);
      } else if (cell < first && next > first) {
        shown.append(' '); // Half of a wide character.
      }
      cell = next;
    }
    return shown + (width <= to ? "" : ELLIPSIS);
  }
}
