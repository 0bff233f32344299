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
  DETACH;

  /** Whether it is {@code ++} or {@code --}. */
  public boolean isStep() {
    return compareTo(PRE_INCREMENT) >= 0 && compareTo(POST_DECREMENT) <= 0;
  }
}
