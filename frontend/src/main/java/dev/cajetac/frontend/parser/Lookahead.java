package dev.cajetac.frontend.parser;

import static dev.cajetac.frontend.parser.CajetaParser.*;
import static dev.cajetac.frontend.parser.TypeScanner.NONE;

/**
 * Settles the choices that one token cannot. The grammar calls a method just before a choice, and
 * the method may insert a marker or change the type of a word. Brackets are already paired, so a
 * scan steps over them, and parsing stays linear.
 */
final class Lookahead {
  private final Tokens tokens;
  private final TypeScanner scan;
  private final OperandLookahead operands;

  Lookahead(Tokens tokens) {
    this.tokens = tokens;
    this.scan = new TypeScanner(tokens);
    this.operands = new OperandLookahead(tokens, scan);
  }

  void end() {
    tokens.insertMarker(END);
  }

  /** A declaration starts with a keyword of one, or with a whole type and then a name. */
  void declaration() {
    markIf(startsDeclaration(tokens.index()), AT_DECLARATION);
  }

  private boolean startsDeclaration(int at) {
    return switch (tokens.type(at)) {
      case MODIFIER, STATIC, AT, PACKAGE, CLASS, INTERFACE, ENUM, RECORD, VIEW, ANNOTATION, CARET ->
          true;
      case PRIMITIVE -> !operands.isUsedAsValue(scan.unsizedType(at));
      case SHARP -> isDeclaredName(scan.declaredType(at + 1));
      case NAME, LPAREN -> isDeclaredName(scan.declaredType(at));
      default -> false;
    };
  }

  private boolean isDeclaredName(int at) {
    int type = tokens.type(at);
    if (type == NAME || type == OPERATOR || type == SPAWN || at == TypeScanner.TOO_DEEP) {
      return true;
    }
    // A reserved word that is being given a value: the parser then says that it is reserved.
    int following = tokens.type(at + 1);
    return Messages.isWord(type) && (following == ASSIGN || following == SHARP_ASSIGN);
  }

  /** {@code mut} is a modifier only before another modifier, or before a type and a name. */
  void modifier() {
    int at = tokens.index();
    if (tokens.type(at) == NAME && tokens.get(at).is("mut") && startsDeclaration(at + 1)) {
      tokens.get(at).type = MODIFIER;
    }
  }

  /** In {@code @A (B) -> C f} the parentheses belong to the type. */
  void annotationArguments() {
    int at = tokens.index();
    boolean startsType =
        scan.isParameterList(at)
            || (scan.isWrappedFunction(at) && tokens.type(scan.declaredType(at)) == NAME);
    if (tokens.type(at) == LPAREN && !startsType) {
      allowScopeAsKey(at + 1);
      tokens.insertMarker(AT_ARGUMENTS);
    }
  }

  void annotationKey() {
    allowScopeAsKey(tokens.index());
    markIf(isNameBefore(ASSIGN) || isNameBefore(COLON), AT_LABEL);
  }

  /** As in {@code @Component(scope = "Request")}. */
  private void allowScopeAsKey(int at) {
    if (tokens.type(at) == SCOPE) {
      tokens.get(at).type = NAME;
    }
  }

  void constructor() {
    markIf(isNameBefore(LPAREN) && !scan.isParameterList(tokens.index() + 1), AT_CONSTRUCTOR);
  }

  void method() {
    if (tokens.LA(1) == SPAWN && tokens.LA(2) != ASSIGN && tokens.LA(2) != SEMICOLON) {
      tokens.LT(1).type = NAME;
    }
    markIf(isNameBefore(LPAREN) || isNameBefore(LESS), AT_METHOD);
  }

  void functionType() {
    markIf(scan.isParameterList(tokens.index()), AT_FUNCTION_TYPE);
  }

  void statement() {
    switch (tokens.LA(1)) {
      case LBRACE -> tokens.insertMarker(AT_BLOCK);
      case SWITCH -> tokens.insertMarker(AT_SWITCH);
      default -> label();
    }
  }

  void block() {
    markIf(tokens.LA(1) == LBRACE, AT_BLOCK);
  }

  void label() {
    markIf(isNameBefore(COLON), AT_LABEL);
  }

  void forHeader() {
    int at = tokens.index();
    if (startsDeclaration(at)) {
      // Only a for-each reaches a colon before any initializer or semicolon.
      int type = tokens.type(findSeparator(at, ASSIGN, SHARP_ASSIGN));
      tokens.insertMarker(type == COLON ? AT_FOR_EACH : AT_DECLARATION);
    }
  }

  /** The arrow after the labels of a case makes no lambda of the last label. */
  void caseArrow() {
    Lexeme separator = tokens.get(findSeparator(tokens.index() + 1, ARROW, CASE));
    if (separator.type == ARROW) {
      separator.type = CASE_ARROW;
    }
  }

  /** The first colon, semicolon, brace, unpaired bracket or given token outside any brackets. */
  private int findSeparator(int from, int one, int other) {
    int at = from;
    while (true) {
      int type = tokens.type(at);
      switch (type) {
        case COLON, SEMICOLON, LBRACE, RBRACE, RPAREN, EOF -> {
          return at;
        }
        default -> {
          int after = type == LPAREN || type == LBRACKET ? tokens.afterPartner(at) : at + 1;
          if (type == one || type == other || after == NONE) {
            return at;
          }
          at = after;
        }
      }
    }
  }

  void operand() {
    operands.mark();
  }

  /** After a name, {@code <} opens type arguments if they balance and a call follows. */
  void call() {
    int at = tokens.index();
    int arguments = tokens.type(at) == LESS ? scan.typeArguments(at) : at;
    markIf(tokens.type(arguments) == LPAREN, AT_ARGUMENTS);
  }

  void parentSelector() {
    markIf(tokens.LA(1) == LESS && scan.typeArguments(tokens.index()) != NONE, AT_ARGUMENTS);
  }

  void untypedParameter() {
    markIf(isNameBefore(COMMA) || isNameBefore(RPAREN), AT_UNTYPED);
  }

  private boolean isNameBefore(int following) {
    int at = tokens.index();
    return tokens.type(at) == NAME && tokens.type(at + 1) == following;
  }

  private void markIf(boolean condition, int marker) {
    if (condition) {
      tokens.insertMarker(marker);
    }
  }
}
