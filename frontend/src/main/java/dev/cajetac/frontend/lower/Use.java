package dev.cajetac.frontend.lower;

/** Which sources give up their title to an expression's context. Fresh values always do. */
enum Use {
  /** None: names and slots lend. */
  PLAIN,
  /** The operand of {@code return} or {@code throw}: a name gives up its title, a slot does not. */
  RESULT,
  /** Under {@code #} or {@code #=}: names and slots both do. */
  TRANSFER
}
