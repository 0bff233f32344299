package dev.cajetac.frontend.model;

/** The ownership mark of a formal or a result. */
public enum Mark {
  /** {@code T}: the title bit is decided at run time. */
  PLAIN,
  /** {@code #T}. */
  OWNED,
  /** {@code ^T}. */
  BORROWED;

  /** A type with this mark, as source code writes it. */
  public String spell(Type type) {
    if (this == PLAIN) {
      return type.toString();
    }
    return (this == OWNED ? "#" : "^") + (type instanceof Type.Function ? "(" + type + ")" : type);
  }
}
