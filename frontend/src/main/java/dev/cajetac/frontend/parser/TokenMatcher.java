package dev.cajetac.frontend.parser;

import dev.cajetac.frontend.source.Bundled;
import dev.cajetac.frontend.source.SourceFile;
import java.nio.ByteBuffer;
import java.util.Objects;

/** Runs the lexer's automaton, from the table that {@link LexerPacker} writes at build time. */
final class TokenMatcher {
  static final String RESOURCE = "lexer.table";

  /**
   * A state's row has the next state for each ASCII character, and then the type that it accepts.
   */
  static final int CHARACTERS = 128;

  static final int ROW = CHARACTERS + 1;

  /** The start, to which nothing leads back, so it also stands for no next state. */
  static final int START = 0;

  private static final char[] TABLE = load();

  private TokenMatcher() {}

  private static char[] load() {
    byte[] bytes = Objects.requireNonNull(Bundled.bytes(TokenMatcher.class, RESOURCE), RESOURCE);
    char[] table = new char[bytes.length / Character.BYTES];
    ByteBuffer.wrap(bytes).asCharBuffer().get(table);
    return table;
  }

  /** The longest token at an offset. Any character is one, if only an unexpected one. */
  static Lexeme match(SourceFile file, char[] text, int start) {
    char[] table = TABLE;
    int type = CajetaLexer.UNEXPECTED;
    int end = start + 1;
    for (int at = start, row = START; at < text.length; ) {
      char c = text[at++];
      // Every character above U+007F is a letter to the language.
      row = table[row + (c < CHARACTERS ? c : '$')] * ROW;
      if (row == START) {
        break;
      }
      if (table[row + CHARACTERS] != 0) {
        type = table[row + CHARACTERS];
        end = at;
      }
    }
    return new Lexeme(file, type, start, end);
  }
}
