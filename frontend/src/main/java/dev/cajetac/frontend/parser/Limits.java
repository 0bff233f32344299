package dev.cajetac.frontend.parser;

/** Bounds that keep every later phase quick and within its stack. Real code is far below them. */
public final class Limits {
  /** The size of one source file, in bytes on disk and in characters once read. */
  public static final int FILE_SIZE = 8 << 20;

  /** The tokens of one file. Ordinary code reaches the limit on size first. */
  public static final int TOKENS = 2_000_000;

  /** Statements, expressions, types and classes inside one another. */
  public static final int NESTING = 256;

  /** {@code finally} blocks inside one another. Each level doubles the lowered code. */
  public static final int FINALIZERS = 8;

  /** The operators, calls and {@code else if} branches that lie one upon another. */
  public static final int CHAIN = 10_000;

  /** The syntax errors reported for one file. */
  public static final int ERRORS = 100;

  public static final String TOO_LARGE =
      "this file is larger than the limit of " + (FILE_SIZE >> 20) + " MiB; split it";

  static final String TOO_DENSE = "this file has more than " + TOKENS + " tokens; split it";

  static final String TOO_DEEP =
      "this code is nested more than " + NESTING + " levels deep; move a part of it into a method";

  static final String TOO_MANY_FINALIZERS =
      "this `finally` lies inside " + FINALIZERS + " others; move a part of it into a method";

  static final String TOO_LONG =
      "this chain has more than " + CHAIN + " operators, calls or branches; split it";

  private Limits() {}
}
