package dev.cajetac.frontend.parser;

import static dev.cajetac.frontend.parser.CajetaParser.*;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;

/**
 * Balances the braces of half-written text, guided by its indentation, so that one missing or extra
 * brace costs one method. Each repair leaves an error token, which no rule of the grammar accepts.
 */
final class BraceRepair {
  /** An open brace, and the indentation of the statement or declaration that it belongs to. */
  private record Open(Lexeme brace, int indentation) {}

  private final List<Lexeme> repaired = new ArrayList<>();
  private final ArrayDeque<Open> open = new ArrayDeque<>();

  /** Closers to add, or if negative to remove. Indentation decides where, never how many. */
  private int missing;

  private BraceRepair() {}

  static List<Lexeme> repair(List<Lexeme> lexemes) {
    return new BraceRepair().run(lexemes);
  }

  private List<Lexeme> run(List<Lexeme> lexemes) {
    for (Lexeme lexeme : lexemes) {
      missing += lexeme.type == LBRACE ? 1 : lexeme.type == RBRACE ? -1 : 0;
    }
    int line = 0;
    int headIndentation = 0;
    boolean atHead = true;
    for (Lexeme lexeme : lexemes) {
      boolean startsLine = lexeme.getLine() != line;
      line = lexeme.getLine();
      while (!open.isEmpty() && (lexeme.type == EOF || (startsLine && liesOutside(lexeme)))) {
        close(lexeme);
      }
      if (atHead || startsLine) {
        int indentation = lexeme.indentation();
        headIndentation = atHead ? indentation : Math.min(headIndentation, indentation);
      }
      atHead = lexeme.type == LBRACE || lexeme.type == RBRACE || lexeme.type == SEMICOLON;
      if (lexeme.type == LBRACE) {
        open.push(new Open(lexeme, headIndentation));
      } else if (lexeme.type == RBRACE && isExtra(lexeme, startsLine)) {
        lexeme.type = UNOPENED_BRACE;
        missing++;
      } else if (lexeme.type == RBRACE) {
        open.pop();
      }
      repaired.add(lexeme);
    }
    return repaired;
  }

  private boolean liesOutside(Lexeme first) {
    if (missing <= 0 || first.type == CASE || first.type == DEFAULT) {
      return false;
    }
    int inside = open.getFirst().indentation() + (first.type == RBRACE ? 0 : 1);
    return first.indentation() < inside;
  }

  private boolean isExtra(Lexeme closer, boolean startsLine) {
    if (open.isEmpty()) {
      return true;
    }
    Open innermost = open.getFirst();
    return missing < 0
        && (startsLine || closer.getLine() != innermost.brace().getLine())
        && closer.indentation() > innermost.indentation();
  }

  private void close(Lexeme before) {
    Lexeme brace = open.pop().brace();
    int end = repaired.getLast().end;
    Lexeme error = new Lexeme(before.file, UNCLOSED_BRACE, end, end);
    error.partner = brace.start;
    repaired.add(error);
    repaired.add(new Lexeme(before.file, RBRACE, end, end));
    missing--;
  }
}
