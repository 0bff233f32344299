package dev.cajetac.frontend.parser;

import static dev.cajetac.frontend.parser.CajetaParser.*;

import dev.cajetac.frontend.source.SourceFile;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Splits a file into tokens whose braces balance and whose brackets know their partners. */
final class Tokenizer {
  private Tokenizer() {}

  /** Null if there are too many. */
  static @Nullable Tokens tokenize(SourceFile file) {
    List<Lexeme> lexemes = lex(file);
    if (lexemes.size() > Limits.TOKENS + 1) {
      return null;
    }
    if (!pairBrackets(lexemes)) {
      lexemes = BraceRepair.repair(lexemes);
      pairBrackets(lexemes);
    }
    return new Tokens(lexemes.toArray(new Lexeme[lexemes.size()]));
  }

  private static List<Lexeme> lex(SourceFile file) {
    String text = file.text();
    char[] chars = text.toCharArray();
    Trivia trivia = new Trivia(text);
    List<Lexeme> lexemes = new ArrayList<>(text.length() / 6);
    Lexeme previous = new Lexeme(file, EOF, 0, 0);
    int at = trivia.skip(text.startsWith("\uFEFF") ? 1 : 0);
    while (at < text.length() && lexemes.size() <= Limits.TOKENS) {
      if (chars[at] == '/' && text.startsWith("/*", at)) {
        lexemes.add(new Lexeme(file, UNTERMINATED_COMMENT, at, at + 2));
        break;
      }
      Lexeme lexeme = TokenMatcher.match(file, chars, at);
      previous.type = typeBefore(lexeme, previous);
      previous = lexeme;
      lexemes.add(lexeme);
      at = trivia.skip(previous.end);
    }
    lexemes.add(new Lexeme(file, EOF, previous.end, previous.end));
    return lexemes;
  }

  /** The type of a token, given the one after it. */
  private static int typeBefore(Lexeme next, Lexeme lexeme) {
    int following = next.type;
    int type = lexeme.type;
    return switch (type) {
      case ELSE -> following == IF ? ELSE_BEFORE_IF : type;
      case DOT ->
          following == CLASS && next.getLine() == lexeme.getLine()
              ? DOT_BEFORE_CLASS
              : following == STAR ? DOT_BEFORE_STAR : type;
      case COMMA ->
          following == RBRACE || following == RBRACKET || following == SEMICOLON
              ? TRAILING_COMMA
              : type;
      default -> type;
    };
  }

  /** Numbers the tokens and pairs the brackets. Returns whether the braces balance. */
  private static boolean pairBrackets(List<Lexeme> lexemes) {
    Lexeme[] open = new Lexeme[lexemes.size()];
    int depth = 0;
    int braces = 0;
    for (int index = 0; index < open.length; index++) {
      Lexeme lexeme = lexemes.get(index);
      lexeme.index = index;
      switch (lexeme.type) {
        case LBRACE, LPAREN, LBRACKET -> {
          braces += lexeme.type == LBRACE ? 1 : 0;
          lexeme.partner = Lexeme.NO_PARTNER;
          open[depth++] = lexeme;
        }
        case RPAREN, RBRACKET -> {
          if (depth > 0 && open[depth - 1].type == (lexeme.type == RPAREN ? LPAREN : LBRACKET)) {
            open[--depth].partner = index;
          }
        }
        case RBRACE -> {
          if (--braces < 0) {
            return false;
          }
          do {
            depth--;
          } while (open[depth].type != LBRACE);
          open[depth].partner = index;
        }
        default -> {}
      }
    }
    return braces == 0;
  }
}
