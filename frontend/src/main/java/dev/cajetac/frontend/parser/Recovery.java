package dev.cajetac.frontend.parser;

import static dev.cajetac.frontend.parser.CajetaParser.*;

import org.antlr.v4.runtime.DefaultErrorStrategy;
import org.antlr.v4.runtime.InputMismatchException;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;

/**
 * Gives up the method body, class header or declaration in which an error lies, and goes on after
 * it. It never invents or drops a token inside a body: a guess would mislead the lint.
 */
final class Recovery extends DefaultErrorStrategy {
  private final Tokens tokens;
  private final SyntaxErrors errors;

  Recovery(Tokens tokens, SyntaxErrors errors) {
    this.tokens = tokens;
    this.errors = errors;
  }

  @Override
  public void reportMatch(Parser parser) {}

  @Override
  public void reportError(Parser parser, RecognitionException error) {}

  @Override
  public Token recoverInline(Parser parser) {
    throw new InputMismatchException(parser);
  }

  /** Keeps a list of declarations going past tokens that can start none. */
  @Override
  public void sync(Parser parser) {
    ParserRuleContext context = parser.getContext();
    if (context instanceof MembersContext || context instanceof CompilationUnitContext) {
      skipToDeclaration((GuidedParser) parser, context instanceof MembersContext);
    } else if (context instanceof StatementsContext && isRepair(tokens.LA(1))) {
      throw new InputMismatchException(parser);
    }
  }

  private static boolean isRepair(int type) {
    return type == UNCLOSED_BRACE || type == UNOPENED_BRACE;
  }

  private void skipToDeclaration(GuidedParser parser, boolean inType) {
    int rule = inType ? RULE_member : RULE_item;
    while (tokens.LA(1) != EOF
        && !(inType && tokens.LA(1) == RBRACE)
        && !_ATN.nextTokens(_ATN.ruleToStartState[rule]).contains(tokens.LA(1))) {
      Lexeme found = tokens.get(tokens.index());
      // An unclosed class is often the effect of an error that is already reported.
      if (!errors.isFull() && (found.type != UNCLOSED_BRACE || errors.isEmpty())) {
        errors.add(Messages.unexpected(tokens, found, "a declaration"));
      }
      tokens.seek(isRepair(found.type) ? found.index + 1 : endOfDeclaration(found, found));
      if (!inType) {
        parser.ahead.declaration();
      }
    }
  }

  @Override
  public void recover(Parser parser, RecognitionException error) {
    ParserRuleContext context = parser.getContext();
    Lexeme first = tokens.get(context.start.getTokenIndex());
    Lexeme failed = tokens.get(tokens.index());
    int resume =
        switch (context.getRuleIndex()) {
          case RULE_methodBody -> tokens.afterPartner(first.index);
          case RULE_member, RULE_item -> endOfDeclaration(first, failed);
          case RULE_typeHeader -> startOfBody(failed);
          default -> -1;
        };
    if (resume < 0 || (context instanceof MemberContext && isInBody(context))) {
      throw error;
    }
    if (!errors.isFull()) {
      errors.add(error instanceof SyntaxError known ? known : Messages.describe(tokens, error));
    }
    tokens.seek(resume);
  }

  /** Whether a member is that of a local or anonymous class, whose fault is its method's fault. */
  private static boolean isInBody(ParserRuleContext member) {
    for (ParserRuleContext outer = member; outer != null; outer = outer.getParent()) {
      if (outer instanceof StatementsContext || outer instanceof ExpressionContext) {
        return true;
      }
    }
    return false;
  }

  private int startOfBody(Lexeme failed) {
    int at = failed.index;
    while (tokens.type(at) != LBRACE) {
      if (tokens.type(at) == EOF || (at > failed.index && tokens.startsLine(at))) {
        return -1;
      }
      at++;
    }
    return at;
  }

  /**
   * The end of a declaration that did not parse: its semicolon or its body, or else the next line,
   * from that of the error on, that is not indented further than the declaration.
   */
  private int endOfDeclaration(Lexeme first, Lexeme failed) {
    int indentation = first.indentation();
    int failedLine = failed.getLine();
    int at = first.index;
    while (true) {
      Lexeme lexeme = tokens.get(at);
      if (lexeme.type == EOF) {
        return at;
      }
      if (at > first.index
          && (lexeme.type == RBRACE
              || (lexeme.getLine() >= failedLine && startsNext(lexeme, indentation)))) {
        return at;
      }
      at = lexeme.type == LBRACE ? tokens.afterPartner(at) : at + 1;
      if (at > failed.index
          && (lexeme.type == SEMICOLON || lexeme.type == LBRACE)
          && !continuesDeclaration(tokens.type(at))) {
        return at;
      }
    }
  }

  private boolean startsNext(Lexeme lexeme, int indentation) {
    return tokens.startsLine(lexeme.index)
        && lexeme.indentation() <= indentation
        && lexeme.type != LBRACE
        && !continuesDeclaration(lexeme.type);
  }

  private static boolean continuesDeclaration(int type) {
    return switch (type) {
      case RPAREN, RBRACKET, COMMA, DOT, SEMICOLON, ELSE, ELSE_BEFORE_IF, CATCH, FINALLY -> true;
      default -> false;
    };
  }
}
