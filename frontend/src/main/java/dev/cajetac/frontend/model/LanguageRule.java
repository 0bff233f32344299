package dev.cajetac.frontend.model;

/**
 * The rules that older compilers lacked, each with the first release known to have it. Code asks
 * whether a rule holds, and never which version it reads. docs/versions.md has the evidence for
 * each release.
 */
public enum LanguageRule {
  /** No {@code #} on a variable's type or a type argument, and no {@code Cajeta.moveMask()}. */
  TITLES_ARE_NOT_TYPES(Kind.SPELLING, 0, 15, 0),
  /** A local array goes to a {@code #T} formal with {@code #}. */
  ARRAY_ARGUMENT_NEEDS_SHARP(Kind.SPELLING, 0, 15, 0),
  /** No {@code #x} of a local that was read from a field or a getter. */
  NO_MOVE_OF_PART(Kind.SPELLING, 0, 21, 1),
  /** A {@code #T} result is bound with {@code #=}. */
  OWNED_RESULT_NEEDS_SHARP(Kind.SPELLING, 0, 21, 1),
  /** No borrowing local or getter's result goes to a {@code #T} formal. */
  NO_BORROW_TO_OWNED_FORMAL(Kind.SPELLING, 0, 28, 0),
  /** No {@code stack} value moves into a field, a slot or a {@code #T} formal. */
  NO_STACK_TRANSFER(Kind.SPELLING, 0, 28, 0),
  /** A {@code #T} method returns neither {@code #this} nor a local that holds only a literal. */
  OWNED_RETURN_NEEDS_TITLE(Kind.SPELLING, 0, 28, 0),
  /** A closure formal is kept with {@code #=}. */
  KEPT_CLOSURE_NEEDS_SHARP(Kind.SPELLING, 0, 28, 0),
  /** A local that is given an owned value drops its old one. Before, that was never dropped. */
  REBINDING_DROPS(Kind.MEANING, 0, 28, 0),
  /** {@code this.f = plainCall()} takes the title that the call gives. Before, it borrowed. */
  STORE_TAKES_RESULT_TITLE(Kind.MEANING, 0, 28, 0),
  /** Before, {@code [a, b]} moved owned locals. */
  BRACKET_LITERAL_LENDS(Kind.MEANING, 0, 28, 0),
  /** Before, {@code map[k] = v} moved owned locals. */
  INDEXED_STORE_LENDS(Kind.MEANING, 0, 28, 0),
  /** A formal owns a closure that is moved or written as its argument. Before, none dropped. */
  LAMBDA_ARGUMENT_DROPS(Kind.MEANING, 0, 28, 0),
  /** Before, a String formal never dropped the title that it was given. */
  STRING_FORMAL_DROPS(Kind.MEANING, 0, 34, 0),
  /** An owned local or {@code #T} formal, unless it is a String, is kept with {@code #=}. */
  KEPT_OWNER_NEEDS_SHARP(Kind.SPELLING, 0, 35, 0),
  /**
   * Any other formal, String local, or part of a formal or an owned local is kept with {@code #=}.
   */
  KEEP_NEEDS_SHARP(Kind.SPELLING, 0, 35, 0),
  /** No borrow of an unnamed receiver outlives its statement. */
  NO_BORROW_OF_TEMPORARY(Kind.SPELLING, 0, 35, 0),
  /** A boolean becomes an integer by a cast alone. */
  BOOLEAN_IS_NO_INTEGER(Kind.SPELLING, 0, 35, 0),
  /** A String stored with {@code =} is a plain borrow. Before, it was copied or shared. */
  STRING_STORE_BORROWS(Kind.MEANING_IN_LIBRARY_TOO, 0, 35, 0),
  /** Before, an unnamed receiver was never dropped if its call returned a reference. */
  TEMPORARY_RECEIVER_DROPS(Kind.MEANING, 0, 35, 0),
  /** Before, a formal of an interface type never dropped the title that it was given. */
  INTERFACE_FORMAL_DROPS(Kind.MEANING, 0, 35, 0),
  /** A caught exception drops when its clause ends. Before, it never did. */
  CAUGHT_EXCEPTION_DROPS(Kind.MEANING, 0, 35, 0),
  /** Before, the locals of a lambda's body were never dropped. */
  LAMBDA_LOCALS_DROP(Kind.MEANING, 0, 45, 0),
  /** {@code return #s} of a String without a title gives a {@code #String} result a copy. */
  MOVED_STRING_IS_COPIED(Kind.MEANING, 0, 47, 0);

  /** What a rule changed. */
  public enum Kind {
    /** It refuses what was legal. Only today's language enforces it. */
    SPELLING,
    /** The same text does something else. */
    MEANING,
    /** Also the standard library, which comes with the compiler, does as the project does. */
    MEANING_IN_LIBRARY_TOO
  }

  private final Kind kind;
  private final int major;
  private final int minor;
  private final int patch;

  LanguageRule(Kind kind, int major, int minor, int patch) {
    this.kind = kind;
    this.major = major;
    this.minor = minor;
    this.patch = patch;
  }

  public Kind kind() {
    return kind;
  }

  /** The first release that has it. */
  public Dialect since() {
    return new Dialect(major, minor, patch);
  }
}
