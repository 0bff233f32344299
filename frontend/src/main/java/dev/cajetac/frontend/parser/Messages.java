package dev.cajetac.frontend.parser;

import static dev.cajetac.frontend.parser.CajetaParser.*;

import dev.cajetac.frontend.source.Span;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.RuleContext;
import org.antlr.v4.runtime.misc.IntervalSet;

/** Says in plain words why the parser stopped. */
final class Messages {
  private static final int LONGEST_QUOTE = 40;

  private Messages() {}

  /** Whether a token is a keyword. The lexer lists them together. */
  static boolean isWord(int type) {
    return type >= ANNOTATION && type <= RESERVED;
  }

  static SyntaxError describe(Tokens tokens, RecognitionException error) {
    Lexeme found = tokens.get(error.getOffendingToken().getTokenIndex());
    for (RuleContext inner = error.getCtx(); inner != null; inner = inner.getParent()) {
      Lexeme first = tokens.get(((ParserRuleContext) inner).start.getTokenIndex());
      if (first.type == LPAREN && first.partner == Lexeme.NO_PARTNER) {
        // The parser has run on into whatever follows, so the place where it stopped says little.
        boolean ranOn = first.getLine() < found.getLine() && !tokens.startsLine(found.index);
        if (ranOn || found.type == UNCLOSED_BRACE || found.type == EOF) {
          return new SyntaxError(first.span(), "this `(` is never closed");
        }
      }
    }
    return unexpected(tokens, found, expectation(error));
  }

  static SyntaxError unexpected(Tokens tokens, Lexeme found, String expected) {
    Lexeme previous = tokens.get(Math.max(0, found.index - 1));
    return switch (found.type) {
      case UNCLOSED_BRACE ->
          new SyntaxError(
              new Span(found.file, found.partner, found.partner + 1), "this `{` is never closed");
      case UNOPENED_BRACE -> new SyntaxError(found.span(), "this `}` closes nothing");
      case UNTERMINATED_COMMENT -> new SyntaxError(found.span(), "this comment is never closed");
      case UNTERMINATED_STRING ->
          new SyntaxError(
              new Span(found.file, found.start, found.start + 1), "this string is never closed");
      case UNEXPECTED -> new SyntaxError(found.span(), strayCharacter(found));
      default -> {
        Lexeme word = found.type == LPAREN ? tokens.get(Math.max(0, found.index - 2)) : previous;
        if (word.is("new") && word != found) {
          yield new SyntaxError(word.span(), "Cajeta has no `new`; write `heap` or `stack`");
        }
        // What is missing at the end of a line is missing there, not at the start of the next.
        boolean atLineEnd =
            tokens.startsLine(found.index)
                && previous.type != SEMICOLON
                && previous.type != LBRACE
                && previous.type != RBRACE
                && found != previous;
        if (atLineEnd) {
          yield new SyntaxError(
              new Span(found.file, previous.end, previous.end),
              "expected " + expected + " after " + quote(previous));
        }
        String reserved = isWord(found.type) && expected.equals("a name") ? "the keyword " : "";
        yield new SyntaxError(
            found.span(), "expected " + expected + " but found " + reserved + quote(found));
      }
    };
  }

  private static String strayCharacter(Lexeme found) {
    char c = found.file.text().charAt(found.start);
    if (c == '\'') {
      return "this character literal is never closed";
    }
    boolean visible = c > ' ' && c < 0x7F && c != '`';
    return "unexpected character " + (visible ? "`" + c + "`" : String.format("U+%04X", (int) c));
  }

  private static String expectation(RecognitionException error) {
    IntervalSet expected = _ATN.nextTokens(_ATN.states.get(error.getOffendingState()));
    if (expected.contains(WHILE) && expected.contains(IF)) {
      return "a statement";
    }
    if (expected.contains(NULL)) {
      return "an expression";
    }
    if (expected.contains(CLASS) && expected.size() > 1) {
      return "a declaration";
    }
    if (expected.contains(PRIMITIVE)) {
      return error.getCtx() instanceof TypeParameterContext ? "a name" : "a type";
    }
    if (expected.contains(NAME)) {
      return "a name";
    }
    if (expected.contains(PERCENT)) {
      return "an operator";
    }
    if (error.getCtx() instanceof BlockContext) {
      return expected.contains(RBRACE) ? "a statement" : "`{`";
    }
    StringBuilder choices = new StringBuilder();
    for (int type : expected.toArray()) {
      String literal = type == CASE_ARROW ? "'->'" : VOCABULARY.getLiteralName(type);
      if (literal != null && type != DEFAULT) {
        choices.append(choices.isEmpty() ? "" : " or ").append(literal.replace('\'', '`'));
      }
    }
    return choices.isEmpty() ? "something else" : choices.toString();
  }

  private static String quote(Lexeme lexeme) {
    return switch (lexeme.type) {
      case EOF -> "the end of the file";
      case STRING, TEXT_BLOCK, UNTERMINATED_STRING -> "a string";
      case CHARACTER -> "a character literal";
      default -> {
        String text = lexeme.getText();
        yield text.length() > LONGEST_QUOTE ? "a long word" : "`" + text + "`";
      }
    };
  }
}
