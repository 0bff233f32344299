package dev.cajetac.proof.generate;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;

/** What all methods of one program share: the dice, the names, the inputs and the budget. */
final class Draft {
  private static final int INPUT_BITS = 6;

  private final SplittableRandom random;
  private final List<Kind> holders = new ArrayList<>();
  final List<String> staticMethods = new ArrayList<>();
  final List<String> classes = new ArrayList<>();
  final List<Routine> routines = new ArrayList<>();
  private int names;
  private int numbers;
  private int bits;
  private int statements;

  Draft(SplittableRandom random) {
    this.random = random;
    statements = 8 + below(22);
    List<Kind> all = new ArrayList<>(List.of(Kind.HOLDER, Kind.LIST, Kind.BUTTON));
    for (Kind kind : Kind.values()) {
      if (kind.isHolder() && kind != Kind.REGISTRY && (kind != Kind.BAG || chance(20))) {
        all.add(kind);
      }
    }
    for (int i = below(3); i >= 0; i--) {
      holders.add(pick(all));
    }
  }

  int below(int bound) {
    return random.nextInt(bound);
  }

  boolean chance(int percent) {
    return below(100) < percent;
  }

  /** Whether the author makes a mistake here. */
  boolean slips() {
    return chance(12);
  }

  <T> T pick(List<T> choices) {
    return choices.get(below(choices.size()));
  }

  /** A program keeps to a few kinds, so that its statements meet. */
  Kind holderKind() {
    return pick(holders);
  }

  Kind anyKind() {
    return chance(50) ? holderKind() : chance(75) ? holderKind().element() : Kind.CELL;
  }

  /** Generated names end in a digit and are unique in the program. */
  String name(String stem) {
    return stem + ++names;
  }

  String name(Kind kind) {
    return name(kind.name().toLowerCase(Locale.ROOT));
  }

  int number() {
    return ++numbers;
  }

  boolean spendStatement() {
    return statements-- > 0;
  }

  boolean hasInput() {
    return bits < INPUT_BITS;
  }

  /** Now and then a condition is tested again, as a flag would be. */
  String condition() {
    int bit = !hasInput() || (bits > 0 && chance(8)) ? below(bits) : bits++;
    return "Input.on(" + (1 << bit) + ")";
  }

  /** A count from 0 to 3. */
  String count() {
    if (bits + 2 > INPUT_BITS || chance(25)) {
      return "3";
    }
    bits += 2;
    return "Input.times(" + (1 << (bits - 2)) + ")";
  }
}
