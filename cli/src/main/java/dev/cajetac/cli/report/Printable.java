package dev.cajetac.cli.report;

import org.jline.utils.WCWidth;

/** Makes a user's text safe to print, and measures it in terminal cells. */
public final class Printable {
  private static final String TAB = "    ";
  private static final int CONTROL_PICTURES = 0x2400;

  private Printable() {}

  /** The text with tabs as spaces, and a visible stand-in for what would steer a terminal. */
  public static String of(String text) {
    StringBuilder shown = new StringBuilder(text.length());
    for (int at = 0; at < text.length(); ) {
      int c = text.codePointAt(at);
      at += Character.charCount(c);
      if (c == '\t') {
        shown.append(TAB);
      } else if (c < ' ') {
        shown.appendCodePoint(CONTROL_PICTURES + c);
      } else {
        shown.appendCodePoint(steersTerminal(c) ? '\uFFFD' : c);
      }
    }
    return shown.toString();
  }

  private static boolean steersTerminal(int c) {
    boolean separatesOrReorders = (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
    return Character.isISOControl(c) || separatesOrReorders;
  }

  /** The cells that text from {@link #of} takes. */
  static int width(String printable) {
    int cells = 0;
    for (int at = 0; at < printable.length(); ) {
      int c = printable.codePointAt(at);
      at += Character.charCount(c);
      cells += width(c);
    }
    return cells;
  }

  static int width(int codePoint) {
    return codePoint < 0x80 ? 1 : Math.max(0, WCWidth.wcwidth(codePoint));
  }
}
