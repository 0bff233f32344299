package dev.cajetac.sanitizer.codegen;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** The numbers under which headers remember sites. A site has the same one in every part. */
final class Marks {
  private final boolean mustOutlastEdits;
  private final Map<String, Integer> bySite = new HashMap<>();
  private final Set<Integer> taken = new HashSet<>(Set.of(0));

  /** Consecutive marks spread best over the allocator's caches, but an edit shifts them. */
  Marks(boolean mustOutlastEdits) {
    this.mustOutlastEdits = mustOutlastEdits;
  }

  /** Positive, as the registry keeps a flag in the highest bit. */
  int of(Site site) {
    return bySite.computeIfAbsent(
        site.span() + " " + site.label(),
        place -> {
          int mark = mustOutlastEdits ? place.hashCode() & Integer.MAX_VALUE : taken.size();
          while (!taken.add(mark)) {
            mark = (mark + 1) & Integer.MAX_VALUE;
          }
          return mark;
        });
  }
}
