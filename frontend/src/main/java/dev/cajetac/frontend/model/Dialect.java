package dev.cajetac.frontend.model;

/** The version of the language that sources are read as. */
public enum Dialect {
  /** A String stored with {@code =} is a plain borrow. */
  TODAY,
  /** Older spellings are accepted, and a String stored with {@code =} is copied or shared. */
  V0_34
}
