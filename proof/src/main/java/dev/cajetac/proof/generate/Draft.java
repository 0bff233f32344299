package dev.cajetac.proof.generate;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;

/** What all methods of one program share: the dice, the names, the inputs and the budget. */
final class Draft {
  private final Feature feature;
  private final boolean meantSafe;
  private final int inputBits;
  private final List<Kind> holders = new ArrayList<>();
  final List<String> staticMethods = new ArrayList<>();
  final List<String> classes = new ArrayList<>();
  final List<Routine> routines = new ArrayList<>();
  final List<Kind> designedKinds = new ArrayList<>();
  final StringBuilder designed = new StringBuilder();
  boolean hasSlipInDesign;
  private SplittableRandom random;
  private int names;
  private int numbers;
  private int bits;
  private int mask;
  private int statements;

  /** The classes of a design are right in a program that is meant to be safe. */
  Draft(SplittableRandom random, Feature feature, boolean meantSafe) {
    this.random = random;
    this.feature = feature;
    this.meantSafe = meantSafe;
    // A large program runs on all inputs after each step of its growth.
    inputBits = feature == Feature.LARGE ? 5 : 6;
    statements = feature == Feature.BASICS ? 8 + below(22) : 3 + below(10);
    List<Kind> all = new ArrayList<>(List.of(Kind.HOLDER, Kind.LIST, Kind.BUTTON));
    for (Kind kind : Kind.SHARED) {
      if (kind.isHolder() && kind != Kind.REGISTRY && (kind != Kind.BAG || chance(20))) {
        all.add(kind);
      }
    }
    List<Design> designs = new ArrayList<>(Design.of(feature));
    if (feature == Feature.LARGE) {
      List.of(Feature.values()).forEach(other -> designs.addAll(Design.of(other)));
    }
    for (int i = feature == Feature.LARGE ? 4 : 1; i > 0 && !designs.isEmpty(); i--) {
      designedKinds.add(designs.remove(below(designs.size())).draw(this));
    }
    holders.addAll(designedKinds);
    holders.addAll(designedKinds);
    for (int i = Design.of(feature).isEmpty() ? 1 + below(3) : below(2); i > 0; i--) {
      holders.add(pick(all));
    }
  }

  /** Starts a part of a large program, which has dice and a budget of its own. */
  void resume(long seed) {
    random = new SplittableRandom(seed);
    statements = 2 + below(8);
  }

  int below(int bound) {
    return random.nextInt(bound);
  }

  boolean chance(int percent) {
    return below(100) < percent;
  }

  /** Whether the author makes a mistake here. */
  boolean slips() {
    return chance(feature == Feature.BASICS ? 12 : 3);
  }

  boolean slipsInDesign() {
    boolean slips = !meantSafe && chance(20);
    hasSlipInDesign |= slips;
    return slips;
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
    return name(kind.name.toLowerCase(Locale.ROOT));
  }

  int number() {
    return ++numbers;
  }

  boolean spendStatement() {
    return statements-- > 0;
  }

  boolean hasInput() {
    return bits < inputBits || feature == Feature.LARGE;
  }

  /** Now and then a condition is tested again, as a flag would be. */
  String condition() {
    if (feature == Feature.LARGE && bits == inputBits) {
      return "Input.odd(" + nextMask() + ")";
    }
    int bit = !hasInput() || (bits > 0 && chance(8)) ? below(bits) : bits++;
    return "Input.on(" + (1 << bit) + ")";
  }

  /** There are too few bits for a large program. Any two parities of bits are independent, too. */
  private int nextMask() {
    do {
      mask = (mask + 23) % (1 << inputBits);
    } while (Integer.bitCount(mask) < 2);
    return mask;
  }

  /** A count from 0 to 3. */
  String count() {
    if (bits + 2 > inputBits || chance(25)) {
      return "3";
    }
    bits += 2;
    return "Input.times(" + (1 << (bits - 2)) + ")";
  }
}
