package dev.cajetac.frontend.parser;

import static dev.cajetac.frontend.parser.CajetaParser.*;
import static dev.cajetac.frontend.parser.TypeScanner.NONE;

/** Tells lambdas, casts and type names from the other operands that start the same way. */
final class OperandLookahead {
  private final Tokens tokens;
  private final TypeScanner scan;

  OperandLookahead(Tokens tokens, TypeScanner scan) {
    this.tokens = tokens;
    this.scan = scan;
  }

  void mark() {
    int at = tokens.index();
    switch (tokens.type(at)) {
      case NAME -> markName(at);
      case PRIMITIVE -> {
        if (tokens.type(at + 1) == LBRACKET) {
          tokens.insertMarker(AT_TYPE);
        }
      }
      case LPAREN -> {
        if (scan.isParameterList(at)) {
          tokens.insertMarker(AT_LAMBDA);
        } else if (isCast(at)) {
          tokens.insertMarker(AT_CAST);
        }
      }
      case LBRACKET -> {
        if (startsLambda(tokens.afterPartner(at))) {
          tokens.insertMarker(AT_LAMBDA);
        }
      }
      case SPAWN -> {
        if (tokens.type(at + 1) == LPAREN && isArgumentsOfSpawn(at + 1)) {
          tokens.get(at).type = NAME;
        }
      }
      default -> {}
    }
  }

  /** Whether the token after a type makes that type part of an expression. */
  boolean isUsedAsValue(int afterType) {
    int type = tokens.type(afterType);
    return type == DOT || type == DOT_BEFORE_CLASS || type == COLONS;
  }

  private void markName(int at) {
    switch (tokens.type(at + 1)) {
      case ARROW -> tokens.insertMarker(AT_LAMBDA);
      case NAME, PRIMITIVE -> {
        if (tokens.get(at).is("shared")) {
          tokens.get(at).type = SHARED;
        }
      }
      case DOT, DOT_BEFORE_CLASS, LESS, LBRACKET, LBRACE -> {
        int end = scan.unsizedType(at);
        int following = tokens.type(end);
        if (following == LBRACE
            || following == DOT_BEFORE_CLASS
            || (isUsedAsValue(end) && tokens.type(end - 1) != NAME)) {
          tokens.insertMarker(AT_TYPE);
        }
      }
      default -> {}
    }
  }

  private boolean startsLambda(int at) {
    return scan.isParameterList(at) || (tokens.type(at) == NAME && tokens.type(at + 1) == ARROW);
  }

  private boolean isCast(int open) {
    int close = tokens.get(open).partner;
    if (close == Lexeme.NO_PARTNER || scan.unsizedType(open + 1) != close) {
      return false;
    }
    // `(int32)`, `(T[])` and `(T<A>)` can be nothing else; `((x) -> y)` is a lambda until an
    // operand follows.
    Lexeme last = tokens.get(close - 1);
    boolean isFunction = scan.isParameterList(open + 1);
    if (!isFunction && (last.type != NAME || (close == open + 2 && isPredeclared(last)))) {
      return last.type != NAME || startsOperand(close + 1) || isSign(close + 1);
    }
    if (tokens.type(close + 1) != LPAREN || startsLambda(close + 1)) {
      return startsOperand(close + 1);
    }
    boolean mayBeType =
        close == open + 2
            || last.type != NAME
            || Character.isUpperCase(last.file.text().charAt(last.start));
    return mayBeType && holdsOneExpression(close + 1);
  }

  private static boolean isPredeclared(Lexeme name) {
    return name.is("uchar") || name.is("bfloat16");
  }

  private boolean isSign(int at) {
    return tokens.type(at) == MINUS || tokens.type(at) == PLUS;
  }

  /** Whether a token can start an operand and cannot continue one, or is a parenthesis. */
  private boolean startsOperand(int at) {
    return switch (tokens.type(at)) {
      case NAME, INTEGER, FLOAT, CHARACTER, STRING, TEXT_BLOCK, TRUE, FALSE, NULL, THIS, SUPER ->
          true;
      case LPAREN, SHARP, BANG, TILDE, HEAP, STACK, AWAIT, SPAWN, DETACH, SWITCH, PRIMITIVE -> true;
      case LBRACKET -> startsLambda(tokens.afterPartner(at));
      default -> false;
    };
  }

  private boolean holdsOneExpression(int open) {
    int close = tokens.get(open).partner;
    int at = open + 1;
    while (at != NONE && at < close && tokens.type(at) != COMMA) {
      at = step(at);
    }
    return at == close && close > open + 1;
  }

  /** {@code spawn (f(x))} starts a task. Any other {@code spawn(...)} calls a method. */
  private boolean isArgumentsOfSpawn(int open) {
    int close = tokens.get(open).partner;
    int at = open + 1;
    while (at != NONE && at < close && continuesCallChain(tokens.type(at))) {
      at = step(at);
    }
    boolean holdsCall = at == close && tokens.type(close - 1) == RPAREN;
    return !holdsCall && !startsOperand(close + 1);
  }

  private static boolean continuesCallChain(int type) {
    return type == NAME || type == THIS || type == DOT || type == LPAREN || type == LESS;
  }

  /** Steps over one token, one pair of brackets or one list of type arguments. */
  private int step(int at) {
    return switch (tokens.type(at)) {
      case LPAREN, LBRACKET, LBRACE -> tokens.afterPartner(at);
      case LESS -> Math.max(at + 1, scan.typeArguments(at));
      default -> at + 1;
    };
  }
}
