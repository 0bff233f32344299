package dev.cajetac.sanitizer.optimise;

import dev.cajetac.sanitizer.reach.Routine;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Sets of routines in which one's membership depends on that of its callees. */
final class RoutineSets {
  private RoutineSets() {}

  /**
   * Adds the candidates that belong, until no more do. Callees tend to be later in a program's
   * list, so it goes backwards.
   */
  static void grow(Set<Routine> members, List<Routine> candidates, Predicate<Routine> belongs) {
    int known;
    do {
      known = members.size();
      for (Routine routine : candidates.reversed()) {
        if (!members.contains(routine) && belongs.test(routine)) {
          members.add(routine);
        }
      }
    } while (members.size() > known);
  }
}
