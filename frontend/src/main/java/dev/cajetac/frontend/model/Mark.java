package dev.cajetac.frontend.model;

/** The ownership mark of a formal or a result. */
public enum Mark {
  /** {@code T}: the title bit is decided at run time. */
  PLAIN,
  /** {@code #T}. */
  OWNED,
  /** {@code ^T}. */
  BORROWED
}
