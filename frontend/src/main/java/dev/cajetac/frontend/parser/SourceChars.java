package dev.cajetac.frontend.parser;

import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.misc.Interval;

/**
 * The lexer's view of a text, indexed by UTF-16 offset. Every character above U+007F is a letter to
 * the language, and reads as {@code $} here, because ANTLR caches its steps for ASCII only.
 */
final class SourceChars implements CharStream {
  private final String text;
  private int position;

  SourceChars(String text) {
    this.text = text;
  }

  @Override
  public int LA(int ahead) {
    int at = position + (ahead > 0 ? ahead - 1 : ahead);
    if (at < 0 || at >= text.length()) {
      return EOF;
    }
    char c = text.charAt(at);
    return c < 0x80 ? c : '$';
  }

  @Override
  public void consume() {
    position++;
  }

  @Override
  public int index() {
    return position;
  }

  @Override
  public void seek(int index) {
    position = index;
  }

  @Override
  public int size() {
    return text.length();
  }

  @Override
  public String getText(Interval interval) {
    return text.substring(interval.a, Math.min(interval.b + 1, text.length()));
  }

  @Override
  public int mark() {
    return -1;
  }

  @Override
  public void release(int marker) {}

  @Override
  public String getSourceName() {
    return UNKNOWN_SOURCE_NAME;
  }
}
