package dev.cajetac.sanitizer.options;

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
  MOVED_STAKES,
  LOCAL_WINDOWS,
  NO_POISON;

  private static final List<Optimisation> LEFT_OUT =
      List.of(System.getProperty("cajetac.without", "").split(",", -1)).stream()
          .filter(name -> !name.isEmpty())
          .map(name -> valueOf(name.toUpperCase(Locale.ROOT).replace('-', '_')))
          .toList();

  public boolean isOn() {
    return !LEFT_OUT.contains(this);
  }
}
