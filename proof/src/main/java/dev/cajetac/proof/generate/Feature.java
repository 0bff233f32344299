package dev.cajetac.proof.generate;

import java.util.Locale;
import java.util.SplittableRandom;

/** What a program is about. Most features have a file of {@link Design}s. */
public enum Feature {
  BASICS("lends, holders and calls", 23),
  UNDO("undoing a lend", 8),
  BORROWING("borrowing containers", 7),
  IDENTITY("element identity", 7),
  STREAM("growth under a stream", 5),
  EVICTION("eviction", 5),
  REENTRANCY("re-entrancy", 7),
  LINKS("borrowed links", 7),
  DESTRUCTOR("base destructors", 4),
  CLONE("shallow clones", 4),
  TASKS("tasks and channels", 7),
  TEMPLATES("templates on numbers", 4),
  SLICES("slices", 4),
  VIEWS("views", 4),
  LARGE("large programs", 4);

  public final String meaning;
  private final int percent;

  Feature(String meaning, int percent) {
    this.meaning = meaning;
    this.percent = percent;
  }

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  public static Feature draw(SplittableRandom random) {
    int roll = random.nextInt(100);
    for (Feature feature : values()) {
      roll -= feature.percent;
      if (roll < 0) {
        return feature;
      }
    }
    throw new IllegalStateException("the shares do not add up to 100");
  }
}
