package dev.cajetac.sanitizer.options;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * The parts of {@code -O2}. To measure one, or to find the one at fault, a developer leaves it out
 * with {@code -Dcajetac.without=first-stores,frames}.
 */
public enum Optimisation {
  PROVED_CHECKS,
  LOOP_COPIES,
  BORROW_INFERENCE,
  FIRST_STORES,
  FRAMES,
  INLINED_DROPS,
  INLINED_ALLOCATION,
  REUSE,
  INLINED_RECURSION,
  KNOWN_CLOSURES,
  MOVED_STAKES,
  LOCAL_WINDOWS,
  NO_POISON,
  UNTRACKED_OBJECTS;

  private final String spelling = name().toLowerCase(Locale.ROOT).replace('_', '-');
  private final boolean isOn = !leftOut().contains(spelling);

  public boolean isOn() {
    return isOn;
  }

  private static List<String> leftOut() {
    return List.of(System.getProperty("cajetac.without", "").split(",", -1));
  }

  /** A misspelt name would make a measurement compare a build with itself. */
  public static void requireKnownNames() {
    List<String> known = Arrays.stream(values()).map(each -> each.spelling).toList();
    for (String name : leftOut()) {
      if (!name.isEmpty() && !known.contains(name)) {
        throw new BuildException(
            "cajetac.without names `" + name + "`, which is none of " + String.join(", ", known));
      }
    }
  }
}
