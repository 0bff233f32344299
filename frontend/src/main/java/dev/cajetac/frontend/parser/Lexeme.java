package dev.cajetac.frontend.parser;

import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.source.Span;
import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.TokenSource;
import org.jspecify.annotations.Nullable;

/** A token that holds no more than the parser needs. Its type may change as its role is found. */
final class Lexeme implements Token {
  static final int NO_PARTNER = -1;

  final SourceFile file;
  final int start;
  final int end;
  int type;
  int index;

  /** The index of the token that closes this bracket; for a missing brace, its opener's offset. */
  int partner = NO_PARTNER;

  Lexeme(SourceFile file, int type, int start, int end) {
    this.file = file;
    this.type = type;
    this.start = start;
    this.end = end;
  }

  Span span() {
    return new Span(file, start, end);
  }

  boolean is(String word) {
    return end - start == word.length() && file.text().startsWith(word, start);
  }

  /** The width of the white space that starts this token's line. */
  int indentation() {
    int lineStart = file.lineStart(getLine());
    int at = lineStart;
    // A bound keeps this cheap for each of the many tokens of one line.
    int limit = Math.min(start, lineStart + 256);
    while (at < limit && (file.text().charAt(at) == ' ' || file.text().charAt(at) == '\t')) {
      at++;
    }
    return at - lineStart;
  }

  @Override
  public String getText() {
    return file.text().substring(start, end);
  }

  @Override
  public int getType() {
    return type;
  }

  @Override
  public int getLine() {
    return file.line(start);
  }

  @Override
  public int getCharPositionInLine() {
    return file.column(start) - 1;
  }

  @Override
  public int getChannel() {
    return DEFAULT_CHANNEL;
  }

  @Override
  public int getTokenIndex() {
    return index;
  }

  @Override
  public int getStartIndex() {
    return start;
  }

  @Override
  public int getStopIndex() {
    return end - 1;
  }

  @Override
  public @Nullable TokenSource getTokenSource() {
    return null;
  }

  @Override
  public @Nullable CharStream getInputStream() {
    return null;
  }
}
