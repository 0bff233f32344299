package dev.cajetac.frontend.parser;

import static dev.cajetac.frontend.parser.CajetaParser.*;

/**
 * Finds where a type would end, without parsing it. Each method takes the index of a token and
 * gives the index after what it skips, or {@link #NONE}.
 */
final class TypeScanner {
  static final int NONE = -1;

  /** Given for a type that is too deep to scan. Parsing it as one reports the depth. */
  static final int TOO_DEEP = Integer.MAX_VALUE;

  /** Kept as the partner of a {@code <} that opens no type arguments, so no scan is repeated. */
  private static final int IS_LESS_THAN = -2;

  private final Tokens tokens;

  TypeScanner(Tokens tokens) {
    this.tokens = tokens;
  }

  /** Skips a type whose brackets may hold sizes. */
  int declaredType(int at) {
    return type(at, true, 0);
  }

  /** Skips a type whose brackets are empty; in an expression any others are an index. */
  int unsizedType(int at) {
    return type(at, false, 0);
  }

  int typeArguments(int at) {
    return typeArguments(at, 0);
  }

  int qualifiedName(int at) {
    if (tokens.type(at) != NAME) {
      return NONE;
    }
    int end = at + 1;
    while (tokens.type(end) == DOT && tokens.type(end + 1) == NAME) {
      end += 2;
    }
    return end;
  }

  /** Whether parentheses start here and an arrow follows them. */
  boolean isParameterList(int at) {
    return tokens.type(at) == LPAREN && tokens.type(tokens.afterPartner(at)) == ARROW;
  }

  /** Whether a function type in parentheses starts here. */
  boolean isWrappedFunction(int at) {
    return tokens.type(at) == LPAREN && isParameterList(at + 1);
  }

  private int type(int at, boolean sized, int depth) {
    if (depth > Limits.NESTING) {
      return TOO_DEEP;
    }
    if (isParameterList(at)) {
      int result = tokens.afterPartner(at) + 1;
      boolean marked = tokens.type(result) == SHARP || tokens.type(result) == CARET;
      return type(marked ? result + 1 : result, sized, depth + 1);
    }
    int end = elementType(at, depth);
    while (tokens.type(end) == LBRACKET && (sized || tokens.type(end + 1) == RBRACKET)) {
      end = tokens.afterPartner(end);
    }
    return end;
  }

  private int elementType(int at, int depth) {
    if (tokens.type(at) == PRIMITIVE) {
      return at + 1;
    }
    if (isWrappedFunction(at)) {
      int end = type(at + 1, true, depth + 1);
      return end == tokens.get(at).partner && end != NONE ? end + 1 : NONE;
    }
    int end = qualifiedName(at);
    return tokens.type(end) == LESS ? typeArguments(end, depth) : end;
  }

  private int typeArguments(int at, int depth) {
    Lexeme less = tokens.get(at);
    if (less.partner == Lexeme.NO_PARTNER) {
      int end = at;
      do {
        end = typeArgument(end + 1, depth + 1);
      } while (tokens.type(end) == COMMA);
      less.partner = end == TOO_DEEP ? end - 1 : tokens.type(end) == GREATER ? end : IS_LESS_THAN;
    }
    return less.partner == IS_LESS_THAN ? NONE : less.partner + 1;
  }

  private int typeArgument(int at, int depth) {
    return switch (tokens.type(at)) {
      case INTEGER -> at + 1;
      case SHARP -> type(at + 1, true, depth);
      case QUESTION ->
          tokens.type(at + 1) == EXTENDS || tokens.type(at + 1) == SUPER
              ? type(at + 2, true, depth)
              : at + 1;
      default -> type(at, true, depth);
    };
  }
}
