package dev.cajetac.proof.model;

import java.util.BitSet;

/**
 * The life of a value that was dropped too early, as sets of lines.
 *
 * @param made its allocation, with the calls that led there
 * @param handled where it is read from a place, passed, stored, captured or used too late
 * @param dropped its drop, with the calls that led there and the end of the block that closed; and
 *     any send that gave its title away
 * @param sources where it, or an object that held it, is made or handled
 */
public record Dangling(BitSet made, BitSet handled, BitSet dropped, BitSet sources) {
  @Override
  public String toString() {
    return "made at %s, handled at %s and dropped at %s".formatted(made, handled, dropped);
  }
}
