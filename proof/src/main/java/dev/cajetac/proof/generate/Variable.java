package dev.cajetac.proof.generate;

/** A name in scope, with what its author would know about it. */
final class Variable {
  enum Role {
    /** A local that may have a title. */
    OWNER,
    /** It stays as it is: a stack object, or a name that a script goes on to use. */
    PINNED,
    /** A plain or {@code #T} formal. */
    FORMAL,
    /** An alias, a {@code ^T} formal, or a name that was moved from. */
    BORROWER,
    FIELD
  }

  /** The rank of what outlives the method. */
  static final int OUTSIDE = 0;

  final String name;
  final Kind kind;

  /** A value of a lower rank is dropped later. */
  final int rank;

  Role role;

  /** Its author believes that its value may be gone, and mostly leaves it alone. */
  boolean doubtful;

  /** The holder that it was read from. */
  String source = "";

  Variable(String name, Kind kind, int rank, Role role) {
    this.name = name;
    this.kind = kind;
    this.rank = rank;
    this.role = role;
  }
}
