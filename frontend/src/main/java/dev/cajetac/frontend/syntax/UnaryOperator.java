package dev.cajetac.frontend.syntax;

/** A prefix or postfix operator. */
public enum UnaryOperator {
  PLUS,
  NEGATE,
  NOT,
  COMPLEMENT,
  PRE_INCREMENT,
  PRE_DECREMENT,
  POST_INCREMENT,
  POST_DECREMENT,
  AWAIT,
  SPAWN,
  DETACH
}
