package dev.cajetac.contracts.model;

import java.util.Map;

/**
 * All that a method does to its caller's objects. If no effect fills the result, a {@code #T}
 * result is fresh and independent, and any other is a borrow of nothing that the caller can drop.
 *
 * @param outcomes the {@link Outcomes} that are possible
 * @param when for each effect, the outcomes on which it may happen
 */
public record Effects(int outcomes, Map<Effect, Integer> when) {
  /** A method that returns and keeps nothing. */
  public static final Effects NONE = new Effects(Outcomes.RETURNED, Map.of());
}
