package dev.cajetac.cli.driver;

/** The values of {@code --lint}. */
public enum Lint {
  /** Lifetimes. */
  BORROW,
  /** The official compiler's errors in how ownership is spelled. */
  OWNERSHIP,
  /** Declarations and types. */
  TYPES
}
